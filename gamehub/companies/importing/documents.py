"""A company in Gamehub's own JSON."""

from typing import Any

from pydantic import ValidationError

from gamehub.reading.documents import MISSING_FIELD, invalid
from gamehub.reading.limits import Unreadable
from gamehub.reading.words import shortened
from rules.companies import Company
from rules.notes import Note
from rules.registry import GAMES
from rules.wording import Phrase

_MOST_REPORTED = 20

UNKNOWN_GAME = Phrase(
    "import.unknown-game",
    en="The field “game” must be {games:or}.",
    fr="Le champ « game » doit valoir {games:or}.",
)
OTHER_FORMAT = Phrase(
    "import.other-format",
    en="The field “format” must be 1. This file may come from a later Gamehub, or not be a list.",
    fr="Le champ « format » doit valoir 1. Ce fichier vient peut-être d'un Gamehub plus récent, "
    "ou n'est pas une liste.",
)
UNKNOWN_FIELDS = Phrase(
    "import.unknown-fields",
    en="{count} unknown {count:field is|fields are} left out: {fields}.",
    fr="{count} {count:champ inconnu n'est pas importé|champs inconnus ne sont pas importés} : "
    "{fields}.",
)


def read_document(document: dict[str, Any]) -> tuple[Company, list[Note]]:
    """Unknown fields are reported and left out. A wrong value refuses the file."""
    slug = document.get("game")
    if slug is None:
        raise Unreadable(MISSING_FIELD(field="game"), about="game")
    if not isinstance(slug, str) or slug not in GAMES:
        raise Unreadable(UNKNOWN_GAME(games=list(GAMES)), about="game")
    if document.pop("format", 1) not in (1, "1", None):
        raise Unreadable(OTHER_FORMAT(), about="format")
    model = GAMES[slug].company_model
    try:
        return model.model_validate(document), []
    except ValidationError as error:
        unknown = _prune(document, error)
    try:
        company = model.model_validate(document)
    except ValidationError as error:
        raise invalid(error) from error
    message = UNKNOWN_FIELDS(count=len(unknown), fields=unknown[:_MOST_REPORTED])
    return company, [Note(level="warning", message=message, about=unknown[0])] if unknown else []


def _prune(document: dict[str, Any], error: ValidationError) -> list[str]:
    """Removes the unknown fields, which it returns, and those that are null or empty."""
    unknown = []
    for fault in error.errors():
        if fault["loc"] and (fault["type"] == "extra_forbidden" or fault["input"] in (None, "")):
            *path, last = fault["loc"]
            holder: Any = document
            for step in path:
                holder = _inside(holder, step)
            if isinstance(holder, dict):
                holder.pop(last, None)
            if fault["type"] == "extra_forbidden":
                unknown.append(shortened(".".join(map(str, fault["loc"]))))
    return unknown


def _inside(holder: Any, step: str | int) -> Any:
    if isinstance(holder, list) and isinstance(step, int):
        return holder[step]
    return holder.get(step) if isinstance(holder, dict) else None
