"""The search page, its filters, and the search sheet that opens over any other page."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gamehub.rulebook.access import reader_book
from gamehub.rulebook.contents import games_in
from gamehub.rulebook.queries import facets_for, offset_from, search_from, search_url, ticks_of
from gamehub.rulebook.results import results_page
from gamehub.rulebook.search.index import Search
from gamehub.rulebook.sheets import search_sheet
from gamehub.web.requests import wants_partial


@require_safe
def search_page(request: HttpRequest) -> HttpResponse:
    book, search = reader_book(request), search_from(request.GET)
    context: dict[str, Any] = {"search": search, "ticks": ticks_of(search, book.index)}
    context |= {"games": games_in(book)} if search.is_blank else results_page(request, book, search)
    if not wants_partial(request):
        context["facets"] = facets_for(search, book.index)
        return render(request, "rulebook/search.html", context)
    if offset_from(request.GET):
        return render(request, "rulebook/results.html#rows", context)
    response = render(request, "rulebook/search.html#results", context)
    response[_history_header(request, search)] = search_url(search)
    return response


@require_safe
def filters(request: HttpRequest) -> HttpResponse:
    """Asked for apart from the results, so that counting never holds them back."""
    search, index = search_from(request.GET), reader_book(request).index
    context = {"facets": facets_for(search, index), "count": index.find(search, limit=1).count}
    return render(request, "rulebook/search.html#facets", context)


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    return search_sheet(request, reader_book(request))


def _history_header(request: HttpRequest, search: Search) -> str:
    """The back button undoes a tick, but does not walk back through each letter typed."""
    address = request.headers.get("HX-Current-URL", "")
    before = search_from(QueryDict(address.partition("?")[2].partition("#")[0]))
    return "HX-Replace-Url" if before.ticked == search.ticked else "HX-Push-Url"
