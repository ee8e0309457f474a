"""Cuts a post into items. A line may hold several, and one may run over several lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gamehub.companies.importing import titles
from gamehub.companies.importing.lines import Said, read_line
from gamehub.companies.importing.markup import Bare, items_of, lists_opened, strip_markup
from gamehub.companies.importing.vocabulary import items_vocabulary
from gamehub.reading.preview import Line
from gamehub.reading.tables import is_total
from gamehub.reading.words import shortened
from rules.layout import POINTS, Part
from rules.wording import Phrase, Text

LONGEST_LINE = 1000
DETAILS = Text(en="Details of the line above", fr="Détails de la ligne précédente")
LINE_TOO_LONG = Phrase(
    "import.line-too-long",
    en="Not imported: the line is longer than the limit of {most} characters.",
    fr="Ligne non importée : elle dépasse la limite de {most} caractères.",
)


@dataclass
class Item:
    bare: Bare
    said: Said
    line: Line

    @classmethod
    def of(cls, text: str, line: Line, company: Part) -> "Item":
        bare = strip_markup(text[:LONGEST_LINE])
        return cls(bare, read_line(bare.text, items_vocabulary(company)), line)

    @property
    def is_settled(self) -> bool:
        return self.line.outcome != "skipped" or bool(self.line.notes)

    def is_under(self, other: "Item") -> bool:
        """Whether its indent or its bullet sets it beneath the other."""
        mine, theirs = self.bare, other.bare
        if mine.indent != theirs.indent:
            return mine.indent > theirs.indent
        if mine.attaches:
            return not theirs.attaches
        return bool(mine.bullet) and not theirs.bullet and not mine.bullet[0].isdigit()


def items_in_post(text: str, company: Part) -> Iterator[Item]:
    list_depth, latest = 0, None
    for number, source in enumerate(text.split("\n"), 1):
        if not source.strip():
            latest = None
            continue
        for item in _items_in_line(source, number, list_depth, company):
            if latest and _continues(item, latest, company):
                latest.said.facts |= item.said.facts
                latest.said.leftovers += item.said.leftovers
                item.line.outcome, item.line.kind = "context", DETAILS
            else:
                latest = item
            yield item
        list_depth = max(0, list_depth + lists_opened(source))


def _items_in_line(source: str, number: int, list_depth: int, company: Part) -> list[Item]:
    line = Line(number, shortened(source.strip(), LONGEST_LINE))
    if len(source) > LONGEST_LINE:
        line.remark("error", LINE_TOO_LONG(most=LONGEST_LINE))
        return [Item(Bare(""), Said(), line)]
    bare, vocabulary = strip_markup(source, list_depth), items_vocabulary(company)
    if not re.search(r'[^\W_]|"', bare.text):
        line.outcome = "context"
        return [Item(bare, Said(), line)]
    pieces = list(items_of(bare))
    several = [
        Item(piece, read_line(piece.text, vocabulary), Line(number, piece.text))
        for piece in (pieces if pieces[1:] else [])
    ]
    if several and all(map(_stands_alone, several[1:])):
        return several
    return [Item(bare, read_line(bare.text, vocabulary), line)]


def _stands_alone(item: Item) -> bool:
    """ "Lanciers avec Maëlle" is two items, and "Lanciers avec boucliers" is one."""
    return not item.bare.bullet.isalpha() or bool(item.said.part) or item.said.name[:1].isupper()


def _continues(item: Item, above: Item, company: Part) -> bool:
    """Whether the line only adds facts to the one above, as "Rang : 2" or a profile does."""
    facts, text = item.said.facts, item.bare.text
    if item.said.name or item.said.part or not facts or facts.keys() & above.said.facts.keys():
        return False
    if not above.said.name or is_total(text) or titles.read_labelled(above.bare.text, company):
        return False
    if item.is_under(above):
        return True
    about_the_list = all(company.fact(key) or key == POINTS.key for key in facts)
    if about_the_list and not above.said.facts:
        return False
    return bool(re.search(r":\s*\S", text)) or len(facts) > 2
