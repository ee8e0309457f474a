"""The JSON that scripts send, and the JSON that they get back when a check has something to say."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.http import HttpRequest, JsonResponse
from ninja import Schema
from ninja.errors import HttpError
from ninja.parser import Parser
from pydantic_core import from_json

from gamehub.web.language import read
from gamehub.web.validation import explain
from rules.notes import Level, Note

LARGEST_BODY = 1024 * 1024


class NoteOut(Schema):
    level: Level
    code: str
    message: str
    about: str | None
    rule: str | None

    @classmethod
    def of(cls, note: Note) -> "NoteOut":
        message = read(note.message)
        return cls(
            level=note.level, code=note.code, message=message, about=note.about, rule=note.rule
        )


def json_object(request: HttpRequest) -> dict[str, Any]:
    if len(request.body) > LARGEST_BODY:
        raise HttpError(413, "body: larger than 1 MB")
    try:
        # Unlike the standard parser, this one bounds nesting and refuses lone surrogates.
        document = from_json(request.body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise HttpError(400, f"body: not valid JSON ({error})") from None
    if not isinstance(document, dict):
        raise HttpError(400, "body: expected a JSON object")
    return document


class BoundedParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        return json_object(request)


def invalid_input(errors: Iterable[Mapping[str, Any]]) -> JsonResponse:
    """A 422 that names each field at fault, from pydantic's errors."""
    fields = [{"field": _field_name(error["loc"]), "message": explain(error)} for error in errors]
    detail = " ".join(f"{fault['field']}: {fault['message']}" for fault in fields[:10])
    return JsonResponse({"detail": detail, "fields": fields[:100]}, status=422)


def _field_name(location: tuple[str | int, ...]) -> str:
    # Ninja puts where the value came from first, then the name of a body's own parameter.
    skipped = {"body": 2, "query": 1, "path": 1}.get(str(location[0]), 0) if location else 0
    return ".".join(map(str, location[skipped:] or location)) or "body"
