"""A tap made offline arrives after the game has moved on. It lands on nothing else."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.battle import (
    answer,
    card_shows,
    enter_die,
    has_left,
    keypad,
    sit_down,
    stage,
    troops,
    unit,
)
from tests.browser.tables import is_live, send
from tests.browser.taps import tap

GUARDS, GHOULS = troops("Gardes", 8, 10, 4, 4, 4, 4), troops("Goules", 9, 10, 4, 4, 4, 4)
SPECTRES = {"name": "Spectres", "count": 5, "profile": {"attack": 4, "defence": 4, "resistance": 4}}


@contextmanager
def offline(page, *, refused=1):
    page.context.set_offline(True)
    yield
    waiting = page.get_by_text("Taps waiting:")
    expect(waiting).to_be_visible()
    page.context.set_offline(False)
    expect(waiting).to_be_hidden()
    expect(page.get_by_text("Not applied")).to_have_count(refused)
    is_live(page)


def attack(page, attacker, target, **fields):
    send(page, "attack", unit=attacker, target=target, override=True, **fields)


def undo(page):
    button = page.get_by_role("button", name="Undo “")
    label = button.inner_text()
    button.click()
    expect(button.filter(has_text=label)).to_have_count(0)


@pytest.fixture
def table(phone):
    """Alice's Gardes are u1. Bob's Goules are u2, and his Spectres u3."""
    alice, bob = sit_down(phone, {"griffon": [GUARDS], "belier": [GHOULS, SPECTRES]})
    return alice, bob


def test_fewer_in_contact_does_not_become_fewer_losses(table):
    alice, bob = table
    attack(bob, "u2", "u1", card=True)
    fewer = bob.get_by_role("button", name="In contact −1")
    expect(fewer).to_be_visible()
    with offline(bob, refused=2):
        fewer.click()
        fewer.click()
        send(alice, "test-by-test")
        for successes in (4, 3):
            send(alice, "resolve", successes=successes)
        expect(stage(alice)).to_contain_text("Apply: 3 losses")
    tap(bob, "Apply: 3 losses for Gardes")
    has_left(alice, "Gardes", 8 - 3)


def test_an_answer_about_one_unit_does_not_go_to_the_next_question(table):
    alice, bob = table
    send(alice, "add-unit", name="Recrues", count=4)
    attack(bob, "u3", "u1", card=True)
    keypad(bob, "Spectres: Strength?").wait_for()
    with offline(bob):
        answer(bob, "Spectres: Strength?", 6)
        send(alice, "decline")
        attack(alice, "u4", "u2", card=True)
    expect(keypad(bob, "Recrues: Attack?")).to_be_visible()
    send(alice, "decline")
    attack(bob, "u3", "u1", card=True)
    answer(bob, "Spectres: Strength?", 6)
    card_shows(bob, "Spectres", "4+", "3+")  # 4 against 4, then 6 against 4


def test_a_late_answer_does_not_replace_the_one_that_the_table_gave(table):
    alice, bob = table
    send(alice, "add-unit", name="Recrues", count=4)
    attack(alice, "u4", "u2", card=True)
    keypad(bob, "Recrues: Attack?").wait_for()
    with offline(bob):
        answer(bob, "Recrues: Attack?", 8)
        answer(alice, "Recrues: Attack?", 4)
        keypad(alice, "Recrues: Strength?").wait_for()
    answer(alice, "Recrues: Strength?", 6)
    card_shows(bob, "Recrues", "4+", "3+")  # 4 against 4, then 6 against 4


def test_a_recovery_die_is_not_used_again_for_authority(table):
    alice, bob = table
    send(alice, "next")
    send(bob, "real-cards")
    send(alice, "end-round", override=True)
    expect(stage(bob)).to_contain_text("Recover tactic points")
    with offline(bob):
        enter_die(bob, "Bob", 6)
        send(alice, "skip-recovery")
        expect(stage(alice)).to_contain_text("Authority")
    expect(keypad(bob, "Bob: your die?")).to_be_visible()


def test_after_an_undo_a_success_does_not_resolve_another_attack(table):
    alice, bob = table
    attack(alice, "u1", "u2")
    keypad(bob, "How many successes?").wait_for()
    with offline(bob):
        answer(bob, "How many successes?", 1)
        undo(alice)
        attack(alice, "u1", "u3")
    expect(stage(bob).get_by_role("heading", name="Melee attack")).to_be_visible()


def test_after_an_undo_a_loss_does_not_hit_the_unit_that_came_next(table):
    alice, bob = table
    send(alice, "add-unit", name="Archers", count=6)
    unit(bob, "Archers").wait_for()
    with offline(bob):
        tap(bob, "Wound Archers")
        undo(alice)
        send(alice, "add-unit", name="Knights", count=6)
    has_left(bob, "Knights", 6)
