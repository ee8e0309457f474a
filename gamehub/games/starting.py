"""New games: an empty table, a demo and a rematch."""

from typing import Any

from django.db import transaction

from gamehub.games.commands import Deploy
from gamehub.games.journal import locked, record
from gamehub.games.models import Game, Seat, new_code
from gamehub.games.play import perform
from gamehub.games.seats import sit_down
from gamehub.players.models import Club, Player
from gamehub.rulebook.books import pin_edition
from rules.companies import Company
from rules.dice import RandomDice
from rules.events import Event
from rules.registry import GAMES
from rules.wording import Language, Phrase

REMATCH = Phrase("games.rematch", en="{name} offers a rematch.", fr="{name} propose une revanche.")


@transaction.atomic
def start_game(
    *,
    slug: str,
    player: Player,
    name: str,
    club: Club | None = None,
    company: Company | None = None,
    options: dict[str, Any] | None = None,
) -> Seat:
    """Open a table, and return its host's seat."""
    engine = GAMES[slug].engine
    game = Game.objects.create(
        slug=slug,
        code=unused_code(),
        club=club,
        edition=pin_edition(club, slug),
        state=engine.state_model().model_dump(mode="json"),
        format=engine.format,
    )
    host = sit_down(game, player, name)
    if options := options or (club.table_options.get(slug) if club else None):
        command = engine.command_types["options"].model_validate({"options": options})
        perform(game, host, command, RandomDice())
    if company:
        perform(game, host, Deploy(company), RandomDice())
    return host


def join_game(*, game: Game, player: Player, name: str, company: Company | None = None) -> Seat:
    with locked(game.id) as game:
        seat = sit_down(game, player, name)
        if company:
            perform(game, seat, Deploy(company), RandomDice())
        return seat


@transaction.atomic
def start_demo(*, slug: str, player: Player, language: Language) -> Game:
    """A game with made-up lists, all of whose seats are on this player's phone."""
    companies = iter(GAMES[slug].engine.demo(language))
    host = start_game(slug=slug, player=player, name="", company=next(companies, None))
    for company in companies:
        join_game(game=host.game, player=player, name="", company=company)
    host.pick()
    return host.game


def start_rematch(*, seat: Seat) -> Game:
    """The same players, lists and options at a new table. Asked twice, it is the same table."""
    with locked(seat.game_id) as game:
        if game.rematch:
            return game.rematch
        for former in game.seats.select_related("player").order_by("-is_host", "created_at"):
            if former.player is None:
                continue
            model = game.title.company_model
            player, name = former.player, former.name
            company = model.model_validate(former.company) if former.company else None
            if game.rematch:
                join_game(game=game.rematch, player=player, name=name, company=company)
            else:
                game.rematch = start_game(
                    slug=game.slug,
                    player=player,
                    name=name,
                    club=game.club,
                    company=company,
                    options=_changed_options(game),
                ).game
        record(game, seat, [Event(message=REMATCH(name=seat.name), announce=True)])
        assert game.rematch, "the seat that asked has a player"
        return game.rematch


def _changed_options(game: Game) -> dict[str, Any]:
    changed: dict[str, Any] = game.read_state().model_dump(exclude_defaults=True).get("options", {})
    return changed


def unused_code() -> str:
    while Game.objects.filter(code=(code := new_code())).exists():
        pass
    return code
