"""The part of an entry that answers a query, with the words found in it marked."""

from html import escape

from gamehub.rulebook.search.words import WORD, fold, terms

SNIPPET_LENGTH = 240
SHORT_ENOUGH = 380
"""A text up to this long is shown whole: a rule that is cut needs a second tap."""
_LEAD = 40

Span = tuple[int, int]


class Passage:
    """Plain text, cut into words once so that each search only has to compare them."""

    def __init__(self, text: str, *, shortest: int = 3) -> None:
        self.text = text
        self._words = [(m.span(), terms(fold(m[0]), shortest)) for m in WORD.finditer(text)]

    def marked(self, wanted: frozenset[str]) -> str:
        """The whole passage as HTML."""
        return self._html((0, len(self.text)), self._found(wanted))

    def mentions(self, wanted: frozenset[str]) -> bool:
        return any(not wanted.isdisjoint(known) for _, known in self._words)

    def snippet(self, wanted: frozenset[str], *, from_start: bool = False) -> str:
        """A few lines as HTML, from where most of the wanted words are."""
        found = self._found(wanted)
        if len(self.text) <= SHORT_ENOUGH:
            return self._html((0, len(self.text)), found)
        start = 0 if from_start else self._best_start(found)
        end = start + SNIPPET_LENGTH
        if end < len(self.text):
            stops = (self.text.rfind(stop, end - _LEAD, end) for stop in ("\n", " "))
            end = next((stop for stop in stops if stop > 0), end)
        before, after = "… " * (start > 0), " …" * (end < len(self.text))
        return before + self._html((start, end), found) + after

    def _found(self, wanted: frozenset[str]) -> list[Span]:
        return [span for span, known in self._words if not wanted.isdisjoint(known)]

    def _best_start(self, found: list[Span]) -> int:
        def variety(first: Span) -> int:
            last = first[0] + SNIPPET_LENGTH - 2 * _LEAD
            return len({fold(self.text[a:b])[:4] for a, b in found if first[0] <= a < last})

        first = max(found[:20], key=variety, default=(0, 0))[0]
        if first < 2 * _LEAD:
            return 0
        sentence = max(self.text.rfind(stop, first - 2 * _LEAD, first) for stop in (". ", "\n"))
        return (sentence if sentence > 0 else self.text.rfind(" ", 0, first - _LEAD)) + 1

    def _html(self, window: Span, found: list[Span]) -> str:
        place, end = window
        parts = []
        for start, stop in found:
            if place <= start and stop <= end:
                parts.append(
                    f"{escape(self.text[place:start])}<mark>{self.text[start:stop]}</mark>"
                )
                place = stop
        return ("".join(parts) + escape(self.text[place:end])).strip()
