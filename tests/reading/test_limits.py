from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub.reading import limits
from gamehub.reading.documents import read_json
from gamehub.reading.limits import Unreadable
from gamehub.reading.sources import from_bytes
from tests.reading.spreadsheets import xlsx, zipped
from tests.reading.test_tables import CELLS, COLUMNS, table_in

FAR_CORNERS = (
    '<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
)
REFUSED = [
    ("file.empty", b" \r\n"),
    ("file.too-big", b"a" * (limits.MOST_BYTES + 1)),
    ("file.too-long", b"a" * (limits.MOST_CHARACTERS + 1)),
    ("file.too-many-rows", b"a\n" * (limits.MOST_ROWS + 1)),
    ("file.too-many-rows", xlsx(Liste=[[1]] * (limits.MOST_ROWS + 1))),
    ("file.too-many-columns", b"Nom;Prix" + b";x" * limits.MOST_COLUMNS),
    ("file.too-big-unpacked", zipped({"content.xml": " " * (limits.MOST_UNPACKED_BYTES + 1)})),
    ("file.not-text", b"%PDF-1.7"),
    ("file.not-text", bytes(range(256))),
    ("file.not-text", zipped({"word/document.xml": ""})),
    ("file.bad-workbook", xlsx(Liste=CELLS)[:-40]),
    ("file.bad-workbook", xlsx(Liste=FAR_CORNERS)),
]


@pytest.mark.parametrize(("code", "data"), REFUSED, ids=[code for code, _ in REFUSED])
def test_a_refusal_names_its_cause(code, data):
    with pytest.raises(Unreadable) as refusal:
        table_in(data)
    assert refusal.value.note.code == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"a": ' + "[" * 5000, "file.too-deep"),
        ('{"a": 1,\n}', "file.not-json"),
        ("[]", "file.not-an-object"),
        ('{"a": 1, "a": 2}', "file.repeated-field"),
        ('{"a": NaN}', "file.unstorable"),
        ('{"a": "\\u0000"}', "file.unstorable"),
        ('{"a": "\\ud800"}', "file.unstorable"),
        ('{"a": ' + "9" * 5000 + "}", "file.unstorable"),
    ],
    ids=lambda value: value[:20],
)
def test_json_that_cannot_be_kept_is_refused(text, code):
    with pytest.raises(Unreadable) as refusal:
        read_json(text)
    assert refusal.value.note.code == code


def test_brackets_inside_a_string_are_not_nesting():
    assert read_json('{"a": "' + "[" * 99 + '"}') == {"a": "[" * 99}


PIECES = ["Nom", "Coût", "Total", "1 080", *';,|\t"\n\r\\*-=\0é', "[td]", "sep=", "\ufeff"]


@given(st.binary() | st.lists(st.sampled_from(PIECES), min_size=8).map("".join))
def test_any_file_gives_rows_in_order_or_a_refusal(data):
    with suppress(Unreadable):
        numbers = [row.number for row in table.rows] if (table := table_in(data)) else []
        assert numbers == sorted(set(numbers))


@settings(max_examples=12, deadline=None)
@given(place=st.integers(4, 900), byte=st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_gives_text_or_a_refusal(place, byte):
    data = xlsx(Liste=CELLS)
    with suppress(Unreadable):
        assert from_bytes(data[:place] + byte + data[place + len(byte) :], COLUMNS).text
