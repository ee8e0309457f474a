"""The table options that a club's games start with."""

from typing import Any

from django.db import transaction

from gamehub.players.clubs import lock
from gamehub.players.models import Club
from rules.registry import GAMES


def checked_options(game: str, options: dict[str, Any]) -> dict[str, Any]:
    """Those that differ from the game's defaults. Raises pydantic's ValidationError."""
    model = GAMES[game].engine.state_model.model_fields["options"].annotation
    checked: dict[str, Any] = model.model_validate(options).model_dump(
        mode="json", exclude_defaults=True
    )
    return checked


@transaction.atomic
def set_options(club: Club, options_by_game: dict[str, dict[str, Any]]) -> None:
    club = lock(club)
    club.table_options |= options_by_game
    club.save(update_fields=["table_options"])
