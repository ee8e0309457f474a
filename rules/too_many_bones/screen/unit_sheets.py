"""The panels about one unit: its numbers, its attack, and the chip that it is typed from."""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel

from rules.entries import Rulebook
from rules.fields import Id, Model
from rules.play import Viewer
from rules.too_many_bones.arrivals import free_lane
from rules.too_many_bones.commands.corrections import STAT_NAMES, StatName
from rules.too_many_bones.gearlocs import Companion, read_gearloc
from rules.too_many_bones.keepsakes import baddie_kind
from rules.too_many_bones.profiles import EFFECTS, NUMBERED, SKILLS, Profile, Skill, keyword
from rules.too_many_bones.queue import find_chip, waiting_chip
from rules.too_many_bones.screen import parts
from rules.too_many_bones.screen.turn import Pools, Target, pools, targets
from rules.too_many_bones.skills import FIRED
from rules.too_many_bones.state import LANES, Adventure
from rules.too_many_bones.units import Unit
from rules.views import Sheet
from rules.wording import Text


class Number(Model):
    stat: StatName
    label: Text
    value: int | None


class DieChoice(Model):
    name: str
    label: str
    value: int
    numbered: bool


class UnitPanel(Model):
    unit: Unit
    in_battle: bool
    stats_first: bool
    attacker: parts.Token | None
    """The enemy whose turn it is, and so the likely source of a hit."""
    numbers: list[Number]
    stats: list[Number]
    dials: list[parts.Dial]
    dice: list[DieChoice]
    skills: list[parts.Keyword]
    training: list[parts.Training]
    squares: list[parts.Square]


def _numbers(unit: Unit, stats: list[StatName]) -> list[Number]:
    return [Number(stat=s, label=STAT_NAMES[s], value=getattr(unit, s)) for s in stats]


class UnitSheet(Sheet[Adventure]):
    template: ClassVar[str] = "unit"
    unit: Id
    stats: bool = False
    """Opened to enter a stat, so the hit pad and the effect dice are left out."""

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        unit, acting = state.unit(self.unit), state.acting
        in_battle, gearloc = state.phase not in ("camp", "over"), unit.kind == "gearloc"
        numbers: list[StatName] = ["health"] if unit.max_health else []
        stats: list[StatName] = ["max_health", "attack", "defence"]
        if gearloc:
            stats.append("dexterity")
        if in_battle:
            numbers += ["shield", "buff", "bones"] if gearloc else ["shield", "buff"]
            stats += ["initiative", "exhausted_attack", "exhausted_defence"]
        values = {die.name: die.value for die in unit.effects}
        return UnitPanel(
            unit=unit,
            in_battle=in_battle,
            stats_first=self.stats,
            attacker=parts.Token.of(acting) if acting and acting.opposes(unit) else None,
            numbers=_numbers(unit, numbers),
            stats=_numbers(unit, stats),
            dials=parts.dials(rulebook, unit),
            dice=[
                DieChoice(name=n, label=keyword(n), value=values.get(n, 0), numbered=n in NUMBERED)
                for n in EFFECTS
            ],
            skills=parts.skill_keywords(unit),
            training=parts.training(rulebook, unit),
            squares=parts.squares(state) if in_battle and state.options.mat else [],
        )


class AttackPanel(Model):
    unit: parts.Token
    pools: Pools
    targets: list[Target]
    dice: str | None


class AttackSheet(Sheet[Adventure]):
    """Any total, or a roll in the app, for any unit."""

    template: ClassVar[str] = "attack"
    unit: Id
    dice: Literal["real", "app"] | None = None

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        unit = state.unit(self.unit)
        return AttackPanel(
            unit=parts.Token.of(unit),
            pools=pools(state, unit),
            targets=targets(state, unit),
            dice=self.dice,
        )


class SkillChoice(Model):
    name: str
    label: str
    numbered: bool
    may_wait_for_bones: bool
    held: Skill | None

    @property
    def values(self) -> list[int]:
        return sorted({*range(1, 10), self.held.value if self.held else 1})


class ProfileForm(Model):
    name: str | None
    profile: Profile | None
    skills: list[SkillChoice]


def _form(profile: Profile | None, *, name: str | None = None) -> ProfileForm:
    held = {skill.name: skill for skill in profile.skills} if profile else {}
    skills = [
        SkillChoice(
            name=skill,
            label=keyword(skill),
            numbered=skill in NUMBERED,
            may_wait_for_bones=skill in FIRED or skill == "mischief",
            held=held.get(skill),
        )
        for skill in SKILLS
    ]
    return ProfileForm(name=profile.name if profile else name, profile=profile, skills=skills)


class ChipPanel(Model):
    chip: parts.StackedChip | None = None
    kind: str = ""
    scouting: bool = False
    lane: int = 0
    last: bool = True
    """No other chip waits to be typed after this one."""
    form: ProfileForm | None = None

    @property
    def command(self) -> str:
        return "scout" if self.scouting else "enter"


class ChipSheet(Sheet[Adventure]):
    """Type the chip that is waiting to enter, or the one named, which is only scouted."""

    template: ClassVar[str] = "chip"
    chip: Id | None = None

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        chip = find_chip(state, self.chip) if self.chip else waiting_chip(state)
        if chip is None:
            return ChipPanel()
        following = [] if self.chip else state.queue[1 : LANES - len(state.baddies)]
        return ChipPanel(
            chip=parts.StackedChip.of(chip),
            kind=baddie_kind(chip.worth),
            scouting=self.chip is not None,
            lane=free_lane(state),
            last=all(other.baddie for other in following),
            form=_form(chip.baddie),
        )


class ProfilePanel(Model):
    unit: parts.Token
    form: ProfileForm
    presets: list[dict[str, Any]] = []
    """What to fill the form with, for each companion that the Gearloc's entry names."""


class EditSheet(Sheet[Adventure]):
    template: ClassVar[str] = "edit"
    unit: Id

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        unit = state.unit(self.unit)
        # The unit's own numbers, since they may have been corrected since it was typed.
        current = unit.model_dump(include={"initiative", "attack", "defence"})
        profile = unit.profile and unit.profile.model_copy(
            update=current | {"health": unit.max_health}
        )
        return ProfilePanel(unit=parts.Token.of(unit), form=_form(profile))


class CompanionSheet(Sheet[Adventure]):
    template: ClassVar[str] = "companion"
    unit: Id

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        owner = state.unit(self.unit)
        pets = read_gearloc(rulebook, owner.entry).companions
        presets = [_preset(pet) for pet in pets]
        name = pets[0].name if len(pets) == 1 else None
        return ProfilePanel(
            unit=parts.Token.of(owner), form=_form(None, name=name), presets=presets
        )


def _preset(pet: Companion) -> dict[str, Any]:
    skills = {name: {"name": name == pet.skill} for name in SKILLS}
    return {"profile": {"name": pet.name, "skills": skills}}
