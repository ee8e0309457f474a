"""A book's rows: a grid on a laptop, and one row at a time on a phone."""

import json
from collections import Counter
from typing import Annotated, Any
from urllib.parse import parse_qsl
from uuid import UUID

from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event
from pydantic import Field, TypeAdapter, ValidationError

from gamehub.books import access, editing
from gamehub.books.cells import Cells, write_cells
from gamehub.books.grid import GridRow
from gamehub.books.models import Book, new_row_key
from gamehub.players.guests import current_player
from gamehub.web.language import current_language
from gamehub.web.requests import render_page
from rules.books import RowKind
from rules.fields import Id
from rules.layout import ROLE
from rules.registry import GAMES
from rules.table.names import fold

ROWS_PER_PAGE = 50
MOST_ROWS_AT_ONCE = 200
_TYPED: TypeAdapter[dict[str, Cells]] = TypeAdapter(
    Annotated[dict[Id, Cells], Field(max_length=MOST_ROWS_AT_ONCE)]
)


@require_safe
def book(request: HttpRequest, book_id: UUID) -> HttpResponse:
    shown = access.readable_book(request, book_id)
    kinds = GAMES[shown.game].books.kinds
    rows = list(shown.rows.order_by("pk").values_list("pk", "kind", "name"))
    counts = Counter(stored_as for _, stored_as, _ in rows)
    tabs = [(each, sum(counts.pop(name, 0) for name in each.stored_as)) for each in kinds]
    filled = next((each.slug for each, count in tabs if count), kinds[0].slug if kinds else "")
    kind, query = _kind(shown, request.GET.get("kind", filled)), request.GET.get("q", "")

    found = [pk for pk, of, name in rows if of in kind.stored_as and fold(query) in fold(name)]
    page = Paginator(found, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    on_page = shown.rows.filter(pk__in=page.object_list).order_by("pk")
    key = request.GET.get("key")
    context = {
        "book": shown,
        "faction": GAMES[shown.game].factions.get(shown.faction, shown.faction),
        "editable": access.may_edit(current_player(request), shown),
        "is_theirs": access.readable_books(current_player(request)).filter(id=shown.id).exists(),
        "kind": kind,
        "tabs": tabs,
        "strays": [name for _, of, name in rows if of in counts],
        "query": query,
        "searchable": query or len(found) > 12,
        "page": page,
        "rows": [GridRow.of(kind, row.filed()) for row in on_page],
        "blank": GridRow(kind, "", {}, {}),
        "role": ROLE,
        "currency": GAMES[shown.game].layout.currency,
        "key_query": f"?{urlencode({'key': key})}" if key else "",
    }
    return render_page(request, "books/book.html", context, partial="rows")


@require_POST
def save_cells(request: HttpRequest, book_id: UUID, kind: str) -> HttpResponse:
    """`rows` is JSON: by a row's key, the text of the cells that changed."""
    edited = access.editable_book(request, book_id)
    row_kind = _kind(edited, kind)
    faults = editing.save_cells(edited, row_kind, _typed(request.POST.get("rows", "")))
    rows = [GridRow(row_kind, key, {}, errors) for key, errors in faults.items()]
    response = render(request, "books/saved.html", {"rows": rows})
    return trigger_client_event(response, "book:changed")


def row(request: HttpRequest, book_id: UUID, kind: str) -> HttpResponse:
    """A new row's key is drawn with its form, so that sending it twice makes one row."""
    edited = access.editable_book(request, book_id)
    row_kind, key = _kind(edited, kind), _key(request.GET.get("row") or new_row_key())
    stored = edited.rows.filter(key=key, kind__in=row_kind.stored_as).first()
    context: dict[str, Any] = {"book": edited}
    if request.method != "POST":
        shown = GridRow.of(row_kind, stored.filed()) if stored else GridRow(row_kind, key, {}, {})
        context |= {"row": shown, "stored": stored, "as_drawn": urlencode(shown.as_posted)}
        return render(request, "books/row.html", context)

    cells = {column.key: request.POST.get(column.key, "") for column in row_kind.columns}
    # Someone else may have changed the other cells since the form was drawn.
    as_drawn = request.POST.get("as-drawn", "") if stored else ""
    drawn = dict(parse_qsl(as_drawn, keep_blank_values=True))
    typed = {name: cell for name, cell in cells.items() if cell != drawn.get(name)}
    errors = editing.save_cells(edited, row_kind, {key: typed}, or_nothing=True)[key]
    if errors.keys() & typed.keys():
        shown = GridRow(row_kind, key, cells, errors)
        context |= {"row": shown, "stored": stored, "as_drawn": as_drawn}
        return render(request, "books/row.html", context)
    context |= {"row": GridRow(row_kind, new_row_key(), {}, {}), "saved": cells["name"].strip()}
    response = trigger_client_event(render(request, "books/row.html", context), "book:changed")
    return response if "another" in request.POST else trigger_client_event(response, "sheet:close")


@require_POST
def remove_row(request: HttpRequest, book_id: UUID, kind: str) -> HttpResponse:
    """Its answer holds the row, which is all that putting it back needs."""
    edited = access.editable_book(request, book_id)
    row_kind = _kind(edited, kind)
    context: dict[str, Any] = {"book": edited, "kind": row_kind}
    if removed := editing.remove_row(edited, _key(request.GET.get("row", ""))):
        cells = write_cells(row_kind, removed.filed(), current_language(), whole=True)
        values = json.dumps({"rows": json.dumps({removed.key: cells})})
        context |= {"removed": removed, "values": values}
    return trigger_client_event(render(request, "books/saved.html", context), "book:changed")


def _kind(holder: Book, slug: str) -> RowKind:
    if (kind := GAMES[holder.game].books.kind(slug)) is None:
        raise Http404
    return kind


def _typed(text: str) -> dict[str, Cells]:
    try:
        return _TYPED.validate_json(text)
    except ValidationError as error:
        raise BadRequest("these are not rows of cells") from error


def _key(text: str) -> str:
    return next(iter(_typed(json.dumps({text: {}}))))
