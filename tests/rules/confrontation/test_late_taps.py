"""A tap that arrives after its moment has passed is not applied."""

import pytest

from rules.play import AlreadyDone
from tests.rules.confrontation.table import Table


@pytest.fixture
def unknown():
    table = Table()
    table.do("add-unit", name="Spectres", count=4, profile={"attack": 5})
    table.do("add-unit", name="Gardes", count=4, side="b", profile={"defence": 5})
    return table


def test_fewer_in_contact_does_not_lessen_the_losses_that_came_since(table):
    table.tap("attack", unit="Gardes", target="Goules")
    seen = table.state.step
    for _ in ("attack", "strength"):
        table.tap("resolve", successes=3, by="b")
    with pytest.raises(AlreadyDone):
        table.do("adjust", more=-1, step=seen)
    assert table.state.current.amount == 3


def test_two_quick_taps_on_the_same_count_both_count(table):
    table.tap("attack", unit="Gardes", target="Goules")
    seen = table.state.step
    for _ in range(2):
        table.do("adjust", more=-1, step=seen)
    assert table.test.dice == 13


def test_an_answer_about_one_unit_never_becomes_a_figure_of_another(unknown):
    unknown.tap("attack", unit="Spectres", target="Gardes")
    unknown.tap("resolve", successes=2)
    seen = unknown.state.step
    unknown.tap("decline", by="b")
    unknown.tap("attack", unit="Gardes", target="Spectres", by="b")
    with pytest.raises(AlreadyDone):
        unknown.do("adjust", value=9, step=seen)
    assert unknown["Gardes"].profile.attack is None


def test_a_question_takes_one_answer(unknown):
    unknown.tap("attack", unit="Gardes", target="Spectres")
    seen = unknown.state.step
    unknown.do("adjust", value=4, step=seen)
    with pytest.raises(AlreadyDone):
        unknown.do("adjust", value=9, step=seen, by="b")
    assert unknown.test.value == 4


def test_a_recovery_die_is_not_used_again_for_authority():
    table = Table()
    table.start_round()
    table.do("end-round")
    seen = table.state.step
    table.tap("next", rolls=[3, 3], by="b")
    with pytest.raises(AlreadyDone):
        table.do("die", face=6, step=seen)
    assert (table.state.phase, table.side("a").die) == ("authority", None)


def test_a_final_damage_does_not_land_on_a_target_that_has_changed(table):
    table.tap("attack", unit="Gardes", target="Paladins", card=True)
    seen = table.state.step
    table.tap("adjust", target="Morvan", by="b")
    with pytest.raises(AlreadyDone):
        table.do("damage", amount=4, step=seen)


def test_a_reaction_does_not_answer_a_later_attack(table):
    table.tap("attack", unit="Gardes", target="Goules", card=True)
    seen = table.state.step
    table.tap("damage", amount=0)
    table.tap("attack", unit="Cavaliers", target="Goules", card=True)
    with pytest.raises(AlreadyDone):
        table.do("tactic", rule="tenez-bon", unit="Goules", by="b", step=seen)


def test_an_answer_fills_a_blank_and_replaces_no_figure(unknown):
    for weapon in ({"accuracy": 3}, {"strength": 8}):
        unknown.do("answer", unit="Spectres", profile={"weapon": weapon})
    for profile in ({"attack": 9}, {"weapon": {"accuracy": 9}}):
        with pytest.raises(AlreadyDone):
            unknown.do("answer", unit="Spectres", profile=profile)
    known = unknown.state.fighters("u1").profile
    assert (known.attack, known.weapon.accuracy, known.weapon.strength) == (5, 3, 8)
