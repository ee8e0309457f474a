"""Taps as a player makes them, and how many an action takes."""

COUNT_TAPS = "document.addEventListener('click', () => (window.taps += 1), true)"
"""An init script for each page whose taps are counted."""


def tap(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def taps_for(page, action):
    page.evaluate("window.taps = 0")
    action()
    return page.evaluate("window.taps")


def follow(place, name):
    place.get_by_role("link", name=name).click()


def sheet(page):
    return page.get_by_role("dialog").last


def close(page):
    tap(sheet(page), "Close")
