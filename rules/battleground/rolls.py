"""Resolving an attack: its two tests, the rerolls that mana buys, and the wounds."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.battleground.cards import MOST_DICE, DiceCount
from rules.battleground.health import NO_MANA, pay_mana, wound
from rules.battleground.leech import drain_reroll, end_drain
from rules.battleground.slugs import TESTS
from rules.battleground.state import Attack, Battle, Character, DiceTest, TestName
from rules.dice import Roll
from rules.fields import Change, Count, Face
from rules.play import Command, Play, refusal
from rules.wording import Phrase, Text

TEST_NAMES = {
    "attack": Text(en="attack", fr="attaque"),
    "defence": Text(en="defence", fr="défense"),
}

ROLLED = Phrase(
    "bg.rolled",
    en="{name} in {test}: {count} {count:success|successes} on {dice} {dice:die|dice}.",
    fr="{name} en {test} : {count} {count:réussite|réussites} sur {dice} {dice:dé|dés}.",
)
TESTED = Phrase(
    "bg.tested",
    en="Test: {count} {count:success|successes} on {dice} {dice:die|dice}.",
    fr="Test : {count} {count:réussite|réussites} sur {dice} {dice:dé|dés}.",
)
REROLLED = Phrase(
    "bg.rerolled",
    en="{name} rerolls {dice} {dice:die|dice}: {count} {count:success|successes} in all.",
    fr="{name} relance {dice} {dice:dé|dés} : {count} {count:réussite|réussites} en tout.",
)
DICE_CHANGED = Phrase(
    "bg.dice-changed", en="{dice} {dice:die|dice} in {test}.", fr="{dice} {dice:dé|dés} en {test}."
)
REMAINING = Phrase(
    "bg.remaining",
    en="{attack} against {defence}: {count} {count:success remains|successes remain}.",
    fr="{attack} contre {defence} : il reste {count} {count:réussite|réussites}.",
)
UNHARMED = Phrase("bg.unharmed", en="{name} takes no wound.", fr="{name} s'en sort indemne.")
CALLED_OFF = Phrase("bg.called-off", en="The attack is dropped.", fr="L'attaque est abandonnée.")
NO_ATTACK = Phrase(
    "bg.no-attack", en="No attack is under way.", fr="Aucune attaque n'est en cours."
)
ALREADY_ROLLED = Phrase(
    "bg.already-rolled",
    en="Those dice are rolled. Undo the roll to change them.",
    fr="Ces dés sont déjà lancés. Annulez le jet pour les changer.",
)
NO_MISS = Phrase(
    "bg.no-miss", en="There is no missed die to reroll.", fr="Aucun dé raté à relancer."
)
TOO_LATE = Phrase(
    "bg.reroll-too-late",
    en="The attacker rerolls before the defence is rolled.",
    fr="L'attaquant relance avant le jet de défense.",
)
WRONG_COUNT = Phrase(
    "bg.wrong-count",
    en="This roll has {dice} {dice:die|dice}.",
    fr="Ce jet compte {dice} {dice:dé|dés}.",
)
HOW_MANY_WOUNDS = Phrase(
    "bg.how-many-wounds",
    en="Read the wounds on the weapon's card.",
    fr="Lisez les blessures sur la carte de l'arme.",
)


def under_way(battle: Battle) -> Attack:
    if battle.attack is None:
        raise refusal(NO_ATTACK())
    return battle.attack


def known_wounds(battle: Battle, attack: Attack) -> int | None:
    """What the remaining successes inflict, if the table has read it off the card before."""
    if attack.stage != "wounds":
        return None
    if not attack.remaining:
        return 0
    weapon = battle.character(attack.attacker).item(attack.weapon)
    return weapon.wounds.get(attack.remaining) if weapon else None


class Throw(Command[Battle]):
    """Dice rolled here, unless the table gives their faces or just counts their successes."""

    rolls: ClassVar[bool] = True

    faces: list[Face] = Field(default=[], max_length=MOST_DICE)
    successes: DiceCount | None = None

    def throw(self, play: Play[Battle], dice: int) -> tuple[int, Roll | None]:
        if (self.faces and len(self.faces) != dice) or (self.successes or 0) > dice:
            raise refusal(WRONG_COUNT(dice=dice), about="faces" if self.faces else "successes")
        if self.successes is not None and not self.faces:
            return self.successes, None
        faces, target = self.faces or play.dice.roll(dice), play.state.options.success_on
        return sum(face >= target for face in faces), Roll(faces=faces, target=target)


class RollTest(Throw):
    """A test outside any attack, such as the defence against indirect fire."""

    type: Literal["test"] = "test"
    dice: int = Field(ge=1, le=MOST_DICE)

    def perform(self, play: Play[Battle]) -> None:
        count, roll = self.throw(play, self.dice)
        play.log(TESTED(count=count, dice=self.dice), roll=roll, announce=True)


class RollNext(Throw):
    """The attack test, then the defence test."""

    type: Literal["roll"] = "roll"
    step: int | None = None

    def perform(self, play: Play[Battle]) -> None:
        play.leave_step(self.step)
        attack = under_way(play.state)
        name = attack.stage
        if name == "wounds":
            raise refusal(ALREADY_ROLLED())
        test = attack.test(name)
        count, roll = self.throw(play, test.dice)
        test.successes, test.faces = count, roll.faces if roll else []
        roller = play.state.target(attack.attacker if name == "attack" else attack.target)
        message = ROLLED(test=TEST_NAMES[name], name=roller.label, count=count, dice=test.dice)
        play.log(message, roll=roll, announce=True)


class Reroll(Throw):
    type: Literal["reroll"] = "reroll"
    test: TestName
    step: int | None = None

    def perform(self, play: Play[Battle]) -> None:
        play.leave_step(self.step)
        attack, options = under_way(play.state), play.state.options
        test = attack.test(self.test)
        roller = play.state.target(attack.attacker if self.test == "attack" else attack.target)
        if not isinstance(roller, Character):
            raise refusal(NO_MANA(name=roller.label), about="test")
        if not (dice := min(options.reroll_dice, test.misses)):
            raise refusal(NO_MISS(), about="test")
        if self.test == "attack" and attack.defence.successes is not None:
            play.warn(TOO_LATE(), rule=TESTS)
        count, roll = self.throw(play, dice)
        _replace_misses(test, count, roll)
        message = REROLLED(name=roller.name, dice=dice, count=test.successes)
        play.log(message, rules=[TESTS], roll=roll, announce=True)
        pay_mana(play, roller, options.reroll_cost, rule=TESTS)
        if self.test == "attack":
            drain_reroll(play, attack)


def _replace_misses(test: DiceTest, successes: int, roll: Roll | None) -> None:
    test.successes = (test.successes or 0) + successes
    test.rerolls += 1
    if roll and test.faces:
        lowest = sorted(range(test.dice), key=test.faces.__getitem__)
        for place, face in zip(lowest, roll.faces, strict=False):
            test.faces[place] = face
    else:
        test.faces = []


class ChangeDice(Command[Battle]):
    """Add or take dice from a test that is not rolled yet, for cover or any other modifier."""

    type: Literal["change-dice"] = "change-dice"
    test: TestName
    change: Change

    def perform(self, play: Play[Battle]) -> None:
        test = under_way(play.state).test(self.test)
        if test.successes is not None:
            raise refusal(ALREADY_ROLLED(), about="test")
        test.dice = max(0, min(test.dice + self.change, MOST_DICE))
        play.log(DICE_CHANGED(test=TEST_NAMES[self.test], dice=test.dice))


class Inflict(Command[Battle]):
    """End the attack with its wounds. Before the dice are rolled, it skips them."""

    type: Literal["inflict"] = "inflict"
    wounds: Count | None = None
    step: int | None = None

    def perform(self, play: Play[Battle]) -> None:
        play.leave_step(self.step)
        battle, attack = play.state, under_way(play.state)
        wounds = known_wounds(battle, attack) if self.wounds is None else self.wounds
        if wounds is None:
            raise refusal(HOW_MANY_WOUNDS(), about="wounds")
        target, battle.attack = battle.target(attack.target), None
        if wounds:
            wound(play, target, wounds)
        else:
            play.log(UNHARMED(name=target.label))
        if attack.stage == "wounds":
            _explain(play, attack, wounds)
        end_drain(play, attack)


def _explain(play: Play[Battle], attack: Attack, wounds: int) -> None:
    scored, cancelled = attack.attack.successes, attack.defence.successes or 0
    play.log(REMAINING(attack=scored, defence=cancelled, count=attack.remaining), rules=[TESTS])
    weapon = play.state.character(attack.attacker).item(attack.weapon)
    if weapon and attack.remaining:
        weapon.wounds[attack.remaining] = wounds


class DropAttack(Command[Battle]):
    type: Literal["drop-attack"] = "drop-attack"
    step: int | None = None

    def perform(self, play: Play[Battle]) -> None:
        play.leave_step(self.step)
        under_way(play.state)
        play.state.attack = None
        play.log(CALLED_OFF())
