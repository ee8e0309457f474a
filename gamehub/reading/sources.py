"""Whatever was pasted or uploaded, as text that a player can read and correct."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from gamehub.reading import limits
from gamehub.reading.columns import Column, Headings
from gamehub.reading.documents import is_json
from gamehub.reading.encodings import decode, tidy
from gamehub.reading.limits import Unreadable
from gamehub.reading.separators import Record, join
from gamehub.reading.tables import Mapping, header_of
from gamehub.reading.words import shortened
from gamehub.reading.workbooks import Sheet, is_workbook, read_workbook
from rules.notes import Note
from rules.wording import Phrase

OTHER_SHEETS = Phrase(
    "file.other-sheets",
    en="Only the sheet “{sheet}” was read. To import another ({others}), paste its cells.",
    fr="Seule la feuille « {sheet} » a été lue. Pour en importer une autre ({others}), "
    "collez ses cellules.",
)

_FENCE = re.compile(r"^ {0,3}(```\w*|\[/?code\])[ \t]*(?=\r?$)", re.MULTILINE | re.IGNORECASE)
_COMMENT = re.compile(r"^[ \t]*(//|#).*", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    text: str
    mapping: Mapping | None = None
    notes: list[Note] = field(default_factory=list)


def from_text(text: str, mapping: Mapping | None = None) -> Source:
    if len(text) > limits.MOST_CHARACTERS:
        raise Unreadable(limits.TOO_LONG(most=limits.MOST_CHARACTERS))
    # Chats put a pasted file in a code block. Emptying these lines keeps the others' numbers.
    text = _FENCE.sub("", text.lstrip("\ufeff"))
    if is_json(document := _COMMENT.sub("", text)):
        return Source(document)
    text = tidy(text).rstrip()
    if not text:
        raise Unreadable(limits.EMPTY())
    limits.check_rows(text.count("\n") + 1)
    return Source(text, mapping)


def from_bytes(data: bytes, columns: Sequence[Column]) -> Source:
    """A file's text. A workbook gives the sheet that names most of these columns, with tabs."""
    limits.check_size(len(data))
    if not is_workbook(data):
        return from_text(decode(data))
    sheets = read_workbook(data)
    if not sheets:
        raise Unreadable(limits.EMPTY())
    headings = Headings(columns)
    sheet = max(sheets, key=lambda sheet: _score(sheet, headings))
    limits.check_rows(len(sheet.rows))
    limits.check_columns(len(sheet.rows[0]))
    others = [shortened(other.name) for other in sheets if other is not sheet]
    message = OTHER_SHEETS(sheet=shortened(sheet.name), others=others[:10])
    notes = [Note(level="warning", message=message)] if others else []
    return Source(from_text(_as_text(sheet)).text, notes=notes)


def _score(sheet: Sheet, headings: Headings) -> int:
    records = [Record(number, row) for number, row in enumerate(sheet.rows, 1) if any(row)]
    return header_of(records, headings)[0]


def _as_text(sheet: Sheet) -> str:
    if all(sum(map(bool, row)) < 2 for row in sheet.rows):
        # Lines that were pasted into one column are still lines.
        return "\n".join("".join(row) for row in sheet.rows)
    return join(sheet.rows, "\t")
