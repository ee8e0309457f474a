import json
from functools import reduce
from operator import getitem

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub.games.files.importing import MOST_BYTES
from gamehub.games.journal import record
from gamehub.games.log import whole_log
from gamehub.games.models import Game
from gamehub.rulebook.models import Revision
from rules.events import Event
from rules.play import NOTED, Refused
from rules.registry import GAMES
from rules.shipped import shipped_rulebook
from tests.fixtures.evening import METEORS_COST, NOTE, club_of, finished_table, say, table


@pytest.fixture
def host(visitor):
    return visitor()


@pytest.fixture
def seat(host, visitor):
    return finished_table("confrontation", host.player, visitor().player, club_of(host.player))


def exported(client, seat):
    return client.get(f"/games/{seat.game_id}/export/")


def upload(client, document):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return client.post("/games/import/", {"file": SimpleUploadedFile("partie.json", data)})


def told(game):
    return [(line.round, line.seat_name, line.message, line.undone) for line in whole_log(game)]


@pytest.mark.parametrize("slug", GAMES)
def test_a_finished_game_imports_with_its_board_and_its_log(slug, host, visitor):
    seat, friend = finished_table(slug, host.player, visitor().player), visitor()
    answer = upload(friend, exported(host, seat).content)
    copy = friend.player.seats.get().game
    assert answer.url == copy.get_absolute_url()
    assert friend.get(answer.url).status_code == 200
    assert (copy.state, copy.played_at) == (seat.game.state, seat.game.played_at)
    assert told(copy) == told(seat.game)
    assert copy.edition_id == seat.game.edition_id


def test_it_keeps_the_clubs_rules_but_does_not_join_the_club(host, seat):
    upload(host, exported(host, seat).content)
    copy = Game.objects.get(is_imported=True)
    assert copy.rulebook["meteores"].cost == METEORS_COST
    assert copy.club is None


def test_an_imported_game_cannot_be_changed(host, seat):
    upload(host, exported(host, seat).content)
    with pytest.raises(Refused, match="imported"):
        say(host.player.seats.get(game__is_imported=True), "finish", on=False)


def test_the_file_holds_no_command_patch_key_or_secret_of_another_seat(host, seat):
    seat.game.state["drafts"] = {"b": ["secret-order"]}
    record(seat.game, seat, [Event(message=NOTED(text="secret-line"), audience=["b"])])
    text = exported(host, seat).text
    for secret in ("secret-order", "secret-line", '"command"', "patch", seat.game.code):
        assert secret not in text
    assert seat.game.watch_key not in text


def test_an_unfinished_game_exports_only_its_public_report(host, visitor):
    seat = table("confrontation", host.player, visitor().player)
    record(seat.game, seat, [Event(message=NOTED(text="my-secret"), audience=seat.sides)])
    answer = exported(host, seat)
    assert answer["Content-Type"].startswith("text/plain")
    assert NOTE in answer.text
    assert "my-secret" not in answer.text
    assert "not the file of a finished game" in upload(host, answer.content).text


def test_an_outsider_cannot_export(seat, visitor):
    assert exported(visitor(), seat).status_code == 404


def test_a_file_cannot_pass_its_own_words_off_as_a_shipped_rule(host, seat):
    document = exported(host, seat).json()
    rule = next(rule for rule in document["rules"] if rule["slug"] == "riposte")
    rule["text"] = {"fr": "Faux", "en": "Forged"}
    upload(host, document)
    forged, real = (
        Game.objects.get(is_imported=True).rulebook["riposte"],
        shipped_rulebook()["riposte"],
    )
    assert (forged.text.en, forged.layer) == ("Forged", "club")
    assert Revision.objects.get(id=real.revision).read() == real


def test_a_bad_file_is_refused_with_its_reason_and_leaves_nothing(host, seat):
    good, revisions = exported(host, seat).json(), Revision.objects.count()
    unknown = {"events": [{"message": {"code": "no-such-phrase"}}]}
    for document, reason in [
        (b"", "not the file of a finished game"),
        (b" " * (MOST_BYTES + 1), "10 MB"),
        (json.dumps(good).encode()[:-99], "JSON is broken"),
        (good | {"format": 2}, "later Gamehub"),
        (good | {"state_format": 99}, "later Gamehub"),
        (good | {"seats": []}, "“seats”"),
        (good | {"state": {"round": "x"}}, "“state.round”"),
        (good | {"state": good["state"] | {"finished": False}}, "not the file of a finished game"),
        (good | {"own_seat": 9}, "cannot be shown"),
        (good | {"log": [good["log"][0] | unknown]}, "cannot be shown"),
    ]:
        answer = upload(host, document)
        assert (answer.status_code, reason in answer.text) == (422, True), reason
    assert (Game.objects.count(), Revision.objects.count()) == (1, revisions)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def test_whatever_is_changed_in_a_file_it_is_refused_or_its_pages_open(host, seat):
    good = exported(host, seat).json()
    good["rules"] = [rule for rule in good["rules"] if rule["kind"] == "tactic"]
    assert upload(host, good).status_code == 302
    values = [None, -1, 10**30, "", "zz", "<script>", [], {}, True]

    @settings(max_examples=25)
    @given(st.sampled_from(list(paths_in(good))), st.sampled_from(values))
    def check(path, value):
        document = json.loads(json.dumps(good))
        reduce(getitem, path[:-1], document)[path[-1]] = value
        answer = upload(host, document)
        if answer.status_code != 422:
            for page in ("", "log/", "export/", "../", "rules/annulation/"):
                shown = host.get("/games/" if page == "../" else answer.url + page)
                assert shown.status_code < 400
                assert page == "export/" or "<script>" not in shown.text

    check()
