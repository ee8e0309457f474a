"""A player's own page, and their account."""

from django.contrib import messages
from django.contrib.auth import HASH_SESSION_KEY, logout, update_session_auth_hash
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from gamehub.players import accounts, forms
from gamehub.players.access import account_holder, known_player
from gamehub.players.guests import current_player, ensure_player, rename
from gamehub.players.models import Player
from gamehub.players.signals import signed_out

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


@shows_a_form
def me(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = forms.OwnNameForm(request, initial={"name": player and player.name})
    if form.is_valid():
        rename(ensure_player(request), form.cleaned_data["name"])
        messages.success(request, _("Saved."))
        return redirect("players:me")
    memberships = list(player.memberships.select_related("club")) if player else []
    return render(request, "players/me.html", {"form": form, "memberships": memberships})


@never_cache
@shows_a_form
def new_account(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player and not player.is_guest:
        return redirect("players:me")
    form = forms.NewAccountForm(request, initial={"username": player and player.name})
    if form.is_valid():
        player = ensure_player(request)
        name, password = form.cleaned_data["username"], form.cleaned_data["password"]
        try:
            code = accounts.open_account(player, name=name, password=password)
        except IntegrityError:
            form.add_error("username", forms.NAME_TAKEN)
        else:
            return show_recovery_code(request, player, code)
    return render(request, "players/new_account.html", {"form": form})


@never_cache
@shows_a_form
def change_password(request: HttpRequest) -> HttpResponse:
    player, form = account_holder(request), forms.ChangePasswordForm(request)
    if form.is_valid():
        code = accounts.set_password(player, form.cleaned_data["new_password"])
        return show_recovery_code(request, player, code)
    return render(request, "players/change_password.html", {"form": form})


def show_recovery_code(request: HttpRequest, player: Player, code: str) -> HttpResponse:
    """Keeps this device signed in. Only the code's hash is stored, so it is shown this once."""
    update_session_auth_hash(request, player)
    return render(request, "players/recovery_code.html", {"code": code})


@require_POST
def renew_restore_link(request: HttpRequest) -> HttpResponse:
    if (player := known_player(request)).is_guest:
        with transaction.atomic():
            accounts.replace_private_link(player)
            # The session keeps its key: were the answer lost, a guest would have no way back in.
            request.session[HASH_SESSION_KEY] = player.get_session_auth_hash()
            request.session.save()
        done, advice = _("The old link no longer works."), _("Your other devices need the new one.")
        messages.success(request, f"{done} {advice}")
    return redirect("players:me")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    player = account_holder(request)
    response = _leave(request)
    signed_out.send(None, player=player)
    return response


@shows_a_form
def delete_account(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    form = (forms.RequestForm if player.is_guest else forms.ConfirmPasswordForm)(request)
    if form.is_valid():
        accounts.delete_player(player)
        messages.success(request, _("Your data is deleted."))
        return _leave(request)
    return render(request, "players/delete_account.html", {"form": form})


def _leave(request: HttpRequest) -> HttpResponse:
    logout(request)
    response = redirect("hub:home")
    # The pages kept for reading offline are private to the player who is leaving.
    response["Clear-Site-Data"] = '"cache", "storage"'
    return response
