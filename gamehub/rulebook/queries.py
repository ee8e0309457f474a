"""A search as it stands in an address. Nothing here refuses: a bad part is left out."""

from dataclasses import dataclass, replace
from typing import get_args
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from gamehub.rulebook import labels
from gamehub.rulebook.search.filters import FACETS, facet_value
from gamehub.rulebook.search.index import LONGEST_QUERY, Search, SearchIndex, Sort
from gamehub.web.language import current_language, read

MOST_TICKS = 60
_SORTS: dict[str, Sort] = {sort: sort for sort in get_args(Sort)}


def search_from(query: QueryDict) -> Search:
    ticked = {
        facet: frozenset(map(facet_value, values[:MOST_TICKS])) - {""}
        for facet in FACETS
        if (values := query.getlist(facet))
    }
    return Search(
        text=query.get("q", "")[:LONGEST_QUERY],
        ticked={facet: values for facet, values in ticked.items() if values},
        sort=_SORTS.get(query.get("sort", ""), "best"),
        language=current_language(),
    )


def offset_from(query: QueryDict) -> int:
    offset = query.get("offset", "")
    return int(offset) if offset.isdecimal() and len(offset) < 10 else 0


def query_string(search: Search, **more: int | str) -> str:
    pairs: list[tuple[str, int | str]] = [("q", search.text)] if search.text else []
    for facet, values in search.ticked.items():
        pairs += [(facet, value) for value in sorted(values)]
    if search.sort != "best":
        pairs.append(("sort", search.sort))
    return urlencode([*pairs, *more.items()])


def search_url(search: Search) -> str:
    return f"{reverse('rulebook:search')}?{query_string(search)}".removesuffix("?")


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    count: int
    ticked: bool


@dataclass(frozen=True)
class Facet:
    name: str
    label: str
    choices: list[Choice]


def facets_for(search: Search, index: SearchIndex) -> list[Facet]:
    """Each facet with the values that would leave a result, and those that are ticked."""
    counts = index.counts(search)
    facets = []
    for facet in FACETS:
        ticked = search.ticked.get(facet, frozenset())
        choices = [
            Choice(value, _label(index, facet, value), counts[facet].get(value, 0), value in ticked)
            for value in sorted(counts[facet].keys() | ticked, key=_numbers_then_names)
        ]
        if choices:
            facets.append(Facet(facet, read(labels.FACETS[facet]), choices))
    return facets


def ticks_of(search: Search, index: SearchIndex) -> list[tuple[str, str]]:
    """The label of each tick, with the query string of the search without it."""
    ticks = []
    for facet, values in search.ticked.items():
        for value in sorted(values):
            label = _label(index, facet, value)
            if value.isdigit():
                label = f"{read(labels.FACETS[facet])} {label}"
            without = replace(search, ticked={**search.ticked, facet: values - {value}})
            ticks.append((label, query_string(without)))
    return ticks


def _label(index: SearchIndex, facet: str, value: str) -> str:
    return read(index.choices.get(facet, {}).get(value, value))


def _numbers_then_names(value: str) -> str:
    return value.zfill(12) if value.isdigit() else value
