"""What a phone may tap at one moment: in the dock, and on the tiles."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from rules.confrontation.battle.state import Battle
from rules.confrontation.screen.aiming import aim_of, aim_tap
from rules.confrontation.screen.parts import RuleLink
from rules.entries import Rulebook
from rules.fields import Model
from rules.play import Viewer
from rules.table.controls import Keypad, Payload, Stepper, Tap
from rules.table.objectives import Question
from rules.table.tiles import Badge
from rules.wording import Phrase, Text, Word

COSTS_POINTS = Phrase("conf.screen.costs-points", en="{cost} TP", fr="{cost} PT")
PAD = Tap.opening(Text(en="Dice pad", fr="Jet libre"), "pad").showing(icon="die")
REAL_DICE = Tap.sending(Text(en="Real dice", fr="Vrais dés"), "options", options={"dice": "real"})
TACTICS_HELP = Tap.opening(
    Text(en="What the tactics do", fr="Ce que font les tactiques"), "tactics"
).showing(icon="question-mark-circle")
HIGHEST_FIGURE = 99


@dataclass(frozen=True)
class Scene:
    """The battle as one phone sees it."""

    state: Battle
    viewer: Viewer
    rulebook: Rulebook
    questions: list[Question] = field(default_factory=list)
    """What the scenario asks in this control phase."""

    @property
    def aim(self) -> str:
        """What its player has chosen in the dock."""
        return aim_of(self.state, self.viewer)

    def plays(self, side_id: str) -> bool:
        return side_id in self.viewer.at_hand

    def switch(self, label: Word, aim: str, *, caption: Word | None = None) -> Tap:
        """A button that chooses this aim, and gives it up if it is tapped again."""
        chosen = self.aim == aim
        return aim_tap(label, "" if chosen else aim).showing(caption=caption, pressed=chosen)

    @property
    def rolls_in_app(self) -> bool:
        return self.state.options.dice == "app"


class Row(Model):
    steppers: list[Stepper] = Field(default_factory=list)
    taps: list[Tap] = Field(default_factory=list)
    icons: list[Tap] = Field(default_factory=list)
    """Square buttons, whose labels are only read aloud."""

    def __bool__(self) -> bool:
        return bool(self.steppers or self.taps or self.icons)


@dataclass(frozen=True)
class TileUse:
    """What a unit's tile does instead of opening its sheet."""

    tap: Tap | None = None
    role: Literal["plain", "choice", "target"] = "choice"
    figures: list[str] = field(default_factory=list)
    badges: list[Badge] = field(default_factory=list)
    """They come before the unit's own."""


@dataclass
class Controls:
    rows: list[Row] = field(default_factory=list)
    keypad: Keypad | None = None
    beside: Row = field(default_factory=lambda: Row(icons=[PAD]))
    """What shares the main button's row."""
    main: Tap | None = None
    """In place of the game's next step."""
    tiles: dict[str, TileUse] = field(default_factory=dict)
    hint: Text | None = None
    """What a tap on a tile does."""


def tactic_tap(tactic: RuleLink, **whose: str) -> Tap:
    command = Tap.sending(tactic.name, "tactic", rule=tactic.slug, **whose)
    return command.showing(caption=COSTS_POINTS(cost=tactic.cost or 0))


def _nested(name: str, value: int) -> Payload:
    holder, _, rest = name.partition(".")
    return {holder: _nested(rest, value) if rest else value}


def figure_keypad(
    question: Word, command: Payload, name: str, *, least: int = 0, rows: int = 2
) -> Keypad:
    """Asks for a number of a card, which is seldom above 14. Its name may be dotted."""
    keypad = Keypad.of(question, command, name, least=least, most=HIGHEST_FIGURE, rows=rows)
    for number, key in enumerate(keypad.keys, least):
        key.command = command | _nested(name, number)
    return keypad


def profile_keypad(
    question: Word, fighters_id: str, figure: str, *, least: int = 0, rows: int = 2
) -> Keypad:
    command: Payload = {"type": "answer", "unit": fighters_id}
    return figure_keypad(question, command, f"profile.{figure}", least=least, rows=rows)
