"""Every public number and status can be set by hand."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.confrontation.battle.casualties import set_free, settle
from rules.confrontation.battle.deployment import (
    appoint,
    as_row,
    save_profile,
    suggest_a_commander,
    with_figures,
)
from rules.confrontation.battle.fighters import Fighters, Incarnate, Unit
from rules.confrontation.battle.skills import read_skills
from rules.confrontation.battle.state import NO_SUCH_UNIT, Battle, BattlePlay, named_side
from rules.confrontation.battle.tactic_points import following_the_cap
from rules.confrontation.lists import units as listed
from rules.confrontation.lists.factions import FACTIONS
from rules.confrontation.lists.health import extra_health
from rules.fields import Count, Id, Name, Slug
from rules.play import Command, Moment, moved_on, refusal
from rules.wording import Phrase, Text

MOST_TRAITS = 20
Status = Literal["played", "fought", "routed", "dispersed"]
STATUSES: dict[Status, Text] = {
    "played": Text(en="activated", fr="activée"),
    "fought": Text(en="has fought", fr="a combattu"),
    "routed": Text(en="routed", fr="en déroute"),
    "dispersed": Text(en="dispersed", fr="dispersée"),
}

CORRECTED = Phrase("conf.corrected", en="{name}: stats changed", fr="{name} : valeurs modifiées")
MARKED = Phrase("conf.marked", en="{name}: {status}", fr="{name} : {status}")
UNMARKED = Phrase(
    "conf.unmarked", en="{name}: “{status}” cleared", fr="{name} : « {status} » retiré"
)
ENGAGED = Phrase(
    "conf.engaged", en="{name} and {enemy} are in contact", fr="{name} et {enemy} sont au contact"
)
PARTED = Phrase(
    "conf.parted",
    en="{name} and {enemy} are no longer in contact",
    fr="{name} et {enemy} ne sont plus au contact",
)
FREED = Phrase("conf.freed", en="{name}: no enemy in contact", fr="{name} : libre de tout ennemi")
NO_SUCH_RULE = Phrase(
    "conf.no-such-rule",
    en="That entry is not in this game's rulebook.",
    fr="Cette fiche n'est pas dans les règles de cette partie.",
)
NO_SUCH_FACTION = Phrase("conf.no-such-faction", en="Unknown faction.", fr="Faction inconnue.")
TOO_MANY = Phrase("conf.too-many", en="The limit is {most}.", fr="La limite est de {most}.")


class Edit(Command[Battle]):
    """Sets the figures that it names, of troops, specialists or an Incarné. Null clears one."""

    type: Literal["edit"] = "edit"
    unit: Id
    name: Name | None = None
    size: Count | None = None
    lost: Count | None = None
    unit_type: listed.UnitType | None = None
    rank: listed.Rank | None = None
    commander: bool | None = None
    elixir: Count | None = None
    mana: Count | None = None
    faith: Count | None = None
    profile: listed.Profile = Field(default_factory=listed.Profile)

    def perform(self, play: BattlePlay) -> None:
        fighters, unit = play.state.fighters(self.unit), play.state.unit(self.unit)
        before = as_row(fighters)
        fighters.name = self.name or fighters.name
        typed = self.profile.model_dump(exclude_unset=True)
        fighters.profile = with_figures(fighters.profile, typed)
        read_skills(fighters, play.rulebook)
        if isinstance(fighters, Incarnate):
            self._edit_incarnate(play, fighters)
        else:
            self._edit_troops(play, fighters, unit)
        if self.lost is not None:
            fighters.lost = self.lost
        for each in unit.members:
            _make_consistent(each)
        play.log(CORRECTED(name=fighters.name))
        save_profile(play, fighters, _changes(before, as_row(fighters)))
        settle(play)

    def _edit_troops(self, play: BattlePlay, fighters: Fighters, unit: Unit) -> None:
        named = self.model_fields_set
        fighters.size = self.size if "size" in named else fighters.size
        unit.type = self.unit_type if "unit_type" in named else unit.type
        unit.rank = self.rank if "rank" in named else unit.rank
        as_listed = listed.Unit(name=unit.name, type=unit.type, rank=unit.rank)
        for each in (unit, *unit.specialists):
            each.health = (each.profile.health or 1) + extra_health(as_listed, play.rulebook)

    def _edit_incarnate(self, play: BattlePlay, incarnate: Incarnate) -> None:
        side = play.state.side(play.state.unit(incarnate.id).side)
        given = self.model_dump(include={"rank", "elixir", "mana", "faith"}, exclude_unset=True)
        incarnate.health = incarnate.profile.health
        with following_the_cap(play.state, side):
            for name, value in given.items():
                setattr(incarnate, name, value)
            if self.commander:
                appoint(play, side, incarnate)
            elif self.commander is False:
                incarnate.commander = False
        if "authority" in self.profile.model_fields_set and self.commander is None:
            suggest_a_commander(play, side)


def _changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _changes(before.get(name, {}), value) if isinstance(value, dict) else value
        for name, value in after.items()
        if value != before.get(name)
    }


def _make_consistent(fighters: Fighters) -> None:
    """Wounds that now reach the health are deaths, and nobody dies twice."""
    if fighters.health:
        fighters.lost += sum(taken >= fighters.health for taken in fighters.wounds)
        fighters.wounds = [taken for taken in fighters.wounds if taken < fighters.health]
    if fighters.size is not None:
        fighters.lost = min(fighters.lost, fighters.size)
        fighters.fallen = min(fighters.fallen, fighters.size - fighters.lost)
        fighters.wounds = fighters.wounds[: fighters.size - fighters.lost - fighters.fallen]


class Answer(Moment[Battle]):
    """Gives a figure that the table asks for. One that is known by then stays as it is."""

    ends_step: ClassVar[bool] = False

    type: Literal["answer"] = "answer"
    unit: Id
    profile: listed.Profile

    def perform(self, play: BattlePlay) -> None:
        known = play.state.fighters(self.unit).profile
        answered = with_figures(known, self.profile.model_dump(exclude_unset=True))
        if with_figures(answered, known.model_dump(exclude_none=True)) != answered:
            raise moved_on()
        Edit(unit=self.unit, profile=self.profile).perform(play)


class Mark(Command[Battle]):
    """Sets or clears a unit's status."""

    type: Literal["mark"] = "mark"
    unit: Id
    status: Status
    on: bool = True

    def perform(self, play: BattlePlay) -> None:
        unit = play.state.unit(self.unit)
        if self.status == "fought":
            for fighters in unit.members:
                fighters.struck, fighters.struck_again = self.on, False
        else:
            setattr(unit, self.status, self.on)
        play.log((MARKED if self.on else UNMARKED)(name=unit.name, status=STATUSES[self.status]))
        settle(play)


def engage(unit: Unit, enemy: Unit) -> None:
    if enemy.id not in unit.engaged:
        unit.engaged.append(enemy.id)
        enemy.engaged.append(unit.id)


class Engage(Command[Battle]):
    """Puts two units in contact, or parts them. With no enemy named, it frees the unit."""

    type: Literal["engage"] = "engage"
    unit: Id
    enemy: Id | None = None
    on: bool = True

    def perform(self, play: BattlePlay) -> None:
        unit = play.state.unit(self.unit)
        if self.enemy is None:
            set_free(play.state, unit)
            play.log(FREED(name=unit.name))
            return
        enemy = play.state.unit(self.enemy)
        if enemy is unit:
            raise refusal(NO_SUCH_UNIT(), about="enemy")
        if self.on:
            engage(unit, enemy)
        elif enemy.id in unit.engaged:
            unit.engaged.remove(enemy.id)
            enemy.engaged.remove(unit.id)
        play.log((ENGAGED if self.on else PARTED)(name=unit.name, enemy=enemy.name))
        settle(play)


class SetTrait(Command[Battle]):
    """Makes an entry always apply to a unit, or stop applying."""

    type: Literal["trait"] = "trait"
    unit: Id
    rule: Slug
    on: bool = True

    def perform(self, play: BattlePlay) -> None:
        unit, rule = play.state.unit(self.unit), play.rulebook.get(self.rule)
        if rule is None:
            raise refusal(NO_SUCH_RULE(), about="rule")
        unit.traits = [slug for slug in unit.traits if slug != rule.slug] + [rule.slug] * self.on
        if len(unit.traits) > MOST_TRAITS:
            raise refusal(TOO_MANY(most=MOST_TRAITS))
        phrase = MARKED if self.on else UNMARKED
        play.log(phrase(name=unit.name, status=rule.name), rules=[rule.slug])


class EditSide(Command[Battle]):
    """Sets a side's name, faction or cap on tactic points."""

    type: Literal["side"] = "side"
    side: Id | None = None
    name: Name | None = None
    faction: Slug | None = None
    cap: Count | None = None
    """Left out, the cap follows the Incarnés."""

    def perform(self, play: BattlePlay) -> None:
        side = named_side(play, self.side)
        if self.faction and self.faction not in FACTIONS:
            raise refusal(NO_SUCH_FACTION(), about="faction")
        side.name, side.faction = self.name or side.name, self.faction or side.faction
        with following_the_cap(play.state, side):
            side.cap = self.cap
        play.log(CORRECTED(name=side.name))
