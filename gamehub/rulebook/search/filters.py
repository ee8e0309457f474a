"""Filters, whether ticked (`?faction=lion`) or typed (`faction:lion mana<=10`)."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from gamehub.rulebook import labels
from gamehub.rulebook.search.words import fold, singular, words_of
from rules.entries import Rule
from rules.wording import Text

FACETS = ("game", "faction", "kind", "path", "element", "value", "cost", "origin")
NUMBERS = ("value", "cost", "difficulty")
LARGEST = 10**9

Choices = Mapping[str, Mapping[str, Text]]
"""For each facet, the label of each value that occurs in a rulebook."""


@dataclass(frozen=True)
class OneOf:
    facet: str
    values: frozenset[str]


@dataclass(frozen=True)
class Between:
    fact: str
    low: int
    high: int


Condition = OneOf | Between


def facets_of(rule: Rule) -> dict[str, tuple[str, Text]]:
    """The value that an entry has under each facet that applies to it, with its label."""
    facets = {
        "game": (rule.game, _same(labels.game_name(rule.game))),
        "kind": (rule.kind, labels.KINDS[rule.kind]),
    }
    if rule.faction:
        facets["faction"] = (facet_value(rule.faction), _same(labels.faction_name(rule)))
    if rule.currency:
        facets["currency"] = (rule.currency, labels.CURRENCIES[rule.currency])
    if origin := labels.origin_of(rule):
        facets["origin"] = (origin, labels.ORIGINS[origin])
    for facet in ("path", "element", *NUMBERS):
        fact = getattr(rule, facet)
        if fact is not None and (value := facet_value(str(fact))):
            facets[facet] = (value, _same(str(fact)))
    return facets


def facet_value(name: str) -> str:
    return "-".join(words_of(name))


def _same(name: str) -> Text:
    return Text(fr=name, en=name)


_SPELLINGS = {
    "game": "game jeu",
    "faction": "faction army armee",
    "kind": "kind type genre",
    "path": "path voie cult culte",
    "element": "element aspect",
    "origin": "origin origine is est",
    "value": "value valeur val",
    "cost": "cost cout prix",
    "difficulty": "difficulty difficulte diff",
    "mana": "mana",
    "faith": "faith foi",
    "tactic-points": "tp pt",
    "army-points": "ap pa",
}
_KEYS = {word: key for key, words in _SPELLINGS.items() for word in words.split()}
_TYPED = re.compile(
    r"""(?<!\S)(?P<key>[^\W\d_]+)\s*
        (?::?\s*(?P<sign><=|>=|[<>=≤≥])|:)\s*
        (?:["«“](?P<quoted>[^"»”]*)["»”]?|(?P<bare>\S*))""",
    re.VERBOSE,
)
_RANGE = re.compile(r"([0-9]{1,9})(?:(?:-|\.\.)([0-9]{1,9}))?")


def take_typed(text: str, choices: Choices) -> tuple[str, list[Condition]]:
    """Split a query into its words and its typed filters."""
    conditions: list[Condition] = []
    named: dict[str, set[str]] = defaultdict(set)

    def take(match: re.Match[str]) -> str:
        key, value = _KEYS.get(fold(match["key"])), match["quoted"] or match["bare"]
        if key is None:
            return match[0]
        if not value:
            # Still being typed: the results stay as they were.
            return " "
        if key in NUMBERS or key in labels.CURRENCIES:
            compared = _compare(key, match["sign"], value)
            conditions.extend(compared)
            return " " if compared else match[0]
        for name in value.split(","):
            named[key] |= values_named(name, choices.get(key, {}))
        return " "

    words = _TYPED.sub(take, text)
    return words, conditions + [OneOf(key, frozenset(values)) for key, values in named.items()]


def values_named(name: str, choices: Mapping[str, Text]) -> set[str]:
    """The values that a player means by a name: in either language, in full or begun."""
    wanted = singular("".join(words_of(name)))
    spellings = {
        value: [
            words_of(spelling)
            for spelling in (value, label.fr, label.en, *labels.FACTION_NICKNAMES.get(value, ()))
        ]
        for value, label in choices.items()
    }
    exact = {
        value
        for value, names in spellings.items()
        for words in names
        if wanted in (singular("".join(words)), "".join(word[0] for word in words))
        and len(wanted) > 1
    }
    return exact or {
        value
        for value, names in spellings.items()
        for words in names
        if wanted and any("".join(words[n:]).startswith(wanted) for n in range(len(words)))
    }


def _compare(key: str, sign: str | None, value: str) -> list[Condition]:
    numbers = _RANGE.fullmatch(value)
    if not numbers:
        return []
    low, high = int(numbers[1]), int(numbers[2] or numbers[1])
    bounds = {
        "<": (-LARGEST, low - 1),
        "<=": (-LARGEST, low),
        "≤": (-LARGEST, low),
        ">": (low + 1, LARGEST),
        ">=": (low, LARGEST),
        "≥": (low, LARGEST),
    }.get(sign or "=", (min(low, high), max(low, high)))
    if key in NUMBERS:
        return [Between(key, *bounds)]
    return [Between("cost", *bounds), OneOf("currency", frozenset([key]))]
