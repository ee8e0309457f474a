"""One entry, as a page or a sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from gamehub.players.guests import ensure_player
from gamehub.rulebook.access import readable_rule, reader_book
from gamehub.rulebook.display import Shown
from gamehub.rulebook.favourites import is_favourite, set_favourite
from gamehub.web.requests import wants_partial


@require_safe
def entry(request: HttpRequest, slug: str) -> HttpResponse:
    book = reader_book(request)
    rule = readable_rule(request, book, slug)
    context = {
        "entry": Shown(rule, book),
        "rule": rule,
        "in_rulebook": slug in book,
        "starred": is_favourite(request, slug),
    }
    template = "rulebook/sheet.html#sheet" if wants_partial(request) else "rulebook/entry.html"
    return render(request, template, context)


@require_POST
def star(request: HttpRequest, slug: str) -> HttpResponse:
    rule = readable_rule(request, reader_book(request), slug)
    starred = request.POST.get("starred") == "on"
    set_favourite(ensure_player(request), slug, starred=starred)
    if wants_partial(request):
        return render(request, "rulebook/star.html", {"rule": rule, "starred": starred})
    return redirect("rulebook:entry", slug)
