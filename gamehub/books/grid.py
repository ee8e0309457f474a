"""A kind's rows, laid out for the grid and for a phone's form."""

from dataclasses import dataclass
from typing import NamedTuple

from gamehub.books.cells import Cells, Errors, explained, write_cells
from gamehub.web.language import current_language
from gamehub.web.model_fields import field_of
from rules.books import Column, Row, RowKind
from rules.wording import Text


class Cell(NamedTuple):
    column: Column
    text: str
    error: str


@dataclass(frozen=True)
class GridRow:
    kind: RowKind
    key: str
    texts: Cells
    errors: Errors

    @classmethod
    def of(cls, kind: RowKind, row: Row) -> "GridRow":
        texts = write_cells(kind, row, current_language())
        return cls(kind, row.id, texts, explained(kind.read(row)[1]))

    @property
    def name(self) -> str:
        return self.texts.get("name", "")

    @property
    def points(self) -> str:
        return self.texts.get("points", "")

    @property
    def cells(self) -> list[Cell]:
        return [
            Cell(column, self.texts.get(column.key, ""), self.errors.get(column.key, ""))
            for column in self.kind.columns
        ]

    @property
    def as_posted(self) -> Cells:
        """What its form sends when nothing in it is changed."""
        return {
            column.key: "x" if text and column.kind == "flag" else text
            for column, text, _ in self.cells
        }

    @property
    def stats(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.column.short]

    @property
    def before_stats(self) -> list[Cell]:
        """With no stats, every cell."""
        first = self.kind.columns.index(self.kind.stats[0]) if self.kind.stats else None
        return self.cells[:first]

    @property
    def after_stats(self) -> list[Cell]:
        return [cell for cell in self.cells[len(self.before_stats) :] if not cell.column.short]

    @property
    def has_more(self) -> bool:
        """Whether something is written after the stats."""
        return any(cell.text or cell.error for cell in self.after_stats)

    @property
    def signed(self) -> list[str]:
        """The columns that take a minus sign, which a phone's number pad lacks."""
        numbers = (column.key for column in self.kind.columns if column.kind == "number")
        return [key for key in numbers if (field_of(self.kind.model, key).least or 0) < 0]

    @property
    def faults(self) -> list[tuple[str, Text | str, str]]:
        """The key, the heading and the sentence of each. A field with no column shows its key."""
        headings = {column.key: column.term.label for column in self.kind.columns}
        return [(key, headings.get(key, key), text) for key, text in self.errors.items()]
