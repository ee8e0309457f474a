import pytest

from gamehub.reading.columns import Column
from gamehub.reading.preview import column_notes
from gamehub.reading.separators import spreadsheet_bytes
from gamehub.reading.sources import from_bytes
from gamehub.reading.tables import Mapping, read_table
from gamehub.reading.words import whole_number
from rules.wording import Text
from tests.reading.spreadsheets import ods, xlsx

COLUMNS = [
    Column("name", Text(en="Name", fr="Nom"), ["nom de l'unité"]),
    Column("cost", Text(en="Cost", fr="Coût"), ["prix"], fits=str.isdigit),
    Column("difficulty", Text(en="Difficulty", fr="Difficulté")),
]
TEXT = "Nom;Coût\nMétéores;8\nŒuf d’éternité;12\n"
CELLS = [["Nom", "Coût"], ["Météores", 8], ["Œuf d’éternité", 12.000000000000002]]
VALUES = [{"name": "Météores", "cost": "8"}, {"name": "Œuf d’éternité", "cost": "12"}]


def table_in(data, mapping=None):
    data = data.encode() if isinstance(data, str) else data
    return read_table(from_bytes(data, COLUMNS).text, COLUMNS, mapping)


def values_in(data, mapping=None):
    return [row.values for row in table_in(data, mapping).rows if row.kind == "data"]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_accents_survive_any_usual_encoding(encoding):
    assert values_in(TEXT.encode(encoding)) == VALUES


def test_a_windows_line_added_to_a_utf8_file_spoils_nothing():
    assert values_in(TEXT.encode() + "Séisme;4".encode("cp1252"))[1:] == [
        VALUES[1],
        {"name": "Séisme", "cost": "4"},
    ]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace(";", ","),
        TEXT.replace(";", "\t"),
        TEXT.replace(";", " | "),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", ";;\r\n;;;\r\n"),
        "sep=;\n" + TEXT,
        "Sorts du club;\n\nSaison 3;\n" + TEXT + "Total;20\n",
        TEXT.replace("Nom;Coût", " NOM_UNITE ;Cout (mana)"),
        "Prix;Name\n8;Météores\nPrix;Name\n12;Œuf d’éternité",
        'Nom;Coût\n"Météores";="8"\n"Œuf d’éternité"; "12"',
        "| **Nom** | Coût |\n|:--|--:|\n| Météores | 8 |\n| *Œuf d’éternité* | 12 |",
        "[table]\n[tr][th]Nom[/th][th]Coût[/th][/tr]\n[tr][td]Météores[/td][td]8[/td][/tr]\n"
        "[tr][td][b]Œuf d’éternité[/b][/td][td]12[/td][/tr]\n[/table]",
        "Météores;8\nŒuf d’éternité;12",
    ],
)
def test_the_layout_of_a_table_does_not_change_its_values(text):
    assert values_in(text) == VALUES


@pytest.mark.parametrize("workbook", [xlsx(Sorts=[["Mes sorts"], [], *CELLS]), ods(CELLS)], ids=len)
def test_a_workbook_reads_like_its_text(workbook):
    assert values_in(workbook) == VALUES


def test_the_sheet_with_headings_is_read_and_the_others_are_named():
    workbook = xlsx(Notes=[["À relire"]], Sorts=CELLS, Vide=[])
    assert values_in(workbook) == VALUES
    [note] = from_bytes(workbook, COLUMNS).notes
    assert note.message.values == {"sheet": "Sorts", "others": ["Notes"]}


def test_every_row_is_accounted_for_under_its_own_line_number():
    table = table_in('Titre\n\nNom;Coût\n"Sur deux\nlignes";1\nTotal Recall;2\nTOTAL :;3')
    assert [(row.number, row.kind) for row in table.rows] == [
        (1, "title"),
        (3, "headings"),
        (4, "data"),
        (6, "data"),
        (7, "total"),
    ]


def test_an_unclosed_quote_swallows_no_other_row():
    assert [row["cost"] for row in values_in('Nom;Coût\n"Météores;8\nSéisme;4')] == ["8", "4"]


def test_a_heading_with_a_typo_is_recognised():
    assert values_in("Nom;Dificulte\nSéisme;4") == [{"name": "Séisme", "difficulty": "4"}]


def test_a_column_that_is_left_out_is_reported():
    [note] = column_notes(table_in("Nom;Coût;Peint\nSéisme;4;oui"))
    assert note.message.values == {"place": 3, "heading": "Peint"}


def test_a_player_can_say_what_each_column_holds():
    mapping = Mapping(table_in(TEXT).signature, ["name", "difficulty"])
    assert values_in(TEXT, mapping)[0] == {"name": "Météores", "difficulty": "8"}


def test_a_mapping_lapses_when_the_headings_change():
    mapping = Mapping(table_in(TEXT).signature, ["name", "difficulty"])
    assert values_in("Coût;Nom\n8;Météores", mapping) == VALUES[:1]


def test_prose_with_commas_is_not_a_table():
    assert table_in("12 Conscrits, infanterie, 210 PA\n3 Cavaliers, rang 2, 300 PA") is None


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2", "@SUM(A1)", "'=1+1"])
def test_a_formula_is_written_as_text_and_read_back_as_typed(name):
    data = spreadsheet_bytes([["Nom", "Coût"], [name, 1]])
    assert data.decode("utf-8-sig").splitlines()[1] == f"'{name};1"
    assert values_in(data)[0]["name"] == name


@pytest.mark.parametrize(
    "text", ["1080", "1 080", "1\u202f080", "1\xa0080", "1.080", "1,080", "1'080", "1.080,00"]
)
def test_thousands_may_be_grouped(text):
    assert whole_number(text) == 1080


@pytest.mark.parametrize("text", ["12,5", "1 08", "-3", "douze", "", "1e99", "9" * 5000], ids=len)
def test_anything_else_is_not_a_whole_number(text):
    assert whole_number(text) is None
