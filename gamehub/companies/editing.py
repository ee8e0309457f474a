"""Every write to a list."""

from gamehub.companies.models import Company
from gamehub.players.models import Player
from rules.companies import Company as Document


def create_company(*, owner: Player, document: Document) -> Company:
    return Company.objects.create(
        owner=owner, game=document.game, document=document.model_dump(mode="json")
    )
