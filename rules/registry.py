"""The games that Gamehub knows. A new game is one more line here."""

from importlib import import_module

from rules.game import Game

_PACKAGES: list[str] = [
    "confrontation",
    "too_many_bones",
    "battleground",
]

GAMES: dict[str, Game] = {
    game.slug: game for game in (import_module(f"rules.{name}.game").GAME for name in _PACKAGES)
}
