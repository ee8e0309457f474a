from gamehub.companies.models import SavedProfile
from gamehub.companies.profiles import remember, remembered
from rules.play import Keepsake
from tests.companies.builder import Builder


def saved_names(client, kind="units"):
    return {keepsake.name for keepsake in remembered(client.player, None, "confrontation", kind)}


def test_a_profile_typed_once_fills_the_next_unit_of_that_name(visitor):
    first = Builder(visitor())
    first.edit("change", {"profile.attack": "4"}, item=first.units[0].id)
    again = Builder(first.client, units=[]).add_unit("lanciers")
    assert (again.profile.attack, again.count, again.incarnates) == (4, 12, [])


def test_another_player_is_offered_nothing(visitor):
    Builder(visitor())
    assert Builder(visitor(), units=[]).add_unit("Lanciers").count is None


def test_typing_a_name_leaves_one_profile_and_overwrites_no_other(visitor):
    builder = Builder(visitor())
    unit = builder.add_unit("L", count="3")
    for name in ("Lan", "Lanciers", "Lanciers montés"):
        builder.edit("change", {"name": name}, item=unit.id)
    assert saved_names(builder.client) == {"Lanciers", "Lanciers montés"}
    assert builder.add_unit("Lanciers").count == 12


def test_a_banner_order_is_offered_again_under_its_subfaction(visitor):
    first = Builder(visitor(), subfaction="Doriman")
    first.edit("add", {"types": ["cavalry", "titan"], "ranks": ["", "2"]}, list="banner_slots")
    second = Builder(first.client)
    second.edit("recall", kind="banner-order", profile="Doriman")
    document = second.row.read()
    (slot,) = document.banner_slots
    assert (document.subfaction, slot.types, slot.ranks) == ("Doriman", ["cavalry", "titan"], [2])


def test_a_club_s_profiles_are_offered_under_the_player_s_own(lames):
    for keeper, name, count in [
        (lames.member.player, "Archers", 8),
        (lames.club, "Archers", 10),
        (lames.club, "Gardes", 15),
    ]:
        remember(keeper, "confrontation", Keepsake(kind="units", name=name, data={"count": count}))
    builder = Builder(lames.member)
    assert [builder.add_unit(name).count for name in ("Archers", "Gardes")] == [8, 15]
    assert Builder(lames.outsider).add_unit("Gardes").count is None


def test_a_profile_that_no_longer_fits_still_lets_the_unit_be_added(visitor):
    builder = Builder(visitor())
    data = {"rank": 9, "count": 5, "colour": "red"}
    remember(
        builder.client.player, "confrontation", Keepsake(kind="units", name="Ogres", data=data)
    )
    ogres = builder.add_unit("Ogres")
    assert (ogres.name, ogres.rank, ogres.count) == ("Ogres", None, 5)


def test_only_its_owner_forgets_a_profile(visitor):
    owner = Builder(visitor()).client
    url = f"/companies/profiles/{SavedProfile.objects.get(name='Lanciers').id}/forget/"
    visitor().post(url)
    assert "Lanciers" in owner.get("/companies/profiles/").text
    owner.post(url)
    assert saved_names(owner) == set()


def test_a_namesake_typed_in_haste_adds_to_the_profile_and_is_offered_it(visitor):
    builder = Builder(visitor())
    offer = "Use the saved profile"
    assert offer not in builder.client.get(f"{builder.url}items/i1/").text
    builder.edit("add", {"name": "Lanciers", "count": "8"}, list="units")
    hasty = builder.units[-1]
    assert offer in builder.client.get(f"{builder.url}items/{hasty.id}/").text
    builder.edit("recall", item=hasty.id, kind="units", profile="Lanciers")
    assert (builder.units[-1].count, builder.units[-1].points) == (8, 240)


def test_a_figure_learnt_at_the_table_joins_the_price_typed_in_a_list(visitor):
    builder = Builder(visitor())
    learnt = Keepsake(kind="units", name="Lanciers", data={"profile": {"defence": 5}})
    remember(builder.client.player, "confrontation", learnt)
    again = builder.add_unit("Lanciers")
    assert (again.points, again.profile.defence) == (240, 5)


def test_a_figure_cleared_where_it_was_typed_is_forgotten(visitor):
    builder = Builder(visitor())
    builder.edit("change", {"points": ""}, item="i1")
    assert builder.add_unit("Lanciers").points is None
