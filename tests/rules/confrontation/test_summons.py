import pytest

from rules.play import RuleBroken

SUMMONS = {
    "invocation-macabre": None,
    "armee-des-morts": None,
    "appel-de-la-necropole": 2,
    "pacte-dragonique": None,
    "prodige-de-galatee": None,
    "invocation-de-moissonneurs": 6,
    "invocation-d-animae-sylvestres": 6,
    "l-effet-troll": 2,
}


def summon(table, rule="invocation-macabre"):
    table.cast("Agon", rule, summon_name="Ombres")


def reach_upkeep(table):
    summon(table)
    for _ in range(2):
        table.start_round()
        table.next()


@pytest.mark.parametrize(("slug", "count"), SUMMONS.items())
def test_a_summon_waits_a_round_acts_with_its_mystic_then_needs_upkeep(table, slug, count):
    table.start_round()
    table.next()
    summon(table, slug)
    assert (table["Ombres"].count, table.acting) == (count, ["Gardes"])
    with pytest.raises(RuleBroken, match="round in which it is summoned"):
        table.do("attack", unit="Ombres", target="Goules")

    table.start_round()
    assert len(table.side("a").waiting) == 3
    table.next()
    assert (table.state.round, table.acting, table.state.pending) == (3, ["Gardes", "Ombres"], [])

    for _ in range(2):
        table.start_round()
        table.do("edit", unit="Agon", mana=50, faith=50)
        table.next()
        assert table.acting == ["Gardes"]
        table.next()
        assert table["Agon"].mana + table["Agon"].faith == 100 - table.rulebook[slug].cost
        assert table.test.difficulty == table.rulebook[slug].difficulty
        table.next(6)
        table.next()
        assert table.acting == ["Gardes", "Ombres"]
    assert table.uses == [("a", slug, True)]


def test_a_summon_vanishes_when_its_upkeep_fails(table):
    reach_upkeep(table)
    table.next()
    table.next(1)
    assert "Ombres" not in table


def test_a_summon_vanishes_when_its_upkeep_is_countered(table):
    reach_upkeep(table)
    table.next()
    table.next(6)
    table.do("decline", by="b")
    assert "Ombres" not in table


def test_a_summon_vanishes_at_no_cost_when_its_mystic_lets_it_go(table):
    reach_upkeep(table)
    table.do("decline")
    assert ("Ombres" in table, table["Agon"].mana) == (False, 40)


def test_a_summon_whose_mystic_never_acted_vanishes_with_the_round(table):
    summon(table)
    table.start_round()
    table.start_round()
    assert "Ombres" in table
    table.do("end-round")
    assert "Ombres" not in table


def test_a_summon_vanishes_when_its_mystic_dies(table):
    summon(table)
    table.do("engage", unit="Ombres", enemy="Goules")
    table.do("lose", unit="Agon", amount=4)
    assert ("Ombres" in table, table["Goules"].engaged) == (False, [])


def test_a_mystic_holds_one_summon_and_may_dismiss_it(table):
    summon(table)
    with pytest.raises(RuleBroken, match="one summon at a time"):
        table.cast("Agon", "l-effet-troll")
    table.do("dismiss", unit="Ombres")
    table.cast("Agon", "l-effet-troll")
    assert ("Ombres" in table, table["Trolls"].count) == (False, 2)


def test_another_spell_dismisses_the_summon_of_lyber_typhonis(table):
    table.do("cast", caster="Agon", rule="lyber-typhonis", summon_name="Ombres")
    table.start_round()
    table.next()
    table.do("cast", caster="Agon", rule="pleine-lune")
    assert "Ombres" not in table


def test_the_summon_of_lyber_typhonis_must_not_have_acted(table):
    table.do("cast", caster="Agon", rule="lyber-typhonis", summon_name="Ombres", summon_count=3)
    table.start_round()
    table.next()
    table.do("attack", unit="Ombres", target="Goules")
    table.do("adjust", value=5)
    table.do("resolve", successes=0)
    with pytest.raises(RuleBroken, match="must not have acted"):
        table.do("cast", caster="Agon", rule="pleine-lune")


def test_the_worg_acts_right_after_its_caster_and_leaves_with_the_round(table):
    table.next()
    table.cast("Agon", "aide-de-worg")
    assert (table.acting, table["Worg"].count) == (["Gardes", "Worg"], 1)
    table.start_round()
    assert "Worg" not in table
