"""Reads a list as an upload would be read."""

from gamehub.companies.importing.reader import columns_for, read_list
from gamehub.reading.sources import from_bytes
from rules.registry import GAMES
from rules.shipped import shipped_rulebook


def read(data):
    game = GAMES["confrontation"]
    source = from_bytes(data.encode() if isinstance(data, str) else data, columns_for(game))
    return read_list(source, game, shipped_rulebook(), "fr")


def company_in(data):
    return read(data).company


def units_in(data):
    """What was filled in for each unit."""
    return _without_ids(company_in(data).model_dump(exclude_defaults=True).get("units", []))


def notes_of(data):
    return [(note.code, note.about) for note in read(data).preview.all_notes()]


def _without_ids(value):
    if isinstance(value, dict):
        return {key: _without_ids(inner) for key, inner in value.items() if key != "id"}
    return [_without_ids(item) for item in value] if isinstance(value, list) else value
