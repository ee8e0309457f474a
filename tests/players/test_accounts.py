import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from gamehub.players import accounts
from gamehub.players.models import Player

pytestmark = pytest.mark.django_db
PASSWORD = "sept dés pipés"


@pytest.fixture
def maelle(visitor):
    client = visitor()
    page = client.post("/me/account/", {"username": "Maëlle", "password": PASSWORD})
    client.code = page.context["code"]
    return client


def sign_in(name="Maëlle", password=PASSWORD, *, address="127.0.0.1", query=""):
    fields = {"username": name, "password": password}
    return Client(REMOTE_ADDR=address).post(f"/me/sign-in/{query}", fields)


def recover(code, name="Maëlle"):
    fields = {"username": name, "code": code, "new_password": "un autre secret"}
    return Client().post("/me/recover/", fields)


def test_a_guest_who_opens_an_account_is_the_same_player_and_stays_signed_in(maelle):
    assert Player.objects.get().pk == maelle.player.pk
    assert "Signed in as maëlle" in maelle.get("/me/").text


def test_the_private_link_stops_working_once_there_is_a_password(maelle):
    assert Client().post(f"/me/restore/{maelle.player.restore_key}/").status_code == 404


def test_case_and_spaces_in_the_name_do_not_matter(maelle):
    assert sign_in(" MAËLLE ").status_code == 302


@pytest.mark.parametrize(
    ("name", "password", "field"),
    [
        ("maËlle", PASSWORD, "username"),
        ("ß" * 40, PASSWORD, "username"),
        ("Ro\x00ry", PASSWORD, "username"),
        ("Rory", "court", "password"),
        ("Rory", "password123", "password"),
    ],
)
def test_a_taken_name_or_a_weak_password_is_refused(maelle, name, password, field):
    page = Client().post("/me/account/", {"username": name, "password": password})
    assert list(page.context["form"].errors) == [field]
    assert Player.objects.count() == 1


def test_ten_wrong_passwords_stop_that_address_but_not_the_player_elsewhere(maelle, monkeypatch):
    monkeypatch.setattr("gamehub.web.limits.time.time", lambda: 1_800_000_000)
    assert {sign_in(password="wrong").status_code for _ in range(10)} == {200}
    assert sign_in().status_code == 429
    assert sign_in("Rory").status_code == 200
    assert sign_in(address="127.0.0.2").status_code == 302


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/clubs/new/", "/clubs/new/"), ("//table.test/", "/me/"), ("x", "/me/")],
)
def test_signing_in_leads_on_only_to_our_own_pages(maelle, wanted, reached):
    assert sign_in(query=f"?next={wanted}").url == reached


def test_the_recovery_code_works_once_however_it_is_typed(maelle):
    page = recover(maelle.code.lower().replace("-", " "))
    assert page.context["code"] != maelle.code
    assert "Signed in as" in page.client.get("/me/").text
    assert sign_in(password="un autre secret").status_code == 302
    assert "do not match" in recover(maelle.code).text


def test_a_wrong_code_and_an_unknown_name_get_the_same_answer(maelle):
    wrong, unknown = recover("AAAA"), recover(maelle.code, "Rory")
    assert wrong.context["form"].errors == unknown.context["form"].errors != {}


def test_changing_the_password_needs_the_old_one_and_signs_out_other_devices(maelle):
    tablet = sign_in().client
    maelle.post("/me/password/", {"password": "wrong", "new_password": "un autre secret"})
    assert "Signed in as" in tablet.get("/me/").text
    maelle.post("/me/password/", {"password": PASSWORD, "new_password": "un autre secret"})
    assert "Signed in as" in maelle.get("/me/").text
    assert "Signed in as" not in tablet.get("/me/").text


def test_the_host_resets_a_password_from_the_command_line(maelle):
    printed = StringIO()
    call_command("reset_password", "maëlle", stdout=printed)
    password, code = re.findall(r": (\S+)", printed.getvalue())
    assert sign_in(password=password).status_code == 302
    assert accounts.recovers(Player.objects.get(), code)
    with pytest.raises(CommandError, match="No account is named Rory"):
        call_command("reset_password", "Rory")


def test_signing_out_clears_what_the_browser_kept(maelle):
    assert "storage" in maelle.post("/me/sign-out/")["Clear-Site-Data"]
    assert "Signed in as" not in maelle.get("/me/").text


def test_deleting_an_account_needs_its_password(maelle):
    maelle.post("/me/delete/", {"password": "wrong"})
    assert Player.objects.exists()
    maelle.post("/me/delete/", {"password": PASSWORD})
    assert not Player.objects.exists()


def test_a_guest_can_replace_a_private_link_that_leaked(visitor):
    guest = visitor()
    guest.post("/me/link/")
    assert Client().get(f"/me/restore/{guest.player.restore_key}/").status_code == 404
