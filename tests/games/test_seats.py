import pytest

from gamehub.companies.editing import create_company
from gamehub.games.access import WRONG_CODES
from gamehub.games.models import Claim, Game
from rules.registry import GAMES
from tests.games.phones import Phone


def names(game):
    return [standing.name for standing in game.standings()]


@pytest.mark.parametrize("slug", GAMES)
def test_a_visitor_starts_a_game_with_no_account_no_name_and_no_list(client, db, slug):
    page = client.post(f"/games/new/?game={slug}", {"name": ""}, follow=True)
    assert "Player 1 joins the table." in page.text


@pytest.mark.parametrize("slug", GAMES)
def test_a_demo_is_played_from_one_phone(client, db, slug):
    assert client.post(f"/games/demo/{slug}/", follow=True).status_code == 200
    seats = Game.objects.get().seats.all()
    assert len({seat.player_id for seat in seats}) == 1
    assert all(seat.company for seat in seats)


def test_a_code_is_found_whatever_its_case_and_spaces(alice, client):
    code = alice.game.code
    found = client.get("/games/join/", {"code": f" {code[:3]}-{code[3:]} ".lower()})
    assert found.url == f"/games/join/{code}/"


def test_a_wrong_code_keeps_what_was_typed(client, db):
    page = client.get("/games/join/", {"code": "NOPE42"})
    assert 'value="NOPE42"' in page.text
    assert "No game has this code" in page.text


def test_guessing_codes_is_cut_short_but_a_hall_of_right_ones_is_not(alice, client, monkeypatch):
    monkeypatch.setattr("gamehub.web.limits.time.time", lambda: 6000.0)

    def statuses(code):
        tries = range(WRONG_CODES.most + 1)
        return [client.get("/games/join/", {"code": code}).status_code for _ in tries]

    assert set(statuses(alice.game.code)) == {302}
    assert statuses("NOPE42")[-2:] == [404, 429]


def test_opening_the_invitation_again_leads_to_the_same_seat(alice, bob):
    assert bob.client.post(f"/games/join/{bob.game.code}/", {"name": "Bob"}).url == bob.url
    assert names(alice.game) == ["Alice", "Bob"]


def test_an_outsider_sees_and_changes_nothing(alice, visitor):
    alice.client = visitor()
    for path in ("", "log/", "events/", "menu/", "rules/meteores/", f"seats/{alice.seat.id}/"):
        assert alice.get(path).status_code == 404
    assert alice.send("note", text="Hello").status_code == 404


def test_a_player_cannot_send_as_another_seat(alice, bob):
    bob.seat = alice.seat
    assert bob.send("note", text="I give up").status_code == 404


def test_a_spectator_sees_the_game_but_not_its_code(alice, client):
    page = client.get(alice.game.get_watch_url())
    assert "Alice joins the table." in page.text
    assert alice.game.code not in page.text
    assert alice.game_id not in page.text


def test_one_phone_holds_two_seats_with_a_hand_over_between_them(alice):
    alice.post("seats/", name="Bob")
    second = alice.game.seats.get(name="Bob")
    assert f'data-seat="{alice.seat.id}"' in alice.get().text

    assert alice.get("hand-over/b/").url == f"{alice.url}seats/{second.id}/"
    assert 'class="region"' not in alice.get(f"seats/{second.id}/").text
    alice.post(f"seats/{second.id}/")
    assert f'data-seat="{second.id}"' in alice.get().text


def test_a_locked_table_turns_new_players_away(alice, bob, visitor):
    assert bob.post("lock/", lock="on").status_code == 403
    alice.post("lock/", lock="on")
    visitor().post(f"/games/join/{alice.game.code}/", {"name": "Eve"})
    assert names(alice.game) == ["Alice", "Bob"]


def test_a_fifth_player_is_told_that_the_battle_is_full(alice, visitor):
    for name in "BCD":
        Phone.joining(visitor(), name, alice.game)
    page = visitor().post(f"/games/join/{alice.game.code}/", {"name": "Eve"})
    assert "already has 4 players" in page.text
    assert 'value="Eve"' in page.text


def test_only_the_host_removes_a_seat_and_its_army_waits_for_a_player(alice, bob):
    bob.send("add-unit", name="Gardes", count=5)
    assert bob.post(f"seats/{alice.seat.id}/remove/").status_code == 403
    alice.post(f"seats/{bob.seat.id}/remove/")
    assert bob.get().status_code == 404

    alice.post(f"seats/{bob.seat.id}/take/")
    assert alice.game.seats.filter(player=alice.client.player).count() == 2


def test_an_occupied_seat_cannot_be_taken(alice, bob):
    alice.post(f"seats/{bob.seat.id}/take/")
    assert bob.get().status_code == 200


@pytest.mark.parametrize(("answer", "old", "new"), [("allow", 404, 200), ("refuse", 200, 404)])
def test_a_seat_moves_to_another_device_only_if_the_table_agrees(
    alice, bob, visitor, answer, old, new
):
    spare = visitor()
    spare.post(f"/games/join/{bob.game.code}/{bob.seat.id}/")
    claim = f"claims/{Claim.objects.get().id}/"
    assert spare.post(bob.url + claim, {"answer": "allow"}).status_code == 404

    assert claim in alice.get().text
    alice.post(claim, answer=answer)
    assert (bob.get().status_code, spare.get(bob.url).status_code) == (old, new)


def test_a_game_goes_when_its_last_player_leaves(alice, bob):
    alice.post("leave/")
    assert bob.game.seats.get(name="Bob").is_host
    bob.post("leave/")
    assert not Game.objects.exists()


def test_a_rematch_is_one_new_table_with_the_same_players_and_lists(visitor):
    client, griffon = visitor(), GAMES["confrontation"].engine.demo("en")[0]
    company = create_company(owner=client.player, document=griffon)
    alice = Phone.starting(client, "Alice", company=company.id)
    bob = Phone.joining(visitor(), "Bob", alice.game)
    alice.send("finish", override=True)

    assert bob.post("rematch/").url == alice.post("rematch/").url
    assert names(alice.game.rematch) == ["Alice", "Bob"]
    assert griffon.units[0].name in alice.client.get(alice.game.rematch.get_absolute_url()).text


def test_nobody_brings_a_list_that_is_not_theirs(alice, bob):
    griffon = GAMES["confrontation"].engine.demo("en")[0]
    company = create_company(owner=alice.client.player, document=griffon)
    assert bob.send("deploy", company_id=str(company.id)).status_code == 404
    assert alice.send("deploy", company_id=str(company.id)).status_code == 200
