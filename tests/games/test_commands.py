from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamehub.games.commands import single_taps
from gamehub.games.play import COMMANDS
from rules.registry import GAMES


def test_a_command_sent_twice_applies_once(alice):
    same = str(uuid4())
    first, second = (alice.send("score", change=3, id=same) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 200)
    assert second.json()["version"] == first.json()["version"]
    assert alice.score == 3


def test_five_taps_count_five_times(alice):
    for _ in range(5):
        alice.send("score", change=1)
    assert alice.score == 5


def test_two_players_who_leave_the_same_step_advance_once(alice, bob):
    alice.send("next", step=0)
    version = alice.game.version
    late = bob.send("next", step=0)
    assert late.status_code == 200
    assert late.json()["too_late"]
    assert (alice.game.round, alice.game.version) == (1, version)


def test_a_move_against_the_rules_warns_and_then_goes_through_on_the_record(alice):
    warned = alice.send("points", change=-1)
    assert warned.status_code == 409
    assert warned.json()["can_override"]
    assert warned.json()["notes"][0]["rule"] == "points-de-tactique"

    assert alice.send("points", change=-1, override=True).status_code == 200
    assert alice.log()[-1].message.code == "overridden"


def test_the_log_says_who_changed_a_number(alice, bob):
    bob.send("score", change=1, side="a")
    assert alice.log()[-1].seat_name == "Bob"


@pytest.mark.parametrize(
    ("kind", "fields", "field"),
    [
        ("score", {"change": "many"}, "change"),
        ("score", {"change": 1, "colour": "red"}, "colour"),
        ("dance", {}, "type"),
        ("note", {"text": "a\0b"}, "text"),
        ("note", {"text": "a" * 2001}, "text"),
        ("note", {"text": "a", "id": "7"}, "id"),
        ("undo", {}, "entry"),
        ("deploy", {"company": {"game": "confrontation"}}, "name"),
    ],
)
def test_bad_input_names_its_field_and_changes_nothing(alice, kind, fields, field):
    version = alice.game.version
    response = alice.send(kind, **fields)
    assert response.status_code == 422
    assert response.json()["fields"][0]["field"] == field
    assert alice.game.version == version


def test_a_note_stays_text_on_every_screen(alice):
    alice.send("note", text="<script>alert(1)</script><!--confrontation-board-->")
    for page in (alice.get(), alice.get("log/")):
        assert "&lt;script&gt;alert(1)&lt;/script&gt;&lt;!--confrontation" in page.text
        assert "<script>alert" not in page.text


def test_each_reader_gets_the_log_in_their_language(alice):
    assert "Alice joins the table." in alice.get().text
    french = alice.client.get(alice.url, headers={"Accept-Language": "fr"})
    assert "Alice rejoint la table." in french.text


def test_a_tap_needs_no_more_queries_in_a_long_game(alice):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            alice.send("score", change=1)
        return len(captured)

    queries()
    early = queries()
    for _ in range(30):
        alice.send("score", change=1)
    assert queries() == early


def test_a_flood_of_commands_is_told_when_to_come_back(alice, monkeypatch):
    monkeypatch.setattr("gamehub.web.limits.time.time", lambda: 6000.0)
    for _ in range(COMMANDS.most):
        COMMANDS.spend(alice.seat.id)
    refused = alice.send("score", change=1)
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")


def test_advancing_and_rolling_do_not_pile_up_offline_but_counters_do():
    single = set(single_taps(GAMES["confrontation"].engine))
    assert {"next", "roll", "undo"} <= single
    assert not {"lose", "points", "note"} & single
