from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from gamehub.players.models import Player


@require_safe
def me(request: HttpRequest) -> HttpResponse:
    return render(request, "players/me.html")


@require_http_methods(["GET", "POST"])
def restore(request: HttpRequest, key: str) -> HttpResponse:
    guest = get_object_or_404(Player, restore_key=key, username=None)
    if request.method == "POST":
        login(request, guest)
        return redirect("hub:home")
    return render(request, "players/restore.html")
