"""Correcting the round counter."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from rules.play import Play
from rules.table.command import KitCommand
from rules.wording import Phrase

if TYPE_CHECKING:
    from rules.table.engine import TableEngine

LAST_ROUND = 999

COUNTER_SET = Phrase(
    "table.round-set", en="Round counter set to {round}", fr="Compteur mis à {round}"
)


class SetRound(KitCommand):
    """Corrects the round counter, as for a table that picks up the app in mid-game."""

    type: Literal["round", "set-round"] = "round"
    round: int = Field(ge=1, le=LAST_ROUND)
    step: int | None = None

    def perform_with(self, engine: "TableEngine[Any]", play: Play[Any]) -> None:
        play.log(COUNTER_SET(round=self.round), announce=True)
        engine.set_round(play, self.round)
