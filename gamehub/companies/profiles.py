"""A profile typed once is offered again, in lists and at the table."""

from django.db import transaction
from django.db.models import Q, QuerySet

from gamehub.companies.models import SavedProfile
from gamehub.players.models import Club, Player
from rules.play import Keepsake

MOST_OFFERED = 300


@transaction.atomic
def remember(
    keeper: Player | Club, game_slug: str, keepsake: Keepsake, *, source: str = ""
) -> SavedProfile:
    """Save it for a player or a club, in place of any of the same kind and name."""
    return SavedProfile.objects.update_or_create(
        owner=keeper if isinstance(keeper, Player) else None,
        club=keeper if isinstance(keeper, Club) else None,
        game=game_slug,
        kind=keepsake.kind,
        name=keepsake.name,
        defaults={"data": keepsake.data},
        create_defaults={"data": keepsake.data, "source": source},
    )[0]


def remembered(
    player: Player | None, club: Club | None, game_slug: str, kind: str
) -> list[Keepsake]:
    """Latest first. The player's own hides the club's of the same name."""
    found = list(profiles_of(player, club).filter(game=game_slug, kind=kind)[:MOST_OFFERED])
    own = {profile.name for profile in found if profile.owner_id}
    return [profile.read() for profile in found if profile.owner_id or profile.name not in own]


def profiles_of(player: Player | None, club: Club | None) -> QuerySet[SavedProfile]:
    keepers = Q(owner__in=[player] if player else []) | Q(club__in=[club] if club else [])
    return SavedProfile.objects.filter(keepers)
