"""What a screen does when its access changes, and what a shared phone shows."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.tables import TV, is_live, join, log, send, spectator_link, start
from tests.browser.taps import follow, sheet, tap
from tests.browser.test_bad_network import SLEEP
from tests.forms import PASSWORD


def submit(page, address, fields, button):
    if address:
        page.goto(address)
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)
    tap(page, button)


def test_a_table_left_open_asks_to_sign_in_once_the_password_changes_elsewhere(phone):
    laptop, tablet = phone(), phone()
    account = {"Account name": uuid4().hex, "Password": PASSWORD}
    submit(laptop, "/me/account/", account, "Create my account")
    submit(tablet, "/me/sign-in/", account, "Sign in")
    start(tablet, "confrontation", "Alice")
    table = tablet.url

    passwords = {"Current password": PASSWORD, "New password": "another password"}
    submit(laptop, "/me/password/", passwords, "Change my password")
    expect(tablet.get_by_text("Sign in to go back to your game.")).to_be_visible()
    submit(tablet, None, account | {"Password": "another password"}, "Sign in")
    is_live(tablet)
    assert tablet.url == table


def test_a_player_who_is_removed_reads_why_their_table_has_gone(phone):
    alice, bob = phone(), phone()
    start(alice, "confrontation", "Alice")
    join(bob, alice, "Bob")
    alice.on("dialog", lambda question: question.accept())
    follow(alice, "Game menu")
    follow(sheet(alice), "Seats")
    tap(sheet(alice), "Remove Bob")
    expect(bob.get_by_text("You no longer have a seat at that game.")).to_be_visible()


def test_a_tv_gets_in_by_its_code_follows_the_rematch_and_is_put_out(phone):
    alice, bob, tv = phone(), phone(), phone(**TV)
    start(alice, "confrontation", "Alice")
    join(bob, alice, "Bob")
    follow(alice, "Game menu")
    follow(sheet(alice), "Spectator link")
    code = sheet(alice).get_by_text("TV code").locator("..").get_by_role("strong").inner_text()
    submit(tv, "/tv/", {"TV code": code.lower()}, "Watch")
    is_live(tv)

    send(alice, "finish", override=True)
    with bob.expect_navigation():
        tap(bob, "Rematch")
    is_live(bob)
    expect(tv).to_have_url(spectator_link(bob))
    is_live(tv)

    bob.on("dialog", lambda question: question.accept())
    follow(bob, "Game menu")
    follow(sheet(bob), "Spectator link")
    tap(sheet(bob), "Replace this link")
    expect(sheet(bob).get_by_role("textbox", name="Link")).not_to_have_value(tv.url)
    expect(tv.get_by_role("heading", name="Page not found.")).to_be_visible()


def test_going_back_repeats_the_last_form_but_not_an_earlier_one(phone):
    page = phone()

    def found_and_go_back(name):
        with page.expect_navigation():
            submit(page, None, {"Name of the club": name, "Your name": "Odile"}, "Create the club")
        club = page.url
        # `page.go_back` can ask Chromium for its history before it has attached the new page.
        with page.expect_navigation():
            page.evaluate("setTimeout(() => history.back())")
        return club

    page.goto("/clubs/new/")
    first, repeat, other, anew = map(found_and_go_back, ["Lames", "Lames", "Crocs", "Lames"])
    assert repeat == first
    assert len({first, other, anew}) == 3


def test_a_shared_phone_shows_an_order_only_between_i_am_and_the_closing_of_its_sheet(phone):
    page = phone()
    start(page, "confrontation", "Alice")
    follow(page, "Invite")
    follow(sheet(page), "Add a player on this phone")
    with page.expect_navigation():
        submit(page, None, {"Their name": "Bob"}, "Add the player")
    is_live(page)
    for side, name in ("a", "Gardes"), ("a", "Archers"), ("b", "Crocs"), ("b", "Vestales"):
        send(page, "add-unit", side=side, name=name, count=5)
    tap(page, "Start round 1")
    first_card = page.get_by_role("button", name="Card 1:")

    def take_the_phone(name):
        tap(page, f"Hand the phone to {name}")
        expect(first_card).to_have_count(0)
        tap(sheet(page), f"I am {name}")

    take_the_phone("Alice")
    tap(sheet(page), "Card 2: Archers")
    expect(first_card).to_have_accessible_name("Card 1: Archers")
    page.evaluate(SLEEP, True)
    expect(first_card).to_have_count(0)
    page.evaluate(SLEEP, False)

    for name, card in (("Alice", "Archers"), ("Bob", "Crocs")):
        take_the_phone(name)
        expect(first_card).to_have_accessible_name(f"Card 1: {card}")
        tap(sheet(page), "Lock this order")
        expect(page.get_by_role("dialog")).to_have_count(0)
    line = log(page).get_by_role("listitem").filter(has_text="Bob has ordered")
    expect(line).not_to_contain_text("Alice")

    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Hand the phone to Bob")).to_be_visible()
    expect(first_card).to_have_count(0)

    take_the_phone("Bob")
    expect(first_card).to_be_visible()
    page.context.set_offline(True)
    tap(sheet(page), "Lock this order")
    expect(page.get_by_text("Taps waiting:")).to_be_visible()
    expect(first_card).to_have_count(0)
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Undo “Bob has ordered")).to_be_visible()
