"""A line of a forum post without its BBCode, Markdown, HTML and bullet."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

QUOTED = r'"(?:[^"]|"")*+"|«[^«»]*»|“[^“”]*”'

_TAG_NAMES = (
    "b|i|u|s|em|strong|size|colou?r|font|center|left|right|list|ul|ol|li|quote|code|spoiler|url"
    "|h[1-6]|hr|br|p|div|span|table|tr|td|th"
)
_INLINE = re.compile(
    rf"(?P<quoted>{QUOTED})|\\(?P<escaped>[^\w\s]|_)|(?P<entity>&#?\w{{2,8}};)"
    rf"|[\[<]/?(?:{_TAG_NAMES})(?:[ =][^\]>]{{0,200}})?/?[\]>]|`+"
    r"|(?<![\w*\[])(?P<mark>\*{1,3}|_{1,2})(?P<inner>[^\s*_),](?:[^*_]*[^\s*_\\])?)(?P=mark)(?![\w*])",
    re.IGNORECASE,
)
_BULLET = re.compile(
    r"(?:(?:->|=>|[-–—•·▪►▶●○◦+↳└├─→>]+|\[\*\]|\*(?=\s)|\d{1,3}\s?[.)/°](?=\s|[^\W\d]))\s*"
    r"|(?:avec|dont|with)\s+)+",
    re.IGNORECASE,
)
_ATTACHING = re.compile(r"[+↳└├→]|[-=]>|[a-z]", re.IGNORECASE)
_HEADING = re.compile(r"#+\s+(.*?)[\s#]*|(?:[=~+]{2,}|--+|\*\*+\s)\s*(.*?)\s*[=~+*-]{2,}")
_LIST_TAG = re.compile(r"[\[<](/?)(?:list|ul|ol)\b[^\]>]{0,20}[\]>]", re.IGNORECASE)
_NEXT_ITEM = re.compile(rf"{QUOTED}|\([^()]*\)|(?P<cut>\[\*\]|\s(?:\+|avec|with|dont)\s(?=\D))")


@dataclass(frozen=True)
class Bare:
    text: str
    indent: int = 0
    bullet: str = ""
    heading: bool = False

    @property
    def attaches(self) -> bool:
        """Whether its bullet is one that players put before what joins the unit above."""
        return bool(_ATTACHING.search(self.bullet))


def strip_markup(line: str, list_depth: int = 0) -> Bare:
    line = re.sub(r"^(> ?)+", "", line)
    indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip()) + 4 * list_depth
    # Twice, for tags inside emphasis.
    text = _INLINE.sub(_inline, _INLINE.sub(_inline_keeping_escapes, line)).strip()
    if heading := _HEADING.fullmatch(text):
        return Bare(heading[1] or heading[2] or "", indent, heading=True)
    bullet = match[0] if (match := _BULLET.match(text)) else ""
    return Bare(text[len(bullet) :], indent, bullet.strip())


def lists_opened(line: str) -> int:
    return sum(-1 if closing else 1 for closing in _LIST_TAG.findall(line))


def items_of(bare: Bare) -> Iterator[Bare]:
    """ "12 Lanciers + Maëlle" is two items, the second under the first."""
    start, indent, bullet = 0, bare.indent, bare.bullet
    for match in _NEXT_ITEM.finditer(bare.text):
        if match["cut"]:
            yield Bare(bare.text[start : match.start()], indent, bullet, bare.heading)
            start, bullet = match.end(), match["cut"].strip()
            indent = bare.indent + (bullet != "[*]")
    yield Bare(bare.text[start:], indent, bullet, bare.heading)


def unquoted(text: str) -> str:
    if not re.fullmatch(QUOTED, text):
        return text
    return text[1:-1].replace('""', '"').strip()


def _inline(match: re.Match[str]) -> str:
    if match["entity"]:
        return html.unescape(match["entity"])
    return match["quoted"] or match["escaped"] or match["inner"] or ""


def _inline_keeping_escapes(match: re.Match[str]) -> str:
    return match[0] if match["escaped"] or match["entity"] else _inline(match)
