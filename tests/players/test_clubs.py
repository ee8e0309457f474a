import pytest
from django.test import Client

from gamehub.players.clubs import current_club, found_club, rulebook_club
from gamehub.players.models import Club
from tests.companies.builder import Builder

pytestmark = pytest.mark.django_db


def roles(club):
    return {each.player.name: each.role for each in club.memberships.all()}


def member_url(lames, client):
    return f"{lames.url}members/{client.player.memberships.get().pk}/"


def asking(client):
    return client.get("/me/").wsgi_request


def test_a_newcomer_founds_a_club_with_no_account():
    phone = Client()
    phone.post("/clubs/new/", {"club": "Les Lames", "name": "Odile"})
    club = current_club(asking(phone))
    assert (club.name, roles(club)) == ("Les Lames", {"Odile": "owner"})


def test_the_invitation_makes_a_member_and_never_lowers_a_role(lames):
    link = f"/clubs/join/{lames.club.invitation_key}/"
    Client().post(link, {"name": "Noé"})
    lames.owner.post(link, {"name": "Odile"})
    assert roles(lames.club) == {
        "Odile": "owner",
        "Edgar": "editor",
        "Mona": "member",
        "Noé": "member",
    }


@pytest.mark.parametrize("fields", [{"revoke": ""}, {}])
def test_a_revoked_or_renewed_invitation_lets_nobody_in(lames, fields):
    lames.owner.post(f"{lames.url}invitation/", fields)
    link = f"/clubs/join/{lames.club.invitation_key}/"
    assert lames.outsider.post(link, {"name": "Otto"}).status_code == 404


def test_only_owners_see_the_invitation(lames):
    assert lames.club.invitation_key in lames.owner.get(f"{lames.url}members/").text
    assert lames.club.invitation_key not in lames.editor.get(f"{lames.url}members/").text


def test_the_last_owner_must_name_another_before_stepping_down(lames):
    lames.owner.post(f"{lames.url}leave/")
    lames.owner.post(member_url(lames, lames.owner), {"role": "member"})
    assert roles(lames.club)["Odile"] == "owner"
    lames.owner.post(member_url(lames, lames.member), {"role": "owner"})
    lames.owner.post(f"{lames.url}leave/")
    assert roles(lames.club) == {"Edgar": "editor", "Mona": "owner"}


def test_an_owner_has_no_say_over_another_clubs_members(lames):
    other = found_club(lames.outsider.player, name="Les Autres")
    mona = lames.member.player.memberships.get()
    answer = lames.outsider.post(f"/clubs/{other.pk}/members/{mona.pk}/", {"remove": ""})
    assert answer.status_code == 404


def test_a_removed_member_stops_reading_the_clubs_rules(lames):
    lames.owner.post(member_url(lames, lames.member), {"remove": ""})
    assert rulebook_club(asking(lames.member)) is None


def test_a_player_uses_one_club_at_a_time_or_none(lames):
    second = found_club(lames.member.player, name="Les Autres")
    assert current_club(asking(lames.member)) == second
    lames.member.post(f"{lames.url}use/")
    assert current_club(asking(lames.member)) == lames.club
    lames.member.post(f"{lames.url}set-aside/")
    assert current_club(asking(lames.member)) is None


def test_a_published_rulebook_is_read_but_not_joined_and_only_while_published(lames):
    lames.owner.post(f"{lames.url}settings/", {"name": "Les Lames", "is_published": "on"})
    lames.outsider.post(f"{lames.url}use/")
    assert rulebook_club(asking(lames.outsider)) == lames.club
    assert current_club(asking(lames.outsider)) is None
    lames.owner.post(f"{lames.url}settings/", {"name": "Les Lames"})
    assert rulebook_club(asking(lames.outsider)) is None


def test_a_club_passes_to_its_editor_then_its_member_and_goes_with_the_last(lames):
    lames.owner.post("/me/delete/")
    assert roles(lames.club) == {"Edgar": "owner", "Mona": "member"}
    lames.editor.post("/me/delete/")
    assert roles(lames.club) == {"Mona": "owner"}
    lames.member.post("/me/delete/")
    assert not Club.objects.exists()


def test_a_shared_list_leaves_the_club_with_its_owner(lames):
    builder = Builder(lames.member)
    lames.member.post(f"{builder.url}share/", {"action": "club"})
    assert "Garde du col" in lames.owner.get(lames.url).text
    lames.member.post(f"{lames.url}leave/")
    assert lames.owner.get(builder.url).status_code == 404
