"""How the names that players type are matched with the rulebook's."""

import re
import unicodedata

from rules.entries import Rule

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": " "})
_ARTICLES = {"l", "le", "la", "les", "the"}


def plain(name: str) -> str:
    """A name without its case, accents, articles, plurals or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LIGATURES))
    words = re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return " ".join(word.removesuffix("s") for word in words if word not in _ARTICLES)


def is_named(rule: Rule, name: str) -> bool:
    return plain(name) in map(plain, [rule.slug, rule.name.fr, rule.name.en, *rule.aliases])


def mentions(typed: str, name: str) -> bool:
    """Whether "Irix la Sibylle" is about "Irix"."""
    return f" {plain(name)} " in f" {plain(typed)} "
