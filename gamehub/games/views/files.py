"""A game leaves as a file, and comes back."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from gamehub.games.access import own_seat
from gamehub.games.files import exporting, importing
from gamehub.players.guests import ensure_player
from gamehub.reading.limits import Unreadable
from gamehub.web.downloads import attachment
from gamehub.web.limits import Limit, address

IMPORTS = Limit("game-imports", most=200, seconds=600)


@require_safe
@never_cache
def export(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seat = own_seat(request, game_id)
    game = seat.game
    name = f"{game.slug}-{game.played_at:%Y-%m-%d}"
    if game.finished:
        return attachment(exporting.finished_game(seat), f"{name}.json", "application/json")
    return attachment(exporting.public_report(game), f"{name}.txt", "text/plain; charset=utf-8")


@require_http_methods(["GET", "HEAD", "POST"])
def import_game(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "games/import.html")
    IMPORTS.spend(address(request))
    upload: Any = request.FILES.get("file")
    try:
        file = importing.read_game_file(upload.read(importing.MOST_BYTES + 1) if upload else b"")
        game = importing.import_game(file=file, player=ensure_player(request))
    except Unreadable as refusal:
        return render(request, "games/import.html", {"errors": [refusal.note]}, status=422)
    messages.success(request, _("Game imported."))
    return redirect(game)
