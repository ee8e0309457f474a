"""Back closes the sheets one by one, and only then leaves the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bones import key, key_in_chip, tile
from tests.browser.tables import is_live, send, start, write_note
from tests.browser.taps import close, follow, sheet, tap
from tests.browser.test_army_books import new_book
from tests.browser.test_clubs import found_a_club
from tests.browser.test_companies import fill


@pytest.fixture
def page(phone):
    page = phone()
    start(page, "confrontation", "Alix")
    page.evaluate("window.neverReloaded = true")
    return page


def back(page):
    page.evaluate("history.back()")


def test_back_closes_the_top_sheet_and_keeps_what_is_typed_under_it(page):
    write_note(page, "Half a thought")
    page.evaluate("document.querySelector('a[aria-label=\"Search the rules\"]').click()")
    sheets = page.locator("dialog[open]")
    expect(sheets).to_have_count(2)
    back(page)
    expect(sheets).to_have_count(1)
    expect(page.get_by_label("Everyone reads it in the log.")).to_have_value("Half a thought")
    back(page)
    expect(sheets).to_have_count(0)
    is_live(page)
    assert page.evaluate("window.neverReloaded")
    back(page)
    expect(page).to_have_url(re.compile("/games/new/"))


def test_sheets_that_were_closed_cost_no_further_back(page):
    for _ in range(2):
        follow(page, "Game menu")
        close(page)
    back(page)
    expect(page).to_have_url(re.compile("/games/new/"))


def test_a_half_typed_chip_is_still_there_after_back(phone):
    page = phone()
    start(page, "too-many-bones", "Ana")
    tap(page, "Picket")
    key(page, "Picket · Max health", 8)
    tap(page, "Build the Baddie queue (1 pt)")
    tap(page, "Bring in the Baddies")
    key_in_chip(page, 1, "Kobold", HP=3, INI=4)
    sheet(page).get_by_role("checkbox", name="Poison").check()
    back(page)
    expect(sheet(page)).to_be_hidden()
    tap(page, "Reveal: 1-point Baddie")
    tap(sheet(page), "Put on the mat")
    expect(tile(page, "Kobold")).to_contain_text(re.compile("3/3.*Poison 1", re.S))


def test_a_half_typed_row_of_a_book_is_still_there_after_back(phone):
    new_book(page := phone())
    follow(page, "Add a row")
    typed = {"Name": "Piquiers", "ATT": "3", "Points": "many"}
    fill(page, **typed)
    tap(sheet(page), "Save")
    expect(sheet(page).get_by_role("alert")).to_be_visible()
    back(page)
    expect(sheet(page)).to_be_hidden()
    follow(page, "Add a row")
    for label, text in typed.items():
        expect(sheet(page).get_by_label(label, exact=True)).to_have_value(text)


def test_a_row_that_is_on_its_way_does_not_come_back_after_back(phone):
    new_book(page := phone())
    follow(page, "Add a row")
    fill(page, Name="Piquiers")
    page.route("**/row/?row=*", lambda route: None)
    tap(sheet(page), "Save")
    back(page)
    expect(sheet(page)).to_be_hidden()
    follow(page, "Add a row")
    expect(sheet(page).get_by_label("Name", exact=True)).to_have_value("")


def test_a_field_that_was_left_alone_takes_its_new_default_after_back(page):
    for name in ("Archers", "Gardes"):
        send(page, "add-unit", name=name, count=5)
        expect(page.get_by_role("article", name=name)).to_be_visible()
        tap(page, "Add a unit for Alix")
        expect(sheet(page).get_by_label("Joins").locator("option:checked")).to_have_text(name)
        back(page)
        expect(sheet(page)).to_be_hidden()


def test_a_note_is_still_there_after_back_but_not_once_it_is_sent(page):
    write_note(page, "Half a thought")
    text = page.get_by_label("Everyone reads it in the log.")
    for is_sent, left in ((False, "Half a thought"), (True, "")):
        if is_sent:
            tap(sheet(page), "Add to the log")
        else:
            back(page)
        expect(sheet(page)).to_be_hidden()
        follow(page, "Game menu")
        follow(sheet(page), "Write a note")
        expect(text).to_have_value(left)


def test_an_entry_keeps_its_text_and_its_effects_through_back_and_a_reload(phone):
    found_a_club(page := phone())
    page.goto("/rules/force-du-lion/")
    follow(page, "Edit for the club")
    page.get_by_label("Rule text").fill("Its melee attacks shift.")
    tap(page, "Remove: Shift columns")
    page.get_by_text("Add an effect").click()
    tap(page, "Shift columns")
    expect(page.locator(".part-fields :focus")).to_have_count(1)
    page.get_by_label("Melee attacks").check()
    page.get_by_label("Reason").fill("Too strong")

    page.goto("/me/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.get_by_label("Rule text")).to_have_value("Its melee attacks shift.")
        expect(page.get_by_label("Melee attacks")).to_be_checked()
    page.get_by_label("Columns", exact=True).select_option(label="1 to the right (easier)")
    sentence = page.get_by_text("reads its melee attacks 1 column to the right")
    expect(sentence).to_be_visible()
    tap(page, "Save")
    expect(page.get_by_text("Revision 1")).to_be_visible()
    page.goto("/rules/force-du-lion/")
    follow(page, "Edit for the club")
    expect(sentence).to_be_visible()
