"""Where rolls come from, and how the log remembers them."""

import secrets
from collections.abc import Iterable
from typing import Protocol

from rules.fields import Model


class Dice(Protocol):
    def roll(self, count: int) -> list[int]:
        """The faces of `count` six-sided dice."""


class RandomDice:
    def roll(self, count: int) -> list[int]:
        return [secrets.randbelow(6) + 1 for _ in range(count)]


class ScriptedDice:
    """Gives the faces that it was handed, in order."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = list(faces)

    def roll(self, count: int) -> list[int]:
        if count > len(self.faces):
            raise LookupError(f"{count} dice were rolled, but the script holds {len(self.faces)}")
        rolled, self.faces = self.faces[:count], self.faces[count:]
        return rolled


class Roll(Model):
    """Dice as every phone shows them."""

    faces: list[int]
    target: int | None = None
    """The lowest face that succeeds, when the roll is a test."""
    labels: list[str] = []
    """What each die shows in place of pips, for dice with faces of their own."""
