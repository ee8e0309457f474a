"""A tap means what the player saw, however late it comes and however many phones make it."""

import pytest

from rules.play import AlreadyDone, Refused, RuleBroken
from rules.too_many_bones.lists.party import Member
from tests.rules.too_many_bones.table import baddie, gearloc


@pytest.fixture
def fight(table):
    """It is Boomer's turn."""
    return table.battle([gearloc("Boomer", initiative=6, attack=1)], [baddie("Orc", "Lashback 1")])


@pytest.mark.parametrize(
    ("kind", "field", "fields"),
    [("attack", "target", {"damage": 2}), ("roll", "target", {}), ("hit", "unit", {"damage": 2})],
)
def test_damage_that_two_phones_enter_is_dealt_once(fight, kind, field, fields):
    tap = fields | {field: fight["Orc"].id, "step": fight.state.step, "dice": [5]}
    fight.send(kind, **tap)
    with pytest.raises(AlreadyDone):
        fight.send(kind, **tap)
    assert fight["Orc"].health == 7


def test_a_late_correction_of_the_round_does_not_rewind_the_battle(fight):
    seen = fight.state.step
    fight.send("round", round=4)
    with pytest.raises(AlreadyDone):
        fight.send("round", round=2, step=seen)
    assert fight.state.round == 4


def test_a_script_that_names_no_step_attacks_as_often_as_it_asks(fight):
    assert fight.attack("Orc", 2).attack("Orc", 2)["Orc"].health == 5


@pytest.mark.parametrize("kind", ["defend", "bones"])
def test_a_die_of_one_turn_is_not_kept_for_the_next_unit(fight, kind):
    step = fight.state.step
    with pytest.raises(AlreadyDone):
        fight.next().send(kind, step=step)


def test_two_defence_dice_of_one_roll_both_count(fight):
    step = fight.state.step
    assert fight.send("defend", step=step).send("defend", step=step)["Boomer"].shield == 2


def test_a_defence_die_that_both_phones_keep_does_not_pass_def(fight):
    step = fight.set("Boomer", defence=1).state.step
    with pytest.raises(RuleBroken, match="no defence die left"):
        fight.send("defend", step=step).send("defend", step=step)
    assert fight.send("defend")["Boomer"].shield == 2


def test_a_next_tapped_before_the_last_blow_does_not_skip_the_reward(fight):
    step = fight.state.step
    with pytest.raises(AlreadyDone):
        fight.set("Orc", health=0).send("next", step=step)
    assert fight.state.in_reward


def test_a_reward_of_one_day_is_not_added_to_the_next(table):
    step = table.camp(Member(name="Tink")).send("no-battle").state.step
    table.send("reward", progress=1, step=step).send("reward", progress=1, step=step)
    with pytest.raises(AlreadyDone):
        table.send("next-day").send("no-battle").send("reward", progress=2, step=step)
    assert table.state.progress == 1


def test_a_tie_that_two_phones_swap_is_swapped_once(table):
    table.set_up([gearloc("Tink", initiative=3)], [baddie("A"), baddie("B", initiative=3)])
    for _ in range(2):
        table.send("meter", unit=table["B"].id, above=table["Tink"].id)
    assert table.meter == ["A", "B", "Tink"]


def test_a_chip_that_two_phones_type_enters_once(table):
    chip = table.camp(Member(name="Tink"), day=2).next().next().state.queue[0].id
    table.send("enter", chip=chip, baddie=baddie("Rat")[1])
    with pytest.raises(Refused, match="no longer in the queue"):
        table.send("enter", chip=chip, baddie=baddie("Rat")[1])


@pytest.mark.parametrize("ending", [("finish", {}), ("end-adventure", {"outcome": "lost"})])
def test_ending_the_adventure_in_a_battle_says_what_is_left_open(fight, ending):
    kind, fields = ending
    with pytest.raises(RuleBroken, match="the battle of day 1"):
        fight.send(kind, **fields)
    assert fight.send(kind, **fields, override=True).state.outcome == "lost"
