"""Who sits at a table: joining, getting a seat back, and the host's say."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from gamehub.games.journal import locked, record, set_state
from gamehub.games.leavers import guard_record
from gamehub.games.models import Claim, Game, Seat, unused_code
from gamehub.games.viewers import signature
from gamehub.players.models import Player, new_key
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
NEW_INVITATION = Phrase(
    "games.new-invitation",
    en="The table has a new code. The old invitation no longer works.",
    fr="La table a un nouveau code. L'ancienne invitation ne fonctionne plus.",
)
NEW_SPECTATOR_LINK = Phrase(
    "games.new-spectator-link",
    en="The table has a new spectator link. The old one no longer works.",
    fr="La table a un nouveau lien spectateur. L'ancien ne fonctionne plus.",
)
# Only in the journals of 1.0.0.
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


def sit_down(game: Game, player: Player | None, name: str, *, former: Seat | None = None) -> Seat:
    """Add a seat to a locked game. The first player is the host."""
    seats = list(game.seats.all())
    already_here = player and any(seat.player_id == player.id for seat in seats)
    if game.finished or (game.locked and not already_here):
        raise refusal(TABLE_CLOSED(), about="code")
    if len(seats) >= MOST_SEATS:
        raise refusal(TABLE_FULL(count=MOST_SEATS), about="code")
    name = name or _("Player %(number)s") % {"number": len(seats) + 1}
    joined = game.engine.join(game.read_state(), name, game.rulebook, RandomDice())
    sides = list(joined.seat.sides)
    is_host = player is not None and not seats
    seat = game.seats.create(player=player, name=name, sides=sides, is_host=is_host, former=former)
    _change_for_good(game, joined.state)
    record(game, seat, joined.events)
    return seat


def remove_seat(*, seat: Seat, by: Seat) -> None:
    """A seat whose side is still in the game stays behind, vacant, for someone to take."""
    with locked(seat.game_id) as game:
        guard_record(game, by.player_id)
        viewer = Viewer(seat.name, tuple(seat.sides))
        state, dice = game.read_state(), RandomDice()
        without = not game.is_imported and game.engine.leave(state, viewer, game.rulebook, dice)
        if without:
            _change_for_good(game, without)
        say(game, by, REMOVED(name=seat.name))
        if seat.player and seat.player != by.player:
            game.removed_players.add(seat.player)
            Claim.objects.filter(seat__game=game, player=seat.player).delete()
        if without:
            seat.delete()
        else:
            give_seat(seat, None)


def leave_table(*, seat: Seat) -> None:
    """Give up all of a player's seats. A game that nobody is left at goes, unless a club has it."""
    with locked(seat.game_id) as game:
        say(game, seat, REMOVED(name=signature(seat, game.seats.all())))
        game.seats.filter(player=seat.player_id).update(player=None, token_digest="", is_host=False)
        staying = game.seats.exclude(player=None)
        if heir := staying.order_by("-is_host", "created_at").first():
            staying.filter(id=heir.id).update(is_host=True)
        elif game.club_id and game.finished:
            close_invitation(game)
            close_spectator_link(game)
        else:
            game.delete()


def leave_every_table(*, player: Player, **signal: Any) -> None:
    for seat in {seat.game_id: seat for seat in player.seats.order_by("game")}.values():
        leave_table(seat=seat)


def was_removed(game: Game, player: Player | None) -> bool:
    return player is not None and game.removed_players.contains(player)


def renew_invitation(*, host: Seat) -> None:
    with locked(host.game_id) as game:
        close_invitation(game)
        say(game, host, NEW_INVITATION())


def renew_spectator_link(*, host: Seat) -> None:
    with locked(host.game_id) as game:
        close_spectator_link(game)
        say(game, host, NEW_SPECTATOR_LINK())


def close_invitation(game: Game) -> None:
    game.code = unused_code()
    game.save(update_fields=["code"])
    Claim.objects.filter(seat__game=game).delete()


def close_spectator_link(game: Game) -> None:
    game.watch_key, game.tv_code = new_key(), unused_code()
    game.save(update_fields=["watch_key", "tv_code"])
    Game.objects.filter(rematch=game).update(spectators_follow=False)


def lock_table(*, host: Seat, lock: bool) -> None:
    with locked(host.game_id) as game:
        game.locked = lock
        say(game, host, LOCKED() if lock else UNLOCKED())


def claim_seat(*, seat: Seat, player: Player) -> None:
    """Anyone with the code can ask, so the log hears of it only once the table has answered."""
    with locked(seat.game_id) as game:
        if game.locked and was_removed(game, player):
            raise PermissionDenied(_("The host has removed you from this table, and locked it."))
        if Claim.objects.filter(seat=seat, player=player).exists():
            return
        # A claim is replaced, never changed, so that a consent is for the asker it was shown.
        Claim.objects.filter(seat=seat).delete()
        Claim.objects.create(seat=seat, player=player)
        record(game, seat, [])


def answer_claim(*, claim_id: UUID, by: Seat, allow: bool) -> None:
    with locked(by.game_id) as game:
        if claim := Claim.objects.filter(id=claim_id, seat__game=game).first():
            claim.delete()
            if allow:
                guard_record(game, by.player_id)
                give_seat(claim.seat, claim.player)
            say(game, by, (MOVED if allow else KEPT)(name=claim.seat.name))


def take_vacant_seat(*, seat: Seat, player: Player) -> None:
    with locked(seat.game_id) as game:
        if game.seats.filter(id=seat.id, player=None).exists():
            guard_record(game, player.pk)
            give_seat(seat, player)
            say(game, seat, MOVED(name=seat.name))


def give_seat(seat: Seat, player: Player | None) -> None:
    seat.player, seat.token_digest = player, ""
    seat.save(update_fields=["player", "token_digest"])


def say(game: Game, seat: Seat, message: Message) -> None:
    signed = signature(seat, game.seats.all())
    record(game, seat, [Event(message=message, announce=True)], signed=signed)


def _change_for_good(game: Game, state: State) -> None:
    # Undoing an earlier step must not take a side away from its seat, so undo stops here.
    if set_state(game, state):
        game.last_step = None
