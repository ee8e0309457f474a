"""A win rate, and how far it can be trusted."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Literal

Outcome = Literal["won", "drawn", "lost"]

ENOUGH_GAMES = 10
"""Below this, the interval of an even record is more than 50 points wide."""
_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which holds up for small counts and at 0 or 100%."""
    centre = successes + _Z**2 / 2
    margin = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + sign * margin) / (trials + _Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


@dataclass
class Record:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def add(self, outcome: Outcome) -> None:
        setattr(self, outcome, getattr(self, outcome) + 1)

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def rate(self) -> float | None:
        return self.won / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson(self.won, self.games) if self.games else None

    @property
    def verdict(self) -> Literal["too-few", "wins", "loses", "unclear"]:
        if self.games < ENOUGH_GAMES:
            return "too-few"
        if wilson(self.won, self.games)[0] > 0.5:
            return "wins"
        # Draws lower the win rate too, so losing is judged on the losses themselves.
        return "loses" if wilson(self.lost, self.games)[0] > 0.5 else "unclear"
