"""The search page, its filters, and the search sheet that opens over any other page."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from gamehub.rulebook import labels
from gamehub.rulebook.access import reader_book
from gamehub.rulebook.book import Book
from gamehub.rulebook.contents import games_in
from gamehub.rulebook.favourites import favourite_rules
from gamehub.rulebook.queries import facets_for, offset_from, query_string, search_from, ticks_of
from gamehub.rulebook.search.index import Search
from gamehub.rulebook.summaries import summaries
from gamehub.web.requests import wants_partial
from rules.registry import GAMES

PAGE_SIZE = 12


@require_safe
def search_page(request: HttpRequest) -> HttpResponse:
    book, search = reader_book(request), search_from(request.GET)
    context = {"games": games_in(book)} if search.is_blank else _results(request, book, search)
    if not wants_partial(request):
        context |= {"search": search, "facets": facets_for(search, book.index)}
        return render(request, "rulebook/search.html", context)
    if offset_from(request.GET):
        return render(request, "rulebook/results.html#rows", context)
    response = render(request, "rulebook/search.html#results", context)
    response[_history_header(request, search)] = f"{request.path}?{query_string(search)}".rstrip(
        "?"
    )
    return response


@require_safe
def filters(request: HttpRequest) -> HttpResponse:
    """Asked for apart from the results, so that counting never holds them back."""
    facets = facets_for(search_from(request.GET), reader_book(request).index)
    return render(request, "rulebook/search.html#facets", {"facets": facets})


@require_safe
def search_sheet(request: HttpRequest) -> HttpResponse:
    search = search_from(request.GET)
    if not wants_partial(request):
        return redirect(f"{reverse('rulebook:search')}?{query_string(search)}".rstrip("?"))
    book = reader_book(request)
    if search.text.strip():
        context = _results(request, book, search, in_sheet=True)
    else:
        context = {"favourites": summaries(favourite_rules(request, book), book, in_sheet=True)}
    if "q" not in request.GET:
        game = request.GET.get("game", "")
        context |= {"game": game, "game_name": labels.game_name(game)} if game in GAMES else {}
        return render(request, "rulebook/search_sheet.html", context)
    if offset_from(request.GET):
        return render(request, "rulebook/results.html#rows", context)
    return render(request, "rulebook/search_sheet.html#results", context)


def _results(
    request: HttpRequest, book: Book, search: Search, *, in_sheet: bool = False
) -> dict[str, Any]:
    offset = offset_from(request.GET)
    results = book.index.find(search, limit=PAGE_SIZE, offset=offset)
    rules = results.rules if results.count else book.index.suggestions(search)
    has_more = offset + PAGE_SIZE < results.count
    return {
        "results": results,
        "rows": summaries(rules, book, results.terms, in_sheet=in_sheet),
        "query": query_string(search),
        "more": has_more and f"{request.path}?{query_string(search, offset=offset + PAGE_SIZE)}",
        "ticks": [] if in_sheet else ticks_of(search, book.index),
        "in_sheet": in_sheet,
    }


def _history_header(request: HttpRequest, search: Search) -> str:
    """The back button undoes a tick, but does not walk back through each letter typed."""
    address = request.headers.get("HX-Current-URL", "")
    before = search_from(QueryDict(address.partition("?")[2].partition("#")[0]))
    return "HX-Replace-Url" if before.ticked == search.ticked else "HX-Push-Url"
