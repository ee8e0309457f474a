"""Sitting down at any game, and what every game's screen has."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.taps import close, follow, sheet, tap

TV = {"viewport": {"width": 1920, "height": 1080}, "has_touch": False}


def start(page, game, name):
    page.goto(f"/games/new/?game={game}")
    page.get_by_label("Your name").fill(name)
    tap(page, "Start the game")
    is_live(page)


def shared_link(page, menu_item):
    follow(page, "Game menu")
    follow(sheet(page), menu_item)
    link = sheet(page).get_by_role("textbox", name="Link").input_value()
    close(page)
    return link


def invitation(page):
    return shared_link(page, "Invite a player")


def spectator_link(page):
    return shared_link(page, "Spectator link")


def join(page, host, name):
    page.goto(invitation(host))
    page.get_by_label("Your name").fill(name)
    tap(page, "Take a seat")
    is_live(page)
    expect(host.get_by_role("navigation", name="Seats")).to_contain_text(name)


def is_live(page):
    expect(page.get_by_text("Live", exact=True)).to_be_visible()


def log(page):
    return page.get_by_role("region", name="Log")


def write_note(page, text):
    """Leaves the note's sheet open, ready to send."""
    follow(page, "Game menu")
    follow(sheet(page), "Write a note")
    page.get_by_label("Everyone reads it in the log.").fill(text)


def send(page, kind, /, **fields):
    """Sets a scene that another test reaches by tapping."""
    seat = page.locator("[data-seat]").get_attribute("data-seat")
    status = page.evaluate(
        """([url, command]) => fetch(url, {
          method: "POST",
          headers: { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] },
          body: JSON.stringify(command),
        }).then((answer) => answer.status)""",
        [f"seats/{seat}/commands/", {"id": str(uuid4()), "type": kind, **fields}],
    )
    assert status == 200
