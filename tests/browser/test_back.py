"""Back closes the sheets one by one, and only then leaves the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bones import key, key_in_chip, tile
from tests.browser.tables import is_live, start, write_note
from tests.browser.taps import close, follow, sheet, tap
from tests.browser.test_army_books import new_book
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
    typed = {"Name": "Piquiers", "ATT": "3"}
    fill(page, **typed)
    back(page)
    expect(sheet(page)).to_be_hidden()
    follow(page, "Add a row")
    for label, text in typed.items():
        expect(sheet(page).get_by_label(label, exact=True)).to_have_value(text)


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
