import pytest

from tests.games.phones import Phone


@pytest.fixture
def alice(visitor):
    """The host of a Confrontation game."""
    return Phone.starting(visitor(), "Alice")


@pytest.fixture
def bob(visitor, alice):
    return Phone.joining(visitor(), "Bob", alice.game)
