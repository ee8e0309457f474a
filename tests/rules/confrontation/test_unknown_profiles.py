"""A game between units that have only a name: the stage asks for what it lacks."""

import pytest

from tests.rules.confrontation.table import Table


@pytest.fixture
def table():
    """Round 1, at the Authority roll."""
    table = Table()
    for side, unit, commander in (("a", "Fusiliers", "Maëlle"), ("b", "Goules", "Morvan")):
        table.do("add-unit", by=side, name=unit, count=8)
        table.do("add-incarnate", by=side, unit=unit, name=commander, commander=True)
    table.next()
    return table


def choices(table):
    return table.view("a").stage.panel.actors[0].choices


def test_a_commanders_authority_is_asked_for_until_it_is_known(table):
    assert [side.unrated.name for side in table.view().stage.panel.sides] == ["Maëlle", "Morvan"]
    table.do("edit", unit="Maëlle", profile={"authority": 0})
    table.do("edit", unit="Morvan", profile={"authority": 4})
    assert [side.unrated for side in table.view().stage.panel.sides] == [None, None]
    table.next(5, 2)
    assert table.view().stage.panel.winner.name == "Bob"


def test_shooting_is_offered_before_the_weapon_is_known(table):
    table.do("first", side="a")
    table.activate("Fusiliers")
    assert choices(table).may_shoot
    table.do("edit", unit="Fusiliers", profile={"weapon": {"accuracy": 4}})
    assert not choices(table).may_shoot
    assert choices(table).strikes[0].ranged


def test_a_unit_in_contact_is_not_offered_to_shoot(table):
    table.do("first", side="a")
    table.do("engage", unit="Fusiliers", enemy="Goules")
    table.activate("Fusiliers")
    assert not choices(table).may_shoot


def test_casting_is_offered_while_an_incarnate_stands(table):
    table.do("first", side="a")
    table.activate("Fusiliers")
    assert choices(table).may_cast
    table.do("lose", unit="Maëlle", whole=True)
    assert not choices(table).may_cast


def test_an_incarnates_health_is_asked_for_with_their_wounds(table):
    table.do("first", side="a")
    table.activate("Fusiliers")
    table.do("attack", unit="Fusiliers", target="Morvan")
    for _ in ("attack", "strength"):
        table.do("adjust", value=5, difficulty=5)
        table.do("resolve", successes=3)
    assert table.view().stage.panel.unmeasured.name == "Morvan"
    table.do("edit", unit="Morvan", profile={"health": 3})
    assert table.view().stage.panel.unmeasured is None
    table.next()
    assert not table["Morvan"].standing
