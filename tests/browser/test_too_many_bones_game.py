"""Three Gearlocs fight day 8 into fatigue, on two phones, with real dice."""

import re

from playwright.sync_api import expect

from tests.browser.taps import COUNT_TAPS, tap, taps_for


def key(place, group, number):
    tap(place.get_by_role("group", name=group), str(number))


def turn(page):
    return page.get_by_role("region", name="Current turn")


def card(page, name):
    return page.get_by_role("button", name=re.compile(rf"^{name} Health"))


def has_health(page, name, health):
    expect(card(page, name)).to_contain_text(re.compile(rf"\s{health}/"))


def sit_down(phone):
    ana, ben = phone(), phone()
    for page in (ana, ben):
        page.add_init_script(COUNT_TAPS)
    ana.goto("/games/new/?game=too-many-bones")
    tap(ana, "Start the game")
    ana.get_by_role("link", name="Invite").click()
    code = ana.get_by_text(re.compile(r"^Game code")).locator("+ strong").inner_text()
    tap(ana.get_by_role("dialog"), "Close")
    ben.goto(f"/games/join/{code}/")
    tap(ben, "Take a seat")
    return ana, ben


def type_chip(page, lane, figures, skill=None):
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text(f"Enters lane {lane}")
    for label, value in figures.items():
        sheet.get_by_label(label, exact=True).fill(str(value))
    if skill:
        sheet.get_by_role("checkbox", name=skill, exact=True).check()
    tap(sheet, "Put on the mat")


def pick_chip(page, lane, name):
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text(f"Enters lane {lane}")
    tap(sheet, name)


def attack(page, target, damage):
    turn(page).get_by_role("radio", name=re.compile(rf"^{target} \d+$")).check()
    key(page, "Damage rolled", damage)


def hit(page, name, damage):
    card(page, name).click()
    key(page.get_by_role("dialog"), "Takes a hit of", damage)
    expect(page.get_by_role("dialog")).to_be_hidden()


def pass_to(page, name, button=None):
    assert taps_for(page, lambda: tap(page, button or f"Next: {name}")) == 1
    expect(turn(page).get_by_role("heading")).to_have_text(name)


def set_up_day_8(ana, ben):
    for page, name in ((ana, "Picket"), (ana, "Tantrum"), (ben, "Boomer")):
        tap(page, name)
        key(page, f"{name} · Full health", 8)
    tap(ana, "Adventure")
    key(ana.get_by_role("dialog"), "Day", 8)
    tap(ana, "To battle: 24 points")
    chips = ben.get_by_role("list", name="Chips, from the top down").get_by_role("listitem")
    expect(chips).to_contain_text(["20-point", *["1-point"] * 4])

    tap(ana, "Bring in the Baddies")
    type_chip(ana, 1, {"Name": "Golem", "HP": 10, "INI": 3}, "Thick Skin")
    type_chip(ana, 2, {"Name": "Rat", "HP": 2, "INI": 1})
    pick_chip(ana, 3, "Rat")
    pick_chip(ana, 4, "Rat")
    for page, name, roll in ((ana, "Picket", 6), (ana, "Tantrum", 5), (ben, "Boomer", 4)):
        key(page, f"{name} · Initiative", roll)
    meter = ana.get_by_role("list", name="Initiative meter").get_by_role("listitem")
    expect(meter).to_contain_text(["Picket", "Tantrum", "Boomer", "Golem", "Rat", "Rat 3", "Rat 4"])
    tap(ana, "Start the battle")
    tap(ana.get_by_role("form", name="Picket · Innate"), "+2")


def play_round_1(ana, ben):
    pass_to(ana, "Picket", "Start round 1")
    assert taps_for(ana, lambda: attack(ana, "Rat 3", 2)) == 2
    expect(card(ben, "Rat 3")).to_be_hidden()
    pass_to(ana, "Tantrum")
    attack(ana, "Golem", 3)
    expect(ben.get_by_role("list", name="Just resolved")).to_contain_text(
        "Golem takes 3: Thick Skin ignores 1, −2 health (8 left)"
    )
    pass_to(ben, "Boomer")
    assert taps_for(ben, lambda: hit(ben, "Rat 4", 2)) == 2
    pass_to(ben, "Golem")
    attack(ben, "Tantrum", 2)
    expect(card(ana, "Tantrum")).to_contain_text("Rage 1.6")
    pass_to(ana, "Rat")
    tap(ana, "End round 1")
    tap(ana, "Reveal: 1-point Baddie")
    pick_chip(ana, 3, "Rat")


def test_three_gearlocs_fight_day_8_into_fatigue_on_two_phones(phone):
    ana, ben = sit_down(phone)
    set_up_day_8(ana, ben)
    play_round_1(ana, ben)

    pass_to(ben, "Picket", "Start round 2")
    for number in range(2, 6):
        for page, name in zip(
            [ana, ben] * 3, ["Tantrum", "Boomer", "Golem", "Rat", "Rat 3"], strict=False
        ):
            pass_to(page, name)
        warning = " Fatigue: 1 true damage to everyone" if number == 5 else ""
        pass_to(ben, "Picket", f"End round {number}{warning}")

    # Fatigue is true damage, so Picket's defence and the Golem's Thick Skin do not stop it.
    for page in (ana, ben):
        for name, health in {"Picket": 7, "Tantrum": 5, "Boomer": 7, "Golem": 7, "Rat": 1}.items():
            has_health(page, name, health)

    for name, damage in (("Rat 3", 1), ("Rat", 1), ("Golem", 7), ("Golem", 1)):
        hit(ana, name, damage)
    expect(ben.get_by_role("heading", name="Battle won")).to_be_visible()
    tap(ben, "On to day 9")
    expect(ana.get_by_role("list", name="Battles so far")).to_have_text("Day 8: won")
    expect(ana.get_by_role("button", name="To battle: 27 points")).to_be_visible()
