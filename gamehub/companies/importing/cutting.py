"""Cuts one line into its items: several units, or a unit and those who join it."""

import re
from dataclasses import replace

from gamehub.companies.importing.chatter import is_speech
from gamehub.companies.importing.items import LONGEST_LINE, Item
from gamehub.companies.importing.lines import Said
from gamehub.companies.importing.markup import QUOTED, Bare, is_struck, strip_markup
from gamehub.companies.importing.shorthand import spelt_out
from gamehub.companies.importing.vocabulary import PRICE_UNIT, any_of, shadow
from gamehub.reading.preview import Line
from gamehub.reading.words import shortened
from rules.layout import POINTS, Part
from rules.wording import Phrase

LINE_TOO_LONG = Phrase(
    "import.line-too-long",
    en="Not imported: the line is longer than the limit of {most} characters.",
    fr="Ligne non importée : elle dépasse la limite de {most} caractères.",
)
STRUCK = Phrase(
    "import.struck",
    en="Not imported: the line is struck out.",
    fr="Ligne non importée : elle est barrée.",
)
COPIES = Phrase(
    "import.copies",
    en="Read as {copies} units, at {points} points each. Check the price.",
    fr="Lu comme {copies} unités, à {points} points chacune. Vérifiez le prix.",
)
SHARED_PRICE = Phrase(
    "import.shared-price",
    en="The price is read as that of {name} alone, and {unit} has none. Check both.",
    fr="Le prix est lu comme celui de {name} uniquement, et l'unité {unit} n'en a pas. Vérifiez.",
)

_MOST_PIECES = 30
_LONGEST_COPIED = 120
_KEPT_WHOLE = rf"{QUOTED}|\([^()]*\)"
_LEADS = r"\+|avec|with|w/|dont|led by|(?:menée?s?|dirigée?s?|commandée?s?) par"
_NEXT_MEMBER = re.compile(rf"{_KEPT_WHOLE}|(?P<cut>\[\*\]|\s(?:{_LEADS})\s(?=\D))")
_NEXT_UNIT = re.compile(rf"{_KEPT_WHOLE}|(?P<cut>[;,]\s|\s[/|]\s|\s(?:\+|et|and)\s(?=\d))")
_COUNTED = rf"(?=\d\d? (?!{PRICE_UNIT})[^\W\d])"
_UNITS_OF = r"(?:unités?|units?|r[ée]giments?) (?:de |d['’]|of )"
_COPIES = re.compile(
    rf"([1-9]) ?[x×] ?\(?{_COUNTED}|([1-9]) {_UNITS_OF}|{_UNITS_OF}{_COUNTED}",
    re.IGNORECASE,
)
_EACH = re.compile(r"\s*\b(?:chacune?|each)\b|@|\bà\b", re.IGNORECASE)


def items_in_line(source: str, number: int, company: Part, list_depth: int = 0) -> list[Item]:
    line = Line(number, shortened(source.strip(), LONGEST_LINE))
    if len(source) > LONGEST_LINE:
        line.remark("error", LINE_TOO_LONG(most=LONGEST_LINE))
        return [Item(Bare(""), Said(), line)]
    bare = strip_markup(source, list_depth)
    if not re.search(r'[^\W_]|"', bare.text):
        if is_struck(source):
            line.remark("warning", STRUCK())
        else:
            line.outcome = "context"
        return [Item(bare, Said(), line)]
    whole = Item.read(bare, line, company)
    if is_speech(bare.text) and not bare.bullet:
        return [whole]
    units = _copies(whole, company) or _units(whole, company) or [whole]
    return [
        item
        for unit in units
        for item in _specialists(unit, company) or _members(unit, company) or [unit]
    ]


def _copies(item: Item, company: Part) -> list[Item]:
    """ "2 x 8 Fusiliers" and "deux unités de 8 fusiliers"."""
    text = spelt_out(item.bare.text)
    if len(text) > _LONGEST_COPIED or not (found := _COPIES.match(text)):
        return []
    copies, rest = int(found[1] or found[2] or 1), text[found.end() :]
    bare = replace(item.bare, text=_EACH.sub(" ", rest) if copies > 1 else rest)
    units = [
        Item.read(bare, Line(item.line.number, item.line.source), company) for _ in range(copies)
    ]
    if copies > 1 and (points := units[0].points) and not _EACH.search(rest):
        each = points if points % copies else points // copies
        for unit in units:
            unit.said.facts[POINTS.key] = str(each)
        units[0].line.remark("warning", COPIES(copies=copies, points=each))
    return units


def _units(item: Item, company: Part) -> list[Item]:
    """ "12 Conscrits 210, 8 Fusiliers 260": each piece has a price, or each has only a count."""
    if len(cuts := _cut(item.bare.text, _NEXT_UNIT)) < 2:
        return []
    pieces = [_piece(item, replace(item.bare, text=text), company) for _, text in cuts]
    if not all(piece.said.name for piece in pieces):
        return []
    for piece in pieces:
        piece.said.part = piece.said.part or pieces[0].said.part
    alike = all(p.points for p in pieces) or all(p.count and not p.points for p in pieces)
    return pieces if alike else []


def _specialists(item: Item, company: Part) -> list[Item]:
    """ "8 Templiers (dont 1 musicien et 1 étendard) 375 PA". The price stays the unit's."""
    names = [name for part in company.descendants() for name in part.usual_names]
    text, one = item.bare.text, rf"(?:\d |une? |a )?(?:{any_of(names)})\b"
    lead = rf"(?:(?<!\S)|(?<=\())(?:{_LEADS}|incl\.?|including) ?|(?<=\()(?=\d|{one} ?[,+&e])"
    listed = rf"(?:{lead})(?P<all>{one}(?:(?:, ?| ?[+&] ?| et | and ){one})*)"
    if not names or '"' in text or not (found := re.search(listed, shadow(text))):
        return []
    rest = re.sub(r"\(\s*\)", "", text[: found.start()] + text[found.end() :])
    unit = Item.read(replace(item.bare, text=rest), item.line, company)
    if not unit.said.name or unit.said.leftovers:
        return []
    start = found.start("all")
    words = (
        text[start + m.start() : start + m.end()]
        for m in re.finditer(one, shadow(text)[start : found.end()])
    )
    below = (Bare(re.sub(r"^(une?|a) ", "", name), item.bare.indent + 1, "+") for name in words)
    return [unit, *(_piece(item, bare, company) for bare in below)]


def _members(item: Item, company: Part) -> list[Item]:
    """ "Lanciers avec Maëlle" is two items, and "Lanciers avec boucliers" is one."""
    (_, own), *others = _cut(item.bare.text, _NEXT_MEMBER)
    members = [
        _piece(item, Bare(text, item.bare.indent + (cut != "[*]"), cut), company)
        for cut, text in others
    ]
    if not members or not all(map(_stands_alone, members)):
        return []
    unit = _piece(item, replace(item.bare, text=own), company)
    unit.line.notes = item.line.notes
    last = members[-1]
    if unit.count > 1 and not unit.points and last.points and last.is_under(unit):
        last.line.remark("warning", SHARED_PRICE(name=last.said.name, unit=unit.said.name))
    return [unit, *members]


def _stands_alone(item: Item) -> bool:
    return not item.bare.bullet[0].isalpha() or bool(item.said.part) or item.said.name[:1].isupper()


def _piece(whole: Item, bare: Bare, company: Part) -> Item:
    return Item.read(bare, Line(whole.line.number, bare.text), company)


def _cut(text: str, pattern: re.Pattern[str]) -> list[tuple[str, str]]:
    """Each piece, after the words that set it apart from the one before."""
    pieces, start, cut = [], 0, ""
    for match in pattern.finditer(text):
        if match["cut"]:
            pieces.append((cut, text[start : match.start()].strip()))
            start, cut = match.end(), match["cut"].strip()
    return [*pieces, (cut, text[start:].strip())] if len(pieces) < _MOST_PIECES else [("", text)]
