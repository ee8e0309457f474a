"""Every kind of control is tapped twice, on a quick link and on a slow one, and acts once."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser import battle, bones
from tests.browser.tables import invitation, is_live, send, start
from tests.browser.taps import follow, sheet, tap
from tests.browser.test_army_books import new_book
from tests.browser.test_clubs import found_a_club
from tests.browser.test_companies import add_unit, done, new_list
from tests.browser.thumbs import Thumb
from tests.browser.wifi import Wifi
from tests.forms import PASSWORD

RECOVERY_CODE = re.compile(r"(\w{4}-){4}\w{4}")


@pytest.fixture(params=["quick link", "slow link"])
def thumb(request, phone, server):
    with Wifi(server) as wifi:
        yield Thumb(phone(base_url=wifi.url), wifi, is_slow=request.param == "slow link")


def button(place, name):
    return place.get_by_role("button", name=name).first


def fill(page, fields):
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)


def my_data(page):
    return page.evaluate("fetch('/me/data/').then((answer) => answer.json())")


def test_the_forms_of_a_club_and_an_account(thumb):
    page = thumb.page
    page.goto("/clubs/new/")
    fill(page, {"Name of the club": "Les Lames", "Your name": "Odile"})
    thumb.double_tap(button(page, "Create the club"))
    expect(page.get_by_role("heading", name="Les Lames")).to_be_visible()

    page.goto("/me/account/")
    fill(page, {"Account name": uuid4().hex, "Password": PASSWORD})
    thumb.double_tap(button(page, "Create my account"))
    expect(page.get_by_label("Recovery code")).to_have_value(RECOVERY_CODE)

    page.goto("/me/password/")
    fill(page, {"Current password": PASSWORD, "New password": "another password"})
    thumb.double_tap(button(page, "Change my password"))
    expect(page.get_by_label("Recovery code")).to_have_value(RECOVERY_CODE)
    assert [club["name"] for club in my_data(page)["clubs"]] == ["Les Lames"]


def test_a_second_outcome_tapped_on_a_slow_link_records_no_second_game(phone, server):
    with Wifi(server) as wifi:
        page = phone(base_url=wifi.url)
        found_a_club(page)
        page.goto(f"{page.url}evidence/")
        follow(page, "Record a result")
        thumb = Thumb(page, wifi, is_slow=True)
        thumb.double_tap(button(page, "Victory"), then=button(page, "Defeat"))
        expect(page.get_by_text("The result is recorded.")).to_be_visible()
        expect(page.get_by_role("row", name="Odile")).to_contain_text(re.compile(r"1\s+0\s+0"))


def test_joining_starting_and_a_new_list(thumb, phone, server):
    page, host = thumb.page, phone()
    start(host, "confrontation", "Alice")
    page.goto(invitation(host).removeprefix(server.url))
    thumb.double_tap(button(page, "Take a seat"))
    is_live(page)

    page.goto("/games/new/?game=battleground")
    thumb.double_tap(button(page, "Start the game"))
    is_live(page)

    page.goto("/companies/new/")
    page.get_by_label("Confrontation").check()
    fill(page, {"Name": "Garde du col"})
    thumb.double_tap(button(page, "Create the list"))
    expect(page.get_by_role("heading", name="Garde du col")).to_be_visible()

    data = my_data(page)
    assert (len(data["games"]), len(data["companies"])) == (2, 1)
    assert sum("joins" in line for game in data["games"] for line in game["log"]) == 3


def test_a_fix_and_a_profile_s_chip_each_add_one_unit(thumb):
    new_list(page := thumb.page)
    add_unit(page, "Prétoriens", "Infantry", "3")
    tap(page, "Temple du Nord")
    thumb.double_tap(button(page, "Add an infantry unit"))
    expect(sheet(page).get_by_label("Name")).to_have_value("Infantry")
    done(page)
    expect(page.get_by_role("article")).to_have_count(2)

    new_list(page, "Seconde garde")
    thumb.double_tap(page.get_by_role("group", name="Saved profiles").get_by_role("button").first)
    expect(page.get_by_role("article")).to_have_count(1)
    page.reload()
    expect(page.get_by_role("article")).to_have_count(1)


def test_an_import_and_a_book_s_row_are_each_made_once(thumb):
    page = thumb.page
    page.goto("/companies/import/")
    fill(page, {"Paste it here": "12 Conscrits 210 PA"})
    thumb.double_tap(button(page, "Import this list"))
    expect(page.get_by_role("article", name="Conscrits")).to_be_visible()
    assert len(my_data(page)["companies"]) == 1

    new_book(page)
    follow(page, "Add a row")
    fill(sheet(page), {"Name": "Piquiers"})
    thumb.double_tap(button(sheet(page), "Save and add another"))
    expect(sheet(page).get_by_text("Saved: Piquiers")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Piquiers")).to_have_count(1)


def test_a_too_many_bones_damage_key_deals_once_and_fires_no_lashback(thumb):
    start(page := thumb.page, "too-many-bones", "Ana")
    # Tantrum is g1.
    send(page, "add-gearloc", name="Tantrum", health=9)
    send(page, "train", unit="g1", skill="Lashback")
    send(page, "next")
    send(page, "enter", baddie={"name": "Orc", "health": 9, "initiative": 3})
    send(page, "next", override=True)
    for target, damage, left in (("Tantrum", "2", 7), ("Orc", "3", 6)):
        expect(page.get_by_role("radio", name=target)).to_be_checked()
        thumb.double_tap(button(page.get_by_role("group", name="Damage rolled"), damage))
        bones.has_health(page, target, left)
        thumb.double_tap(button(page, "Next: Tantrum" if target == "Tantrum" else "End round 1"))
    expect(bones.turn(page).get_by_role("heading")).to_have_text("Orc")
    bones.has_health(page, "Tantrum", 7)
    bones.has_health(page, "Orc", 6)


def test_a_battleground_attack_from_the_picker_to_its_wounds(thumb):
    page = thumb.page
    start(page, "battleground", "Ana")
    send(page, "add-character", side="b", card={"name": "Troll", "health": 9, "toughness": 3})
    button(page, "Add a character to Ana").click()
    thumb.double_tap(button(page.get_by_role("dialog"), "He-Man"))
    button(page, "Done").click()
    thumb.double_tap(button(page, "Play He-Man now"))
    thumb.double_tap(button(page, "Attack Troll"))
    attack = page.get_by_role("region", name="Attack under way")
    expect(attack).to_contain_text("5 dice at 4+")

    thumb.double_tap(button(page.get_by_role("group", name="Successes in attack"), "3"))
    expect(attack).to_contain_text("3 successes")
    expect(attack).to_contain_text("3 dice at 4+")
    thumb.double_tap(button(page.get_by_role("group", name="Successes in defence"), "0"))
    expect(attack).to_be_hidden()
    troll = page.get_by_role("article", name="Troll")
    expect(troll).to_contain_text("7/9")
    expect(page.get_by_role("article", name="He-Man")).to_have_count(1)
    expect(page.get_by_role("button", name="Activate Troll")).to_be_visible()

    thumb.double_tap(button(page, "Wound Troll"))
    expect(troll).to_contain_text("5/9")

    tap(page, "Ana's victory points: 0")
    thumb.double_tap(button(sheet(page), "+10").first)
    tap(sheet(page), "Close")
    expect(button(page, "Ana's victory points: 10")).to_be_visible()


def test_a_confrontation_attack_from_the_main_button_to_its_undo(thumb, phone, server):
    page, bob = thumb.page, phone()
    start(bob, "confrontation", "Bob")
    page.goto(invitation(bob).removeprefix(server.url))
    tap(page, "Take a seat")
    is_live(page)
    send(page, "add-unit", name="Gardes", count=6, profile={"defence": 4})
    send(bob, "add-unit", name="Goules", count=9, profile={"defence": 4, "resistance": 4})

    thumb.double_tap(button(page, "Start round 1"))
    expect(battle.keypad(page, "your die?")).to_be_visible()
    send(page, "first", side="b")
    thumb.double_tap(button(page, "Activate: Gardes"))

    # The first tap asks for another sheet, and the second falls on the one that it replaces.
    tap(page, "Gardes")
    attack = sheet(page).get_by_role("link", name="Attack…")
    thumb.double_tap(attack, then=button(sheet(page), "Wound Gardes"))
    expect(attack).to_be_hidden()
    tap(sheet(page), "Close")

    thumb.double_tap(button(page, "Assault Goules"))
    thumb.double_tap(button(battle.keypad(page, "Gardes: Attack?"), "4"))
    thumb.double_tap(button(battle.keypad(page, "Gardes: Strength?"), "6"))
    battle.card_shows(page, "Gardes", "4+", "3+")  # 4 against 4, then 6 against 4
    thumb.double_tap(button(battle.keypad(page, "Final damage?"), "2"))
    battle.has_left(page, "Goules", 9 - 2)

    thumb.double_tap(button(page, "Wound Gardes"))
    battle.has_left(page, "Gardes", 6 - 2)
    thumb.double_tap(button(page, "Undo"))
    expect(page.get_by_text("Taps waiting:")).to_be_hidden()
    battle.has_left(bob, "Gardes", 6 - 1)
    battle.has_left(bob, "Goules", 9 - 2)
