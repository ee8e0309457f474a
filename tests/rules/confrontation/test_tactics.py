import pytest

from rules.play import RuleBroken
from rules.shipped import shipped_rulebook

COSTS = {
    "annulation": 2,
    "stratege": 2,
    "retraite": 3,
    "contre-charge": 3,
    "tenez-bon": 1,
    "incassable": 1,
    "marchez-prudemment": 1,
    "reception-de-charge": 1,
    "brisez-les-rangs": 1,
}
STACKABLE = ["tenez-bon", "incassable", "marchez-prudemment", "reception-de-charge"]


def slugs(tactics):
    return {tactic.slug for tactic in tactics}


def assault(table, **fields):
    table.next()
    table.do("attack", unit="Gardes", target="Goules", **fields)


def test_there_are_nine_tactics():
    assert slugs(rule for rule in shipped_rulebook().values() if rule.kind == "tactic") == {*COSTS}


@pytest.mark.parametrize(("slug", "cost"), COSTS.items())
def test_a_tactic_is_paid_for_and_counted(table, slug, cost):
    table.do("tactic", rule=slug, unit="Gardes", override=True)
    assert (table.side("a").tactic_points, table.uses) == (6 - cost, [("a", slug, None)])


def test_the_stackable_tactics_are_offered_at_the_start_of_an_activation(table):
    table.next()
    assert slugs(table.view("a").stage.panel.actors[0].choices.tactics) == {*STACKABLE}
    assert table.view("b").stage.panel.actors[0].choices is None


def test_the_defender_is_offered_what_answers_an_assault(table):
    assault(table)
    (reactions,) = table.view("b").stage.panel.reactions
    expected = {"tenez-bon", "incassable", "reception-de-charge", "retraite", "contre-charge"}
    assert slugs(reactions.tactics) == expected
    assert table.view("a").stage.panel.reactions == []


def test_a_tactic_that_cannot_be_paid_is_not_offered(table):
    table.do("points", side="b", change=-2)
    assault(table)
    assert "retraite" not in slugs(table.view("b").stage.panel.reactions[0].tactics)


@pytest.mark.parametrize("holder", ["Gardes", "Goules"])
def test_tenez_bon_shifts_attacks_by_the_unit_and_against_it(table, holder):
    assault(table)
    table.do("tactic", rule="tenez-bon", unit=holder)
    assert table.test.target == 5
    table.do("resolve", successes=1)
    assert table.test.target == 4


@pytest.mark.parametrize("holder", ["Gardes", "Goules"])
def test_incassable_shifts_melee_strength_by_the_unit_and_against_it(table, holder):
    table.do("edit", unit="Gardes", profile={"strength": 6})
    assault(table)
    table.do("tactic", rule="incassable", unit=holder)
    assert table.test.target == 4
    table.do("resolve", successes=1)
    table.next(5)
    assert table.said()[1] == "Strength 6 against 5: 4+. Incassable, 1 column left: 5+."
    assert table.last.events[1].rules[0].slug == "incassable"


def test_melee_tactics_do_nothing_against_shots(table):
    for slug in ("tenez-bon", "incassable"):
        table.do("tactic", rule=slug, unit="Goules", override=True)
    table.do("attack", unit="Archers", target="Goules", ranged=True)
    table.do("adjust", difficulty=5)
    assert table.test.target == 4
    table.do("resolve", successes=1)
    assert table.test.target == 4


@pytest.mark.parametrize(
    "held", [["tenez-bon", "incassable"], ["reception-de-charge"], ["contre-charge"]]
)
def test_cumul_allows_two_different_tactics_that_both_carry_it(table, held):
    assault(table)
    for slug in held:
        table.do("tactic", rule=slug, unit="Goules")
    with pytest.raises(RuleBroken, match="does not stack"):
        table.do("tactic", rule="reception-de-charge", unit="Goules")


def test_a_tactic_outlives_the_round_and_ends_once_at_the_next_activation(table):
    table.next()
    table.do("tactic", rule="tenez-bon", unit="Gardes")
    table.start_round()
    assert table.chips("Gardes") == ["Tenez bon !"]
    table.next()
    assert table.said() == ["Alice activates Gardes", "Tenez bon ! ends for Gardes"]
    assert table.chips("Gardes") == []


@pytest.mark.parametrize(
    ("slug", "unit", "before", "objection"),
    [
        ("tenez-bon", "Gardes", {"status": "fought"}, "has not fought yet"),
        ("incassable", "Gardes", {"status": "fought"}, "has not fought yet"),
        ("marchez-prudemment", "Gardes", {"enemy": "Goules"}, "no enemy in contact"),
        ("retraite", "Gardes", {"enemy": "Goules"}, "no enemy in contact"),
        ("reception-de-charge", "Cavaliers", {"status": "played"}, "of infantry"),
        ("contre-charge", "Gardes", {"status": "played"}, "has not been activated"),
        ("tenez-bon", "Archers", {"status": "routed"}, "not the moment"),
    ],
)
def test_a_tactic_has_its_conditions(table, slug, unit, before, objection):
    table.do("engage" if "enemy" in before else "mark", unit=unit, **before)
    with pytest.raises(RuleBroken, match=objection):
        table.do("tactic", rule=slug, unit=unit)


def test_annulation_passes_the_turn_and_leaves_the_card_on_top(table):
    table.do("tactic", rule="annulation")
    table.next(by="b")
    with pytest.raises(RuleBroken, match="twice in a row"):
        table.do("tactic", rule="annulation")
    table.next()
    assert table.acting == ["Gardes"]
    table.next(by="b")
    table.do("tactic", rule="annulation")
    assert table.side("a").tactic_points == 2


def test_stratege_plays_another_card_of_the_sequence_at_once(table):
    table.do("tactic", rule="stratege", unit="Cavaliers")
    order = table.acting
    for _ in range(2):
        table.next(by="b")
        table.next()
        order += table.acting
    assert order == ["Cavaliers", "Archers", "Gardes"]


def test_retraite_routs_the_unit_until_a_player_clears_it(table):
    assault(table)
    table.do("tactic", rule="retraite", unit="Goules", by="b")
    table.do("decline")
    table.start_round()
    table.activate("Goules")
    assert (table["Goules"].routed, table["Goules"].engaged) == (True, [])
    table.do("mark", unit="Goules", status="routed", on=False)
    assert not table["Goules"].routed


@pytest.mark.parametrize(
    ("charger", "defender", "as_written", "reverse"),
    [
        (20, 10, 2, 6),
        (10, 15, 5, 3),
        (10, 10, 4, 4),
        (10, 7, 3, 5),
        (7, 15, 6, 2),
        (14, 10, 4, 4),
        (10, 19, 5, 3),
        (25, 5, 2, 6),
    ],
)
def test_contre_charge_compares_movements(table, charger, defender, as_written, reverse):
    table.do("edit", unit="Gardes", profile={"movement": charger})
    table.do("edit", unit="Goules", profile={"movement": defender})
    assault(table)
    table.do("tactic", rule="contre-charge", unit="Goules", by="b")
    assert table.test.target == as_written
    table.do("options", options={"counter_charge": "reversed"})
    assert table.test.target == reverse


@pytest.mark.parametrize("face", [1, 6])
def test_after_contre_charge_even_a_failed_one_the_card_loses_its_turn(table, face):
    assault(table)
    table.do("tactic", rule="contre-charge", unit="Goules", by="b")
    table.next(face)
    table.do("resolve", successes=0)
    assert [each.name for each in table.view("b").stage.panel.aftermath.ripostes] == ["Goules"]
    table.next(by="b")
    assert table.said()[0] == "Contre charge: Bob reveals Goules and loses this turn"
    assert (table.acting, table.view().stage.panel.due.name) == ([], "Alice")


def test_brisez_les_rangs_needs_a_dispersed_target(table):
    assault(table)
    with pytest.raises(RuleBroken, match="dispersed enemy"):
        table.do("tactic", rule="brisez-les-rangs", unit="Gardes")


def test_those_who_break_the_ranks_take_a_wound_when_the_activation_ends(table):
    table.do("mark", unit="Goules", status="dispersed")
    assault(table)
    assert slugs(table.view("a").stage.panel.reactions[0].tactics) == {"brisez-les-rangs"}
    table.do("tactic", rule="brisez-les-rangs", unit="Gardes")
    table.do("resolve", successes=0)
    table.next(by="b")
    table.do("adjust", count=3)
    table.next()
    assert (table["Gardes"].count, table.chips("Gardes")) == (12, [])
