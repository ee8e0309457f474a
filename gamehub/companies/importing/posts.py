"""A list written as text: which lines are its title, which are chatter, and which are units."""

from itertools import accumulate

from gamehub.companies.importing import titles
from gamehub.companies.importing.assembly import Assembly
from gamehub.companies.importing.chatter import PROSE, is_sentence, is_speech
from gamehub.companies.importing.items import Item
from gamehub.companies.importing.joining import items_in_post
from gamehub.companies.importing.lines import Said
from gamehub.companies.importing.placing import Placer
from gamehub.companies.importing.values import is_one_of
from gamehub.reading.preview import Line
from gamehub.reading.tables import is_total
from gamehub.reading.words import shortened
from rules.layout import COUNT, POINTS, POINTS_LIMIT


def read_post(text: str, assembly: Assembly) -> list[Line]:
    placer = Placer(assembly)
    every = items_in_post(text, placer.company)
    items = [item for item in every if not item.is_settled]
    has_figures = any(item.said.facts for item in items)
    for place, item in enumerate(items):
        if _is_subtotal(item, items[place + 1 : place + 50], placer):
            item.said.name = ""
        if placer.read_context(item):
            continue
        if not placer.started and _is_title(item, items[place + 1 :], placer):
            _read_title(item, assembly)
        elif _is_prose(item, has_figures and _is_apart(items, place)):
            item.line.remark("warning", PROSE(words=shortened(item.bare.text)))
        else:
            placer.add(item)
    return [item.line for item in every]


def _read_title(item: Item, assembly: Assembly) -> None:
    title = titles.read_title(item.bare.text, assembly.layout.company, assembly.is_named)
    # "Salut, voici ma liste Griffon" tells the faction, and is no name.
    is_greeting = title.facts and is_speech(item.bare.text.rstrip(" !"))
    assembly.describe_company(Said(facts=title.facts) if is_greeting else title, item.line)


def _is_subtotal(item: Item, below: list[Item], placer: Placer) -> bool:
    """ "Infanterie (450 PA)" heads the lines that add up to it, and "Titan - 500 PA" is a unit."""
    if COUNT.key in item.said.facts or '"' in item.bare.text or not item.said.name:
        return False
    if Item.of(item.said.name, item.line, placer.company).said.name:
        return False
    prices = (other.points for other in below if other.said.name)
    return item.bare.heading or item.points in accumulate(prices)


def _is_title(item: Item, below: list[Item], placer: Placer) -> bool:
    bare, said, company = item.bare, item.said, placer.company
    if bare.heading or (below and titles.names_the_game(below[0].bare.text)):
        return True
    about = titles.read_title(bare.text, company).facts.keys()
    if bare.bullet or said.part or said.facts.keys() - about - {POINTS.key, COUNT.key}:
        return False
    if about - {POINTS_LIMIT.key} and not bare.text[0].isdigit():
        return True
    if placer.assembly.is_named or placer.heading or COUNT.key in said.facts:
        return False
    if is_speech(bare.text.rstrip(" !")):
        return False
    if below and is_one_of(company.term.words, bare.text.partition(" ")[0]):
        return True
    if not said.name:
        return bool(about)
    if points := item.points:
        # "Garde du col (2000 PA)" is a title, and "Canon - 120 PA" is not.
        prices = [other.points for other in below if not is_total(other.bare.text)]
        is_large = points >= 1000 or (len(prices) > 1 and points >= sum(prices) * 0.8 > 0)
        return points % 50 == 0 and is_large and bool(below)
    if below and below[0].bare.attaches and not below[0].points:
        return False
    has_figures = any(other.said.facts or other.bare.bullet for other in below)
    return has_figures and not is_sentence(bare.text.rstrip(" :"))


def _is_prose(item: Item, is_apart: bool) -> bool:
    bare, said = item.bare, item.said
    if bare.bullet or said.part or bare.text.startswith('"'):
        return False
    if said.facts:
        return is_speech(bare.text) or len(said.name.split()) > 9
    return is_speech(bare.text) or is_sentence(bare.text) or is_apart


def _is_apart(items: list[Item], place: int) -> bool:
    """In a list with prices, a bare name counts only when it touches the other units."""
    item, above = items[place], items[place - 1].line if place else None
    follows = above and above.kind and (item.line.number or 0) - (above.number or 0) < 2
    return not follows and not any(below.bare.attaches for below in items[place + 1 : place + 2])
