"""Fits an entry on 63 × 88 mm cards: in the largest type that holds it, or else on several.

Paper has no scroll bar and printing may run no script, so the fit is estimated here, on the safe
side. The figures are those of `print.css`.
"""

import textwrap
from dataclasses import dataclass
from html import escape

from gamehub.rulebook.display import Shown
from gamehub.rulebook.markup import Line, to_lines, unbreakable
from gamehub.web.language import current_language, read

TYPE_SIZES = (10, 9, 8, 7)
"""In points, as are the lengths below."""
WIDTH = 158
HEIGHT = 202
"""What the margins, the eyebrow and the foot leave of a card."""
NAME_SIZE, FACT_SIZE = 11, 7
LINE_HEIGHT, PARAGRAPH_GAP = 1.25, 0.4
LETTER_WIDTH = 0.5
"""An average letter, as a share of the type size, in Arial and the fonts that stand in for it."""


@dataclass(frozen=True)
class Card:
    entry: Shown
    size: int
    lines: list[Line]
    number: int
    of: int


def cards_for(entry: Shown) -> list[Card]:
    text = unbreakable(read(entry.rule.text))
    lines = list(to_lines(text, entry.book, current_language()))
    # A bold serif is wider than its size says.
    room = HEIGHT - _rows(entry.name, NAME_SIZE * 1.25) * NAME_SIZE * LINE_HEIGHT
    facts = " · ".join(f"{fact.label} {fact.was} {fact.value}" for fact in entry.facts)
    first_room = room - (_height(Line(escape(facts)), FACT_SIZE + 2) if facts else 0)
    layouts = [(size, _pages(lines, size, first_room, room)) for size in TYPE_SIZES]
    size, pages = min(layouts, key=lambda layout: len(layout[1]))
    return [Card(entry, size, page, n, len(pages)) for n, page in enumerate(pages, start=1)]


def _pages(lines: list[Line], size: int, first_room: float, room: float) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    left = first_room
    pieces = [piece for whole in lines for piece in _pieces(whole, size, room)]
    for block in _blocks(pieces, size, room):
        height = sum(_height(line, size) for line in block)
        if height > left:
            pages.append([])
            left = room
        pages[-1] += block
        left -= height
    return pages


def _blocks(lines: list[Line], size: int, room: float) -> list[list[Line]]:
    """Lines that stay on one card, as far as a card can hold them."""
    blocks: list[list[Line]] = []
    for line in lines:
        joined = [*blocks[-1], line] if blocks and blocks[-1][-1].leads_to(line) else []
        if joined and sum(_height(each, size) for each in joined) <= room:
            blocks[-1] = joined
        else:
            blocks.append([line])
    return blocks


def _pieces(line: Line, size: int, room: float) -> list[Line]:
    """A paragraph that no card can hold is cut between words, and loses its emphasis."""
    if _height(line, size) <= room:
        return [line]
    letters = max(int(room / 2 / (size * LINE_HEIGHT)), 1) * _letters(size)
    pieces = textwrap.wrap(line.plain, letters)
    return [Line(escape(piece), "" if n else line.marker) for n, piece in enumerate(pieces)]


def _height(line: Line, size: int) -> float:
    parts = (Line(part).plain for part in line.html.split("<br />"))
    rows = sum(_rows(part, size, indent=3 if line.marker else 0) for part in parts)
    return size * (rows * LINE_HEIGHT + PARAGRAPH_GAP)


def _rows(text: str, size: float, indent: int = 0) -> int:
    capitals = sum(map(str.isupper, text)) / max(len(text), 1)
    return len(textwrap.wrap(text, _letters(size * (1 + capitals / 3)) - indent)) or 1


def _letters(size: float) -> int:
    return int(WIDTH / (size * LETTER_WIDTH))
