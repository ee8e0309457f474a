"""The one way in. The preview, the import and the API all call `read_list`."""

from dataclasses import dataclass

from pydantic import ValidationError

from gamehub.companies.importing import titles
from gamehub.companies.importing.assembly import Assembly
from gamehub.companies.importing.documents import read_document
from gamehub.companies.importing.posts import read_post
from gamehub.companies.importing.rows import columns_of, read_rows
from gamehub.reading.columns import Column
from gamehub.reading.documents import invalid, is_json, read_json
from gamehub.reading.limits import TOO_LONG, Unreadable
from gamehub.reading.preview import Line, Preview, column_notes
from gamehub.reading.sources import Source
from gamehub.reading.tables import read_table
from rules.companies import Company
from rules.entries import Rulebook
from rules.game import Game
from rules.layout import outline
from rules.notes import Note
from rules.registry import GAMES
from rules.wording import Language, Phrase, Text

MOST_CHARACTERS = 100_000
"""A long list has 3,000. Each word is weighed, so this is lower than a file's own limit."""
USUAL_GAME = next(iter(GAMES.values()))
DEFAULT_NAME = Text(en="Imported list", fr="Liste importée")
NOTHING_FOUND = Phrase(
    "import.nothing-found",
    en="No list was found. Write one unit a line, such as “12 Conscrits - 210 pts”, "
    "or use a table with a Name column.",
    fr="Aucune liste n'a été trouvée. Écrivez une unité par ligne, comme « 12 Conscrits - 210 PA »,"
    " ou utilisez un tableau avec une colonne Nom.",
)
OTHER_TOTAL = Phrase(
    "import.other-total",
    en="The list states a total of {stated}, but the lines that were read add up to {found}.",
    fr="La liste annonce un total de {stated}, mais les lignes lues font {found}.",
)


@dataclass(frozen=True)
class Reading:
    company: Company | None
    """None when no list was found. The preview still says what became of each line."""
    preview: Preview


def columns_for(game: Game) -> list[Column]:
    return columns_of(game.layout.company)


def read_list(source: Source, game: Game, rulebook: Rulebook, language: Language) -> Reading:
    """A list of the game that the source names, or else of this one. Raises `Unreadable`."""
    if is_json(source.text):
        company, notes = read_document(read_json(source.text))
        return Reading(company, Preview(_lines_of(company), notes))
    if len(source.text) > MOST_CHARACTERS:
        raise Unreadable(TOO_LONG(most=MOST_CHARACTERS))
    stated = titles.stated_game(source.text)
    game = stated or game
    assembly = Assembly(game.layout, DEFAULT_NAME.read(language))
    if table := read_table(source.text, columns_for(game), source.mapping):
        preview = Preview(read_rows(table, assembly), source.notes + column_notes(table), table)
    else:
        preview = Preview(read_post(source.text, assembly), list(source.notes))
    if not preview.read_count and not (stated and assembly.is_named):
        preview.notes.insert(0, Note(level="error", message=NOTHING_FOUND()))
        return Reading(None, preview)
    return Reading(_finish(assembly, game, rulebook), preview)


def _finish(assembly: Assembly, game: Game, rulebook: Rulebook) -> Company:
    try:
        company = game.company_model.model_validate(assembly.document)
    except ValidationError as error:
        raise invalid(error) from error
    if game.layout.complete:
        game.layout.complete(company, rulebook)
    if assembly.totals:
        found = company.check(rulebook).points
        line, stated = assembly.totals[-1]
        # Some lists total each banner, and never the whole.
        if found not in (stated, sum(total for _, total in assembly.totals)):
            line.remark("warning", OTHER_TOTAL(stated=stated, found=found))
    return company


def _lines_of(company: Company) -> list[Line]:
    layout = GAMES[company.game].layout
    return [
        Line(
            number=None,
            source="",
            outcome="read" if entry.depth else "context",
            kind=entry.part.term.label,
            name=entry.name,
            facts=[layout.describe(fact, value) for fact, value in entry.values.items()],
            nested=entry.depth > 1,
        )
        for entry in outline(company, layout.company)
    ]
