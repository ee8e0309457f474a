import json

from django.http import QueryDict

from gamehub.games.live.frames import Frame
from gamehub.games.screen import Table
from gamehub.games.sheets import nested
from tests.rulebook.house_rules import change


def frame(phone):
    return Frame(phone.game.version, Table(phone.game).screen(phone.seat))


def sent(now, shown):
    return json.loads(now.event(shown).removeprefix("data: "))["regions"]


def test_a_phone_that_connects_gets_everything_and_then_only_what_changed(alice):
    alice.send("add-unit", name="Gardes", count=10)
    alice.send("add-unit", name="Archers", count=8)
    shown = frame(alice)
    assert "Gardes" in "".join(sent(shown, None).values())

    alice.send("lose", unit="u2", amount=1)
    changed = sent(frame(alice), shown)
    board = "".join(html for region, html in changed.items() if not region.startswith("shell"))
    assert "Archers" in board
    assert "Gardes" not in board
    assert "shell-seating" not in changed


def test_viewers_with_the_same_data_share_one_drawing(alice, bob):
    assert frame(alice).screen["tail"] is frame(bob).screen["tail"]


def test_a_query_nests_and_lists_like_a_command():
    query = QueryDict("dice=3&shift=&profile.attack=4&faces[]=1&faces[]=6")
    assert nested(query) == {"dice": "3", "profile": {"attack": "4"}, "faces": ["1", "6"]}


def test_a_game_keeps_the_rules_that_it_began_with(lames):
    change(lames.club, "meteores", cost=77)
    url = lames.member.post("/games/new/?game=confrontation", {"name": "Alice"}).url
    change(lames.club, "meteores", cost=88)
    sheet = lames.member.get(f"{url}rules/meteores/", headers={"HX-Request": "true"})
    assert ">77<" in sheet.text.replace(" ", "")
    assert ">88<" not in sheet.text.replace(" ", "")
