"""The lines of a game's log, and who may read them."""

from collections.abc import Collection, Iterable

from rules.dice import Roll
from rules.fields import Model
from rules.wording import Message


class Citation(Model):
    slug: str
    revision: str


class Use(Model):
    """A side played a spell, an artefact or a tactic. A club's evidence counts these."""

    side: str
    slug: str
    succeeded: bool | None = None
    """None when nothing had to be rolled."""


class Event(Model):
    message: Message
    audience: list[str] | None = None
    """The sides that may read it. None is everyone, spectators too."""
    rules: list[Citation] = []
    roll: Roll | None = None
    use: Use | None = None
    announce: bool = False
    """Say it aloud on every phone, as for a new turn or a revealed card. Rolls always are."""


def readable(events: Iterable[Event], sides: Collection[str]) -> list[Event]:
    """The events that a holder of these sides may read. A spectator holds none."""
    return [
        event
        for event in events
        if event.audience is None or any(side in sides for side in event.audience)
    ]
