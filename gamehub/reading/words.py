"""Words and numbers, as people type them."""

import re
import unicodedata
from decimal import Decimal

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_GROUPED = re.compile(r"([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?")
_PLAIN = re.compile(r"\d+(?:[.,]\d*)?(?:[eE][+-]?\d{1,2})?")
_BLANKS = {"", "-", "--", "–", "—", "/", "?", "n/a", "na", "#n/a", "null", "none", "nan", "\\n"}


def fold(text: str) -> str:
    """The words of a text, without case, accents or punctuation: "Coût (PA)" is "cout pa"."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or holds one of the marks that mean "nothing here"."""
    return cell.strip().lower() in _BLANKS


def whole_number(text: str) -> int | None:
    """1080 from "1 080", "1.080", "1,080" or "1080,00". None if it is not a whole number."""
    text = " ".join(text.split()).removeprefix("+").removeprefix("'")
    if len(text) > 24:
        return None
    # Nothing in these games has decimals, so three digits after a point are thousands.
    if grouped := _GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", grouped[1]))
    if _PLAIN.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        if number < 10**15 and number == int(number):
            return int(number)
    return None


def shortened(text: str, length: int = 60) -> str:
    """A user's words, cut to fit inside a message."""
    return text if len(text) <= length else text[: length - 1] + "…"
