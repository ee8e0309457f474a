"""What a list says about itself: its title, "Faction : Griffon", its total, and mere talk."""

import re

from gamehub.companies.importing.grammar import Said
from gamehub.companies.importing.vocabulary import Token, title_vocabulary
from gamehub.reading.values import value_of
from gamehub.reading.words import QUOTED, is_one_of, unquoted, whole_number
from rules.layout import GAME, NAME, POINTS, POINTS_LIMIT, Fact, Part
from rules.table.names import fold

_LABELLED = re.compile(r"([^:=\d\"]{2,30}?)\s*[:=]\s*(\S.*)", re.DOTALL)
_TITLE_WORDS = set("voici liste list armee army compagnie company ma my de d du en a of".split())  # noqa: SIM905
_FORMATS = range(100, 20_001, 50)
NUMBER = re.compile(r"\d{1,3}(?:[\s.,'’]\d{3})+(?!\d)|\d+")
_OPENINGS = (
    "bonjour|bonsoir|salut|coucou|merci|cordialement|a\\+|hello|hi|hey|dear|thanks|cheers|hola"
    "|gracias|ciao|grazie|hallo|danke|(?:kind|best) regards|voici|voilà|here(?: is|.s)|ça fait"
    "|il manque|edit|édit|ps|posté|posted|messages?|posts|inscrit|inscription|joined|citation|quote"
    "|dernière édition|last edited|t[ée]l|page \\d+|sent from|envoyé de|envoyé depuis"
    "|(?:created|exported|scanned) with|scanné avec"
)
_SPEECH = re.compile(
    rf"(?i:^(?:{_OPENINGS})(?![\w-])|\b(?:je|tu|nous|vous|ça|we|you)\s|\b(?:j|c(?=.est)|it(?=.s))['’]|https?://"
    r"|\b(?:a écrit|wrote|said) ?:|\b\d\d?[:h]\d\d\b|\b\d\d?[/.]\d\d[/.](?:20)?\d\d\b)"
    r"|(?:^|[.,] )I(?:['’]\w+)? [a-z]|\?\s+[A-ZÀ-Ý]|[!?]$"
)


def is_talk(text: str, has_figures: bool = True) -> bool:
    """Whether someone is talking, or a forum says who did and when. With no figure, a sentence."""
    is_sentence = re.search(r"[!?]|[.…]$", text) or len(text.split()) > 6
    return bool(_SPEECH.search(text) or (is_sentence and not has_figures))


def names_the_game(text: str) -> bool:
    return _labelled(text, GAME.words) is not None


def described(text: str, company: Part, is_named: bool) -> Said:
    """What a title or a labelled line says of the company. The first name stays."""
    if said := read_labelled(text, company):
        return said
    title = read_title(text, company, is_named)
    if is_named and _LABELLED.fullmatch(text):
        return Said()
    # "Salut, voici ma liste Griffon" tells the faction, and is no name.
    is_greeting = title.facts and is_talk(text.rstrip(" !"))
    return Said(facts=title.facts) if is_greeting or is_named else title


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
            return Said(
                facts=several
                if len(several) > 1 or (fact is POINTS_LIMIT and several)
                else {fact.key: unquoted(pair[2])}
            )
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
    numbers = map(whole_number, NUMBER.findall(text))
    return [number for number in numbers if number is not None]


def limit_in(total: str) -> Said:
    figures = stated_points(total)
    has_limit = len(figures) == 2 and re.search(r"/|\bsur\b|\bof\b", total)
    return Said(facts={POINTS_LIMIT.key: str(figures[1])} if has_limit else {})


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
