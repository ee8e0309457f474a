import pytest

from gamehub.players.models import Club


@pytest.fixture
def club(db):
    return Club.objects.create(name="Les Dés Pipés")
