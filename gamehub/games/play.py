"""Plays one command at a table. Pages and the API both come through here."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from gamehub.games.commands import Deploy, Intent, Undo
from gamehub.games.journal import locked, record, set_state
from gamehub.games.leavers import guard_record
from gamehub.games.models import Game, Seat
from gamehub.games.statements import seats_at, was_applied
from gamehub.games.typed_profiles import save_profiles
from gamehub.games.undo import undo
from gamehub.games.viewers import signature, viewer_at
from gamehub.web.limits import Limit
from rules.dice import Dice, RandomDice
from rules.notes import Note
from rules.play import AlreadyDone, Forbidden, Play, refusal
from rules.wording import Phrase

COMMANDS = Limit("commands", most=1200, seconds=60)
READ_ONLY = Phrase(
    "games.read-only",
    en="This game was imported from a file: it can be read, but not changed.",
    fr="Cette partie a été importée d'un fichier : elle se consulte, mais ne se modifie pas.",
)
SEAT_LOST = Phrase(
    "games.seat-lost",
    en="You no longer hold this seat.",
    fr="Vous n'occupez plus cette place.",
)


@dataclass(frozen=True)
class Outcome:
    version: int
    notes: list[Note] = field(default_factory=list)
    too_late: bool = False


def require_playable(game: Game) -> None:
    """An imported state was never built by the engine, which must not be asked to work on it."""
    if game.is_imported:
        raise refusal(READ_ONLY())


def play(
    *,
    seat: Seat,
    command_id: UUID,
    command: Intent,
    dice: Dice | None = None,
    is_scripted: bool = False,
) -> Outcome:
    """Apply a command, unless its id has been applied before. Raises `Refused`."""
    COMMANDS.spend(seat.id)
    with locked(seat.game_id) as game:
        if was_applied(game, command_id):
            return Outcome(game.version)
        try:
            notes = perform(
                game,
                seat,
                command,
                dice or RandomDice(),
                is_scripted=is_scripted,
                command_id=command_id,
            )
        except AlreadyDone as late:
            return Outcome(game.version, late.notes, too_late=True)
        return Outcome(game.version, notes)


def perform(
    game: Game, seat: Seat, command: Intent, dice: Dice, *, is_scripted: bool = False, **entry: Any
) -> list[Note]:
    """Change a locked game, and return what the engine has to tell the player."""
    seats = seats_at(game)
    seat = _as_it_is_now(seat, seats)
    require_playable(game)
    guard_record(game, seat.player_id)
    if isinstance(command, Undo):
        entry["signed"] = signature(seat, seats)
        undo(game, seat, command.entry, command=command.model_dump(), **entry)
        return []

    engine, state, viewer = game.engine, game.read_state(), viewer_at(seat, seats)
    played: Play[Any]
    if isinstance(command, Deploy):
        played = engine.bring(state, command.company, game.rulebook, dice, viewer, command.side)
        company = command.company.model_dump(mode="json", exclude_defaults=True)
        entry["command"] = {"type": "deploy", "company": company}
    else:
        played = engine.perform(
            Play(state, game.rulebook, dice, viewer, is_scripted=is_scripted), command
        )
        entry["command"] = command.model_dump(mode="json", exclude_unset=True)
        entry["signed"] = signature(seat, seats, played.mover)

    if played.keepsakes and seat.player:
        entry["typed"] = save_profiles(seat.player, game, played.keepsakes)
    way_back = set_state(game, played.state)
    step = way_back if played.events or way_back else None
    record(game, seat, played.events, step=step, known=(played.state, seats), **entry)
    return played.notes


def _as_it_is_now(seat: Seat, seats: list[Seat]) -> Seat:
    """It may have changed hands while its command waited for the lock."""
    for held in seats:
        if held == seat and held.player_id == seat.player_id:
            return held
    raise Forbidden(Note(level="error", message=SEAT_LOST()))
