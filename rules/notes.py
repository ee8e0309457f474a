"""The one shape in which every check answers: a list, an import or a move."""

from typing import Literal

from rules.fields import Model
from rules.wording import Message

Level = Literal["error", "warning", "info"]


class Note(Model):
    level: Level
    message: Message
    about: str | None = None
    """The id of a unit, the name of a field or the number of a line."""
    rule: str | None = None
    """The slug of the entry that says so."""

    @property
    def code(self) -> str:
        return self.message.code
