"""Who sits at a table: joining, getting a seat back, and the host's say."""

from uuid import UUID

from django.utils.translation import gettext as _

from gamehub.games.journal import locked, record, set_state
from gamehub.games.models import Claim, Game, Seat
from gamehub.players.models import Player
from rules.dice import RandomDice
from rules.events import Event
from rules.play import State, Viewer, refusal
from rules.wording import Message, Phrase

MOST_SEATS = 12

TABLE_FULL = Phrase(
    "games.table-full",
    en="A table has at most {count} seats. Ask for the spectator link.",
    fr="Une table a {count} places au plus. Demandez le lien spectateur.",
)
TABLE_CLOSED = Phrase(
    "games.table-closed",
    en="This table takes no new players: it is locked, or its game is over.",
    fr="Cette table n'accepte plus de joueurs : elle est verrouillée, ou sa partie est finie.",
)
LOCKED = Phrase("games.locked", en="The table is locked.", fr="La table est verrouillée.")
UNLOCKED = Phrase("games.unlocked", en="The table is open.", fr="La table est ouverte.")
REMOVED = Phrase("games.removed", en="{name} leaves the table.", fr="{name} quitte la table.")
CLAIMED = Phrase(
    "games.claimed",
    en="Another device asks for the seat of {name}.",
    fr="Un autre appareil demande la place de {name}.",
)
MOVED = Phrase(
    "games.moved",
    en="{name} now plays on another device.",
    fr="{name} joue maintenant sur un autre appareil.",
)
KEPT = Phrase(
    "games.kept",
    en="The request for the seat of {name} is refused.",
    fr="La demande pour la place de {name} est refusée.",
)


def sit_down(game: Game, player: Player, name: str) -> Seat:
    """Add a seat to a locked game. The first is the host's."""
    seats = list(game.seats.all())
    already_here = any(seat.player_id == player.id for seat in seats)
    if game.finished or (game.locked and not already_here):
        raise refusal(TABLE_CLOSED(), about="code")
    if len(seats) >= MOST_SEATS:
        raise refusal(TABLE_FULL(count=MOST_SEATS), about="code")
    name = name or _("Player %(number)s") % {"number": len(seats) + 1}
    joined = game.engine.join(game.read_state(), name, game.rulebook, RandomDice())
    sides = list(joined.seat.sides)
    seat = game.seats.create(player=player, name=name, sides=sides, is_host=not seats)
    _change_for_good(game, joined.state)
    record(game, seat, joined.events)
    return seat


def remove_seat(*, seat: Seat, by: Seat) -> None:
    """A seat whose side is still in the game stays behind, vacant, for someone to take."""
    with locked(seat.game_id) as game:
        viewer = Viewer(seat.name, tuple(seat.sides))
        state, dice = game.read_state(), RandomDice()
        without = not game.is_imported and game.engine.leave(state, viewer, game.rulebook, dice)
        if without:
            _change_for_good(game, without)
        _say(game, by, REMOVED(name=seat.name))
        if without:
            seat.delete()
        else:
            _give(seat, None)


def leave_table(*, seat: Seat) -> None:
    """Give up all of a player's seats. A game that nobody is left at goes, unless a club has it."""
    with locked(seat.game_id) as game:
        game.seats.filter(player=seat.player_id).update(player=None, token_digest="", is_host=False)
        staying = game.seats.exclude(player=None)
        if heir := staying.order_by("-is_host", "created_at").first():
            staying.filter(id=heir.id).update(is_host=True)
        _say(game, seat, REMOVED(name=seat.name))
        if heir is None and not (game.club_id and game.finished):
            game.delete()


def lock_table(*, host: Seat, lock: bool) -> None:
    with locked(host.game_id) as game:
        game.locked = lock
        _say(game, host, LOCKED() if lock else UNLOCKED())


def claim_seat(*, seat: Seat, player: Player) -> None:
    with locked(seat.game_id) as game:
        # A claim is replaced, never changed, so that a consent is for the asker it was shown.
        Claim.objects.filter(seat=seat).delete()
        Claim.objects.create(seat=seat, player=player)
        _say(game, seat, CLAIMED(name=seat.name))


def answer_claim(*, claim_id: UUID, by: Seat, allow: bool) -> None:
    with locked(by.game_id) as game:
        if claim := Claim.objects.filter(id=claim_id, seat__game=game).first():
            claim.delete()
            if allow:
                _give(claim.seat, claim.player)
            _say(game, by, (MOVED if allow else KEPT)(name=claim.seat.name))


def take_vacant_seat(*, seat: Seat, player: Player) -> None:
    with locked(seat.game_id) as game:
        if game.seats.filter(id=seat.id, player=None).exists():
            _give(seat, player)
            _say(game, seat, MOVED(name=seat.name))


def _give(seat: Seat, player: Player | None) -> None:
    seat.player, seat.token_digest = player, ""
    seat.save(update_fields=["player", "token_digest"])


def _say(game: Game, seat: Seat, message: Message) -> None:
    record(game, seat, [Event(message=message, announce=True)])


def _change_for_good(game: Game, state: State) -> None:
    # Undoing an earlier step must not take a side away from its seat, so undo stops here.
    if set_state(game, state):
        game.last_step = None
