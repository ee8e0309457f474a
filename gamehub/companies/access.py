"""Who may do what with a list. To anyone else it does not exist."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from gamehub.companies.models import KEPT_AFTER_DELETION, Company
from gamehub.players.clubs import current_club
from gamehub.players.guests import current_player


def own_companies(request: HttpRequest) -> QuerySet[Company]:
    player = current_player(request)
    return Company.objects.filter(owner=player) if player else Company.objects.none()


def deleted_companies(request: HttpRequest) -> QuerySet[Company]:
    """The player's own that can still be restored, latest first."""
    since = timezone.now() - KEPT_AFTER_DELETION
    recent = Company.with_deleted.filter(deleted_at__gte=since).order_by("-deleted_at")
    player = current_player(request)
    return recent.filter(owner=player) if player else recent.none()


def playable_companies(request: HttpRequest) -> QuerySet[Company]:
    """The player's own lists, and those shared with their club."""
    player, club = current_player(request), current_club(request)
    if player and club:
        # A list leaves the club with its owner.
        shared = Q(club=club, owner__in=club.memberships.values("player"))
        return Company.objects.filter(Q(owner=player) | shared)
    return own_companies(request)


def owned_company(request: HttpRequest, company_id: UUID) -> Company:
    return get_object_or_404(own_companies(request), id=company_id)


def playable_company(request: HttpRequest, company_id: UUID) -> Company:
    return get_object_or_404(playable_companies(request), id=company_id)


def readable_company(request: HttpRequest, company_id: UUID) -> Company:
    """A playable list, or one whose link the visitor holds: `?key=` in the address."""
    company = Company.objects.filter(id=company_id).exclude(share_key="").first()
    if company and constant_time_compare(company.share_key, request.GET.get("key", "")):
        return company
    return playable_company(request, company_id)
