import pytest

from rules.play import Refused


@pytest.fixture
def table(table):
    table.add("Orko", mana=2)
    table.add("Leech", "b", mana=1)
    table.do("test", character="Leech", dice=3, rolled=[4, 3, 1])
    return table


def test_mana_rerolls_a_test_outside_an_attack(table):
    table.do("reroll", test="lone", rolled=[6])
    rolled = table.sheet("test").rolled
    assert (rolled.roll.faces, rolled.successes) == ([4, 3, 6], 2)
    assert (table["Leech"].mana, table["Orko"].mana, rolled.may_reroll) == (0, 2, False)


def test_the_result_shows_only_for_the_character_that_rolled(table):
    assert table.sheet("test", character=table["Orko"].id).rolled is None


@pytest.mark.parametrize(
    ("move", "fields"), [("activate", {"character": "Orko"}), ("remove", {"target": "Leech"})]
)
def test_it_is_too_late_to_reroll_once_play_moves_on(table, move, fields):
    table.do(move, **fields)
    with pytest.raises(Refused, match="test is over"):
        table.do("reroll", test="lone", successes=1)
