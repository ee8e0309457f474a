"""A rule as a row in a list. All that does not depend on the query is drawn once per rulebook."""

from collections.abc import Iterable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from gamehub.rulebook.book import Book
from gamehub.rulebook.display import Shown
from gamehub.rulebook.markup import to_plain, unbreakable
from gamehub.rulebook.search.snippets import Passage
from gamehub.web.language import current_language
from rules.entries import Rule
from rules.wording import Language

# The template leaves this where a query has its say. A rule cannot forge it: its "<" is escaped.
_BLANK = mark_safe("<blank>")


@dataclass(frozen=True)
class _Row:
    frame: list[str]
    name: Passage
    text: Passage

    @classmethod
    def of(cls, rule: Rule, book: Book, language: Language) -> "_Row":
        shown = Shown(rule, book)
        frame = render_to_string("rulebook/summary.html", {"entry": shown, "blank": _BLANK})
        text = unbreakable(to_plain(rule.text.read(language), book, language))
        return cls(frame.split(_BLANK), Passage(shown.name, shortest=1), Passage(text))

    def draw(self, terms: frozenset[str], *, in_sheet: bool) -> str:
        snippet = self.text.snippet(terms, from_start=self.name.mentions(terms))
        blanks = ("data-sheet" if in_sheet else "", self.name.marked(terms), snippet, "")
        return "".join(part + blank for part, blank in zip(self.frame, blanks, strict=True))


_drawn: WeakKeyDictionary[Book, dict[tuple[str, Language], _Row]] = WeakKeyDictionary()


def summaries(
    rules: Iterable[Rule],
    book: Book,
    terms: frozenset[str] = frozenset(),
    *,
    in_sheet: bool = False,
) -> SafeString:
    """List items, with these search terms marked."""
    rows, language = _drawn.setdefault(book, {}), current_language()
    items = []
    for rule in rules:
        if (rule.slug, language) not in rows:
            rows[rule.slug, language] = _Row.of(rule, book, language)
        items.append(rows[rule.slug, language].draw(terms, in_sheet=in_sheet))
    return mark_safe("".join(items))
