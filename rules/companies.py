"""What the army lists of all games have in common."""

from typing import Literal

from rules.entries import Rulebook
from rules.fields import Model, Name, Slug
from rules.notes import Note


class Report(Model):
    """What a check found. A game extends it with what its own builder draws."""

    points: int = 0
    tactic_points: int | None = None
    banner_order: Literal["respected", "broken", "unknown"] = "unknown"
    notes: list[Note] = []


class Company(Model):
    """A versioned document, which is also the export file. Each game extends it."""

    format: Literal[1] = 1
    game: Slug
    name: Name

    def check(self, rulebook: Rulebook) -> Report:
        raise NotImplementedError
