from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gamehub.players.access import own_membership


@require_safe
def club_page(request: HttpRequest, club_id: UUID) -> HttpResponse:
    own = own_membership(request, club_id)
    return render(request, "hub/club.html", {"club": own.club, "own": own})
