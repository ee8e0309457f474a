"""Which column of a table holds what, going by its heading."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from gamehub.reading.words import fold
from rules.wording import Text

_LONGEST_HEADING = 60
_LIKENESS = 85
_GUESS_RANK = 1_000_000
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_LITTLE_WORDS = {"de", "d", "du", "des", "l", "la", "le", "en", "of", "the", "in"}


@dataclass(frozen=True)
class Column:
    """Something that an import looks for. The first column that it lists is the one it needs."""

    key: str
    label: Text
    synonyms: Sequence[str] = ()
    """Other headings, the surest first. Case, accents, plurals and small typos do not matter."""
    fits: Callable[[str], bool] | None = None
    """Whether a cell looks like one of this column's, for a table that has no headings."""


class Headings:
    """Recognises the headings of these columns."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._known: dict[str, tuple[int, str]] = {}
        ranked = [
            (rank, column.key, heading)
            for column in columns
            for rank, heading in enumerate([column.label.fr, column.label.en, *column.synonyms])
        ]
        ranked += [(len(ranked), column.key, column.key) for column in columns]
        for rank, key, heading in sorted(ranked, key=lambda entry: entry[0]):
            self._known.setdefault(_gist(heading), (rank, key))

    def keys(self, cells: Sequence[str]) -> list[str | None]:
        """What each heading names. Of two that name the same thing, the surer one keeps it."""
        matches = sorted(
            (match[0], place, match[1])
            for place, cell in enumerate(cells)
            if (match := self._match(cell))
        )
        keys: list[str | None] = [None] * len(cells)
        for _, place, key in matches:
            if key not in keys:
                keys[place] = key
        return keys

    def score(self, cells: Sequence[str]) -> int:
        return sum(key is not None for key in self.keys(cells))

    def _match(self, cell: str) -> tuple[int, str] | None:
        if not cell or len(cell) > _LONGEST_HEADING:
            return None
        gist = _gist(cell)
        if match := self._known.get(gist) or self._known.get(_gist(_ASIDE.sub("", cell))):
            return match
        # "rang 1" is a value, however much it looks like "rang".
        if len(gist) < 5 or re.search(r"\d", gist):
            return None
        near = process.extractOne(gist, list(self._known), scorer=fuzz.ratio)
        if near and near[1] >= _LIKENESS:
            return _GUESS_RANK, self._known[near[0]][1]
        return None


def _gist(heading: str) -> str:
    """The same for "Nom de l'unité", "nom_unite" and "NomUnités"."""
    words = fold(heading).split()
    kept = [word for word in words if word not in _LITTLE_WORDS] or words
    return "".join(word.removesuffix("s") if len(word) > 3 else word for word in kept) or heading
