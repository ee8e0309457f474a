"""The panels about the whole battle: the queue, the meter and the encounter."""

from typing import ClassVar

from pydantic import BaseModel

from rules.entries import Rulebook
from rules.fields import Model
from rules.play import Viewer
from rules.table.controls import Tap
from rules.too_many_bones.battle.queue import waiting_chip
from rules.too_many_bones.battle.state import Adventure
from rules.too_many_bones.lists.profiles import WORTHS, Worth
from rules.too_many_bones.lists.step_names import STEP_NAMES
from rules.too_many_bones.screen.board import Place, meter
from rules.too_many_bones.screen.parts import StackedChip
from rules.views import Sheet
from rules.wording import Text

SURPRISERS: dict[str | None, Text | str] = {
    None: Text(en="Nobody", fr="Personne"),
    "gearlocs": "Gearlocs",
    "baddies": "Baddies",
}


class QueuePanel(Model):
    chips: list[StackedChip]
    worths: tuple[Worth, ...] = WORTHS


class QueueSheet(Sheet[Adventure]):
    template: ClassVar[str] = "queue"

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        return QueuePanel(chips=[StackedChip.of(chip) for chip in state.queue])


class MeterPanel(Model):
    places: list[Place]


class MeterSheet(Sheet[Adventure]):
    template: ClassVar[str] = "meter"

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        return MeterPanel(places=meter(state).places)


class ReminderRow(Model):
    id: str
    text: str
    when: Text


class EncounterPanel(Model):
    round: int
    in_battle: bool
    chip_waits: bool
    surprise: list[Tap]
    """Empty once it is too late for it."""
    reminders: list[ReminderRow]
    steps: dict[str, Text] = STEP_NAMES


class EncounterSheet(Sheet[Adventure]):
    template: ClassVar[str] = "encounter"

    def show(self, state: Adventure, viewer: Viewer, rulebook: Rulebook) -> BaseModel:
        surprise = [
            Tap.sending(name, "surprise", side=side).showing(pressed=side == state.surprise)
            for side, name in SURPRISERS.items()
        ]
        return EncounterPanel(
            round=state.round,
            in_battle=state.in_battle,
            chip_waits=waiting_chip(state) is not None,
            surprise=surprise if state.phase in ("queue", "setup") else [],
            reminders=[
                ReminderRow(id=each.id, text=each.text, when=STEP_NAMES[each.step])
                for each in state.reminders
            ],
        )
