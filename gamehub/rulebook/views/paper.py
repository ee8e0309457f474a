"""Any selection of entries, laid out as cards or as a booklet."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gamehub.rulebook.access import reader_book
from gamehub.rulebook.book import Book
from gamehub.rulebook.cards import cards_for
from gamehub.rulebook.contents import by_faction
from gamehub.rulebook.display import Shown
from gamehub.rulebook.favourites import favourite_rules
from gamehub.rulebook.queries import search_from
from rules.entries import Rule

MOST_PRINTED = 1000


@require_safe
def paper(request: HttpRequest) -> HttpResponse:
    book = reader_book(request)
    selection, ticked = _selection(request, book), set(request.GET.getlist("keep"))
    offered = selection[:MOST_PRINTED]
    kept = [rule for rule in offered if rule.slug in ticked or not ticked]
    layout = "booklet" if request.GET.get("layout") == "booklet" else "cards"
    context: dict[str, Any] = {
        "layout": layout,
        "offered": [(rule, rule.slug in ticked) for rule in offered],
        "count": len(kept),
        "most": len(selection) > MOST_PRINTED and MOST_PRINTED,
        "selection": [pair for pair in request.GET.lists() if pair[0] not in ("keep", "layout")],
    }
    if layout == "booklet":
        context["booklet"] = [
            (section, [Shown(rule, book) for rule in section.rules]) for section in by_faction(kept)
        ]
    else:
        context["cards"] = [card for rule in kept for card in cards_for(Shown(rule, book))]
    return render(request, "rulebook/print.html", context)


def _selection(request: HttpRequest, book: Book) -> list[Rule]:
    if "slug" in request.GET:
        return [book[slug] for slug in dict.fromkeys(request.GET.getlist("slug")) if slug in book]
    if "favourites" in request.GET:
        return favourite_rules(request, book)
    return book.index.find(search_from(request.GET), limit=MOST_PRINTED + 1).rules
