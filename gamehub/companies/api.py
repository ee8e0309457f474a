from typing import Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema
from pydantic import ValidationError

from gamehub.web.answers import NoteOut, invalid_input, json_object
from rules.registry import GAMES
from rules.shipped import shipped_rulebook

router = Router(tags=["companies"])

EXAMPLE = {
    "game": "confrontation",
    "name": "Garde du col",
    "subfaction": "temple-du-nord",
    "units": [{"name": "Lanciers", "type": "infantry", "rank": 1, "count": 12, "points": 240}],
}
# The body's schema depends on its game, so the view validates it.
BODY = {"content": {"application/json": {"schema": {"type": "object"}, "example": EXAMPLE}}}


class CheckOut(Schema):
    points: int
    tactic_points: int | None
    banner_order: Literal["respected", "broken", "unknown"]
    notes: list[NoteOut]


@router.post("/companies/check", response=CheckOut, openapi_extra={"requestBody": BODY})
def check(request: HttpRequest) -> CheckOut | HttpResponse:
    """Check a company against the shipped rules. Nothing is stored."""
    body = json_object(request)
    game = GAMES.get(str(body.get("game")))
    if game is None:
        expected = {"expected": ", ".join(GAMES)}
        return invalid_input([{"loc": ("game",), "type": "literal_error", "ctx": expected}])
    try:
        report = game.company_model.model_validate(body).check(shipped_rulebook())
    except ValidationError as error:
        return invalid_input(error.errors())
    return CheckOut(
        points=report.points,
        tactic_points=report.tactic_points,
        banner_order=report.banner_order,
        notes=[NoteOut.of(note) for note in report.notes],
    )
