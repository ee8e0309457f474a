import json
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gamehub.reading.limits import Unreadable
from tests.companies.imports import company_in, notes_of, read, units_in
from tests.reading.spreadsheets import ods, xlsx

LANCERS = {"name": "Lanciers", "type": "infantry", "rank": 1, "count": 12, "points": 240}
CENTAURS = {"name": "Centaures", "type": "cavalry", "rank": 3, "count": 4, "points": 1080}
MAELLE = {"name": "Maëlle", "rank": 2, "points": 150}
HEADINGS = "Nom;Type;Rang;Effectif;Points"
ROWS = "\nLanciers;infanterie;1;12;240\nCentaures;cavalerie;3;4;1 080"
CELLS = [
    ["Garde du col"],
    [],
    ["Unité", "Type", "Rang", "Nb", "PA"],
    ["Lanciers", "Infanterie", "*", 12, 240],
    ["Centaures", "Cavalerie", 3, 4, 1080],
    ["Total", "", "", 16, 1320],
]


@pytest.mark.parametrize(
    "data",
    [
        HEADINGS + ROWS,
        "NAME;Unit type;RANK;Qty;Cost (pts)" + ROWS,
        "Nom de l'unité;Catégorie;Rg;Nb de figurines;Coût total" + ROWS,
        "Pts,Qté,Étoiles,Cat.,Troupe\n240 PA,x12,★☆☆,Inf.,Lanciers\n1080.0,4 fig,III,cav,Centaures",
        "Nom;Type;Rang;Nb;Prix unitaire\nLanciers;inf;R1;12;20\nCentaures;cav;3*;4;270",
        "Nom;Rang;Nb;PA\nInfanterie\nLanciers;1;12;240\nCavalerie\nCentaures;3;4;1080\n;;;1320",
        (HEADINGS + ROWS).replace(";", "\t").encode("utf-16"),
        f"```csv\n{HEADINGS}{ROWS}\n```",
        "// Copié du chat\n```json\n"
        + json.dumps({"game": "confrontation", "name": "Garde", "units": [LANCERS, CENTAURS]})
        + "\n```",
        f"{HEADINGS};Total\nLanciers;inf;1;12;20;240\nCentaures;cav;3;4;270;1080",
        f"{HEADINGS}{ROWS}\nTotal (2 unités);armée;;16;1 320 PA",
        xlsx(Liste=CELLS),
        ods(CELLS),
    ],
    ids=range(13),
)
def test_a_table_is_understood_whatever_its_headings_and_format(data):
    assert units_in(data) == [LANCERS, CENTAURS]
    assert notes_of(data) == []


def test_a_title_row_names_the_company():
    assert company_in(xlsx(Liste=CELLS)).name == "Garde du col"


def test_without_headings_the_columns_are_guessed_and_the_player_is_told():
    assert units_in(ROWS) == [LANCERS, CENTAURS]
    assert notes_of(ROWS) == [("file.columns-guessed", None)]


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADINGS}\nLanciers;infanterie;1;12;240\nMaëlle;Incarnée;2;1;150",
        f"{HEADINGS}\nLanciers;infanterie;1;12;240\n+ Maëlle;;2;;150",
        f"{HEADINGS};Incarné\nLanciers;infanterie;1;12;240;non\nMaëlle;;2;;150;oui",
        f"{HEADINGS};Incarnés\nLanciers;infanterie;1;12;240;Maëlle (rang 2) 150 PA",
    ],
)
def test_a_table_can_hold_incarnates(text):
    assert units_in(text) == [LANCERS | {"incarnates": [MAELLE]}]
    assert notes_of(text) == []


def test_a_faction_column_describes_the_company():
    assert company_in("Nom;Points;Faction\nCentaures;540;Bélier").faction == "belier"


def test_a_bad_cell_and_a_row_with_no_name_are_reported_by_line():
    text = f"{HEADINGS}\nLanciers;infanterie;1;12;beaucoup\n;cavalerie;3;4;1080"
    assert [unit["name"] for unit in units_in(text)] == ["Lanciers"]
    assert notes_of(text) == [("import.bad-value", "2"), ("import.bad-name", "3")]


def test_json_may_hold_nulls_and_unknown_fields():
    unit = LANCERS | {"incarnates": None, "painted": True}
    text = json.dumps({"game": "confrontation", "name": "Garde", "units": [unit]})
    assert units_in(text) == [LANCERS]
    assert notes_of(text) == [("import.unknown-fields", "units.0.painted")]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"format": 2}, "format"),
        ({"name": None}, "name"),
        ({"units": [LANCERS | {"rank": 7}]}, "units.0.rank"),
    ],
)
def test_wrong_json_is_refused_with_the_name_of_the_field(change, field):
    with pytest.raises(Unreadable) as refusal:
        read(json.dumps({"game": "confrontation", "name": "Garde"} | change))
    assert refusal.value.note.about == field


def test_more_units_than_a_company_holds_are_refused():
    with pytest.raises(Unreadable, match="Line 201 goes past the limit of 200"):
        read("12 Conscrits - 210 PA\n" * 201)


def test_a_text_far_longer_than_any_list_is_refused():
    with pytest.raises(Unreadable, match="limit of 100000 characters"):
        read("a " * 50_001)


WORDS = (
    "Nom|Points|Rang|Type|Rôle|Liste|Total|Jeu : Battleground|Faction|Incarné|Sorts|Musicien|"
    "unités de|trois|dont|w/|Slot 1:|je|~~|[s]|[/s]|->|=|/|@|à|×|en plus|figurines|300|  |"
    "Conscrits|Griffon|infanterie|commandant|rang|PA|chacun|avec|x|0|2|12|1 080|99999999999|²|٣|İ"
)
PIECES = st.sampled_from([*WORDS.split("|"), *'\n\n\n;;,\t|:()*+-#"«»\\', "[list]", "&#0;", " "])
POSTS = st.lists(PIECES, min_size=5, max_size=40).flatmap(
    lambda pieces: st.sampled_from(["".join(pieces), " ".join(pieces)])
)


@given(st.sampled_from(["", f"{HEADINGS};Rôle;Incarné\n"]), POSTS | st.text())
@example("", "Slot 1: [*] 300 Conscrits\n12 Conscrits")
def test_no_text_breaks_the_reader_and_no_line_is_dropped_silently(head, text):
    with suppress(Unreadable):
        preview = read(head + text).preview
        assert all(line.outcome != "skipped" or line.notes for line in preview.lines)
        assert all(note.message.read("fr") for note in preview.all_notes())


KEYS = st.sampled_from(["name", "units", "incarnates", "rank", "id", "profile", "format", "x"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_no_json_breaks_the_reader(fields):
    with suppress(Unreadable):
        assert company_in(json.dumps({"game": "confrontation", "name": "Garde"} | fields)).name
