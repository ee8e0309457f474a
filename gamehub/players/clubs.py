"""Founding, joining and leaving clubs, and which club's rules a request reads."""

from django.db import connection, transaction
from django.http import HttpRequest

from gamehub.players.guests import current_player
from gamehub.players.models import Club, Membership, Player, Role
from gamehub.players.signals import leaving_club

_VISITING = "visiting_club"


class LastOwner(Exception):
    """The club would be left with members and no owner."""


def current_club(request: HttpRequest) -> Club | None:
    """The club that this player's new lists and games belong to. They are a member of it."""
    player = current_player(request)
    if player is None:
        return None
    # Each keystroke of a search asks this, and the ORM takes longer to build it than to search.
    clubs = Club.objects.raw(
        "SELECT club.* FROM players_club club JOIN players_membership ON club_id = club.id"
        " WHERE player_id = %s AND is_current",
        [Player._meta.pk.get_db_prep_value(player.pk, connection)],
    )
    return next(iter(clubs), None)


def rulebook_club(request: HttpRequest) -> Club | None:
    """The club whose rules this visitor reads: a published one that they opened, or their own."""
    return visited_club(request) or current_club(request)


def visited_club(request: HttpRequest) -> Club | None:
    club_id = request.session.get(_VISITING)
    return Club.objects.filter(id=club_id, is_published=True).first() if club_id else None


def visit(request: HttpRequest, club: Club | None) -> None:
    if club:
        request.session[_VISITING] = str(club.pk)
    else:
        request.session.pop(_VISITING, None)


def can_edit(player: Player | None, club: Club | None) -> bool:
    membership = membership_of(player, club)
    return membership is not None and membership.can_edit


def membership_of(player: Player | None, club: Club | None) -> Membership | None:
    if player is None or club is None:
        return None
    return club.memberships.filter(player=player).first()


@transaction.atomic
def found_club(founder: Player, *, name: str) -> Club:
    club = Club.objects.create(name=name)
    join_club(founder, club, role=Role.OWNER)
    return club


@transaction.atomic
def join_club(player: Player, club: Club, *, role: str = Role.MEMBER) -> Membership:
    """Joining again changes no role. Either way, the club becomes the player's current one."""
    membership, _ = club.memberships.get_or_create(player=player, defaults={"role": role})
    make_current(player, club)
    return membership


@transaction.atomic
def make_current(player: Player, club: Club | None) -> None:
    Player.objects.select_for_update().get(pk=player.pk)
    player.memberships.update(is_current=False)
    player.memberships.filter(club=club).update(is_current=True)


@transaction.atomic
def change_role(membership: Membership, role: str) -> None:
    lock(membership.club)
    if role != Role.OWNER and not _has_another_owner(membership):
        raise LastOwner
    Membership.objects.filter(pk=membership.pk).update(role=role)


@transaction.atomic
def remove_member(membership: Membership) -> None:
    # Games are locked before their club, as they are for a rematch.
    leaving_club.send(None, player=membership.player, club=membership.club)
    lock(membership.club)
    if not _has_another_owner(membership):
        raise LastOwner
    membership.delete()


@transaction.atomic
def hand_over_clubs(player: Player) -> None:
    """Before an account goes: its longest-serving editor or member inherits a club it owns alone.

    A club with nobody else in it is deleted.
    """
    for membership in player.memberships.filter(role=Role.OWNER).select_related("club"):
        lock(membership.club)
        others = membership.club.memberships.exclude(player=player)
        heir = min(others, key=lambda other: Role.values.index(other.role), default=None)
        if heir:
            change_role(heir, Role.OWNER)
        else:
            membership.club.delete()


def lock(club: Club) -> Club:
    """The club as it is now, held until the transaction ends."""
    return Club.objects.select_for_update().get(pk=club.pk)


def _has_another_owner(membership: Membership) -> bool:
    owners = membership.club.memberships.filter(role=Role.OWNER)
    return owners.exclude(pk=membership.pk).exists()
