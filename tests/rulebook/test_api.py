import pytest

pytestmark = pytest.mark.django_db


def rules(client, **query):
    return client.get("/api/v1/rules", query).json()


def test_an_item_has_its_facts_and_the_official_cost(client):
    item = rules(client, q="pleine lune")["items"][0]
    expected = {
        "slug": "pleine-lune",
        "name": "Pleine Lune",
        "game": "confrontation",
        "faction": "loup",
        "kind": "litany",
        "value": 3,
        "cost": 10,
        "official_cost": 15,
        "difficulty": 9,
    }
    assert expected.items() <= item.items()


def test_facts_that_do_not_apply_are_null_and_the_text_is_plain(client):
    item = rules(client, q="socle minotaure")["items"][0]
    assert item["text"].startswith("40 mm")
    assert {item[fact] for fact in ("value", "cost", "official_cost", "difficulty")} == {None}


def test_names_are_french_whatever_the_browser_unless_english_is_asked_for(client):
    answer = client.get("/api/v1/rules?q=ldv", headers={"Accept-Language": "en"}).json()
    assert answer["items"][0]["name"] == "Ligne de vue"
    assert rules(client, q="ldv", lang="en")["items"][0]["name"] == "Line of sight"


def test_the_count_is_of_all_results_and_pages_follow_on(client):
    skills = {"game": "too-many-bones", "kind": "skill"}
    whole, tail = rules(client, **skills), rules(client, **skills, limit=10, offset=20)
    assert whole["count"] == tail["count"] == 25
    assert tail["items"] == whole["items"][20:]
    assert rules(client, **skills, offset=10**30) == {"count": 25, "items": []}


def test_a_faction_is_named_by_its_slug(client):
    assert rules(client, faction="arbre-esprit")["count"] == 2
    assert rules(client, faction="belier")["count"] == 11


@pytest.mark.parametrize(
    ("field", "value"),
    [("limit", 201), ("limit", "x"), ("offset", -1), ("lang", "de"), ("game", "go"), ("kind", "x")],
)
def test_bad_input_is_refused_by_the_name_of_its_field(client, field, value):
    response = client.get("/api/v1/rules", {field: value})
    assert response.status_code == 422
    assert response.json()["detail"].startswith(f"{field}:")
