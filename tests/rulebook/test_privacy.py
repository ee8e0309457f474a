"""A club's rules are closed to outsiders: in pages, search, counts and past revisions."""

import pytest
from django.test import Client

from gamehub.players.clubs import found_club
from tests.rulebook.house_rules import add, change

SECRET = "Zéphyr"


@pytest.fixture
def revision(lames):
    found_club(lames.outsider.player, name="Rivals")
    change(lames.club, "meteores", cost=25)
    return add(lames.club, SECRET, faction="lion", path=SECRET, links=["riposte"])


@pytest.mark.parametrize(
    "url",
    [
        "/rules/?q=zephyr",
        "/rules/?q=zephir+qwxz",
        "/rules/filters/",
        "/rules/browse/confrontation/lion/",
        "/rules/changes/",
        "/rules/riposte/",
        "/rules/print/?slug=zephyr",
        "/rules/zephyr/",
        "/rules/zephyr/?revision={}",
        "/api/v1/rules?q=zephyr",
    ],
)
def test_only_members_read_what_a_club_added(lames, revision, url):
    def reads_it(client):
        return "phyr" in client.get(url.format(revision.id)).text.replace("zephyr", "")

    assert reads_it(lames.member)
    assert not reads_it(lames.outsider)
    assert not reads_it(Client())


def test_counts_and_filters_follow_the_readers_own_rules(lames, revision):
    def count(client, query):
        return client.get("/api/v1/rules", query).json()["count"]

    assert count(lames.member, {"faction": "lion"}) == 6
    assert count(lames.outsider, {"faction": "lion"}) == 5
    assert count(lames.member, {"q": "mana=25"}) == 1
    assert count(lames.outsider, {"q": "mana=25"}) == 0


def test_an_outsider_cannot_star_what_they_cannot_read(lames, revision):
    assert lames.outsider.post("/rules/zephyr/star/", {"starred": "on"}).status_code == 404
