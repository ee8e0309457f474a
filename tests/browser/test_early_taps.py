"""A tap made before its control could be seen does nothing, however late the phone gets to it."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.battle import answer, keypad, sit_down, stage, troops
from tests.browser.tables import send
from tests.browser.taps import follow, sheet
from tests.browser.test_companies import add_unit, new_list, unit
from tests.browser.thumbs import LOOKING_MS, Thumb, centre

COUNT_CLICKS = """
  document.addEventListener("click", (event) => {
    event.target.closest("a").dataset.clicked = "";
    event.preventDefault();
  });
"""
"""An init script: a link that gets a click is marked, and not followed."""

MISS_A_PRESS = """
  const options = { capture: true, once: true };
  addEventListener("pointerdown", (event) => event.stopImmediatePropagation(), options);
"""

FIRST_PAINT = """() => new Promise((resolve) => {
  const note = (paints) => resolve(performance.timeOrigin + paints.getEntries()[0].startTime);
  new PerformanceObserver(note).observe({ type: "paint", buffered: true });
})"""


@pytest.fixture
def page(phone):
    return phone(service_workers="block")


def tab(page, name):
    return page.get_by_role("navigation", name="Main").get_by_role("link", name=name)


def tap_after_looking(page, control):
    expect(control).to_be_visible()
    page.wait_for_timeout(LOOKING_MS)
    control.tap()


def only_the_next_tap_counts(page):
    tap_after_looking(page, tab(page, "Lists"))
    expect(page.locator("[data-clicked]")).to_have_text(["Lists"])


@pytest.mark.parametrize("scripts", ["loaded", "still loading"])
def test_a_tap_on_a_page_that_has_just_been_drawn(page, scripts):
    page.add_init_script(COUNT_CLICKS)
    if scripts == "still loading":
        page.route("**/web/page.*js", lambda route: None)
    page.goto("/me/", wait_until="commit")
    drawn_at = page.evaluate(FIRST_PAINT) / 1000
    page.wait_for_timeout(LOOKING_MS)
    Thumb(page).touch(centre(tab(page, "Rules")), drawn_at + 0.1)
    only_the_next_tap_counts(page)


def test_a_finger_that_came_down_on_the_page_before(page):
    page.add_init_script(COUNT_CLICKS + MISS_A_PRESS)
    page.goto("/me/")
    Thumb(page).touch(centre(tab(page, "Rules")), page.evaluate(FIRST_PAINT) / 1000)
    only_the_next_tap_counts(page)


def test_a_double_click_whose_first_half_opened_the_page(page):
    page.add_init_script(COUNT_CLICKS)
    page.goto("/me/")
    when = page.evaluate("performance.timeOrigin") / 1000 + 0.15
    click = centre(tab(page, "Rules")) | {"button": "left", "clickCount": 2, "timestamp": when}
    devtools = page.context.new_cdp_session(page)
    for kind in ("mousePressed", "mouseReleased"):
        devtools.send("Input.dispatchMouseEvent", click | {"type": kind})
    only_the_next_tap_counts(page)


def test_a_tap_that_a_busy_phone_hears_after_a_sheet_has_opened(page):
    page.goto("/me/")
    page.wait_for_timeout(LOOKING_MS)
    asked_at = time.time()
    follow(page, "Language and theme")
    close = centre(sheet(page).get_by_role("button", name="Close"))
    page.wait_for_timeout(LOOKING_MS)
    Thumb(page).touch(close, asked_at)
    page.wait_for_timeout(LOOKING_MS)
    expect(sheet(page)).to_be_visible()


def test_a_key_that_a_busy_phone_hears_after_the_question_has_changed(phone):
    guards, ghouls = troops("Gardes", 8, 10, 4, 4, 4, 4), troops("Goules", 9, 10, 4, 4, 4, 4)
    page, _ = sit_down(phone, {"lion": [guards], "acheron": [ghouls]})
    send(page, "attack", unit="u1", target="u2", override=True)
    key = keypad(page, "How many successes?").get_by_role("button", name="2", exact=True)
    point = centre(key)
    page.wait_for_timeout(LOOKING_MS)
    tapped_at = time.time()
    answer(page, "How many successes?", 5)
    expect(strength := stage(page).get_by_role("heading", name="Strength")).to_be_visible()
    assert centre(key) == point
    page.wait_for_timeout(LOOKING_MS)
    Thumb(page).touch(point, tapped_at)
    expect(page.get_by_text("Not applied")).to_be_visible()
    expect(strength).to_be_visible()


def test_a_tap_on_a_card_that_a_redraw_left_in_its_place_counts(page):
    new_list(page)
    add_unit(page, "Gardes", "Infantry", "1")
    words = unit(page, "Gardes").get_by_text("Infantry of rank 1")
    words.evaluate("words => words.scrollIntoView({ block: 'center' })")
    point = centre(words)
    page.wait_for_timeout(LOOKING_MS)
    page.evaluate("bounces.aboutToRedraw()")
    page.touchscreen.tap(**point)
    expect(sheet(page).get_by_role("heading", name="Gardes")).to_be_visible()
