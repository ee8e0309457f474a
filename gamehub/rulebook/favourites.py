"""The entries that a player starred."""

from django.http import HttpRequest

from gamehub.players.guests import current_player
from gamehub.players.models import Player
from gamehub.rulebook.book import Book
from rules.entries import Rule


def favourite_rules(request: HttpRequest, book: Book) -> list[Rule]:
    player = current_player(request)
    slugs = player.favourites.order_by("slug").values_list("slug", flat=True) if player else ()
    return [book[slug] for slug in slugs if slug in book]


def is_favourite(request: HttpRequest, slug: str) -> bool:
    player = current_player(request)
    return player is not None and player.favourites.filter(slug=slug).exists()


def set_favourite(player: Player, slug: str, *, starred: bool) -> None:
    if starred:
        player.favourites.get_or_create(slug=slug)
    else:
        player.favourites.filter(slug=slug).delete()
