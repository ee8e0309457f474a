"""A profile typed once is offered again, in lists and at the table."""

from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from gamehub.companies.drafts import WHOLE, Draft
from gamehub.companies.models import Company, SavedProfile
from gamehub.players.models import Club, Player
from rules.companies import Company as Document
from rules.companies import Item
from rules.play import Keepsake

MOST_OFFERED = 300
MOST_SAVED_AT_ONCE = 60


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


def remember_changes(company: Company, *, before: Document | None, after: Document) -> None:
    """Save the profiles that an edit touched. Lists save as the player types, names included."""
    old = _keepsakes(before) if before else {}
    changed = (pair for pair in _keepsakes(after).items() if pair[1] != old.get(pair[0]))
    saved = SavedProfile.objects.filter(owner=company.owner, game=company.game)
    for item_id, keepsake in islice(changed, MOST_SAVED_AT_ONCE):
        source = f"{company.id}/{item_id}"
        if item_id in old and old[item_id].name != keepsake.name:
            saved.filter(source=source, name=old[item_id].name).delete()
            # On its way to "Archers montés", a name passes through "Archers".
            if saved.filter(kind=keepsake.kind, name=keepsake.name).exists():
                continue
        remember(company.owner, company.game, keepsake, source=source)


def _keepsakes(document: Document) -> dict[str, Keepsake]:
    """By id, each item that holds more than a name. Its kind is the name of its list."""
    found = {WHOLE: keepsake} if (keepsake := document.keepsake()) else {}
    for item_id, spot in Draft(document).spots.items():
        if isinstance(item := spot.item, Item):
            data = item.model_dump(mode="json", exclude=item.not_remembered, exclude_defaults=True)
            data = _without_ids(data)
            if "name" in data and len(data) > 1:
                found[item_id] = Keepsake(kind=spot.list_name, name=data["name"], data=data)
    return found


def _without_ids(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _without_ids(value) for name, value in data.items() if name != "id"}
    return [_without_ids(value) for value in data] if isinstance(data, list) else data
