"""An account is a guest with a name and a password. It needs no mail server."""

import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.hashers import check_password, make_password
from django.core.exceptions import ValidationError
from django.db import transaction

from gamehub.players.clubs import hand_over_clubs
from gamehub.players.models import Player, new_key
from gamehub.players.signals import being_deleted, signed_out
from gamehub.web.limits import Limit

# No letter that can be misread as a digit, since the code is copied by hand.
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"

# A hall shares one address, and a stranger elsewhere should not lock a player out in ten tries.
_FAILURES_HERE = Limit("sign-in", most=10, seconds=600)
_FAILURES_BY_NAME = Limit("sign-in-name", most=50, seconds=600)
_FAILURES_BY_ADDRESS = Limit("sign-in-address", most=300, seconds=600)


def username_of(name: str) -> str:
    """A phone capitalises what it likes, so case and spacing never tell two accounts apart."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_account(name: str) -> Player | None:
    return Player.objects.filter(username=username_of(name)).first()


@transaction.atomic
def open_account(guest: Player, *, name: str, password: str) -> str:
    """Returns the recovery code. Raises IntegrityError if the name has just been taken."""
    guest.username, guest.name = username_of(name), guest.name or name
    guest.restore_key = new_key()
    return set_password(guest, password)


def set_password(player: Player, password: str) -> str:
    """Signs out the player's other devices, and returns a new recovery code."""
    player.set_password(password)
    code = readable_secret(groups=5)
    player.recovery_hash = make_password(_bare(code))
    player.save()
    signed_out.send(None, player=player)
    return code


def replace_private_link(guest: Player) -> None:
    """Signs out whoever came in by the old one: a session lasts only as long as the password."""
    guest.restore_key = new_key()
    guest.set_unusable_password()
    guest.save(update_fields=["restore_key", "password"])
    signed_out.send(None, player=guest)


def recovers(player: Player | None, code: str) -> bool:
    # With no such player Django still hashes once, so the delay does not say who has an account.
    return check_password(_bare(code), player.recovery_hash if player else make_password(None))


def readable_secret(*, groups: int) -> str:
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(groups))


@contextmanager
def throttled(name: str, address: str) -> Iterator[None]:
    """Counts each ValidationError as a wrong guess, and refuses the next try past the limits."""
    username = username_of(name)
    limits = {
        _FAILURES_HERE: f"{address} {username}",
        _FAILURES_BY_NAME: username,
        _FAILURES_BY_ADDRESS: address,
    }
    for limit, who in limits.items():
        limit.check(who)
    try:
        yield
    except ValidationError:
        for limit, who in limits.items():
            limit.spend(who)
        raise


@transaction.atomic
def delete_player(player: Player) -> None:
    hand_over_clubs(player)
    being_deleted.send(None, player=player)
    player.delete()


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code.upper()))
