"""A profile typed once is offered again, in lists and at the table."""

from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from gamehub.companies.drafts import WHOLE, Draft, Spot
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
    """Save it for a player or a club, under its kind and name.

    It replaces what the same source saved, and adds to what another did: a game knows no prices,
    and a second unit typed in haste must not wipe the first one's figures.
    """
    profile, created = SavedProfile.objects.get_or_create(
        owner=keeper if isinstance(keeper, Player) else None,
        club=keeper if isinstance(keeper, Club) else None,
        game=game_slug,
        kind=keepsake.kind,
        name=keepsake.name,
        defaults={"data": keepsake.data, "source": source},
    )
    if not created:
        profile.data = _merged({} if profile.source == source else profile.data, keepsake.data)
        profile.save(update_fields=["data", "updated_at"])
    return profile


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


def saved_as(company: Company, club: Club | None, kind: str, name: str) -> Keepsake | None:
    saved = remembered(company.owner, club, company.game, kind)
    return next((k for k in saved if k.name.casefold() == name.strip().casefold()), None)


def fuller_namesake(company: Company, club: Club | None, spot: Spot) -> Keepsake | None:
    """The saved profile of an item's name, when it has figures that the item lacks."""
    own = _keepsake(spot)
    saved = own and saved_as(company, club, own.kind, own.name)
    if not (own and saved):
        return None
    blank = (saved.data.keys() & type(spot.item).model_fields.keys()) - own.data.keys()
    return saved if any(saved.data[name] not in (None, spot.data[name]) for name in blank) else None


def remember_changes(company: Company, *, before: Document | None, after: Document) -> None:
    """Save the profiles that an edit touched. Lists save as the player types, names included."""
    old = _keepsakes(before) if before else {}
    changed = (pair for pair in _keepsakes(after).items() if pair[1] != old.get(pair[0]))
    for item_id, keepsake in islice(changed, MOST_SAVED_AT_ONCE):
        _remember_change(company, f"{company.id}/{item_id}", old.get(item_id), keepsake)


def _remember_change(company: Company, source: str, old: Keepsake | None, new: Keepsake) -> None:
    if old and (old.kind, old.name) != (new.kind, new.name):
        saved = company.owner.saved_profiles.filter(game=company.game)
        saved.filter(source=source, kind=old.kind, name=old.name).delete()
        # On its way to "Archers montés", a name passes through "Archers".
        if saved.filter(kind=new.kind, name=new.name).exists():
            return
    remember(company.owner, company.game, new, source=source)


def _keepsakes(document: Document) -> dict[str, Keepsake]:
    """By id, each item that holds more than a name."""
    found = {item_id: _keepsake(spot) for item_id, spot in Draft(document).spots.items()}
    found[WHOLE] = document.keepsake()
    return {item_id: k for item_id, k in found.items() if k and k.data.keys() != {"name"}}


def _keepsake(spot: Spot) -> Keepsake | None:
    """An item's kind is the name of its list."""
    if not isinstance(item := spot.item, Item) or "name" not in spot.data:
        return None
    data = item.model_dump(mode="json", exclude=item.not_remembered, exclude_defaults=True)
    return Keepsake(kind=spot.list_name, name=spot.data["name"], data=_without_ids(data))


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {name: _merged(old.get(name), value) for name, value in new.items()}
    return new


def _without_ids(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _without_ids(value) for name, value in data.items() if name != "id"}
    return [_without_ids(value) for value in data] if isinstance(data, list) else data
