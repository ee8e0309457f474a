"""A list laid out as a table, with one row for each unit or Incarné."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from gamehub.companies.importing import titles
from gamehub.companies.importing.assembly import Assembly
from gamehub.companies.importing.chatter import is_sentence
from gamehub.companies.importing.items import LONGEST_LINE, Item
from gamehub.companies.importing.lines import Said, read_line
from gamehub.companies.importing.markup import Bare, strip_markup
from gamehub.companies.importing.placing import Placer
from gamehub.companies.importing.values import flag, is_one_of, names_in, value_of
from gamehub.companies.importing.vocabulary import LARGEST_COUNT, Vocabulary, items_vocabulary
from gamehub.reading.columns import Column
from gamehub.reading.preview import ROW_KINDS, Line
from gamehub.reading.tables import Row, Table
from gamehub.reading.words import is_blank, shortened
from rules.layout import COUNT, POINTS, Fact, Part, quoted, term
from rules.wording import Phrase

ROLE = term("Rôle", "Role", "ligne, line, nature, statut")
FOOTNOTE = Phrase(
    "import.footnote",
    en="“{words}” reads like a comment, and is not imported.",
    fr="« {words} » ressemble à un commentaire, et n'est pas importé.",
)


@cache
def columns_of(company: Part) -> list[Column]:
    top = company.parts[0]
    facts = {fact.key: fact for part in (*company.descendants(), company) for fact in part.facts}
    return [
        Column("name", titles.NAME.label, [*titles.NAME.synonyms, *top.term.words, "figurine"]),
        Column("role", ROLE.label, ROLE.synonyms),
        *(Column(key, f.term.label, f.term.synonyms, _fits(f, top)) for key, f in facts.items()),
        *(Column(part.within, part.term.label, part.term.synonyms) for part in top.parts),
        *([Column("total", ROW_KINDS["total"])] if top.fact(POINTS.key) else []),
        Column("company", company.term.label, company.term.synonyms),
        Column("game", titles.GAME.label),
    ]


def _fits(fact: Fact, top: Part) -> Callable[[str], bool] | None:
    """What a table with no headings is searched for: a type, a rank, a count and a price."""
    largest = 3 if fact.stars else {COUNT: LARGEST_COUNT, POINTS: 1_000_000}.get(fact)
    if largest:
        return lambda cell: 0 < (value_of(fact, cell) or 0) <= largest
    if fact.choices and top.fact(fact.key):
        words = [word for name in fact.choices.values() for word in name.words]
        return lambda cell: is_one_of(words, cell)
    return None


def read_rows(table: Table, assembly: Assembly) -> list[Line]:
    placer = Placer(assembly)
    lines = []
    for row in table.rows:
        row = _with_line_total(row)
        lines.append(line := Line.of(row))
        if row.kind == "title":
            _read_title(row, assembly, line)
        elif row.kind == "total" or (row.kind == "data" and _is_sum(row, table)):
            placer.read_total(row.values.get(POINTS.key, ""), line)
        elif row.kind == "data":
            lines += _read_data(row, table, placer, line)
    return lines


def _with_line_total(row: Row) -> Row:
    """Beside a Total column, Points may be the price of one model."""
    values = dict(row.values)
    total = values.pop("total", "")
    each, count = (value_of(fact, values.get(fact.key, "")) for fact in (POINTS, COUNT))
    if total and (each is None or each * (count or 1) == value_of(POINTS, total)):
        values[POINTS.key] = total
    return replace(row, values=values)


def _read_title(row: Row, assembly: Assembly, line: Line) -> None:
    company = assembly.layout.company
    first, *others = [strip_markup(cell[:LONGEST_LINE]).text for cell in row.cells if cell]
    rest = " - ".join(others)
    said = titles.read_labelled(f"{first.rstrip(' :')} : {rest}" if rest else first, company)
    if said is None:
        said = titles.read_title(" - ".join([first, *others]), company)
        is_remark = (":" in first or others) and not said.facts
        said.name = "" if assembly.is_named or is_remark else said.name
    if said.name or said.facts:
        assembly.describe_company(said, line)


def _is_sum(row: Row, table: Table) -> bool:
    return row is table.rows[-1] and row.values.keys() - {COUNT.key} == {POINTS.key}


def _read_data(row: Row, table: Table, placer: Placer, line: Line) -> list[Line]:
    """Reads the row into its line, and returns a line for each Incarné named in a cell."""
    company, values = placer.company, dict(row.values)
    name, role = values.pop("name", ""), values.pop("role", "")
    held = {part: values.pop(part.within, "") for part in company.parts[0].parts}
    values.pop("game", None)
    if list_name := values.pop("company", ""):
        placer.assembly.describe_company(Said(list_name), Line(row.number, ""))
    if is_one_of(company.term.words, role):
        placer.assembly.describe_company(Said(name, facts=values), line)
        return []
    if sum(map(bool, row.cells)) == 1 and _read_aside(Item.of(row.text, line, company), placer):
        return []
    item = Item.of(name, line, company)
    if role or not (item.said.name and (table.guessed or item.bare.attaches)):
        item = Item(Bare(quoted(name)), Said(name), line)
    item.said.facts |= values
    _read_role(role, item.said, company)
    item.said.part = next((part for part, cell in held.items() if flag(cell)), item.said.part)
    placer.add(item)
    return list(_read_held(held, line, placer)) if line.outcome == "read" else []


def _read_aside(item: Item, placer: Placer) -> bool:
    """A row of one cell may be a heading or a footnote."""
    if placer.read_context(item):
        return True
    if is_sentence(item.bare.text):
        item.line.remark("warning", FOOTNOTE(words=shortened(item.bare.text)))
    return item.is_settled


def _read_held(cells: dict[Part, str], line: Line, placer: Placer) -> Iterator[Line]:
    for part, cell in cells.items():
        for words in names_in(cell) if flag(cell) is None and not is_blank(cell) else []:
            item = Item.of(words, Line(line.number, words), placer.company)
            placer.assembly.add(item.said, part, item.line)
            yield item.line


def _read_role(role: str, said: Said, company: Part) -> None:
    """ "Incarné" or "Commandant" may stand in the role's column, or in the type's."""
    vocabulary = items_vocabulary(company)
    cells = [] if is_blank(role) else [role]
    for key, words in list(said.facts.items()):
        fact = vocabulary.facts.get(key)
        if fact and fact.choices and not fact.others:
            told = read_line(words[:LONGEST_LINE], vocabulary)
            if value_of(fact, words) is not None:
                said.facts = _rank_in(words, vocabulary) | said.facts
            elif not told.name and (told.part or told.facts):
                cells.append(said.facts.pop(key))
    for cell in cells:
        told = read_line(cell[:LONGEST_LINE], vocabulary)
        said.part = told.part or said.part
        said.facts = told.facts | said.facts
        said.leftovers += filter(None, [told.name, *told.leftovers])


def _rank_in(type_cell: str, vocabulary: Vocabulary) -> dict[str, str]:
    """ "Cavalerie 2" holds a rank too."""
    told = read_line(f"{quoted('?')} ({type_cell[:LONGEST_LINE]})", vocabulary)
    return {key: words for key, words in told.facts.items() if key == vocabulary.rank}
