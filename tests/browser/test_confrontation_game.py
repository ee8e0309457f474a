"""Four rounds on two phones, Griffon against Bélier, with real dice and made-up profiles."""

import re

from playwright.sync_api import expect

from tests.browser.battle import (
    enter_die,
    enter_successes,
    has_left,
    has_points,
    is_in_round,
    stage,
    unit,
)
from tests.browser.tables import TV, is_live, join, log, send, spectator_link, start
from tests.browser.taps import COUNT_TAPS, close, follow, sheet, tap, taps_for

STATS = ("movement", "attack", "strength", "defence", "resistance")


def troops(name, count, *stats, led_by=None):
    profile = dict(zip(STATS, stats, strict=True))
    found = {"name": name, "type": "infantry", "rank": 1, "count": count, "profile": profile}
    return found | {"incarnates": [led_by] if led_by else []}


def hero(name, *, spell=None, mystic=None, **fields):
    profile = dict.fromkeys(STATS, 5) | {"health": 4, "authority": 4, "mystic": mystic}
    attributes = [{"name": spell}] if spell else []
    return {"name": name, "rank": 2, "profile": profile, "attributes": attributes, **fields}


MAELLE = hero("Maëlle", commander=True, elixir=2)
AUBIN = hero("Aubin", spell="Météores", mystic=9, mana=40)
MORVAN = hero("Morvan", spell="Invocation macabre", mystic=9, mana=40, commander=True)
COMPANIES = {
    "griffon": [
        troops("Lanciers", 12, 10, 4, 5, 4, 5, led_by=MAELLE),
        troops("Fusiliers", 8, 10, 2, 3, 3, 4, led_by=AUBIN),
    ],
    "belier": [
        troops("Squelettes", 12, 10, 3, 4, 3, 5, led_by=MORVAN),
        troops("Goules", 10, 15, 4, 5, 3, 4),
    ],
}


def offer(page, name):
    """A button of the stage, whose name may go on with its price."""
    stage(page).get_by_role("button", name=re.compile(f"^{name}")).click()


def sit_down(phone):
    alice, bob = phone(), phone()
    for page in (alice, bob):
        page.add_init_script(COUNT_TAPS)
    start(alice, "confrontation", "Alice")
    join(bob, alice, "Bob")
    for page, (faction, units) in zip((alice, bob), COMPANIES.items(), strict=True):
        company = {"game": "confrontation", "name": faction, "faction": faction, "units": units}
        send(page, "deploy", company=company)
    # Incarnés, plus the commander's rank.
    has_points(bob, "Alice", 2 + 2)
    has_points(alice, "Bob", 1 + 2)
    return alice, bob


def open_round(alice, bob, number, *, first_card=None):
    """Both recover one point, and Alice wins the Authority roll."""
    is_in_round(bob, number)
    if number > 1:
        enter_die(alice, "Alice", 3)
        enter_die(bob, "Bob", 3)
    if first_card:
        offer(alice, f"2 {first_card}")
        expect(stage(alice).get_by_role("button", name=f"1 {first_card}")).to_be_visible()
    tap(alice, "Lock this order")
    tap(bob, "Lock this order")
    enter_die(alice, "Alice", 5)
    enter_die(bob, "Bob", 2)
    expect(stage(alice)).to_contain_text("Alice chooses who starts")
    tap(alice, "Alice starts")
    expect(stage(bob)).to_contain_text("Alice to play")


def reveal(page, name):
    assert taps_for(page, lambda: tap(page, f"Reveal: {name}")) == 1


def first_cast(page, spell, button):
    offer(page, spell)
    tap(sheet(page), button)
    tap(stage(page).get_by_role("group", name="How many dice?"), "2")


def play_round_1(alice, bob):
    tap(alice, "Start round 1")
    open_round(alice, bob, 1, first_card="Fusiliers")
    expect(stage(bob)).not_to_contain_text("Fusiliers")
    expect(log(bob)).not_to_contain_text("Fusiliers")

    reveal(alice, "Fusiliers")
    first_cast(alice, "Météores", "Goules")
    enter_successes(alice, "Météores", "4+", 1)  # 9 against 9
    tap(alice, "Apply: Météores")
    enter_successes(alice, "Strength test", "2+", 3)  # 8 against 4
    tap(alice, "Apply: 3 losses for Goules")
    has_left(bob, "Goules", 7)
    expect(unit(bob, "Fusiliers")).to_contain_text("mana 20")

    reveal(bob, "Squelettes")
    offer(bob, "Invocation macabre")
    sheet(bob).get_by_label("Summoned unit").fill("Zombies")
    sheet(bob).get_by_label("Fighters").fill("6")
    tap(sheet(bob), "Cast")
    tap(stage(bob).get_by_role("group", name="How many dice?"), "2")
    enter_successes(bob, "Invocation macabre", "3+", 2)  # 9 against 7
    tap(bob, "Apply: Invocation macabre")
    expect(unit(alice, "Zombies")).to_contain_text("acts next round")

    reveal(alice, "Lanciers")
    tap(stage(alice), "What the tactics do")
    expect(sheet(alice).get_by_role("article", name="Incassable")).to_contain_text("one column")
    close(alice)
    for tactic in ("Tenez bon", "Incassable"):
        assert taps_for(alice, lambda tactic=tactic: offer(alice, tactic)) <= 2
        expect(unit(bob, "Lanciers")).to_contain_text(tactic)
    has_points(bob, "Alice", 2)

    reveal(bob, "Goules")
    expect(stage(alice)).to_contain_text("the card of Goules goes last")
    reveal(bob, "Goules")
    offer(bob, "Lanciers")
    expect(stage(alice).get_by_role("link", name="Tenez bon")).to_be_visible()
    enter_successes(bob, "Melee attack", "5+", 3)  # 4 against 4, one column left
    enter_successes(bob, "Strength test", "5+", 1)  # 5 against 5, one column left
    tap(bob, "Apply: 1 loss for Lanciers")
    has_left(alice, "Lanciers", 11)
    expect(stage(alice).get_by_role("button", name="Riposte: Lanciers")).to_be_visible()
    tap(bob, "End round 1")


def play_round_2(alice, bob):
    open_round(alice, bob, 2)
    expect(unit(alice, "Goules")).not_to_contain_text("Météores")
    reveal(alice, "Fusiliers")
    reveal(bob, "Squelettes")
    expect(stage(alice).get_by_role("heading", name="Zombies")).to_be_visible()

    def fight():
        tap(alice, "Reveal: Lanciers")
        offer(alice, "Goules")
        enter_successes(alice, "Melee attack", "4+", 5)  # the tactics ended with this activation
        enter_successes(alice, "Strength test", "4+", 2)
        tap(alice, "Apply: 2 losses for Goules")

    assert taps_for(alice, fight) <= 5
    has_left(bob, "Goules", 5)

    reveal(bob, "Goules")
    offer(bob, "Disengage")
    stage(bob).get_by_label("In contact").select_option("4")
    expect(stage(alice)).to_contain_text("4 dice")
    offer(bob, "Adjust")
    sheet(bob).get_by_label("Faces that came up").fill("1 2 5 4")
    tap(sheet(bob), "OK")
    expect(stage(alice).get_by_role("img", name=re.compile("1, 2, 5, 4"))).to_be_visible()
    tap(bob, "Apply: 2 losses for Goules")
    has_left(alice, "Goules", 3)
    expect(unit(alice, "Lanciers")).not_to_contain_text("engaged")
    tap(bob, "End round 2")


def play_round_3(alice, bob):
    open_round(alice, bob, 3)
    reveal(alice, "Fusiliers")
    reveal(bob, "Squelettes")
    tap(bob, "Pay to keep Zombies")
    enter_successes(bob, "Invocation macabre", "3+", 0)
    expect(unit(alice, "Zombies")).to_have_count(0)
    expect(unit(alice, "Squelettes")).to_contain_text("mana 20")

    assert taps_for(alice, lambda: tap(alice, "Wound Squelettes")) <= 2
    has_left(bob, "Squelettes", 11)
    bob.get_by_role("button", name=re.compile("^Undo: 1 loss for Squelettes")).click()
    has_left(alice, "Squelettes", 12)
    expect(alice.get_by_role("status").filter(has_text="Undone: 1 loss")).to_be_visible()

    # Bob has a card left, so ending the round breaks a rule.
    reveal(alice, "Lanciers")
    tap(alice, "Score")
    tap(sheet(alice), "End the round now")
    expect(sheet(alice)).to_contain_text("1 card has not been played")
    follow(sheet(alice), "See the rule")
    expect(sheet(alice).get_by_role("heading").first).to_contain_text("round")
    close(alice)
    tap(sheet(alice), "Do it anyway")
    expect(log(bob)).to_contain_text("Played anyway")


def play_round_4(alice, bob):
    open_round(alice, bob, 4)
    for page, name in [(alice, "Fusiliers"), (bob, "Squelettes"), (alice, "Lanciers")]:
        reveal(page, name)
    reveal(bob, "Goules")
    tap(alice, "Score")
    tap(sheet(alice), "Alice scores a victory point")
    tap(sheet(alice), "End the game")


def test_a_game_starts_in_two_taps_from_the_home_page(phone):
    page, taps = phone(), []
    page.expose_function("countTap", lambda: taps.append(1))
    page.add_init_script("document.addEventListener('click', () => countTap(), true)")
    page.goto("/")
    follow(page, "Confrontation")
    tap(page, "Start the game")
    is_live(page)
    assert len(taps) == 2


def test_four_rounds_of_griffon_against_belier(phone):
    alice, bob = sit_down(phone)
    tv = phone(**TV)
    tv.goto(spectator_link(alice))

    for play_round in (play_round_1, play_round_2, play_round_3, play_round_4):
        play_round(alice, bob)

    for page in (alice, bob, tv):
        expect(page.get_by_role("heading", name="Alice wins")).to_be_visible()
    chart = "Fighters lost by round. Alice: 0; 1; 1; 1; 1. Bob: 0; 3; 7; 7; 7."
    expect(bob.get_by_role("img", name=chart)).to_be_visible()
    tap(alice, "Rematch")
    tap(bob, "Go to the rematch")
    has_left(bob, "Goules", 10)


def test_a_player_with_no_list_is_asked_for_each_figure(phone):
    alice, bob = phone(), phone()
    start(alice, "confrontation", "Alice")
    join(bob, alice, "Bob")
    for name in ("Fusiliers", "Lanciers"):
        send(alice, "add-unit", name=name, count=8)
    send(bob, "add-unit", name="Goules", count=8)
    tap(alice, "Add a unit for Alice")
    sheet(alice).get_by_text("Add an Incarné").click()
    sheet(alice).get_by_label("Joins").select_option(label="Fusiliers")
    sheet(alice).get_by_role("textbox", name="Name").last.fill("Maëlle")
    sheet(alice).get_by_label("Commander").check()
    tap(alice, "Add the Incarné")
    expect(unit(bob, "Fusiliers")).to_contain_text("Maëlle")

    tap(alice, "Start round 1")
    tap(alice, "Lock this order")
    stage(alice).get_by_label("Authority of Maëlle").select_option("4")
    expect(stage(bob)).to_contain_text("+ 4 Authority")
    tap(alice, "Alice starts")
    for points in (2, 3):
        tap(alice, "Alice gains a tactic point")
        has_points(alice, "Alice", points)
    offer(alice, "Stratège")
    expect(sheet(alice).get_by_role("button", name="Fusiliers")).to_be_disabled()
    close(alice)

    tap(alice, "Reveal: Fusiliers")
    offer(alice, "Shoot…")
    tap(sheet(alice), "Goules")
    expect(stage(bob).get_by_role("heading", name="Ranged attack")).to_be_visible()

    unit(alice, "Fusiliers").get_by_role("button", name=re.compile("^Maëlle")).click()
    tap(sheet(alice).get_by_role("group", name="Full health of Maëlle?"), "1")
    tap(sheet(alice), "Wound Maëlle")
    expect(sheet(alice)).to_contain_text("fallen")
