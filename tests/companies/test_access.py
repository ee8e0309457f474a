"""Each action on a list, as its owner, a holder of its link, a clubmate and an outsider."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from gamehub.companies.models import Company
from tests.companies.builder import Builder

READING = [("get", ""), ("get", "print/"), ("get", "menu/"), ("post", "copy/")]
CHANGING = [
    ("get", "sheets/settings/"),
    ("get", "items/i1/"),
    ("get", "share/"),
    ("post", "edit/change/"),
    ("post", "delete/"),
]


@pytest.fixture
def shared(lames):
    builder = Builder(lames.owner)
    for action in ("link", "club"):
        lames.owner.post(builder.url + "share/", {"action": action})
    return builder


def allowed(client, method, url):
    status = getattr(client, method)(url).status_code
    assert status in (200, 302, 404)
    return status != 404


@pytest.mark.parametrize(("method", "path"), READING + CHANGING)
def test_others_may_read_a_shared_list_and_only_its_owner_changes_it(lames, shared, method, path):
    url, reads = shared.url + path, (method, path) in READING
    assert allowed(Client(), method, f"{url}?key={shared.row.share_key}") == reads
    assert allowed(lames.member, method, url) == reads
    assert not allowed(lames.outsider, method, url)
    assert not allowed(Client(), method, f"{url}?key=wrong")
    assert allowed(lames.owner, method, url)


def test_a_list_is_private_until_it_is_shared(lames):
    builder = Builder(lames.owner)
    assert not allowed(lames.member, "get", builder.url + "?key=")
    assert "Garde du col" not in lames.member.get("/companies/").text
    lames.owner.post(builder.url + "share/", {"action": "club"})
    assert "Garde du col" in lames.member.get("/companies/").text


def test_a_revoked_link_stays_dead_when_another_is_made(shared):
    old = shared.row.link
    for action in ("revoke", "link"):
        shared.client.post(shared.url + "share/", {"action": action})
    assert not allowed(Client(), "get", old)
    assert allowed(Client(), "get", shared.row.link)


def test_a_clubmate_s_page_does_not_give_the_link_away(lames, shared):
    assert shared.row.share_key not in lames.member.get(shared.url).text


def test_a_copy_is_private_and_lives_its_own_life(shared):
    reader = Client()
    copy_url = reader.post(f"{shared.url}copy/?key={shared.row.share_key}").url
    shared.edit("remove", item="i1")
    assert "Lanciers" in reader.get(copy_url).text
    assert not allowed(shared.client, "get", copy_url)


def test_only_its_owner_restores_a_deleted_list_and_it_comes_back_private(lames, shared):
    link = shared.row.link
    shared.client.post(shared.url + "delete/")
    assert not allowed(shared.client, "get", shared.url)
    assert not allowed(lames.member, "post", shared.url + "restore/")
    shared.client.post(shared.url + "restore/")
    assert allowed(shared.client, "get", shared.url)
    assert not allowed(lames.member, "get", link)


def test_a_list_deleted_over_30_days_ago_is_gone(visitor):
    old, recent = Builder(visitor()), Builder(visitor())
    Company.objects.filter(id=old.id).update(deleted_at=timezone.now() - timedelta(days=31))
    assert not allowed(old.client, "post", old.url + "restore/")
    recent.client.post(recent.url + "delete/")
    assert [company.id for company in Company.with_deleted.all()] == [recent.id]


def test_a_first_list_needs_no_account_and_no_name(db):
    client = Client()
    page = client.post("/companies/new/", {"game": "confrontation"}, follow=True)
    assert "Untitled list" in page.text


@pytest.mark.parametrize("form", [{"game": "chess"}, {"game": "confrontation", "name": "a\x07"}])
def test_a_new_list_that_is_refused_says_why(db, form):
    assert "field-error" in Client().post("/companies/new/", form).text
    assert not Company.objects.exists()
