"""A visitor becomes a guest on their first write, and is kept a year from their last visit."""

from collections.abc import Callable

from django.contrib.auth import SESSION_KEY, login
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from gamehub.players.models import Player
from gamehub.web import limits


def current_player(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def create_guest(*, name: str = "") -> Player:
    guest = Player(name=name)
    guest.set_unusable_password()
    guest.save()
    return guest


def ensure_player(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    limits.CREATIONS.spend(limits.address(request))
    guest = create_guest()
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest)
    # Signing in changes the CSRF secret, which would void the forms already on the guest's screen.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def rename(player: Player, name: str) -> None:
    player.name = name
    player.save(update_fields=["name"])


def remember_visit(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware: changing the session once a day is what renews its year."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session, today = request.session, timezone.now().date().isoformat()
        used = response.status_code < 400 and session.accessed and SESSION_KEY in session
        if used and session.get("visited") != today:
            session["visited"] = today
        return response

    return middleware
