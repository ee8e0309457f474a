"""A rule in a sheet, for any page that cites one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamehub.rulebook.book import Book
from gamehub.rulebook.display import Shown, UrlOf, entry_url
from gamehub.web.requests import wants_partial
from rules.entries import Rule


def rule_sheet(
    request: HttpRequest, rule: Rule, rulebook: Book, *, url_of: UrlOf = entry_url
) -> HttpResponse:
    """Shows the rule that it is given: who may read it is for the caller to check.

    Links resolve in `rulebook`, and lead to `url_of(slug)`. Without htmx the sheet is a page.
    """
    name = "rulebook/sheet.html#sheet" if wants_partial(request) else "rulebook/sheet.html"
    return render(request, name, {"entry": Shown(rule, rulebook, url_of)})
