import pytest

from tests.companies.builder import GARDE_DU_COL


def check(client, body, **headers):
    return client.post("/api/v1/companies/check", body, "application/json", headers=headers)


def test_a_company_is_checked_with_no_sign_in_and_no_database(client):
    answer = check(client, GARDE_DU_COL).json()
    assert answer.keys() == {"points", "tactic_points", "banner_order", "notes"}
    assert (answer["points"], answer["tactic_points"]) == (390, 3)
    assert answer["banner_order"] == "respected"


def test_only_the_game_and_the_name_are_required(client):
    answer = check(client, {"game": "confrontation", "name": "Vide"}).json()
    assert (answer["points"], answer["tactic_points"], answer["banner_order"]) == (0, 0, "unknown")


def test_a_note_has_its_level_code_subject_and_rule_in_the_reader_s_language(client):
    scouts = {"id": "scouts", "name": "Éclaireurs", "type": "cavalry", "rank": 1}
    body = GARDE_DU_COL | {"units": [*GARDE_DU_COL["units"], scouts]}
    answer = check(client, body, accept_language="fr").json()
    assert answer["banner_order"] == "broken"
    assert answer["notes"][0] == {
        "level": "error",
        "code": "list.no-slot",
        "message": "Aucun emplacement n'accepte l'unité Éclaireurs (cavalerie de rang 1).",
        "about": "scouts",
        "rule": "temple-du-nord",
    }


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"name": "A"}, "game"),
        ({"game": ["chess"], "name": "A"}, "game"),
        ({"game": "confrontation"}, "name"),
        (GARDE_DU_COL | {"format": 2}, "format"),
        (GARDE_DU_COL | {"units": [{"name": "A", "rank": 4}]}, "units.0.rank"),
        (GARDE_DU_COL | {"units": [{"name": "A\0"}]}, "units.0.name"),
        (GARDE_DU_COL | {"units": [{"name": "A"}] * 201}, "units"),
        ("[]", "body"),
        ("{", "body"),
    ],
)
def test_bad_input_names_the_field(client, body, field):
    answer = check(client, body)
    assert answer.status_code in (400, 422)
    assert answer.json()["detail"].startswith(f"{field}:")
