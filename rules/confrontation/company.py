"""A Confrontation company: the document that the builder edits and that a game copies."""

from typing import Literal

from pydantic import Field

from rules.companies import Company, Report
from rules.confrontation.units import Incarnate, Slot, Unit
from rules.entries import Rulebook
from rules.fields import Name, Paragraph, Points, Slug

MOST_UNITS = 200
MOST_SLOTS = 12


class ConfrontationCompany(Company):
    game: Literal["confrontation"] = "confrontation"
    faction: Slug | None = None
    subfaction: Name | None = None
    """The slug of a banner order in the rulebook, or any name."""
    points_limit: Points | None = None
    banner_slots: list[Slot] = Field(default=[], max_length=MOST_SLOTS)
    """A banner order from the player's own army book. It replaces the rulebook's."""
    open_banners: bool = False
    """Whether a banner may start before the one above it is full."""
    units: list[Unit] = Field(default=[], max_length=MOST_UNITS)
    notes: Paragraph | None = None

    @property
    def incarnates(self) -> list[Incarnate]:
        return [incarnate for unit in self.units for incarnate in unit.incarnates]

    @property
    def commander(self) -> Incarnate | None:
        return next((incarnate for incarnate in self.incarnates if incarnate.commander), None)

    @property
    def points(self) -> int:
        return sum(unit.total_points for unit in self.units)

    @property
    def tactic_points(self) -> int:
        """What the company starts a game with."""
        commander = self.commander
        return len(self.incarnates) + (commander.rank or 0 if commander else 0)

    def check(self, rulebook: Rulebook) -> Report:
        return Report(points=self.points, tactic_points=self.tactic_points)
