"""Who may open a club's pages. To an outsider, a club does not exist."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from gamehub.players.clubs import membership_of
from gamehub.players.guests import current_player
from gamehub.players.models import Club, Membership, Player, Role


def own_membership(request: HttpRequest, club_id: UUID, role: str = Role.MEMBER) -> Membership:
    """The visitor's place in this club, which must be at least `role`."""
    memberships = Membership.objects.select_related("club", "player")
    membership = get_object_or_404(memberships, club_id=club_id, player=known_player(request))
    if not membership.holds(role):
        raise PermissionDenied(_("Ask an owner of the club to change your role."))
    return membership


def member_club(request: HttpRequest, club_id: UUID) -> Club:
    return own_membership(request, club_id).club


def rules_reader(request: HttpRequest, club_id: UUID) -> tuple[Club, Membership | None]:
    """A club whose rules the visitor may read, as a member or because they are published."""
    club = get_object_or_404(Club, id=club_id)
    membership = membership_of(current_player(request), club)
    if not (membership or club.is_published):
        raise Http404
    return club, membership


def known_player(request: HttpRequest) -> Player:
    """The guest or account behind this request."""
    if player := current_player(request):
        return player
    raise Http404


def account_holder(request: HttpRequest) -> Player:
    player = known_player(request)
    if player.is_guest:
        raise Http404
    return player
