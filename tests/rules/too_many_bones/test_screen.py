import pytest

from gamehub.games.regions import draw
from rules.too_many_bones.company import Member
from tests.rules.too_many_bones.table import ENGINE, SEAT, baddie, gearloc

PARTY = [gearloc(name, initiative=2) for name in ("Patches", "Boomer", "Nugget", "Tantrum")]


def board(table):
    return ENGINE.view(table.state, SEAT, table.rulebook)


def main_button(table):
    return board(table).dock.label.read("en")


def picked(table):
    return [target.unit.name for target in board(table).stage.card.pad.targets if target.chosen]


def test_the_main_button_says_what_comes_next_through_a_whole_day(table):
    assert main_button(table) == "Pick your Gearlocs"
    assert main_button(table.camp(Member(name="Boomer", health=4))) == "To battle: 1 point"
    assert main_button(table.next()) == "Bring in the Baddies"
    assert main_button(table.next()) == "Reveal: 1-point Baddie"
    table.send("enter", baddie=baddie("Orc")[1]).set("Boomer", initiative=6)
    assert main_button(table) == "Start the battle"
    assert main_button(table.next()) == "Next: Orc"
    assert main_button(table.next()) == "End round 1"
    assert main_button(table.hit("Orc", 9)) == "Day 2"


def test_a_target_is_picked_for_the_players_only_when_there_is_no_doubt(table):
    archer = baddie("Archer", form="ranged", prefers="weakest", initiative=6)
    table.battle(PARTY, [archer, baddie("Orc", prefers="weakest")]).hit("Nugget", 1)
    assert picked(table) == ["Nugget"]
    # Without the mat, nobody knows who is nearest to a melee Baddie.
    assert picked(table.next()) == []
    assert picked(table.next().put("Orc", "flight")) == ["Archer"]


def test_a_number_is_asked_for_once(table):
    table.camp(Member(name="Gasket"))
    asked = board(table).stage.card.party[0].questions
    assert [question.stat or question.counter for question in asked] == [
        "max_health",
        "defence",
        "Hydro",
    ]
    table.set("Gasket", max_health=5, defence=2)
    table.send("counter", unit=table["Gasket"].id, counter="Hydro", value=4)
    assert board(table).stage.card.party[0].questions == []


@pytest.mark.parametrize("mat", [False, True])
def test_a_new_turn_on_a_full_table_leaves_room_for_the_log_in_10_kb(table, mat):
    table.battle(PARTY, [baddie("Orc", "Hardy", attack=2, defence=1)] * 4, mat=mat)
    sizes = []
    for _ in range(8):
        shown = draw(board(table), "too-many-bones")
        changes = draw(board(table.next()), "too-many-bones").changes_since(shown)
        sizes.append(sum(len(change.html.encode()) for change in changes))
    assert max(sizes) < 8000
