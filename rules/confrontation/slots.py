"""Banner slots and units in words: "cavalry or infantry of rank 2 or 3"."""

from collections import Counter
from collections.abc import Iterable

from rules.confrontation.units import Slot, Unit, UnitType
from rules.wording import Message, Phrase, Text

TYPE_NAMES: dict[UnitType, Text] = {
    "infantry": Text(en="infantry", fr="infanterie"),
    "cavalry": Text(en="cavalry", fr="cavalerie"),
    "creature": Text(en="creature", fr="créature"),
    "machine": Text(en="machine", fr="machine"),
    "titan": Text(en="titan", fr="titan"),
}
_ONE_OF_TYPE: dict[UnitType, Text] = {
    "infantry": Text(en="an infantry unit", fr="une infanterie"),
    "cavalry": Text(en="a cavalry unit", fr="une cavalerie"),
    "creature": Text(en="a creature", fr="une créature"),
    "machine": Text(en="a machine", fr="une machine"),
    "titan": Text(en="a titan", fr="un titan"),
}

ANY_RANK = Phrase("list.slot", en="{types:or}", fr="{types:or}")
OF_RANK = Phrase(
    "list.ranked-slot", en="{types:or} of rank {ranks:or}", fr="{types:or} de rang {ranks:or}"
)
TIMES = Phrase("list.times", en="{what} (×{count})", fr="{what} (×{count})")


def accepted_by(slot: Slot) -> Message:
    return _ranked([TYPE_NAMES[kind] for kind in slot.types], slot.ranks)


def kind_of(unit: Unit) -> Message:
    return _ranked([TYPE_NAMES[unit.type]] if unit.type else [], [unit.rank] if unit.rank else [])


def units_for(slots: Iterable[Slot]) -> list[Message]:
    """What to add to fill these slots, saying alike slots once."""
    words = []
    for (types, ranks), count in Counter((tuple(s.types), tuple(s.ranks)) for s in slots).items():
        one = _ranked([_ONE_OF_TYPE[kind] for kind in types], list(ranks))
        words.append(one if count == 1 else TIMES(what=one, count=count))
    return words


def _ranked(types: list[Text], ranks: list[int]) -> Message:
    return OF_RANK(types=types, ranks=sorted(set(ranks))) if ranks else ANY_RANK(types=types)
