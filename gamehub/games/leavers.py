"""Someone who leaves a club keeps their old games, and can do nothing to the club through them."""

from typing import Any
from uuid import UUID

from gamehub.games.models import Game
from gamehub.players.models import Club
from rules.notes import Note
from rules.play import Forbidden
from rules.wording import Phrase

ON_RECORD = Phrase(
    "games.on-record",
    en="This game is in a club's track record. Only its members can still change it.",
    fr="Cette partie figure au bilan d'un club. Seuls ses membres peuvent encore la modifier.",
)


def note_leaver(*, club: Club, **signal: Any) -> None:
    club.games.filter(has_leavers=False).update(has_leavers=True)


def guard_record(game: Game, player_id: UUID | None) -> None:
    """Before a seated player changes a locked game. One with no member seated leaves the club."""
    if not (game.has_leavers and game.club):
        return
    members = game.seats.filter(player__memberships__club=game.club)
    if members.filter(player=player_id).exists():
        return
    if game.finished:
        raise Forbidden(Note(level="error", message=ON_RECORD()))
    if not members.exists():
        game.club = None
        game.save(update_fields=["club"])


def lead_spectators_on(game: Game, rematch: Game) -> None:
    """Unless a leaver who kept the old link would then read rules that were written since."""
    if game.has_leavers and rematch.edition_id != game.edition_id:
        return
    game.spectators_follow, rematch.has_leavers = True, game.has_leavers
    game.save(update_fields=["spectators_follow"])
    rematch.save(update_fields=["has_leavers"])
