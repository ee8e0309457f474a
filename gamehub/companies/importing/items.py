"""One thing that a post lists, with how it was written and the line that reports on it."""

from dataclasses import dataclass

from gamehub.companies.importing.lines import Said, read_line
from gamehub.companies.importing.markup import Bare, strip_markup
from gamehub.companies.importing.shorthand import spelt_out
from gamehub.companies.importing.values import value_of
from gamehub.companies.importing.vocabulary import items_vocabulary
from gamehub.reading.preview import Line
from rules.layout import COUNT, POINTS, Part

LONGEST_LINE = 1000


@dataclass
class Item:
    bare: Bare
    said: Said
    line: Line

    @classmethod
    def of(cls, text: str, line: Line, company: Part) -> "Item":
        return cls.read(strip_markup(text[:LONGEST_LINE]), line, company)

    @classmethod
    def read(cls, bare: Bare, line: Line, company: Part) -> "Item":
        return cls(bare, read_line(spelt_out(bare.text), items_vocabulary(company)), line)

    @property
    def is_settled(self) -> bool:
        """Whether its line already says what became of it."""
        return self.line.outcome != "skipped" or (bool(self.line.notes) and not self.said.name)

    @property
    def points(self) -> int:
        return value_of(POINTS, self.said.facts.get(POINTS.key, "")) or 0

    @property
    def count(self) -> int:
        return value_of(COUNT, self.said.facts.get(COUNT.key, "")) or 0

    def is_under(self, other: "Item") -> bool:
        """Whether its indent or its bullet sets it beneath the other."""
        mine, theirs = self.bare, other.bare
        if mine.indent != theirs.indent:
            return mine.indent > theirs.indent
        if mine.attaches:
            return not theirs.attaches
        return bool(mine.bullet) and not theirs.bullet and not mine.bullet[0].isdigit()
