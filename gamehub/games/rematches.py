"""The same sides and armies at a new table. Each player's seat is kept until they ask for it."""

from gamehub.games.commands import Deploy
from gamehub.games.journal import locked, record, set_state
from gamehub.games.leavers import lead_spectators_on
from gamehub.games.models import Game, Seat
from gamehub.games.play import perform
from gamehub.games.seats import give_seat, say, sit_down, was_removed
from gamehub.games.starting import open_table, set_options
from gamehub.players.clubs import membership_of
from gamehub.rulebook.books import pin_edition
from gamehub.rulebook.models import Edition
from rules.companies import Brought
from rules.dice import RandomDice
from rules.engine import SAT_DOWN
from rules.play import Play, Viewer
from rules.wording import Phrase

LATEST_LISTS = 24
REMATCH = Phrase("games.rematch", en="{name} offers a rematch.", fr="{name} propose une revanche.")


def start_rematch(*, seat: Seat) -> Game:
    """Seat this player at the game's rematch, which the first to ask opens and hosts."""
    with locked(seat.game_id) as game:
        if game.rematch is None:
            game.rematch = _open(game, seat)
            lead_spectators_on(game, game.rematch)
            say(game, seat, REMATCH(name=seat.name))
        with locked(game.rematch.id) as rematch:
            _take_kept_seats(rematch, seat)
            return rematch


def _take_kept_seats(rematch: Game, seat: Seat) -> None:
    if was_removed(rematch, seat.player):
        return
    for kept in rematch.seats.filter(player=None, former__player=seat.player):
        kept.is_host = not rematch.seats.filter(is_host=True).exists()
        kept.save(update_fields=["is_host"])
        give_seat(kept, seat.player)
        say(rematch, kept, SAT_DOWN(name=kept.name))


def _open(game: Game, asker: Seat) -> Game:
    club = game.club if membership_of(asker.player, game.club) else None
    rematch = open_table(game.slug, club=club, edition=_edition(game))
    seats = list(game.seats.all())
    # An imported state was never built by the engine, which must not be asked to work on it.
    if game.is_imported or not _line_up(rematch, game, seats, asker):
        _start_over(rematch, game, [seat for seat in seats if seat.player_id])
    return rematch


def _edition(game: Game) -> Edition:
    """What a club has written since the last game is for its members' eyes."""
    if game.club:
        members = game.club.memberships.values("player")
        if game.seats.exclude(player=None).exclude(player__in=members).exists():
            return game.edition
    return pin_edition(game.club, game.slug)


def _line_up(rematch: Game, game: Game, seats: list[Seat], asker: Seat) -> bool:
    play = Play(game.engine.state_model(), rematch.rulebook, RandomDice(), Viewer(asker.name))
    entries = game.lists_brought().select_related("seat").reverse()[:LATEST_LISTS][::-1]
    lists = [
        Brought(tuple(entry.seat.sides if entry.seat else ()), game.read_list(entry))
        for entry in entries
    ]
    if not game.engine.line_up(play, game.read_state(), lists):
        return False
    set_state(rematch, play.state)
    kept = {
        seat: rematch.seats.create(name=seat.name, sides=seat.sides, former=seat) for seat in seats
    }
    record(rematch, kept[asker], [])
    # The rematch of this rematch will need them too.
    for entry in entries:
        record(rematch, kept[entry.seat or asker], [], command=entry.command)
    return True


def _start_over(rematch: Game, game: Game, seats: list[Seat]) -> None:
    """For an engine that lines nothing up, each player sits down again with their last list."""
    for number, former in enumerate(seats):
        kept = sit_down(rematch, None, former.name, former=former)
        if number == 0:
            options = game.read_state().model_dump(exclude_defaults=True).get("options")
            set_options(rematch, kept, options)
        if company := former.company:
            perform(rematch, kept, Deploy(company), RandomDice())
