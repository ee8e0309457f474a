"""The parts of the Confrontation screen, as a player finds them."""

import re

from playwright.sync_api import expect

from tests.browser.taps import tap


def stage(page):
    return page.get_by_role("region", name="What is happening")


def unit(page, name):
    return page.get_by_role("article", name=name, exact=True)


def has_left(page, name, fighters):
    expect(unit(page, name)).to_contain_text(re.compile(rf"\s{fighters}/"))


def has_points(page, name, points):
    side = page.get_by_role("group", name=name, exact=True).first
    expect(side.get_by_role("status")).to_have_text(str(points))


def is_in_round(page, number):
    expect(page.get_by_role("heading", name=f"Round {number}")).to_be_visible()


def enter_die(page, name, face):
    tap(stage(page).get_by_role("group", name=name), str(face))


def enter_successes(page, test, target, successes):
    """Checks the target number that the app worked out, then gives the real dice's result."""
    expect(stage(page).get_by_role("heading", name=test)).to_be_visible()
    expect(stage(page).get_by_text(target, exact=True)).to_be_visible()
    tap(stage(page).get_by_role("group", name="Real dice"), str(successes))
