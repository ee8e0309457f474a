"""A battle from typed names to its result, on one shared phone, with a TV on the wall."""

from playwright.sync_api import expect

from tests.browser.tables import TV, spectator_link
from tests.browser.taps import COUNT_TAPS, tap, taps_for


def row(page, name):
    return page.get_by_role("article", name=name, exact=True)


def recruit(page, side, *characters):
    tap(page, f"Recruit for {side}")
    sheet = page.get_by_role("dialog")
    for name, figures in characters:
        for label, value in {"Name": name, **figures}.items():
            sheet.get_by_label(label, exact=True).fill(str(value))
        tap(sheet, "Add")
        expect(sheet.get_by_role("status").first).to_contain_text(name)
        expect(sheet.get_by_label("Name", exact=True)).to_be_empty()
    tap(sheet, "Done")


def blast_leech(page):
    """Three dice against two, read off the table, with one reroll."""
    tap(page, "Attack")
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Spell", exact=True).check()
    sheet.get_by_label("The spell is magic blast").check()
    sheet.get_by_label("Leech wears his heavy armour").check()
    for label, number in {"Attack dice": "3", "Mind dice": "2", "Mana cost": "1"}.items():
        sheet.get_by_label(label, exact=True).fill(number)
    # Three dice beat two in exactly half of all throws.
    expect(sheet.get_by_role("row", name="Chance").get_by_role("cell").first).to_have_text("50%")
    tap(sheet, "Declare the attack")

    tray = page.get_by_role("region", name="Attack under way")
    expect(tray).to_contain_text("Orko has more mana than Leech: 4 against 3.")
    attack, defence = (tray.get_by_role("group", name=name) for name in ("Attack", "Defence"))
    tap(attack, "2")
    tap(attack, "+1")
    expect(tray).to_contain_text("his heavy armour gives for 4 mana")
    tap(defence, "1")


def reroll_a_lone_test(page):
    tap(page, "Test")
    sheet = page.get_by_role("dialog")
    tap(sheet, "1")
    tap(sheet, "+1")
    expect(sheet.get_by_text("2 successes", exact=True)).to_be_visible()
    tap(sheet, "Close")


def attack_without_dice(page, target):
    tap(page, "Attack")
    sheet = page.get_by_role("dialog")
    sheet.get_by_label(target).check()
    sheet.get_by_label("Attack dice", exact=True).fill("3")
    tap(sheet, "Declare the attack")
    page.get_by_text("Skip the dice").click()
    tap(page.get_by_role("group", name="How many wounds"), "1")


def test_two_players_share_a_phone_until_the_horde_is_wiped_out(phone):
    page, tv = phone(), phone(**TV)
    page.add_init_script(COUNT_TAPS)
    page.goto("/games/new/?game=battleground")
    page.get_by_label("Your name").fill("Ana")
    tap(page, "Start the game")
    recruit(page, "Ana", ("Orko", {"Health": 4, "Mana": 5}), ("Teela", {}))
    recruit(page, "Force 2", ("Leech", {"Health": 3, "Mana": 2}))
    tv.goto(spectator_link(page))
    expect(tv.get_by_role("link", name="Leech and magic blast")).to_be_visible()

    assert taps_for(page, lambda: tap(page, "Activate Orko")) == 1
    expect(row(tv, "Orko")).to_contain_text("is playing")
    blast_leech(page)
    expect(tv.get_by_role("region", name="Attack under way")).to_contain_text("2 successes remain")
    assert tv.evaluate("document.documentElement.scrollHeight") == TV["viewport"]["height"]
    tap(page, "Inflict 2 wounds")
    expect(row(tv, "Leech")).to_contain_text("Health 1/3")
    expect(row(tv, "Leech")).to_contain_text("Mana 3")

    tap(page, "Play Teela now")
    expect(page.get_by_role("dialog")).to_contain_text("Activations alternate")
    tap(page, "Leave it")
    assert taps_for(page, lambda: tap(page, "Activate Leech")) == 1
    assert taps_for(page, lambda: tap(page, "Wound Orko")) <= 2
    expect(row(tv, "Orko")).to_contain_text("Health 3/4")
    tap(page, "Force 2 scores a victory point")
    reroll_a_lone_test(page)
    expect(row(tv, "Leech")).to_contain_text("Mana 2")

    tap(page, "Place a piece")
    page.get_by_role("dialog").get_by_role("button", name="Mud monster").click()
    tap(page.get_by_role("dialog"), "Teela")
    tap(page, "Done")
    expect(row(tv, "Teela")).to_contain_text("can only jump or teleport")
    tap(page, "Activate Teela")
    attack_without_dice(page, "Mud monster 1")
    expect(row(tv, "Teela")).not_to_contain_text("can only jump or teleport")

    assert taps_for(page, lambda: tap(page, "Start round 2")) == 1
    tap(page, "Wound Leech")
    page.get_by_role("button", name="End the game").click()
    for screen in (page, tv):
        expect(screen.get_by_text("Ana wins by wiping out the other force.").first).to_be_visible()
    expect(tv.get_by_role("button", name="Wound Orko")).to_be_hidden()
