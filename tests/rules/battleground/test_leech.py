import pytest

from rules.play import Refused

BLAST = {"name": "Explosion magique", "kind": "magic", "dice": 3, "mana": 1}
ARMOUR = {"name": "Heavy Armor", "kind": "armour"}


def blast_leech(table, *equipment, spell=BLAST):
    orko = table.add("Orko", mana=5, equipment=[spell])
    table.add("Leech", "b", mana=2, mind=2, equipment=equipment)
    table.do("attack", attacker="Orko", target="Leech", weapon=orko.equipment[0].id)
    table.do("roll", successes=1)


def defend(table):
    table.do("roll", successes=1)
    table.do("inflict", wounds=1)


def test_leech_has_three_mana_when_compared_four_to_defend_and_three_afterwards(table):
    blast_leech(table, ARMOUR)
    assert "Orko has more mana than Leech: 4 against 3." in table.log()
    table.do("reroll", test="attack", successes=1)
    drain = table.board().attack.duel.drain
    assert (drain.at, drain.leech_mana, drain.heavy_armour) == (3, 4, True)
    defend(table)
    assert table["Leech"].mana == 3


def test_with_neither_armour_nor_reroll_leech_ends_with_three(table):
    blast_leech(table)
    defend(table)
    assert table["Leech"].mana == 3


@pytest.mark.parametrize(("reading", "mana"), [({}, 4), ({"leech_gains": "per-reroll"}, 5)])
def test_two_rerolls_give_leech_one_mana_unless_the_table_reads_otherwise(table, reading, mana):
    table.do("options", options=reading)
    blast_leech(table)
    for _ in range(2):
        table.do("reroll", test="attack", successes=0)
    assert table["Leech"].mana == mana


def test_another_spell_gives_leech_nothing(table):
    blast_leech(table, ARMOUR, spell=BLAST | {"name": "Boule de feu"})
    defend(table)
    assert table["Leech"].mana == 2


def test_the_sequence_needs_no_typed_card(table):
    table.add("Orko", mana=4), table.add("Leech", "b", mana=2)
    said = {"weapon": "magic", "dice": 2, "defence": 0, "mana": 1}
    table.do("attack", attacker="Orko", target="Leech", magic_blast=True, heavy_armour=True, **said)
    assert table.log()[-1] == "Orko does not have more mana than Leech: 3 against 3."
    table.do("roll", successes=2)
    table.do("change-dice", test="defence", change=3)
    assert table.tap_main(rolled=[4, 4, 1]) == "Roll 3 defence dice"
    assert table.tap_main() == "End the attack: no wound"
    assert table["Leech"].mana == 2
    said = table.sheet("attack", attacker=table["Orko"].id).said
    assert (said.magic_blast, said.heavy_armour) == (True, True)


def test_leechs_mana_is_asked_for_rather_than_taken_as_zero(table):
    table.add("Orko"), table.add("Leech", "b")
    blast = {"weapon": "magic", "magic_blast": True, "dice": 2, "defence": 2}
    assert table.sheet("attack", attacker=table["Orko"].id, **blast).ask_leech_mana
    with pytest.raises(Refused, match="how much mana"):
        table.do("attack", attacker="Orko", target="Leech", **blast)
    table.do("attack", attacker="Orko", target="Leech", leech_mana=2, **blast)
    assert table.log()[-1] == "See whether Orko has more mana than Leech, who has 3."
