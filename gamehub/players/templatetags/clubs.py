"""Lets a rulebook page say whose rules it shows."""

from django import template
from django.http import HttpRequest

from gamehub.players import clubs
from gamehub.players.guests import current_player
from gamehub.players.models import Club, Membership

register = template.Library()


@register.simple_tag
def visited_club(request: HttpRequest) -> Club | None:
    return clubs.visited_club(request)


@register.simple_tag
def rulebook_membership(request: HttpRequest) -> Membership | None:
    """The visitor's place in the club whose rules they are reading."""
    return clubs.membership_of(current_player(request), clubs.rulebook_club(request))
