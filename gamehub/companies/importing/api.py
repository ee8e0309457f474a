from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import Router, Schema

from gamehub.companies.importing.reader import USUAL_GAME, columns_for, read_list
from gamehub.reading.forms import READINGS
from gamehub.reading.limits import MOST_BYTES, TOO_BIG, Unreadable, check_size
from gamehub.reading.sources import from_bytes
from gamehub.web.answers import NoteOut, invalid_input
from gamehub.web.language import current_language
from gamehub.web.limits import address
from rules.notes import Note
from rules.registry import GAMES
from rules.shipped import shipped_rulebook

router = Router(tags=["companies"])

EXAMPLE = "12 Conscrits (infanterie, rang 1) - 210 PA\n2x Cavaliers ** 300 pts"
BODY = {
    "content": {
        "text/plain": {"schema": {"type": "string"}, "example": EXAMPLE},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    }
}


class ReadOut(Schema):
    company: dict[str, Any]
    notes: list[NoteOut]


@router.post("/companies/read", response=ReadOut, openapi_extra={"requestBody": BODY})
def read(request: HttpRequest, game: str = USUAL_GAME.slug) -> ReadOut | HttpResponse:
    """Read a list from the bytes of a text, CSV, XLSX, ODS or JSON file. Nothing is stored.

    `game` is for a file that does not name its own.
    """
    READINGS.spend(address(request))
    if game not in GAMES:
        expected = {"expected": ", ".join(GAMES)}
        return invalid_input([{"loc": ("game",), "type": "literal_error", "ctx": expected}])
    try:
        source = from_bytes(_file_in(request), columns_for(GAMES[game]))
        reading = read_list(source, GAMES[game], shipped_rulebook(), current_language())
    except Unreadable as refusal:
        return _refused([refusal.note])
    notes = reading.preview.all_notes()
    if reading.company is None:
        return _refused(notes)
    company = reading.company.model_dump(mode="json")
    return ReadOut(company=company, notes=[NoteOut.of(note) for note in notes])


def _file_in(request: HttpRequest) -> bytes:
    """The body, or the file of a form as `curl -F` sends it."""
    length = request.headers.get("Content-Length", "")
    check_size(int(length) if length.isdecimal() else 0)
    if request.content_type == "multipart/form-data":
        uploads = [upload for name in request.FILES for upload in request.FILES.getlist(name)]
        return uploads[0].read(MOST_BYTES + 1) if uploads else b""
    return request.body


def _refused(notes: list[Note]) -> JsonResponse:
    told = [NoteOut.of(note) for note in notes]
    answer = {"detail": told[0].message, "notes": [note.model_dump() for note in told]}
    return JsonResponse(answer, status=413 if notes[0].code == TOO_BIG.code else 422)
