"""Which club's rules a request reads."""

from django.http import HttpRequest

from gamehub.players.models import Club


def current_club(request: HttpRequest) -> Club | None:
    club_id = request.session.get("club")
    return Club.objects.filter(id=club_id).first() if club_id else None
