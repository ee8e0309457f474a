"""Whoever was removed, or is signed out, keeps nothing."""

from copy import deepcopy
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from gamehub.books.own import remember
from gamehub.games.live import frames, streams
from gamehub.games.live.frames import Painter
from gamehub.games.live.signals import game_changed
from gamehub.games.models import Claim, Game
from gamehub.games.views.lobby import CLAIMS
from gamehub.players.clubs import remove_member
from rules.play import Keepsake
from tests.forms import PASSWORD, recovery_code
from tests.games.phones import Phone
from tests.rulebook import house_rules

ACCOUNT = {"username": "Alice", "password": PASSWORD}


@pytest.fixture
def club_game(lames):
    """The club's editor and its member have finished a game. Then the member is removed."""
    edgar = Phone.starting(lames.editor, "Edgar")
    mona = Phone.joining(lames.member, "Mona", edgar.game)
    edgar.send("finish", override=True)
    remove_member(lames.member.player.memberships.get())
    house_rules.add(lames.club, "Brume")
    return edgar, mona


@pytest.mark.parametrize("asks_first", ["Edgar", "Mona"])
def test_a_rematch_shows_a_removed_member_no_rule_written_since(club_game, asks_first):
    edgar, mona = club_game
    if asks_first == "Edgar":
        edgar.post("rematch/")
    rematch = mona.post("rematch/").url
    assert mona.client.get(rematch).status_code == 200
    assert "brume" not in mona.game.rematch.rulebook
    assert "A secret of the club" not in mona.client.get(f"{rematch}rules/brume/", follow=True).text


def test_a_removed_member_adds_no_game_to_the_club(club_game, lames):
    club_game[1].post("rematch/")
    assert lames.club.games.count() == 1


def test_a_removed_members_spectator_link_leads_to_no_rule_written_since(club_game, client):
    edgar, mona = club_game
    edgar.post(f"seats/{mona.seat.id}/remove/")
    edgar.post("rematch/")
    assert "brume" in edgar.game.rematch.rulebook
    assert client.get(f"{edgar.game.get_watch_url()}rematch/").status_code == 404


def test_nor_does_it_by_way_of_a_rematch_under_the_same_rules(lames, client):
    first = Phone.starting(lames.editor, "Edgar")
    remove_member(lames.member.player.memberships.get())
    first.post("rematch/")
    second = Phone(lames.editor, first.game.rematch_id)
    house_rules.add(lames.club, "Brume")
    second.post("rematch/")
    links = [f"{phone.game.get_watch_url()}rematch/" for phone in (first, second)]
    assert [client.get(link).status_code for link in links] == [302, 404]


def test_a_tv_follows_a_club_that_nobody_has_left_to_its_new_rules(lames, client):
    edgar = Phone.starting(lames.editor, "Edgar")
    house_rules.add(lames.club, "Brume")
    edgar.post("rematch/")
    link = f"{edgar.game.get_watch_url()}rematch/"
    assert client.get(link).url == edgar.game.rematch.get_watch_url()


def test_a_removed_member_cannot_reopen_a_result_but_a_member_can(club_game):
    edgar, mona = club_game
    for answer in (mona.undo(), mona.send("finish", on=False)):
        assert answer.status_code == 403
        assert "Only its members can still change it." in answer.json()["detail"]
    assert edgar.game.finished
    edgar.undo()
    assert not edgar.game.finished
    assert mona.send("finish", override=True).status_code == 200
    assert edgar.game.club


def test_a_removed_member_cannot_take_a_members_result_from_them(lames, visitor):
    mona = Phone.starting(lames.member, "Mona")
    edgar = Phone.joining(lames.editor, "Edgar", mona.game)
    mona.send("finish", override=True)
    remove_member(lames.member.player.memberships.get())
    assert mona.post(f"seats/{edgar.seat.id}/remove/").status_code == 403
    claim(visitor(), edgar)
    assert mona.post(f"claims/{Claim.objects.get().id}/", answer="allow").status_code == 403
    edgar.post("leave/")
    assert mona.post(f"seats/{edgar.seat.id}/take/").status_code == 403


def test_a_game_that_a_removed_member_plays_on_alone_is_no_longer_the_clubs(lames):
    mona = Phone.starting(lames.member, "Mona")
    remove_member(lames.member.player.memberships.get())
    mona.send("finish", override=True)
    assert (mona.game.finished, lames.club.games.count()) == (True, 0)


def test_a_clubs_guest_can_still_undo_the_end_of_their_game(lames, visitor):
    edgar = Phone.starting(lames.editor, "Edgar")
    guest = Phone.joining(visitor(), "Gaspard", edgar.game)
    guest.send("finish", override=True)
    assert guest.undo().status_code == 200


def test_the_upgrade_guards_the_games_of_those_who_had_left_by_then(club_game, lames):
    Phone.starting(lames.editor, "Edgar")
    Game.objects.update(has_leavers=False)
    import_module("gamehub.games.migrations.0009_earlier_leavers").note_earlier_leavers(apps, None)
    assert list(Game.objects.filter(has_leavers=True)) == [club_game[0].game]


def test_a_rematch_between_members_is_the_clubs_and_has_its_latest_rules(lames):
    edgar = Phone.starting(lames.editor, "Edgar")
    Phone.joining(lames.member, "Mona", edgar.game)
    house_rules.add(lames.club, "Brume")
    edgar.post("rematch/")
    assert edgar.game.rematch.club == lames.club
    assert "brume" in edgar.game.rematch.rulebook


def test_an_old_game_offers_a_removed_member_no_profile_of_the_club(club_game, lames):
    edgar, mona = club_game
    edgar.send("finish", on=False)
    remember(
        lames.club, "confrontation", Keepsake(kind="units", name="Spadassins", data={"count": 5})
    )
    assert "Spadassins" in edgar.sheet("sheets/add/?side=a").text
    assert "Spadassins" not in mona.sheet("sheets/add/?side=b").text


@pytest.fixture
def open_stream(monkeypatch):
    """Opens a page's stream, and gives a function that says whether it is still sent the game."""
    opened = []
    monkeypatch.setattr(connection, "close", lambda: None)
    monkeypatch.setattr(frames, "close_old_connections", lambda: None)
    monkeypatch.setattr(streams, "_events", lambda *stream: opened.append(stream) or [])

    def follow(client, url):
        assert client.get(f"{url}events/").status_code == 200
        game_id, watcher, _ = opened.pop()
        return lambda: watcher in Painter(game_id).draw([watcher])

    return follow


@pytest.mark.parametrize("event", ["sign-out", "password", "recover"])
def test_a_stream_ends_at_once_with_its_sign_in_and_the_page_asks_for_another(
    alice, open_stream, event, monkeypatch, django_capture_on_commit_callbacks
):
    code = recovery_code(alice.client.post("/me/account/", ACCOUNT))
    tablet, woken = Client(), []
    tablet.post("/me/sign-in/", ACCOUNT)
    is_sent = open_stream(tablet, alice.url)
    assert is_sent()

    monkeypatch.setattr(game_changed, "send", lambda game_id, **_: woken.append(str(game_id)))
    fields = ACCOUNT | {"code": code, "new_password": "another password"}
    with django_capture_on_commit_callbacks(execute=True):
        (tablet if event == "sign-out" else alice.client).post(f"/me/{event}/", fields)
    assert (is_sent(), woken) == (False, [alice.game_id])
    assert open_stream(alice.client, alice.url)()

    page = tablet.get(alice.url)
    assert "Sign in to go back to your game." in page.text
    password = PASSWORD if event == "sign-out" else "another password"
    assert tablet.post(page["X-Sign-In"], ACCOUNT | {"password": password}).url == alice.url


def test_a_replaced_private_link_puts_out_whoever_came_in_by_the_old_one(alice, open_stream):
    other = Client()
    other.post(f"/me/restore/{alice.client.player.restore_key}/")
    is_sent, cookies = open_stream(other, alice.url), deepcopy(alice.client.cookies)
    alice.client.post("/me/link/")
    assert not is_sent()
    assert other.get(alice.url).status_code == 404

    # The guest stays in, even if the answer never reached their phone.
    alice.client.cookies = cookies
    assert alice.get().status_code == 200


def test_an_account_has_no_private_link_to_replace_and_keeps_its_password(alice):
    alice.client.post("/me/account/", ACCOUNT)
    alice.client.post("/me/link/")
    assert Client().post("/me/sign-in/", ACCOUNT).status_code == 302


def test_a_replaced_spectator_link_and_its_stream_and_tv_code_end(alice, client, open_stream):
    old = alice.game
    assert client.get("/tv/", {"code": old.tv_code.lower()}).url == old.get_watch_url()
    is_sent, host_is_sent = (
        open_stream(client, old.get_watch_url()),
        open_stream(alice.client, alice.url),
    )
    alice.post("spectators/renew/")

    assert (is_sent(), host_is_sent()) == (False, True)
    for address in (old.get_watch_url(), f"/tv/{old.tv_code}/"):
        assert client.get(address).status_code == 404
    assert client.get(f"/tv/{alice.game.tv_code}/", follow=True).status_code == 200


def test_a_tv_code_gives_no_seat(alice, client):
    assert client.get(f"/games/join/{alice.game.tv_code}/").status_code == 404


def claim(client, phone):
    return client.post(f"/games/join/{phone.game.code}/{phone.seat.id}/")


def test_a_removed_player_cannot_ask_for_a_seat_at_a_locked_table(alice, bob, visitor):
    alice.post(f"seats/{bob.seat.id}/remove/")
    alice.post("lock/", lock="on")
    version = alice.game.version
    assert claim(bob.client, alice).status_code == 403
    assert (alice.game.version, Claim.objects.count()) == (version, 0)
    assert claim(visitor(), alice).status_code == 302


def test_claims_write_nothing_in_the_log_and_are_soon_cut_short(alice, monkeypatch):
    monkeypatch.setattr("gamehub.web.limits.time.time", lambda: 6000.0)
    log = alice.log()
    statuses = [claim(Client(), alice).status_code for _ in range(CLAIMS.most + 1)]
    assert (statuses[-2:], alice.log()) == ([302, 429], log)


def test_a_replaced_invitation_drops_the_claims_that_came_through_it(alice, visitor):
    claim(visitor(), alice)
    alice.post("invite/renew/")
    assert not Claim.objects.exists()


def test_the_table_of_a_host_who_deletes_their_data_gets_another(alice, bob):
    alice.client.post("/me/delete/")
    assert bob.post("lock/", lock="on").status_code == 204


def test_a_solo_game_goes_with_its_players_data(alice, client):
    alice.post("seats/", name="Bob")
    link = alice.game.get_watch_url()
    alice.client.post("/me/delete/")
    assert (client.get(link).status_code, Game.objects.count()) == (404, 0)


def test_a_clubs_finished_game_stays_in_its_evidence_but_not_behind_its_old_links(lames, client):
    mona = Phone.starting(lames.member, "Mona")
    mona.send("finish", override=True)
    old = mona.game
    mona.client.post("/me/delete/")
    assert lames.club.games.count() == 1
    for address in (old.get_watch_url(), f"/games/join/{old.code}/", f"/tv/{old.tv_code}/"):
        assert client.get(address).status_code == 404
