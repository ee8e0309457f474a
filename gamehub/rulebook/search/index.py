"""Searches one rulebook. Each club has an index of its own, so nothing can leak between them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from rapidfuzz import fuzz, process
from tantivy import DocAddress, FieldType, Index, Occur, Order, Query

from gamehub.rulebook.search.documents import SCHEMA, Wording
from gamehub.rulebook.search.filters import FACETS, Between, Condition, OneOf, take_typed
from gamehub.rulebook.search.ranking import Interpreter, Meaning
from gamehub.rulebook.search.words import words_of
from rules.entries import Rule, Rulebook
from rules.wording import Language, Text

LONGEST_QUERY = 200
Sort = Literal["best", "name", "cost", "difficulty"]


@dataclass(frozen=True)
class Search:
    text: str = ""
    ticked: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The values chosen under each facet."""
    sort: Sort = "best"
    language: Language = "fr"

    @property
    def is_blank(self) -> bool:
        return not self.text.strip() and not self.ticked and self.sort == "best"


@dataclass(frozen=True)
class Results:
    rules: list[Rule]
    count: int
    terms: frozenset[str]
    """What to mark in names and snippets."""
    partial: bool
    """No entry has all the words, so these have most of them."""


class SearchIndex:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rules = list(rulebook.values())
        entries = [Wording.of(rule, rulebook) for rule in self._rules]
        self._interpreter = Interpreter(entries)
        self._by_name = {" ".join(name): entry.rule for entry in entries for name in entry.names}
        self.choices: dict[str, dict[str, Text]] = defaultdict(dict)
        for entry in entries:
            for facet, (value, label) in entry.facets.items():
                self.choices[facet].setdefault(value, label)
        index = Index(SCHEMA)
        index.config_reader(reload_policy="manual")
        with index.writer(num_threads=1) as writer:
            for entry, ranks in zip(entries, _ranks(entries), strict=True):
                writer.add_document(entry.document(ranks))
        index.reload()
        self._searcher = index.searcher()

    def find(self, search: Search, *, limit: int, offset: int = 0) -> Results:
        meaning, typed = self._read(search)
        conditions = typed + _ticked(search)
        order = f"name-{search.language}" if search.sort == "name" else search.sort
        by_score = order == "best" and meaning is not None
        for attempt, words in enumerate(_attempts(meaning)):
            found: Any = self._searcher.search(
                _narrowed(words, conditions),
                limit=limit,
                offset=min(offset, len(self._rules)),
                order_by_field=None if by_score else f"by_{order.replace('best', 'position')}",
                order=Order.Asc,
            )
            partial = attempt > 0
            if found.count:
                break
        rules = self._rules_at(found.hits)
        return Results(rules, found.count, meaning.terms if meaning else frozenset(), partial)

    def counts(self, search: Search, facets: Sequence[str] = FACETS) -> dict[str, dict[str, int]]:
        """How many results each value of each facet has, under the ticks of the other facets."""
        meaning, typed = self._read(search)
        ticked = _ticked(search)
        for words in _attempts(meaning):
            if self._searcher.search(_narrowed(words, typed + ticked), limit=1).hits:
                break
        else:
            words = next(iter(_attempts(meaning)))
        counts = self._count(_narrowed(words, typed + ticked), facets)
        for facet in search.ticked:
            counts |= self._count(_narrowed(words, typed + _ticked(search, but=facet)), [facet])
        return counts

    def suggestions(self, search: Search, limit: int = 3) -> list[Rule]:
        """For a search that found nothing: entries with any of its words, or with a near name."""
        words, _ = take_typed(search.text[:LONGEST_QUERY], self.choices)
        meaning = self._interpreter.read(words)
        if meaning is None:
            return []
        found = self._searcher.search(meaning.query(least=1), limit=limit)
        typed, names = " ".join(words_of(words)), self._by_name.keys()
        near = process.extract(typed, names, scorer=fuzz.ratio, score_cutoff=60, limit=limit)
        rules = self._rules_at(found.hits) + [self._by_name[name] for name, _, _ in near]
        return list({rule.slug: rule for rule in rules}.values())[:limit]

    def _rules_at(self, hits: list[tuple[Any, DocAddress]]) -> list[Rule]:
        addresses = [address for _, address in hits]
        positions: Any = self._searcher.fast_field_values("by_position", addresses)
        return [self._rules[position] for position in positions]

    def _read(self, search: Search) -> tuple[Meaning | None, list[Condition]]:
        words, conditions = take_typed(search.text[:LONGEST_QUERY], self.choices)
        return self._interpreter.read(words), conditions

    def _count(self, query: Query, facets: Iterable[str]) -> dict[str, dict[str, int]]:
        wanted = {facet: {"terms": {"field": f"is_{facet}", "size": 200}} for facet in facets}
        return {
            facet: {bucket["key"]: bucket["doc_count"] for bucket in answer["buckets"]}
            for facet, answer in self._searcher.aggregate(query, wanted).items()
        }


def _attempts(meaning: Meaning | None) -> Iterable[Query]:
    """All the words first. A whole question has a few that no rule uses, so then most of them."""
    yield meaning.query() if meaning else Query.all_query()
    if meaning:
        for least in range(len(meaning.words) - 1, len(meaning.words) // 2, -1):
            yield meaning.query(least)


def _ticked(search: Search, *, but: str = "") -> list[Condition]:
    return [OneOf(facet, values) for facet, values in search.ticked.items() if facet != but]


def _narrowed(query: Query, conditions: list[Condition]) -> Query:
    filters = (Query.const_score_query(_filter(condition), 0) for condition in conditions)
    return Query.boolean_query([(Occur.Must, clause) for clause in (query, *filters)])


def _filter(condition: Condition) -> Query:
    if isinstance(condition, Between):
        fact, low, high = condition.fact, condition.low, condition.high
        return Query.range_query(SCHEMA, fact, FieldType.Integer, low, high)
    return Query.term_set_query(SCHEMA, f"is_{condition.facet}", list(condition.values))


def _ranks(entries: list[Wording]) -> list[dict[str, int]]:
    """The place of each entry in each order. Entries without the fact come last."""

    def by_fact(fact: str) -> Callable[[Wording], Any]:
        return lambda entry: (
            getattr(entry.rule, fact) is None,
            getattr(entry.rule, fact),
            entry.names[0],
        )

    keys: dict[str, Callable[[Wording], Any]] = {
        "position": lambda entry: 0,
        "name-fr": lambda entry: entry.names[0],
        "name-en": lambda entry: entry.names[-1],
        "cost": by_fact("cost"),
        "difficulty": by_fact("difficulty"),
    }
    ranks: list[dict[str, int]] = [{} for _ in entries]
    for order, key in keys.items():
        values = [key(entry) for entry in entries]
        for rank, place in enumerate(sorted(range(len(entries)), key=values.__getitem__)):
            ranks[place][order] = rank
    return ranks
