import pytest

from tests.rules.confrontation.table import Table, hero, troops


@pytest.fixture
def table():
    """Round 1, with Alice to play. She has 6 tactic points and Bob has 4."""
    table = Table()
    table.deploy(
        "a",
        troops("Gardes", 15, incarnates=[hero("Agon", rank=1)], type="infantry"),
        troops(
            "Archers",
            6,
            incarnates=[hero("Sardar", rank=3)],
            profile={"weapon": {"accuracy": 5, "strength": 5}},
        ),
        troops(
            "Cavaliers", 3, incarnates=[hero("Valdénar", rank=3, commander=True)], type="cavalry"
        ),
        faction="lion",
    )
    table.deploy(
        "b",
        troops("Goules", 10, type="infantry"),
        troops("Paladins", 3, incarnates=[hero("Morvan", rank=3, commander=True)]),
        troops("Zombies", 8, profile={"weapon": {"accuracy": 5, "strength": 5}}),
        faction="belier",
    )
    table.start_round()
    return table
