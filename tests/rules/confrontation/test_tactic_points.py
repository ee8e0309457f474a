import pytest

from rules.play import AlreadyDone, RuleBroken
from tests.rules.confrontation.table import Table


def recover(table, face, *, holding):
    table.do("points", change=holding - table.side("a").tactic_points)
    table.do("end-round", override=True)
    table.do("die", face=face)
    return table.side("a").tactic_points


def test_three_incarnates_under_a_rank_three_commander_give_six(table):
    assert table.side("a").tactic_points == 6


@pytest.mark.parametrize(("face", "gain"), [(1, 0), (2, 1), (3, 1), (4, 1), (5, 1), (6, 2)])
def test_recovery_is_one_die(table, face, gain):
    assert recover(table, face, holding=0) == gain


def test_a_table_may_give_two_points_for_a_five(table):
    table.do("options", options={"points_on_five": "2"})
    assert recover(table, 5, holding=0) == 2


def test_holding_five_and_rolling_a_six_stops_at_the_cap(table):
    assert recover(table, 6, holding=5) == 6


def test_a_dead_incarnate_lowers_the_cap(table):
    table.do("lose", unit="Agon", amount=4)
    assert recover(table, 1, holding=6) == 5


def test_a_table_may_count_the_incarnates_at_the_start(table):
    table.do("options", options={"cap_counts": "at-start"})
    table.do("lose", unit="Agon", amount=4)
    assert recover(table, 1, holding=6) == 6


def test_with_no_commander_in_play_the_rank_counts_as_zero(table):
    table.do("lose", unit="Valdénar", amount=4)
    assert recover(table, 6, holding=6) == 2


def test_the_main_button_rolls_for_those_who_have_not_typed_their_die(table):
    table.do("points", side="b", change=-4)
    recover(table, 2, holding=0)
    table.next(6)
    assert [side.tactic_points for side in table.state.sides] == [1, 2]
    assert table.state.phase == "ordering"


def test_a_side_recovers_once(table):
    recover(table, 2, holding=0)
    with pytest.raises(AlreadyDone):
        table.do("die", face=6)


def test_spending_points_that_are_not_there_takes_an_override(table):
    with pytest.raises(RuleBroken, match="That costs 7 TP, and Alice has 6"):
        table.do("points", change=-7)
    table.do("points", change=-7, override=True)
    assert table.side("a").tactic_points == 0
    assert table.said()[-1].startswith("Played anyway")


def test_with_no_list_there_is_no_cap_until_one_is_set():
    table = Table("Alice")
    table.next()
    assert recover(table, 6, holding=9) == 11
    table.do("side", cap=4)
    assert recover(table, 6, holding=4) == 4


def test_incarnates_added_by_hand_give_the_starting_points():
    table = Table("Alice")
    table.do("add-incarnate", name="Maëlle", rank=2, commander=True)
    table.do("add-incarnate", name="Aubin")
    assert table.side("a").tactic_points == 4
