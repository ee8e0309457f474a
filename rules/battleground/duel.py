"""The attack under way, as every phone shows it."""

from typing import ClassVar, Literal

from rules.battleground import odds
from rules.battleground.cards import KIND_NAMES
from rules.battleground.leech import comparison
from rules.battleground.rolls import known_wounds
from rules.battleground.state import Attack, Battle, Character, DiceTest, Options, SideId, TestName
from rules.dice import Roll
from rules.entries import Rulebook
from rules.fields import Model
from rules.views import Region
from rules.wording import Message, Text, Word


class RuleLink(Model):
    slug: str
    name: Text


def rule_links(slugs: list[str], rulebook: Rulebook) -> list[RuleLink]:
    rules = [rulebook[slug] for slug in slugs if slug in rulebook]
    return [RuleLink(slug=rule.slug, name=rule.name) for rule in rules]


class Chance(Model):
    """That at least this many successes come through."""

    successes: int
    plain: float
    with_reroll: float | None


def chances(
    attack: DiceTest, defence: DiceTest, options: Options, *, reroll: bool, most: int = 4
) -> list[Chance]:
    plain, helped = (odds.remaining(attack, defence, options, rerolls) for rerolls in (0, 1))
    return [
        Chance(
            successes=count,
            plain=float(odds.at_least(plain, count)),
            with_reroll=float(odds.at_least(helped, count)) if reroll else None,
        )
        for count in range(1, min(attack.dice, most) + 1)
    ]


class TestView(Model):
    name: TestName
    side: SideId | None
    mana: int | None
    dice: int
    successes: int | None
    roll: Roll | None
    is_next: bool
    counts: list[int]
    """What the table may answer after rolling real dice: for the test, or else for a reroll."""
    reroll_dice: int
    """0 when no reroll is on offer."""


class DrainView(Model):
    at: Literal[2, 3, 4]
    """The step of the FAQ's four that the table has reached."""
    comparison: Message
    heavy_armour: bool
    leech_mana: int


class Duel(Model):
    attacker: Word
    target: Word
    weapon: Word
    step: int
    stage: Literal["attack", "defence", "wounds"]
    tests: list[TestView]
    success_on: int
    reroll_cost: int
    chance: Chance | None
    remaining: int
    known_wounds: int | None
    wound_counts: list[int]
    drain: DrainView | None
    rules: list[RuleLink]


class AttackPanel(Region):
    template: ClassVar[str] = "attack"

    duel: Duel | None = None


def attack_panel(battle: Battle, rulebook: Rulebook) -> AttackPanel:
    if (attack := battle.attack) is None:
        return AttackPanel()
    attacker, options = battle.character(attack.attacker), battle.options
    weapon = attacker.item(attack.weapon)
    tests = [_test_view(battle, attack, name) for name in ("attack", "defence")]
    may_reroll = bool(tests[0].reroll_dice)
    undecided = may_reroll or attack.stage != "wounds"
    hits = chances(attack.attack, attack.defence, options, reroll=may_reroll, most=1)
    duel = Duel(
        attacker=attacker.name,
        target=battle.target(attack.target).label,
        weapon=weapon.label if weapon else KIND_NAMES[attack.kind],
        step=battle.step,
        stage=attack.stage,
        tests=tests,
        success_on=options.success_on,
        reroll_cost=options.reroll_cost,
        chance=hits[0] if hits and undecided else None,
        remaining=attack.remaining,
        known_wounds=known_wounds(battle, attack),
        wound_counts=list(range(min(max(attack.remaining * 2, 5), 11) + 1)),
        drain=_drain_view(battle, attack),
        rules=rule_links(attack.rules, rulebook),
    )
    return AttackPanel(duel=duel)


def _test_view(battle: Battle, attack: Attack, name: TestName) -> TestView:
    test, options = attack.test(name), battle.options
    roller = battle.target(attack.attacker if name == "attack" else attack.target)
    in_time = name == "defence" or attack.defence.successes is None
    can_pay = isinstance(roller, Character) and (
        roller.mana is None or roller.mana >= options.reroll_cost
    )
    reroll_dice = min(options.reroll_dice, test.misses) if in_time and can_pay else 0
    return TestView(
        name=name,
        side=roller.side if isinstance(roller, Character) else None,
        mana=roller.mana if isinstance(roller, Character) else None,
        dice=test.dice,
        successes=test.successes,
        roll=Roll(faces=test.faces, target=options.success_on) if test.faces else None,
        is_next=attack.stage == name,
        counts=list(range((test.dice if test.successes is None else reroll_dice) + 1)),
        reroll_dice=reroll_dice,
    )


def _drain_view(battle: Battle, attack: Attack) -> DrainView | None:
    if attack.drain is None:
        return None
    return DrainView(
        at=2 if attack.stage == "attack" else 3 if attack.stage == "defence" else 4,
        comparison=comparison(battle.character(attack.attacker), attack.drain),
        heavy_armour=attack.drain.heavy_armour,
        leech_mana=battle.character(attack.target).mana or 0,
    )
