"""Around the table: inviting, sharing a phone, the host's controls and the rematch."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehub.games import seats
from gamehub.games.access import host_seat, own_seat, place_at
from gamehub.games.forms import SeatForm
from gamehub.games.rematches import start_rematch
from gamehub.games.starting import join_game
from gamehub.players.guests import ensure_player
from gamehub.web.addresses import reachable_url
from gamehub.web.language import read
from gamehub.web.limits import CREATIONS, address
from gamehub.web.requests import go_to, render_page, wants_partial
from rules.play import Forbidden


@require_safe
@never_cache
def panel(request: HttpRequest, game_id: UUID, name: str) -> HttpResponse:
    """The shell's own sheets."""
    seat = own_seat(request, game_id)
    game = seat.game
    if not wants_partial(request):
        return redirect(game)
    context = {
        "game": game,
        "seat": seat,
        "is_host": game.seats.filter(player=seat.player_id, is_host=True).exists(),
        "tv_address": reachable_url(request, reverse("hub:tv")),
        "has_options": game.engine.sheet_named("options") is not None,
    }
    return render(request, f"games/shell/sheets/{name}.html", context)


@require_http_methods(["GET", "POST"])
def add_seat(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """One more player on this phone. It stays with whoever is holding it."""
    seat = own_seat(request, game_id)
    form = SeatForm(request, seat.game.slug, name="")
    form.fields["name"].label, form.fields["company"].label = _("Their name"), _("Their list")
    if form.is_valid():
        name, company = form.cleaned_data["name"], form.chosen_company()
        with form.showing_refusals():
            join_game(game=seat.game, player=ensure_player(request), name=name, company=company)
            seat.pick()
            return go_to(request, seat.game.get_absolute_url())
    return render_page(request, "games/add_seat.html", {"form": form}, partial="sheet")


@require_http_methods(["GET", "POST"])
def hand_over(request: HttpRequest, game_id: UUID, seat_id: UUID) -> HttpResponse:
    """Choose the seat that this phone's taps are sent from, when a sheet names no other."""
    seat = own_seat(request, game_id, seat_id)
    if request.method == "POST":
        seat.pick()
    return go_to(request, seat.game.get_absolute_url())


@require_safe
def hand_over_to_side(request: HttpRequest, game_id: UUID, side: str) -> HttpResponse:
    """An engine's screen knows sides, not seats."""
    own = own_seat(request, game_id)
    held = own.game.seats.filter(player=own.player_id)
    seat = next((seat for seat in held if side in seat.sides), own)
    return redirect("games:hand-over", game_id, seat.id)


@require_POST
def take_seat(request: HttpRequest, game_id: UUID, seat_id: UUID) -> HttpResponse:
    game = own_seat(request, game_id).game
    seat = get_object_or_404(game.seats, id=seat_id)
    with _forbidden_as_403():
        seats.take_vacant_seat(seat=seat, player=ensure_player(request))
    return go_to(request, game.get_absolute_url())


@require_POST
def answer_claim(request: HttpRequest, game_id: UUID, claim_id: UUID) -> HttpResponse:
    allow = request.POST.get("answer") == "allow"
    with _forbidden_as_403():
        seats.answer_claim(claim_id=claim_id, by=own_seat(request, game_id), allow=allow)
    return HttpResponse(status=204)


@require_POST
def remove_seat(request: HttpRequest, game_id: UUID, seat_id: UUID) -> HttpResponse:
    host = host_seat(request, game_id)
    seat = get_object_or_404(host.game.seats, id=seat_id)
    if seat.is_host:
        raise PermissionDenied(_("The host stays at the table."))
    with _forbidden_as_403():
        seats.remove_seat(seat=seat, by=host)
    return HttpResponse(status=204)


@require_POST
def lock(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seats.lock_table(host=host_seat(request, game_id), lock=request.POST.get("lock") == "on")
    return HttpResponse(status=204)


@require_POST
def renew_invitation(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seats.renew_invitation(host=host_seat(request, game_id))
    return redirect("games:invite", game_id)


@require_POST
def renew_spectator_link(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seats.renew_spectator_link(host=host_seat(request, game_id))
    return redirect(reverse("games:spectators", args=[game_id], query=request.GET))


@require_POST
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seat = own_seat(request, game_id)
    CREATIONS.spend(address(request))
    game = start_rematch(seat=seat)
    if not game.seats.filter(player=seat.player).exists():
        raise PermissionDenied(_("You have no seat at the rematch. Ask for its invitation."))
    return go_to(request, game.get_absolute_url())


@require_safe
def watch_rematch(request: HttpRequest, key: str) -> HttpResponse:
    game = place_at(request, key=key).game
    if not (game.rematch and game.spectators_follow):
        raise Http404
    return redirect(game.rematch.get_watch_url())


@require_POST
def leave(request: HttpRequest, game_id: UUID) -> HttpResponse:
    seats.leave_table(seat=own_seat(request, game_id))
    return go_to(request, reverse("games:index"))


@contextmanager
def _forbidden_as_403() -> Iterator[None]:
    try:
        yield
    except Forbidden as refused:
        raise PermissionDenied(read(refused.notes[0].message)) from refused
