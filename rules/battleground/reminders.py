"""Which rules and FAQ answers concern what is on the table."""

from collections.abc import Iterator

from rules.battleground import names
from rules.battleground.attacks import HEAVY_WEAPONS, MISSILES_ANSWER, PUSH_ANSWER
from rules.battleground.factions import UNALIGNED
from rules.battleground.leech import LEECH_ANSWER
from rules.battleground.markers import AMULET_ANSWER
from rules.battleground.state import Battle, Character, Piece
from rules.battleground.terrain import SPECIAL_TERRAIN, VEHICLE, rule_of
from rules.entries import Rulebook

INDIRECT_FIRE_ANSWER = "tir-indirect"

BY_KIND = {"heavy": HEAVY_WEAPONS, "module": "modules"}
BY_NAME = {
    names.LEECH: LEECH_ANSWER,
    names.INDIRECT_FIRE: INDIRECT_FIRE_ANSWER,
    names.MISSILES: MISSILES_ANSWER,
    names.AMULET: AMULET_ANSWER,
    names.MAGIC_PUSH: PUSH_ANSWER,
}


def rules_in_play(battle: Battle, rulebook: Rulebook) -> list[str]:
    standing = [character for character in battle.characters if not character.defeated]
    return rules_about([*standing, *battle.pieces], rulebook)


def rules_about(things: list[Character | Piece], rulebook: Rulebook) -> list[str]:
    cards = [name for thing in things for name in _card_names(thing)]
    slugs = [slug for thing in things for slug in _by_nature(thing)]
    slugs += [slug for known, slug in BY_NAME.items() if any(map(known.names, cards))]
    slugs += _club_entries(cards, rulebook)
    return [slug for slug in dict.fromkeys(slugs) if slug in rulebook]


def _card_names(thing: Character | Piece) -> list[str]:
    items = thing.equipment if isinstance(thing, Character) else []
    return [name for name in (thing.name, *(item.name for item in items)) if name]


def _by_nature(thing: Character | Piece) -> Iterator[str]:
    if isinstance(thing, Piece):
        yield from (SPECIAL_TERRAIN, rule_of(thing))
        return
    if thing.vehicle:
        yield VEHICLE
    if thing.faction == UNALIGNED:
        yield "fighting-foe-men"
    yield from (BY_KIND[item.kind] for item in thing.equipment if item.kind in BY_KIND)


def _club_entries(cards: list[str], rulebook: Rulebook) -> Iterator[str]:
    """A club's own entry comes up when a card on the table bears its name."""
    on_table = set(map(names.folded, cards))
    for rule in rulebook.values():
        if rule.game == "battleground" and rule.layer == "club":
            titles = (rule.name.fr, rule.name.en, *rule.aliases)
            if on_table.intersection(map(names.folded, titles)):
                yield rule.slug
