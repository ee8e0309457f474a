"""The whole screen."""

from rules.confrontation.battle.main_button import next_move
from rules.confrontation.battle.state import Battle
from rules.entries import Rulebook
from rules.play import Viewer
from rules.views import Region
from rules.wording import Message


class Points(Region):
    template = "points"
    id: str
    name: str
    tactic_points: int


class Board(Region):
    template = "board"
    round: int
    step: int
    next: Message
    sides: list[Points]


def board(state: Battle, viewer: Viewer, rulebook: Rulebook) -> Board:
    sides = [Points(id=s.id, name=s.name, tactic_points=s.tactic_points) for s in state.sides]
    label = next_move(state, viewer, rulebook).label
    return Board(round=state.round, step=state.step, next=label, sides=sides)
