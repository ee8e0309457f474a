"""The items of a post, where the meaning of a line depends on those around it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gamehub.companies.importing import titles
from gamehub.companies.importing.cutting import items_in_line
from gamehub.companies.importing.items import Item
from gamehub.companies.importing.markup import lists_opened
from gamehub.companies.importing.values import is_one_of, usual_part
from gamehub.companies.importing.vocabulary import PRICE_UNIT
from gamehub.reading.tables import is_total
from rules.layout import COUNT, POINTS, Part
from rules.wording import Phrase, Text

DETAILS = Text(en="Details of the line above", fr="Détails de la ligne précédente")
ADDED = Phrase(
    "import.added",
    en="Its price is added to that of {unit}.",
    fr="Son prix s'ajoute à celui de l'unité {unit}.",
)
PRICE_OR_COUNT = Phrase(
    "import.price-or-count",
    en="{number} is read as a price. If it is a count, write it before the name.",
    fr="{number} est lu comme un prix. Si c'est un effectif, écrivez-le avant le nom.",
)

_NUMBERED = re.compile(r"(\d\d?) ?([-–:.)/])(?=\s)")
_SUPPLEMENT = re.compile(rf"\+ ?\d+\s*(?:{PRICE_UNIT})?\)?$", re.IGNORECASE)
_MORE_FIGHTERS = re.compile(r"suppl[ée]mentaire|en plus|\bextra\b|additional", re.IGNORECASE)


def items_in_post(text: str, company: Part) -> list[Item]:
    paragraphs = list(_paragraphs(_with_plain_numbering(text.split("\n")), company))
    for paragraph in paragraphs:
        _join(paragraph, company)
        _tell_casters([item for item in paragraph if not item.is_settled], company)
    items = [item for paragraph in paragraphs for item in paragraph]
    _tell_small_prices(items)
    return items


def _with_plain_numbering(lines: list[str]) -> list[str]:
    """ "3 - Cavaliers" counts three, unless it follows "1 -" and "2 -"."""
    numbers = [int(found[1]) for line in lines if (found := _NUMBERED.match(line))]
    if numbers[:2] != [1, 2] or any(b not in (1, a + 1) for a, b in pairwise(numbers)):
        return lines
    return [_NUMBERED.sub(r"\1.", line, 1) if _NUMBERED.match(line) else line for line in lines]


def _paragraphs(lines: list[str], company: Part) -> Iterator[list[Item]]:
    paragraph: list[Item] = []
    list_depth = 0
    for number, source in enumerate(lines, 1):
        if source.strip():
            paragraph += items_in_line(source, number, company, list_depth)
            list_depth = max(0, list_depth + lists_opened(source))
        elif paragraph:
            yield paragraph
            paragraph = []
    yield paragraph


def _join(paragraph: list[Item], company: Part) -> None:
    kept: list[Item] = []
    for item in paragraph:
        if kept and (_continues(item, kept[-1], company) or _is_its_price(item, kept[-2:])):
            kept[-1].said.facts |= item.said.facts
            kept[-1].said.leftovers += item.said.leftovers
            item.line.outcome, item.line.kind = "context", DETAILS
            continue
        if not item.said.part and _SUPPLEMENT.search(item.bare.text):
            holders = (held for held in reversed(kept[-20:]) if held.points and item.is_under(held))
            if unit := next(holders, None):
                _add_supplement(item, unit, company)
        kept.append(item)


def _continues(item: Item, above: Item, company: Part) -> bool:
    """Whether the line only adds facts to the one above, as "Rang : 2" or a profile does."""
    facts, text = item.said.facts, item.bare.text
    if item.said.part or not facts or facts.keys() & above.said.facts.keys():
        return False
    if item.said.name:
        # List builders write "8x Fusilier" under "Fusiliers".
        is_detail = item.is_under(above) and facts.keys() == {COUNT.key} and above.points
        return bool(is_detail) and is_one_of([item.said.name], above.said.name)
    if not above.said.name or is_total(text) or titles.read_labelled(above.bare.text, company):
        return False
    if item.is_under(above):
        return True
    about_the_list = all(company.fact(key) or key == POINTS.key for key in facts)
    if about_the_list and not above.said.facts:
        return False
    is_its_count = facts.keys() == {COUNT.key} and not text.isdigit()
    return is_its_count or bool(re.search(r":\s*\S", text)) or len(facts) > 2


def _is_its_price(item: Item, above: list[Item]) -> bool:
    """A price on a line of its own. Under several units that have none, it is their total."""
    *before, unit = above
    if item.said.name or item.said.facts.keys() != {POINTS.key} or is_total(item.bare.text):
        return False
    awaits = unit.said.name and unit.count and not unit.points
    return bool(awaits) and all(other.points or not other.count for other in before)


def _add_supplement(item: Item, unit: Item, company: Part) -> None:
    """ "musicien +15 PA" and "2 figurines supplémentaires +70 PA" are paid for with their unit."""
    are_fighters = bool(_MORE_FIGHTERS.search(item.bare.text) and item.count and unit.count)
    if not item.points or not (are_fighters or usual_part(item.said.name, company)):
        return
    unit.said.facts[POINTS.key] = str(unit.points + item.points)
    del item.said.facts[POINTS.key]
    item.line.remark("info", ADDED(unit=unit.said.name))
    if are_fighters:
        unit.said.facts[COUNT.key] = str(unit.count + item.count)
        item.line.outcome, item.line.kind = "context", DETAILS


def _tell_small_prices(items: list[Item]) -> None:
    """Among lines like "12 Conscrits 210", the 25 of "Chien de guerre 25" is a price."""
    counted = [item for item in items if item.count and item.points]
    if counted and all(re.fullmatch(r"\d+ .*\s\d+", item.bare.text) for item in counted):
        for item in items:
            is_round = item.count > 10 and item.count % 5 == 0
            if is_round and not item.points and item.bare.text == f"{item.said.name} {item.count}":
                item.line.remark("warning", PRICE_OR_COUNT(number=item.count))
                item.said.facts[POINTS.key] = item.said.facts.pop(COUNT.key)


def _tell_casters(items: list[Item], company: Part) -> None:
    """A lone name that has spells below it is an Incarné's."""
    holders = {inner: part for part in company.descendants() if part.alone for inner in part.parts}
    for item, below in pairwise(items):
        is_lone = item.said.name and item.count <= 1 and not usual_part(item.said.name, company)
        if is_lone and not item.said.part and below.said.part in holders:
            item.said.part = holders[below.said.part]
