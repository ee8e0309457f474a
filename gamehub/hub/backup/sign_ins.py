"""Carries sessions to a server with another secret key. A guest has no password to get back in."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from gamehub.players.models import Player

TABLE = "sessions"
COLUMNS = ["key", "expires", "data"]


def unsigned(registry: Apps) -> Iterator[list[Any]]:
    """The sessions that still sign someone in. A changed password has ended the others."""
    hashes = _hashes(registry.get_model(settings.AUTH_USER_MODEL))
    for session in Session.objects.filter(expire_date__gt=timezone.now()).order_by("pk").iterator():
        data = session.get_decoded()
        if data.pop(HASH_SESSION_KEY, "") == hashes.get(data.get(SESSION_KEY, "")):
            yield [session.session_key, session.expire_date, data]


def sign_in_again(rows: Iterable[list[Any]]) -> None:
    hashes = _hashes(Player)
    Session.objects.bulk_create(
        Session(
            session_key=key,
            expire_date=expires,
            session_data=SessionStore().encode(data | {HASH_SESSION_KEY: hashes[player]}),
        )
        for key, expires, data in rows
        if (player := data[SESSION_KEY]) in hashes
    )


def _hashes(players: Any) -> dict[str, str]:
    return {
        str(key): Player(password=password).get_session_auth_hash()
        for key, password in players._base_manager.values_list("pk", "password")
    }
