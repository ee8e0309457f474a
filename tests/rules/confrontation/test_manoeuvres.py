import pytest

from rules.play import RuleBroken
from tests.rules.confrontation.table import Table, hero, troops


@pytest.fixture
def melee(table):
    """Four of fifteen guards, and Agon, touch the paladins."""
    table.do("engage", unit="Gardes", enemy="Paladins")
    table.next()
    return table


def disengage(table, *faces):
    table.do("disengage", unit="Gardes")
    table.do("adjust", count=4)
    table.next(*faces)


@pytest.mark.parametrize("faces", [(1, 2, 5, 4), (6, 1, 2, 3, 4)])
def test_two_failed_guards_die_when_disengaging(melee, faces):
    disengage(melee, *faces)
    melee.next()
    melee.next(5)
    assert (melee["Gardes"].count, melee["Agon"].wounds) == (13, [])
    assert (melee["Gardes"].engaged, melee["Paladins"].engaged) == ([], [])


def test_more_successes_than_fighters_is_no_loss(melee):
    disengage(melee, 6, 6, 4, 4, 5, 5)
    melee.next(4)
    assert (melee["Gardes"].count, melee.state.pending) == (15, [])


def test_a_fighter_who_fails_dies_whatever_its_health(melee):
    melee.do("edit", unit="Gardes", profile={"health": 3})
    disengage(melee, 1, 4, 4, 4)
    melee.next()
    assert (melee["Gardes"].count, melee["Gardes"].wounds) == (14, [])


def test_an_incarnate_who_fails_takes_two_wounds(melee):
    disengage(melee, 4, 4, 4, 4)
    melee.next(3)
    melee.next()
    assert melee["Agon"].wounds == [2]


def test_an_incarnate_may_pay_one_elixir_to_reroll(melee):
    disengage(melee, 4, 4, 4, 4)
    melee.next(3)
    melee.do("reroll")
    melee.next(4)
    assert (melee["Agon"].elixir, melee["Agon"].wounds, melee.state.pending) == (2, [], [])


def test_a_fighter_faces_the_highest_strength_in_contact(melee):
    melee.do("edit", unit="Goules", profile={"strength": 7})
    melee.do("engage", unit="Gardes", enemy="Goules")
    melee.do("disengage", unit="Gardes")
    assert melee.test.target == 5


def test_only_pleine_lune_shifts_a_disengagement(melee):
    melee.do("tactic", rule="incassable", unit="Gardes")
    melee.cast("Sardar", "force-du-lion", "Gardes")
    melee.cast("Morvan", "benediction-de-merin", "Paladins")
    melee.cast("Sardar", "pleine-lune")
    melee.do("disengage", unit="Gardes")
    assert (melee.test.target, [each.rule for each in melee.test.reasons]) == (3, ["pleine-lune"])


def test_a_unit_may_not_charge_the_one_it_left(melee):
    disengage(melee, 4, 4, 4, 4)
    melee.next(4)
    with pytest.raises(RuleBroken, match="right after disengaging"):
        melee.do("attack", unit="Gardes", target="Paladins")
    melee.do("attack", unit="Gardes", target="Goules")


@pytest.mark.parametrize(("subfaction", "rolls"), [(None, 0), ("Maison Brisis", 0), ("Vanth", 2)])
def test_maison_brisis_loses_none_unless_a_foreign_incarnate_leads(subfaction, rolls):
    table = Table()
    ghouls = troops("Goules", incarnates=[hero("Ejhin", subfaction=subfaction)])
    table.deploy("a", ghouls, faction="belier", subfaction="maison-brisis")
    table.deploy("b", troops("Gardes"))
    table.do("engage", unit="Goules", enemy="Gardes")
    table.do("disengage", unit="Goules")
    assert (len(table.state.pending), table["Goules"].engaged) == (rolls, [])


@pytest.mark.parametrize(("face", "dispersed"), [(4, False), (5, True)])
def test_troops_with_no_authority_change_formation_on_five_plus(table, face, dispersed):
    table.do("formation", unit="Goules")
    table.next(face)
    assert table["Goules"].dispersed is dispersed


def test_an_incarnate_lends_their_authority_to_a_change_of_formation(table):
    table.do("edit", unit="Agon", profile={"authority": 5})
    table.do("formation", unit="Gardes")
    assert table.test.target == 3


def test_a_formation_is_chosen_freely_at_deployment():
    table = Table()
    table.deploy("a", troops("Gardes"))
    table.do("formation", unit="Gardes")
    assert table["Gardes"].dispersed


def test_a_unit_in_contact_cannot_change_formation(melee):
    with pytest.raises(RuleBroken, match="enemy in contact"):
        melee.do("formation", unit="Gardes")
