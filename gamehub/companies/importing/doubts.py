"""Checks a finished reading, however it was reached, and warns each line that is in doubt."""

import re
from statistics import median

from gamehub.companies.importing.assembly import NOT_UNDERSTOOD, label_of
from gamehub.companies.importing.items import UNITS, Item, Role
from gamehub.companies.importing.judging import Verdict
from gamehub.companies.importing.shorthand import SPELT
from gamehub.companies.importing.titles import NUMBER
from gamehub.companies.importing.vocabulary import JOINTS, LARGEST_COUNT
from gamehub.reading.words import is_one_of, shortened
from rules.layout import COUNT, POINTS
from rules.table.names import fold
from rules.wording import Message, Phrase

UNSURE = Phrase(
    "import.unsure",
    en="This line could be read another way ({other}). Check it.",
    fr="Cette ligne pourrait se lire autrement ({other}). Vérifiez-la.",
)
UNMARKED = Phrase(
    "import.unmarked",
    en="Only its position says that “{name}” is an Incarné. Check it.",
    fr="Seule sa position indique que « {name} » est un Incarné. Vérifiez-le.",
)
UNPRICED = Phrase(
    "import.unpriced",
    en="No price was found for “{name}”, though the other lines have one.",
    fr="Aucun prix n'a été trouvé pour « {name} », alors que les autres lignes en ont un.",
)
ODD = Phrase(
    "import.odd-line",
    en="“{name}” may hold more than a name. Check it.",
    fr="« {name} » contient peut-être plus qu'un nom. Vérifiez.",
)
UNLIKE = Phrase(
    "import.unlike",
    en="“{name}” is unlike the other lines. Check what it is, and its figures.",
    fr="« {name} » ne ressemble pas aux autres lignes. Vérifiez sa nature et ses chiffres.",
)
ADDED = Phrase(
    "import.added",
    en="Its price is added to that of {unit}.",
    fr="Son prix s'ajoute à celui de l'unité {unit}.",
)
INCLUDED = Phrase(
    "import.included",
    en="Its price is read as part of that of {name}. If it comes on top, write “+{points}”.",
    fr="Son prix est compté dans celui de {name}. S'il vient en plus, écrivez « +{points} ».",
)
SHARED_PRICE = Phrase(
    "import.shared-price",
    en="The price is read as that of {name} alone, and {unit} has none. Check both.",
    fr="Le prix est lu comme celui de {name} uniquement, et l'unité {unit} n'en a pas. Vérifiez.",
)
PRICE_OR_COUNT = Phrase(
    "import.price-or-count",
    en="{number} is read as a price. If it is a count, write it before the name.",
    fr="{number} est lu comme un prix. Si c'est un effectif, écrivez-le avant le nom.",
)
OTHER_TOTAL = Phrase(
    "import.other-total",
    en="The list states a total of {stated}, but the lines that were read add up to {found}.",
    fr="La liste annonce un total de {stated}, mais les lignes lues font {found}.",
)

_LARGEST_UNIT, _DEAREST_GEAR, _SMALLEST_GAME = 40, 60, 1000
_NO_NAME = re.compile(
    r"\d|[^\w\s'’.,()-]|_|(\s\S+){6}|\s(-|et|and|avec|with)\s|\w\. |^\W|(^| )[a-z]( |$)|[^\w)]$"
)


def tell_doubts(verdict: Verdict) -> None:
    """The first doubt of each line is told. The player's word or a table's settles its role."""
    for item in verdict.items:
        checks = [_of_sum, _of_figures]
        checks += [] if item.is_sure else [_of_price, _of_name, _of_role]
        checks += [] if item.is_sure and verdict.adds_up else [_of_size]
        doubts = (check(item, verdict) for check in checks if not item.line.notes)
        if doubt := next(filter(None, doubts), None):
            item.line.remark("warning", doubt)


def _of_sum(item: Item, verdict: Verdict) -> Message | None:
    stated, sums = item.points, [verdict.total]
    if item.role is Role.TITLE:
        # A round figure is the size of the game.
        stated *= bool(stated % 50 and re.search(r"(?i)\d ?a?p", item.text))
    elif item.role is Role.TOTAL:
        is_last = item is next(e for e in reversed(verdict.items) if e.role is Role.TOTAL)
        is_part = verdict.adds_up or not is_last or re.search("sous|sub|unit", fold(item.text))
        sums = verdict.sums_around(item) if is_part else sums
    else:
        stated *= item.role is Role.HEADING and stated > 9
        sums = verdict.sums_around(item) if stated else sums
    found = min(sums, key=lambda total: abs(total - stated))
    return OTHER_TOTAL(stated=stated, found=found) if stated and stated != found else None


def _of_figures(item: Item, verdict: Verdict) -> Message | None:
    """What no fact, name or sum accounts for: a number, or a mark such as the commander's."""
    said, lost = item.said, list[str]()
    if item.holder and not item.part:
        lost = said.leftovers + NUMBER.findall(said.name) * (item.role is not Role.GEAR)
        lost += [str(item.points)] * (item.role is Role.MODELS and item.points > item.holder.points)
    elif item.role in (Role.TITLE, Role.ABOUT, Role.HEADING, Role.TOTAL):
        counts = [each.count or 1 for each in verdict.paid[:500] if each.role in UNITS]
        kept = [verdict.total, len(counts), len(verdict.paid), sum(counts), *range(10)]
        kept += [item.points] * (item.role is not Role.ABOUT)
        in_name = re.findall(r"\d+" if item.is_sure else r"\b(?:20)?\d\d\b", item.line.name)
        shown = re.findall(r"\d+", " ".join(map(str, [*in_name, *item.line.facts, *kept])))
        if not is_one_of(verdict.names.layout.remarks, re.split("[:=]", item.text)[0]):
            lost = [n for n in NUMBER.findall(item.text) if re.sub(r"\D", "", n) not in shown]
    # "12. Piquiers" is numbered only if an eleventh line is.
    for number in re.findall(r"^0?(\d+)", item.bare.bullet) * (not item.joint and not item.count):
        before = (re.match(rf"0?{int(number) - 1}\D", e.bare.bullet) for e in verdict.items)
        lost += [number] * (int(number) > 1 and not any(before))
    for key in verdict.names.flags_of(item):
        lost += [said.facts[key]] * all(key not in each.said.facts for each in verdict.paid)
    return NOT_UNDERSTOOD(words=shortened(", ".join(lost))) if lost else None


def _of_price(item: Item, verdict: Verdict) -> Message | None:
    """Whether an option's price comes on top is in doubt, unless a sum or a plus settles it."""
    if not (holder := item.holder) or item.is_paid or not item.points or verdict.adds_up:
        return None
    if item.role is Role.DETAILS:
        found = item.former + verdict.options(holder)
        is_explained = item.former in (0, item.points) or found == item.points
        return None if is_explained else OTHER_TOTAL(stated=item.points, found=found)
    if any(each.role is Role.DETAILS and each.points for each in verdict.held[holder][-40:]):
        return None
    if item.role is Role.MORE:
        above = verdict.held[holder][: verdict.held[holder].index(item)]
        may_be_his = not item.known and any(each.role is Role.HERO for each in above)
        return None if item.has_plus and not may_be_his else ADDED(unit=holder.said.name)
    is_among = re.search(f"[(:]|{JOINTS['among']}", item.joint) or item.role is not Role.GEAR
    is_labelled = item.said.part and item.part and not item.part.entry_kind
    return None if is_among or is_labelled else INCLUDED(name=holder.said.name, points=item.points)


def _of_name(item: Item, verdict: Verdict) -> Message | None:
    name = item.said.name
    is_odd = SPELT.get(fold(name).partition(" ")[0], 0) > 1 or _NO_NAME.search(name)
    is_typed = item.is_paid and not item.known and '"' not in item.text
    return ODD(name=name) if is_odd and is_typed and len(verdict.paid) > 1 else None


def _of_role(item: Item, verdict: Verdict) -> Message | None:
    if item.role is Role.HERO:
        is_led = re.search(JOINTS["led"], fold(f"{item.joint} {item.bare.bullet}"))
        is_named = any(each.said.part or each.known for each in (item, *verdict.held[item]))
        has_facts = item.said.facts.keys() - {POINTS.key, COUNT.key}
        if not (is_led or is_named or has_facts or item.section is item.part):
            return UNMARKED(name=item.said.name)
    if rival := verdict.rivals.get(item):
        is_other = label_of(rival) != label_of(item)
        return UNSURE(other=label_of(rival)) if is_other else UNLIKE(name=shortened(item.text))
    return UNSURE(other=verdict.names.units.term.label) if _may_fight(item, verdict) else None


def _may_fight(item: Item, verdict: Verdict) -> bool:
    """A title that is priced like the units below it, or equipment that looks like a fighter."""
    if item.role in (Role.TITLE, Role.ABOUT) and verdict.paid and not item.roles:
        first = verdict.paid[0]
        is_alike = first.paragraph == item.paragraph and first.bare.look == item.bare.look
        is_priced = 0 < item.points < _SMALLEST_GAME and item.points != verdict.total
        return is_alike and is_priced and not first.count and bool(verdict.names.heroes)
    is_unknown = not (item.said.part or item.known or item.usual) and item.said.name[:1].isupper()
    is_apart = "," in item.joint and item.holder and len(verdict.held[item.holder]) == 1
    return (
        item.role is Role.GEAR
        and is_unknown
        and not item.is_paid
        and bool(item.points > _DEAREST_GEAR or (is_apart and not item.said.name.endswith("s")))
    )


def _of_size(item: Item, verdict: Verdict) -> Message | None:
    """A unit with no price, an implausible one, or no count where the others have one."""
    paid, said = verdict.paid[:50], item.said
    if item.role not in UNITS or said.part:
        return None
    if not item.points:
        if beside := [e for e in verdict.held[item] if e.is_paid and e.joint and e.points]:
            return SHARED_PRICE(name=beside[-1].said.name, unit=said.name)
        is_priced = sum(each.points > 0 for each in paid) * 2 >= len(paid) and not verdict.adds_up
        return UNPRICED(name=said.name) if is_priced and POINTS.key not in said.facts else None
    others = [e.points for e in paid if e.points and e.role in UNITS and e is not item]
    ratio, is_counted = (
        item.points / median(others) if others[1:] else 1,
        any(e.count for e in paid),
    )
    # Where nothing is counted, each line is one fighter, and their prices are closer.
    spread = 7 if verdict.names.units.fact(COUNT.key) else 2.5
    is_odd = item.count > _LARGEST_UNIT or item.points < item.count * 2
    if is_counted and said.facts.keys() == {POINTS.key} and not (item.is_sure or item.known):
        if item.points <= LARGEST_COUNT:
            return PRICE_OR_COUNT(number=item.points)
        is_odd = item.usual != "loner" and not any(each.section for each in paid)
    return UNLIKE(name=said.name) if is_odd or not 1 / spread < ratio < spread else None
