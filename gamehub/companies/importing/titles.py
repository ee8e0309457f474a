"""What a list says about itself: its title, "Faction : Griffon", its game and its total."""

import re

from gamehub.companies.importing.lines import Said
from gamehub.companies.importing.markup import QUOTED, strip_markup, unquoted
from gamehub.companies.importing.values import is_one_of, value_of
from gamehub.companies.importing.vocabulary import Token, title_vocabulary
from gamehub.reading.words import fold, whole_number
from rules.game import Game
from rules.layout import POINTS, POINTS_LIMIT, Fact, Part, term
from rules.registry import GAMES

GAME = term("Jeu", "Game")
NAME = term(
    "Nom",
    "Name",
    "nom de l'unité, unit name, désignation, intitulé, libellé, profil, profile, carte, card",
)
_LABELLED = re.compile(r"([^:=\d\"]{2,30}?)\s*[:=]\s*(\S.*)", re.DOTALL)
_TITLE_WORDS = set("voici liste list armee army compagnie company ma my de d du en a of".split())  # noqa: SIM905
_FORMATS = range(100, 20_001, 50)
_NUMBER = re.compile(r"\d{1,3}(?:[\s.,'’]\d{3})+(?!\d)|\d+")


def stated_game(text: str) -> Game | None:
    """The game that the first lines name: "Jeu : Battleground", or a cell of its own."""
    names = {fold(word): game for game in GAMES.values() for word in (game.slug, game.name)}
    lines = [strip_markup(line[:1000]).text for line in text.split("\n", 12)[:12]]
    labelled = [pair[2] for line in lines if (pair := _labelled(line, GAME.words))]
    cells = [cell for line in lines for cell in reversed(re.split(r"[;,\t|]", line))]
    return next((names[fold(word)] for word in labelled + cells if fold(word) in names), None)


def names_the_game(text: str) -> bool:
    return _labelled(text, GAME.words) is not None


def read_labelled(text: str, company: Part) -> Said | None:
    """ "Faction : Griffon", or None if the line is not about the whole list."""
    if names_the_game(text):
        return Said()
    if pair := _labelled(text, [*company.term.words, *NAME.words[:2]]):
        # "Armée : Griffon" gives the faction, and leaves the name to another line.
        return read_title(pair[2], company, is_named=True)
    for fact in company.facts:
        synonyms = POINTS.term.words if fact is POINTS_LIMIT else []
        if pair := _labelled(text, [*fact.term.words, *synonyms]):
            several = read_title(text, company).facts
            return Said(facts=several if len(several) > 1 else {fact.key: unquoted(pair[2])})
    return None


def read_title(text: str, company: Part, is_named: bool = False) -> Said:
    """ "Garde du col - Griffon - 2000 PA". With no name of its own, the whole title is the name."""
    if re.fullmatch(QUOTED, text):
        return Said(name=unquoted(text))
    said, kept = Said(), []
    for segment in _split(title_vocabulary(company).tokens(text)):
        # "Liste Griffon" tells the faction, and "Tueurs de Dragon" does not.
        own_words = any(_is_own_word(token) for token in segment)
        facts = [t for t in segment if t.kind == "figure" or (t.kind != "word" and not own_words)]
        for token in facts:
            _record(token, said, company)
        kept += [token for token in segment if own_words and token not in facts]
    if not (kept and said.facts):
        return Said("" if is_named and said.facts else text.rstrip(" :"), facts=said.facts)
    name = text[kept[0].start : kept[-1].end]
    said.name = unquoted(name + ")" if name.count("(") > name.count(")") else name)
    return said


def stated_points(text: str) -> list[int]:
    """The figures of "Total : 1 990 / 2 000 PA"."""
    numbers = map(whole_number, _NUMBER.findall(text))
    return [number for number in numbers if number is not None]


def _labelled(text: str, labels: list[str]) -> re.Match[str] | None:
    pair = _LABELLED.fullmatch(text)
    return pair if pair and is_one_of(labels, pair[1]) else None


def _split(tokens: list[Token]) -> list[list[Token]]:
    segments: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == "separator":
            segments.append([])
        else:
            segments[-1].append(token)
    return segments


def _is_own_word(token: Token) -> bool:
    return token.kind == "word" and fold(token.value) not in _TITLE_WORDS


def _record(token: Token, said: Said, company: Part) -> None:
    fact = token.meaning
    if fact is POINTS or token.kind == "number":
        # A year is not a format: formats are round.
        if company.fact(POINTS_LIMIT.key) and (fact or value_of(POINTS, token.value) in _FORMATS):
            said.facts[POINTS_LIMIT.key] = token.value
    elif isinstance(fact, Fact):
        said.facts[fact.key] = unquoted(token.value)
