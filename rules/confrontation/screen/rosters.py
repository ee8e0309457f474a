"""Each side's units, as cards."""

from rules.confrontation.battle.fighters import Bond, Fighters, Incarnate, Unit
from rules.confrontation.battle.state import Battle, Side
from rules.confrontation.screen.parts import ChipTag, Player, chip_tags, player
from rules.fields import Model
from rules.views import Region
from rules.wording import Text

FLEETING = Text(en="summoned until the round ends", fr="invoquée jusqu'à la fin du tour")
JUST_SUMMONED = Text(en="summoned, acts next round", fr="invoquée, agit au prochain tour")
WITH_MYSTIC = Text(en="summoned, acts with its mystic", fr="invoquée, agit avec son mystique")
UPKEEP_DUE = Text(en="summoned, upkeep due", fr="invoquée, à maintenir")


class Health(Model):
    id: str
    name: str
    count: int | None
    size: int | None
    lost: int
    health: int | None
    wounds: list[int]
    standing: bool


class IncarnateRow(Health):
    commander: bool
    health_left: int | None
    elixir: int | None
    mana: int | None
    faith: int | None


class UnitCard(Region):
    template = "unit"
    id: str
    troops: Health
    alive: bool
    acting: bool
    played: bool
    fought: bool
    engaged: bool
    dispersed: bool
    routed: bool
    summoned: Text | None
    chips: list[ChipTag]
    incarnates: list[IncarnateRow]


class Roster(Region):
    template = "roster"
    id: str
    player: Player
    company: str | None
    units: list[UnitCard]


def health(fighters: Fighters) -> Health:
    return Health.model_validate(fighters, from_attributes=True)


def incarnate_row(incarnate: Incarnate) -> IncarnateRow:
    return IncarnateRow.model_validate(incarnate, from_attributes=True)


def _summon_status(state: Battle, bond: Bond) -> Text:
    if bond.fleeting:
        return FLEETING
    if bond.round == state.round:
        return JUST_SUMMONED
    return UPKEEP_DUE if bond.kept_until < state.round else WITH_MYSTIC


def unit_card(state: Battle, unit: Unit) -> UnitCard:
    return UnitCard(
        id=unit.id,
        troops=health(unit),
        alive=unit.alive,
        acting=unit.id in state.acting and not state.finished,
        played=unit.played,
        fought=unit.fought,
        engaged=bool(unit.engaged),
        dispersed=unit.dispersed,
        routed=unit.routed,
        summoned=_summon_status(state, unit.bond) if unit.bond else None,
        chips=chip_tags(state, unit.chips),
        incarnates=[incarnate_row(incarnate) for incarnate in unit.incarnates],
    )


def roster(state: Battle, side: Side) -> Roster:
    # A unit whose lone Incarné came back elsewhere has nobody left to show.
    cards = [unit_card(state, unit) for unit in side.units if unit.size != 0 or unit.incarnates]
    return Roster(id=side.id, player=player(state, side.id), company=side.company, units=cards)
