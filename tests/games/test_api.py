from uuid import uuid4

import pytest

from gamehub.games.models import Seat
from rules.registry import GAMES

pytestmark = pytest.mark.django_db


def post(client, path, body, **headers):
    return client.post(f"/api/v1{path}", body, content_type="application/json", headers=headers)


def bearer(seat):
    return {"Authorization": f"Bearer {seat['token']}"}


@pytest.fixture
def host(client):
    return post(client, "/games", {"game": "confrontation", "name": "Alice"}).json()


@pytest.mark.parametrize("slug", GAMES)
def test_two_scripts_share_a_game_and_its_log(client, slug):
    host = post(client, "/games", {"game": slug, "name": "Alice"}).json()
    guest = post(client, "/seats", {"code": host["code"], "name": "Bob"}).json()
    assert guest["id"] == host["id"]
    path = f"/games/{host['id']}"

    note = {"id": str(uuid4()), "type": "note", "text": "Good luck"}
    first, again = (post(client, f"{path}/commands", note, **bearer(guest)).json() for _ in "12")
    assert first["notes"] == []
    game = client.get(f"/api/v1{path}", headers=bearer(host)).json()
    assert game["version"] == first["version"] == again["version"]
    assert game["round"] == 0
    assert game["view"]

    log = client.get(f"/api/v1{path}/log?limit=1&offset=2", headers=bearer(host)).json()
    assert log["count"] == 3
    assert [item["text"] for item in log["items"]] == ["“Good luck”"]


@pytest.mark.parametrize("path", ["", "/log", "/events"])
def test_a_game_needs_the_token_of_one_of_its_own_seats(client, host, path):
    other = post(client, "/games", {"game": "confrontation", "name": "Eve"}).json()
    url = f"/api/v1/games/{host['id']}{path}"
    assert client.get(url).status_code == 401
    assert client.get(url, headers={"Authorization": "Bearer "}).status_code == 401
    assert client.get(url, headers=bearer(other)).status_code == 403


def test_a_token_goes_with_its_seat(client, alice):
    script = post(client, "/seats", {"code": alice.game.code, "name": "Bob"}).json()
    alice.post(f"seats/{alice.game.seats.get(name='Bob').id}/remove/")
    assert client.get(f"/api/v1/games/{script['id']}", headers=bearer(script)).status_code == 401


def test_a_token_is_not_stored(host):
    assert host["token"] not in str(list(Seat.objects.values()))


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/games", {"game": "chess", "name": "Alice"}, "game"),
        ("/games", {"game": "confrontation"}, "name"),
        ("/games", {"game": "confrontation", "name": "A\0"}, "name"),
        ("/games", "{", "body"),
        ("/games", "[" * 100_000, "body"),
        ("/games", '{"game": "confrontation", "name": "\\ud800"}', "body"),
        ("/games", "", "body"),
        ("/seats", {"code": "NOPE42", "name": "Bob"}, "code"),
        ("/seats", {"code": "\0", "name": "Bob"}, "code"),
    ],
    ids=range(9),
)
def test_bad_input_gets_a_4xx_that_names_the_field(client, path, body, field):
    response = post(client, path, body)
    assert 400 <= response.status_code < 500
    assert field in response.json()["detail"]


def test_the_log_comes_at_most_200_lines_at_a_time(client, host):
    response = client.get(f"/api/v1/games/{host['id']}/log?limit=201", headers=bearer(host))
    assert response.status_code == 422
    assert response.json()["detail"].startswith("limit")


def test_the_api_describes_itself_with_local_files(client):
    assert "/api/v1/games/{game_id}/commands" in client.get("/api/v1/openapi.json").json()["paths"]
    assert "https://" not in client.get("/api/v1/docs").text


@pytest.mark.parametrize("slug", GAMES)
def test_a_script_that_knows_no_game_reads_its_summary_and_presses_its_main_button(client, slug):
    companies = GAMES[slug].engine.demo("en")
    host = post(client, "/games", {"game": slug, "name": "Alice"}).json()
    path = f"/games/{host['id']}"

    def send(seat, command):
        return post(client, f"{path}/commands", {"id": str(uuid4()), **command}, **bearer(seat))

    def summary():
        return client.get(f"/api/v1{path}", headers=bearer(host)).json()["summary"]

    for number, company in enumerate(companies):
        seat = (
            post(client, "/seats", {"code": host["code"], "name": "Bob"}).json() if number else host
        )
        send(seat, {"type": "deploy", "company": company.model_dump(mode="json")})

    before = summary()
    assert (before["finished"], len(before["sides"])) == (False, len(companies))
    side = before["sides"][0]
    assert side.keys() == {"side", "name", "score", "outcome", "units"}
    assert [unit["name"] for unit in side["units"]] == [unit.name for unit in companies[0].units]
    for unit in side["units"]:
        assert unit.keys() == {"id", "name", "left", "full", "activated"}
        assert (unit["left"], unit["activated"]) == (unit["full"], False)

    assert isinstance(before["next"]["label"], str)
    assert [send(host, before["next"]["command"]).json()["too_late"] for _ in "12"] == [False, True]
    assert summary()["next"] != before["next"]


def test_a_script_that_ends_a_game_with_losses_waiting_is_told_and_not_refused(client, host):
    path = f"/games/{host['id']}"
    post(client, "/seats", {"code": host["code"], "name": "Bob"})

    def send(**command):
        return post(client, f"{path}/commands", {"id": str(uuid4()), **command}, **bearer(host))

    profile = dict.fromkeys(["attack", "strength", "defence", "resistance"], 5)
    for side in "ab":
        send(type="add-unit", name="Gardes", count=4, side=side, profile=profile)
    send(type="next")
    assert send(type="attack", unit="u1", target="u2", override=True).status_code == 200
    for _ in ("attack", "strength"):
        send(type="resolve", successes=1)
    ending = send(type="finish")
    assert ending.status_code == 200
    assert "would not count" in ending.json()["notes"][0]["message"]
