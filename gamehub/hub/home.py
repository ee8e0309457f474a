from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gamehub.games.access import games_of
from gamehub.players.guests import current_player
from rules.registry import GAMES


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    titles = list(GAMES.values())
    in_progress = games_of(current_player(request)).filter(finished=False)[:4]
    context = {"in_progress": in_progress, "titles": titles, "demo": titles[0]}
    return render(request, "hub/home.html", context)
