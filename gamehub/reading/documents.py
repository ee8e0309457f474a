"""JSON files, with errors that say where the fault is."""

import json
import re
from itertools import accumulate
from typing import Any

from pydantic import ValidationError

from gamehub.reading.limits import MOST_NESTING, TOO_DEEP, Unreadable
from gamehub.reading.words import shortened
from gamehub.web.validation import explain
from rules.wording import Phrase

NOT_JSON = Phrase(
    "file.not-json",
    en="The JSON is broken at line {line}, column {column}. Check that the file is complete.",
    fr="Le JSON est incorrect à la ligne {line}, colonne {column}. "
    "Vérifiez que le fichier est complet.",
)
NOT_AN_OBJECT = Phrase(
    "file.not-an-object",
    en="This JSON is not a Gamehub file: it must be one object, between braces.",
    fr="Ce JSON n'est pas un fichier Gamehub : il faut un seul objet, entre accolades.",
)
UNSTORABLE = Phrase(
    "file.unstorable",
    en="The JSON holds a number or a character that cannot be stored.",
    fr="Le JSON contient un nombre ou un caractère impossible à enregistrer.",
)
REPEATED_FIELD = Phrase(
    "file.repeated-field",
    en="The field “{field}” is given twice. Keep only one.",
    fr="Le champ « {field} » figure deux fois. N'en gardez qu'un.",
)
MISSING_FIELD = Phrase(
    "file.missing-field",
    en="The field “{field}” is missing.",
    fr="Il manque le champ « {field} ».",
)
BAD_FIELD = Phrase(
    "file.bad-field",
    en="The field “{field}” is not valid. {reason}",
    fr="Le champ « {field} » n'est pas valable. {reason}",
)

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_OPENING = re.compile(r'\s*(\{\s*("|\}|$|\w+"?\s*:|\'|/[/*])|\[\s*[\[{"\]])')


def is_json(text: str) -> bool:
    # "[b]My list[/b]" opens with a bracket too.
    return bool(_OPENING.match(text))


def read_json(text: str) -> dict[str, Any]:
    """The object in a JSON text, safe to store in either database."""
    brackets = re.findall(r"[\[\]{}]", _STRING.sub("", text))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if any(depth > MOST_NESTING for depth in depths):
        raise Unreadable(TOO_DEEP(most=MOST_NESTING))
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
        written = json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise Unreadable(NOT_JSON(line=error.lineno, column=error.colno)) from error
    except ValueError as error:
        raise Unreadable(UNSTORABLE()) from error
    if b"\\u0000" in written.replace(b"\\\\", b""):
        raise Unreadable(UNSTORABLE())
    if not isinstance(document, dict):
        raise Unreadable(NOT_AN_OBJECT())
    return document


def invalid(error: ValidationError, *, within: str = "") -> Unreadable:
    """The refusal that names the first field at fault."""
    fault = error.errors()[0]
    field = shortened(".".join(str(step) for step in (within, *fault["loc"]) if step != ""), 100)
    if fault["type"] == "missing":
        return Unreadable(MISSING_FIELD(field=field), about=field)
    return Unreadable(BAD_FIELD(field=field, reason=explain(fault)), about=field)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise Unreadable(REPEATED_FIELD(field=ascii(shortened(key))[1:-1]))
        fields[key] = value
    return fields
