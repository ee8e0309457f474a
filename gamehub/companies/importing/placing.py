"""Gives each item its place, from the headings and the lines above it."""

import re
from dataclasses import dataclass, field, replace

from gamehub.companies.importing import titles
from gamehub.companies.importing.assembly import Assembly
from gamehub.companies.importing.items import Item
from gamehub.companies.importing.lines import Said
from gamehub.companies.importing.values import is_one_of, names_in
from gamehub.companies.importing.vocabulary import items_vocabulary
from gamehub.reading.preview import ROW_KINDS, Line
from gamehub.reading.tables import is_total
from gamehub.reading.words import fold
from rules.layout import COUNT, POINTS, POINTS_LIMIT, Part
from rules.wording import Text

HEADING = Text(en="Heading", fr="Intertitre")
REMARK = Text(en="Remark, not imported", fr="Remarque, non importée")

_REMARKS = ["joueur", "player", "auteur", "author", "date", "version", "tournoi", "event"]
_PRICE = r"\d[\d ]*(pa|ap|pts?|points?)"
_IN_ALL = "soit|ce qui fait|en tout|au total|total|in all|in total|that s|that makes"
_BARE_TOTAL = re.compile(
    rf"(({_IN_ALL}) )?{_PRICE}( {_PRICE}| \d[\d ]*)?( ({_IN_ALL}))?|(({_IN_ALL}) )?\d[\d ]*"
)
_LEFT_OVER = re.compile(
    r"(il )?(me )?(reste|restant|remaining|left) \d.*|\d[\d ]*\w* (restants?|remaining|left)"
    r"|vide|libre|aucune?|rien|empty|none"
)
_NUMBERING = r"(\d+\w{0,3} |(premiere|deuxieme|seconde?|troisieme|first|third) )?"
_NUMBER = rf"( n| no)?( \d+| [ivx]+| [a-f])?( {_PRICE})?"


@dataclass
class Placer:
    assembly: Assembly
    started: bool = False
    """Whether a unit has been read."""
    heading: Item | None = None
    _holders: list[tuple[Item, Part]] = field(default_factory=list)
    """The latest unit, then its latest Incarné."""

    @property
    def company(self) -> Part:
        return self.assembly.layout.company

    def read_context(self, item: Item) -> bool:
        """Deals with a total, a heading or a fact of the whole list. False for anything else."""
        text, label = item.bare.text, re.split(r"[:=(]", item.bare.text)[0]
        if '"' in label:
            return False
        about = titles.read_labelled(text, self.company)
        if is_total(label) or is_total(text) or (self.started and self._is_sum(item)):
            self.read_total(text, item.line)
        elif self._is_remark(text, label):
            item.line.outcome, item.line.kind = "context", REMARK
        elif about and not (self.started and item.said.facts.keys() - about.facts.keys()):
            self.assembly.describe_company(about, item.line)
        elif self._is_heading(item):
            item.line.outcome, item.line.kind = "context", HEADING
            self.heading = item
            self._holders = [held for held in self._holders if item.is_under(held[0])]
        else:
            return False
        return True

    def read_total(self, text: str, line: Line) -> None:
        figures = titles.stated_points(text)
        if figures and not fold(text).startswith(("sous", "sub")):
            self.assembly.totals.append((line, figures[0]))
        out_of = len(figures) == 2 and re.search(r"/|\bsur\b|\bof\b", text)
        if out_of and self.company.fact(POINTS_LIMIT.key):
            self.assembly.describe_company(Said(facts={POINTS_LIMIT.key: str(figures[1])}), line)
        line.outcome, line.kind = "context", ROW_KINDS["total"]

    def add(self, item: Item) -> None:
        holders = [held for held in self._holders if item.is_under(held[0])]
        said = replace(item.said, part=item.said.part or self._announced(holders))
        inner = [part for _, holder in reversed(holders) for part in holder.parts]
        part = self.assembly.best_part(said, [*inner, *self.company.descendants()])
        said.facts = self._inherited(part) | said.facts
        # "Sorts : Météores, Séisme" is two spells.
        listed = item.said.part and not part.parts and not said.facts and '"' not in item.bare.text
        for name in (listed and names_in(said.name)) or [said.name]:
            self.assembly.add(replace(said, name=name), part, item.line)
        self._holders = [held for held in holders if part in held[1].descendants()]
        self._holders.append((item, part))
        self.started = True

    def _announced(self, holders: list[tuple[Item, Part]]) -> Part | None:
        """The part that a heading such as "Incarnés" gives to the lines below it."""
        part = self.heading.said.part if self.heading else None
        if part is None or any(held is part for _, held in holders):
            return None
        if holders or part in self.company.parts:
            return part
        if self.heading and self.heading.bare.indent:
            return None
        # They stand apart from the units, so they do not join the last one.
        self.assembly.close()
        return part

    def _inherited(self, part: Part) -> dict[str, str]:
        facts = self.heading.said.facts if self.heading else {}
        return {k: v for k, v in facts.items() if part.fact(k) and k not in (COUNT.key, POINTS.key)}

    def _is_remark(self, text: str, label: str) -> bool:
        labelled = label != text and is_one_of([*_REMARKS, *self.assembly.layout.remarks], label)
        return labelled or bool(_LEFT_OVER.fullmatch(fold(text)))

    def _is_sum(self, item: Item) -> bool:
        words = fold(item.bare.text)
        only_points = not item.said.name and item.said.facts.keys() == {POINTS.key}
        return (only_points and not item.said.part) or bool(_BARE_TOTAL.fullmatch(words[:40]))

    def _is_heading(self, item: Item) -> bool:
        said, groups = item.said, "|".join(["groupe", "group", *self.assembly.layout.groups])
        if re.fullmatch(rf"{_NUMBERING}({groups})s?{_NUMBER}", fold(item.bare.text)):
            return True
        first, *others = re.split(r"\s\s", item.bare.text)
        names = [*titles.NAME.words, *(self.company.parts[0].term.words if others else [])]
        if not self.started and is_one_of(names, first):
            return not said.facts and not item.bare.bullet
        if said.name:
            ends_like_one = item.bare.heading or item.bare.text.endswith(":")
            return self.started and not said.facts and ends_like_one
        facts = items_vocabulary(self.company).facts
        sorts = [key for key in said.facts if facts[key].kind != "number" or facts[key].stars]
        return bool(said.part) or not all(map(self.company.fact, sorts))
