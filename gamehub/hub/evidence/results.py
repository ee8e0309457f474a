"""A club's games, and its results by player and by faction."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from gamehub.games.models import Game
from gamehub.hub.evidence.rates import Outcome, Record
from gamehub.players.models import Club
from rules.registry import GAMES
from rules.views import Standing


@dataclass(frozen=True)
class Side:
    standing: Standing
    players: list[str]
    faction: str | None


@dataclass(frozen=True)
class Played:
    game: Game
    sides: list[Side]

    @classmethod
    def of(cls, game: Game) -> "Played":
        factions = GAMES[game.slug].factions
        sides = [
            Side(
                standing,
                players=[seat.name for seat in game.seats.all() if standing.side in seat.sides],
                faction=factions.get(standing.faction or "", standing.faction),
            )
            for standing in game.standings()
        ]
        return cls(game, sides)

    @property
    def outcomes(self) -> dict[str, Outcome]:
        """By side. A game that is still being played has none."""
        standings = [side.standing for side in self.sides] if self.game.finished else []
        return {standing.side: standing.outcome for standing in standings if standing.outcome}


def history(club: Club) -> list[Played]:
    """Latest first."""
    games = Game.objects.filter(club=club).order_by("-played_at").prefetch_related("seats")
    return [Played.of(game) for game in games]


@dataclass
class Ranking:
    """Records by name. Players go by their seat's name, since one phone may hold them all."""

    names: dict[str, str] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=lambda: defaultdict(Record))

    def add(self, name: str, outcome: Outcome) -> None:
        self.names.setdefault(name.casefold(), name)
        self.records[name.casefold()].add(outcome)

    @property
    def rows(self) -> list[tuple[str, Record]]:
        rows = [(self.names[key], record) for key, record in self.records.items()]
        return sorted(rows, key=lambda row: (-row[1].won, row[1].lost, row[0].casefold()))


@dataclass
class Results:
    slug: str
    name: str
    players: Ranking = field(default_factory=Ranking)
    factions: Ranking = field(default_factory=Ranking)


def results(games: Iterable[Played]) -> list[Results]:
    """Each kind of game apart: a win against the Baddies says nothing of one at Confrontation."""
    by_game: dict[str, Results] = {}
    for played in games:
        slug, outcomes = played.game.slug, played.outcomes
        for side in played.sides:
            if outcome := outcomes.get(side.standing.side):
                tally = by_game.setdefault(slug, Results(slug, played.game.name))
                for player in side.players:
                    tally.players.add(player, outcome)
                if side.faction:
                    tally.factions.add(side.faction, outcome)
    return [by_game[slug] for slug in GAMES if slug in by_game]
