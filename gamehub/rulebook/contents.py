"""A rulebook's table of contents: its games, their factions, and the sections of a page."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from gamehub.rulebook import labels
from gamehub.rulebook.book import Book
from gamehub.rulebook.search.index import Search
from gamehub.web.language import read
from rules.entries import Rule
from rules.registry import GAMES


@dataclass(frozen=True)
class Chapter:
    slug: str
    name: str
    count: int


@dataclass(frozen=True)
class Section:
    anchor: str
    heading: str
    rules: list[Rule]


def games_in(book: Book) -> list[Chapter]:
    counts = book.index.counts(Search(), ["game"])["game"]
    slugs = [slug for slug in dict.fromkeys([*GAMES, *counts]) if slug in counts]
    return [Chapter(slug, labels.game_name(slug), counts[slug]) for slug in slugs]


def factions_in(rules: Iterable[Rule]) -> list[Chapter]:
    counts = Counter((rule.faction, labels.faction_name(rule)) for rule in rules if rule.faction)
    return [Chapter(slug, name, count) for (slug, name), count in sorted(counts.items())]


def by_kind(rules: Iterable[Rule]) -> list[Section]:
    kinds: dict[str, list[Rule]] = defaultdict(list)
    for rule in rules:
        kinds[rule.kind].append(rule)
    headings = labels.KIND_HEADINGS.items()
    return [Section(kind, read(name), kinds[kind]) for kind, name in headings if kind in kinds]


def by_faction(rules: Iterable[Rule]) -> list[Section]:
    """For each game, what concerns everyone and then each faction."""
    chapters: dict[tuple[str, str], list[Rule]] = defaultdict(list)
    for rule in rules:
        chapters[rule.game, rule.faction or ""].append(rule)
    games = list(dict.fromkeys([*GAMES, *(game for game, _ in chapters)]))
    sections = []
    for game, faction in sorted(chapters, key=lambda key: (games.index(key[0]), key[1])):
        ordered = [rule for section in by_kind(chapters[game, faction]) for rule in section.rules]
        heading = labels.faction_name(ordered[0]) or labels.game_name(game)
        sections.append(Section(f"{game}-{faction}".strip("-"), heading, ordered))
    return sections
