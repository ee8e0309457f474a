"""Builds a company from what its lines say, and tells each line what became of it."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from gamehub.companies.importing.lines import Said
from gamehub.companies.importing.values import usual_part, value_of
from gamehub.reading.limits import Unreadable
from gamehub.reading.preview import Line
from gamehub.reading.words import is_blank, shortened
from rules.layout import COUNT, POINTS, PRICE_EACH, Fact, Layout, Part
from rules.wording import Phrase

NOT_UNDERSTOOD = Phrase(
    "import.not-understood",
    en="“{words}” was not understood, and is left out.",
    fr="« {words} » n'a pas été compris, et n'est pas importé.",
)
BAD_VALUE = Phrase(
    "import.bad-value",
    en="{fact}: “{words}” is not a possible value, and is left out.",
    fr="{fact} : « {words} » n'est pas une valeur possible, et n'est pas importé.",
)
NO_SUCH_FACT = Phrase(
    "import.no-such-fact",
    en="{fact} (“{words}”) does not apply to this kind of line ({part}), and is left out.",
    fr="{fact} (« {words} ») ne s'applique pas à ce type de ligne ({part}), et n'est pas importé.",
)
BAD_NAME = Phrase(
    "import.bad-name",
    en="Not imported: it needs a name, of 120 characters at most.",
    fr="Ligne non importée : il lui faut un nom, de 120 caractères au plus.",
)
NO_HOLDER = Phrase(
    "import.no-holder",
    en="Not imported: move it under the line that it belongs to ({holder}).",
    fr="Ligne non importée : placez-la sous celle à laquelle elle se rattache ({holder}).",
)
ALONE = Phrase(
    "import.alone",
    en="{name} is listed alone. To join a unit, move this line under it.",
    fr="{name} figure à part. Pour rejoindre une unité, placez cette ligne sous celle-ci.",
)
TOO_MANY = Phrase(
    "import.too-many",
    en="Line {line} goes past the limit of {most} lines of this kind ({part}).",
    fr="La ligne {line} dépasse la limite de {most} lignes de ce type ({part}).",
)


@dataclass
class Draft:
    part: Part
    document: dict[str, Any]
    made_up: bool = False
    """Whether it only holds something that was listed alone."""


@dataclass
class Assembly:
    layout: Layout
    default_name: str
    totals: list[tuple[Line, int]] = field(default_factory=list)
    """The totals that the list states."""
    _open: list[Draft] = field(init=False)
    """The company, then its latest unit, then that unit's latest Incarné."""

    def __post_init__(self) -> None:
        self._open = [Draft(self.layout.company, {})]

    @property
    def document(self) -> dict[str, Any]:
        return {"name": self.default_name} | self._open[0].document

    @property
    def is_named(self) -> bool:
        return "name" in self._open[0].document

    def describe_company(self, said: Said, line: Line) -> None:
        company = self._open[0]
        line.outcome, line.kind = "context", company.part.term.label
        if said.name:
            line.name = company.document["name"] = shortened(said.name, 120)
        self._fill(company, said, line)

    def add(self, said: Said, part: Part, line: Line) -> None:
        if not said.name.strip() or len(said.name) > 120:
            line.remark("error", BAD_NAME())
            return
        if not self._reach_holder(part, said, line):
            return
        draft = self._append(Draft(part, {"name": said.name, **part.fixed}), line)
        line.outcome, line.kind, line.nested = "read", part.term.label, len(self._open) > 2
        line.name = f"{line.name}, {said.name}" if line.name else said.name
        self._fill(draft, said, line)

    def close(self) -> None:
        """What follows belongs to none of the lines above."""
        del self._open[1:]

    def best_part(self, said: Said, parts: list[Part]) -> Part:
        """The one that the line names, or else the first with a place for most of its facts."""
        keys = [key for key, value in said.facts.items() if (key, value) != (COUNT.key, "1")]
        usual = usual_part(said.name, self.layout.company) if len(self._open) > 1 else None
        fitting = max(parts, key=lambda part: sum(part.fact(key) is not None for key in keys))
        return said.part or usual or fitting

    def _reach_holder(self, part: Part, said: Said, line: Line) -> bool:
        company = self.layout.company
        holder = next(p for p in (company, *company.descendants()) if part in p.parts)
        for depth, draft in enumerate(self._open):
            if draft.part is holder and not draft.made_up:
                del self._open[depth + 1 :]
                return True
        if part.alone is None:
            line.remark("error", NO_HOLDER(holder=holder.term.label))
            return False
        self.close()
        self._append(Draft(holder, {"name": said.name, **part.alone}, made_up=True), line)
        line.remark("warning", ALONE(name=said.name))
        return True

    def _append(self, draft: Draft, line: Line) -> Draft:
        holder = self._open[-1]
        siblings = holder.document.setdefault(draft.part.within, [])
        for bound in holder.part.model.model_fields[draft.part.within].metadata:
            if len(siblings) == getattr(bound, "max_length", None):
                label = draft.part.term.label
                raise Unreadable(TOO_MANY(line=line.number, most=len(siblings), part=label))
        siblings.append(draft.document)
        self._open.append(draft)
        return draft

    def _fill(self, draft: Draft, said: Said, line: Line) -> None:
        # A "Faction" column describes the whole company, whichever row it is on.
        owners = [draft, *(held for held in self._open[-2:] if held.made_up), self._open[0]]
        order = {fact.key: place for place, fact in enumerate(draft.part.facts)}
        facts = _with_price(said.facts)
        for key in sorted(facts, key=lambda key: order.get(key, len(order))):
            words = facts[key]
            owner = next((owner for owner in owners if owner.part.fact(key)), None)
            if owner and (fact := owner.part.fact(key)):
                self._set(owner, fact, words, line)
            elif not _goes_without_saying(fact := self._any_fact(key), words):
                label, part = fact.term.label, draft.part.term.label
                line.remark("warning", NO_SUCH_FACT(fact=label, words=shortened(words), part=part))
        if said.leftovers:
            words = ", ".join(map(shortened, said.leftovers))
            line.remark("warning", NOT_UNDERSTOOD(words=shortened(words, 200)))

    def _set(self, draft: Draft, fact: Fact, words: str, line: Line) -> None:
        value = value_of(fact, words)
        if value is None or not _accepts(draft.part, fact, value):
            if not is_blank(words):
                line.remark("warning", BAD_VALUE(fact=fact.term.label, words=shortened(words)))
        elif value is not False:
            _put(draft.document, fact.key, value)
            line.facts.append(self.layout.describe(fact, value))

    def _any_fact(self, key: str) -> Fact:
        return next(fact for p in self.layout.company.descendants() if (fact := p.fact(key)))


def _with_price(facts: dict[str, str]) -> dict[str, str]:
    """Works out the points of "12 Conscrits à 17 PA chacun"."""
    others = {key: words for key, words in facts.items() if key != PRICE_EACH.key}
    if others == facts or POINTS.key in facts:
        return others
    each = value_of(POINTS, facts[PRICE_EACH.key])
    count = value_of(COUNT, facts.get(COUNT.key, "1"))
    return facts if each is None or count is None else others | {POINTS.key: str(each * count)}


def _goes_without_saying(fact: Fact, words: str) -> bool:
    """Such as an Incarné's count of 1, or "non" in a unit's Commandant column."""
    return is_blank(words) or value_of(fact, words) in ((0, 1) if fact is COUNT else (0,))


def _accepts(part: Part, fact: Fact, value: Any) -> bool:
    trial = {"name": "?"}
    _put(trial, fact.key, value)
    try:
        part.model.model_validate(trial)
    except ValidationError:
        return False
    return True


def _put(document: dict[str, Any], key: str, value: Any) -> None:
    *path, last = key.split(".")
    for step in path:
        document = document.setdefault(step, {})
    document[last] = value
