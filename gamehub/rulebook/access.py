"""The one place that decides whose rules a request reads."""

from django.http import Http404, HttpRequest

from gamehub.players.clubs import current_club, rulebook_club
from gamehub.rulebook.book import Book
from gamehub.rulebook.books import readable_revision, rulebook_for
from rules.entries import Rule


def reader_book(request: HttpRequest) -> Book:
    return rulebook_for(rulebook_club(request))


def readable_rule(request: HttpRequest, book: Book, slug: str) -> Rule:
    """The rule in force, or the revision of it that the address names.

    A club that publishes its rulebook shows what is in force. Its past is for its members.
    """
    rule, revision = book.get(slug), request.GET.get("revision")
    if revision and (rule is None or rule.revision != revision):
        rule = readable_revision(current_club(request), slug, revision)
    if rule is None:
        raise Http404
    return rule
