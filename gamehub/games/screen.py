"""A game's whole screen: the engine's board, inside the parts that every game shares."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import ClassVar
from uuid import UUID

from django.utils.translation import get_language

from gamehub.games.log import Line, lines_of, logged_entries
from gamehub.games.models import Game, Seat
from gamehub.games.regions import Drawing, draw
from gamehub.games.undo import step_label, undoable_step
from gamehub.games.viewers import viewer_at
from rules.fields import Model
from rules.play import Viewer
from rules.views import Region
from rules.wording import Message

TAIL_ENTRIES = 5


class UndoButton(Region):
    template: ClassVar[str] = "undo"
    entry: int | None = None
    label: Message | None = None


class SeatTag(Model):
    id: UUID
    name: str
    is_active: bool
    is_on_this_phone: bool
    claim: UUID | None


class Seating(Region):
    template: ClassVar[str] = "seating"
    seats: list[SeatTag]
    is_seated: bool
    has_secrets: bool
    finished: bool
    has_rematch: bool


class LogTail(Region):
    template: ClassVar[str] = "tail"
    lines: list[Line]


Screen = dict[str, Drawing]


class Table:
    """One version of a game, read once for all who look at it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.read_state()
        self.seats = list(game.seats.select_related("claim").defer("company"))
        self.tail = list(logged_entries(game).reverse()[:TAIL_ENTRIES])
        events = (event for entry in self.tail for event in entry.read_events())
        self._audiences = {side for event in events for side in event.audience or ()}
        self._tails: dict[Hashable, Drawing] = {}
        number = undoable_step(game)
        self.step = next((entry for entry in self.tail if entry.number == number), None)
        if number and not self.step:
            self.step = game.journal.get(number=number)

    def view(self, seat: Seat | None) -> Region:
        return self._viewing(viewer_at(seat, self.seats))

    @cached_property
    def _viewing(self) -> Callable[[Viewer], Region]:
        return self.game.engine.viewing(self.state, self.game.rulebook)

    def undo_button(self, seat: Seat | None) -> UndoButton:
        if seat is None or self.step is None:
            return UndoButton()
        return UndoButton(entry=self.step.number, label=step_label(self.step, seat.sides))

    def screen(self, seat: Seat | None) -> Screen:
        return {
            "undo": draw(self.undo_button(seat), "shell"),
            "seating": draw(self._seating(seat), "shell"),
            "board": draw(self.view(seat), self.game.slug),
            "tail": self._tail(seat),
        }

    def _tail(self, seat: Seat | None) -> Drawing:
        sides = frozenset(self._audiences.intersection(seat.sides if seat else ()))
        if (key := (sides, get_language())) not in self._tails:
            lines = lines_of(reversed(self.tail), sides, self.game.rulebook)
            self._tails[key] = draw(LogTail(lines=lines[::-1]), "shell")
        return self._tails[key]

    def _seating(self, own: Seat | None) -> Seating:
        tags = [
            SeatTag(
                id=seat.id,
                name=seat.name,
                is_active=seat == own,
                is_on_this_phone=own is not None and seat.player_id == own.player_id,
                claim=seat.claim.id if own and hasattr(seat, "claim") else None,
            )
            for seat in self.seats
        ]
        return Seating(
            seats=tags,
            is_seated=own is not None,
            has_secrets=self.game.engine.has_secrets,
            finished=self.game.finished,
            has_rematch=self.game.rematch_id is not None,
        )
