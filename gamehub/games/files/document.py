"""What the file of a finished game holds. It has no command, patch, code or token."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, JsonValue

from gamehub.games.seats import MOST_SEATS
from rules.entries import Rule
from rules.events import Event
from rules.fields import Id, Model, Name, Slug

MOST_ENTRIES = 20_000
MOST_RULES = 5000
MOST_ROUNDS = 100_000

Moment = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), le=datetime(3000, 1, 1, tzinfo=UTC))
]


class SeatRecord(Model):
    name: Name
    sides: list[Id] = Field(max_length=MOST_SEATS)


class EntryRecord(Model):
    round: int = Field(ge=0, le=MOST_ROUNDS)
    seat_name: Name
    at: Moment
    undone: bool = False
    events: list[Event] = Field(min_length=1, max_length=1000)


class GameFile(Model):
    format: Literal[1]
    kind: Literal["game"]
    game: Slug
    started_at: Moment
    ended_at: Moment
    seats: list[SeatRecord] = Field(min_length=1, max_length=MOST_SEATS)
    own_seat: int = Field(ge=0)
    """The place in `seats` of the player who exported it. Whoever imports it sits there."""
    state_format: int = Field(ge=1)
    state: dict[str, JsonValue]
    log: list[EntryRecord] = Field(max_length=MOST_ENTRIES)
    rules: list[Rule] = Field(max_length=MOST_RULES)
    """Those that the game pinned, in reading order."""
