"""From the seats that a player holds to what an engine knows of them."""

from collections.abc import Iterable
from uuid import UUID

from gamehub.games.models import Seat
from rules.play import Viewer


def active_seat(seats: Iterable[Seat], player_id: UUID | None) -> Seat | None:
    held = [seat for seat in seats if player_id and seat.player_id == player_id]
    return max(held, key=lambda seat: seat.picked_at, default=None)


def viewer_at(seat: Seat | None, seats: Iterable[Seat]) -> Viewer:
    """With no seat, a spectator."""
    if seat is None:
        return Viewer()
    others = [other for other in seats if other != seat and other.player_id == seat.player_id]
    nearby = tuple(side for other in others for side in other.sides)
    return Viewer(seat.name, tuple(seat.sides), nearby)
