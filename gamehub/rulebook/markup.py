"""The text of an entry: Markdown with HTML off, where `[[slug|words]]` links to another entry."""

import re
from collections.abc import Callable
from html import escape, unescape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from rules.entries import Content, Rulebook
from rules.wording import LANGUAGES, Language

_LINK = re.compile(r"\[\[([a-z0-9-]+)(?:\|([^\[\]\n]+))?\]\]")
_BLOCK_END = re.compile(r"</(?:p|li|tr|h\d)>|<br />")
_TAG = re.compile(r"<[^>]*>")
# Inside a table a bar would end the cell, so links change theirs for this while being parsed.
_BAR = "\ue000"

Linker = Callable[[str, str], str]
"""Draws a link from a slug and its escaped words."""


def to_html(text: str, rulebook: Rulebook, language: Language, link: Linker | None = None) -> str:
    """Without a linker, or when the entry is not in this rulebook, a link is only its words."""

    def draw(slug: str, words: str) -> str:
        label = escape(words or _name(slug, rulebook, language))
        return link(slug, label) if link and slug in rulebook else label

    source = _LINK.sub(lambda match: match[0].replace("|", _BAR), text)
    return str(_markdown.render(source, {"draw": draw})).replace(_BAR, "|")


def to_plain(text: str, rulebook: Rulebook, language: Language) -> str:
    """One line for each paragraph, list item or table row."""
    html = to_html(text, rulebook, language).replace("\n", " ")
    html = re.sub(r"</t[dh]> <t[dh][^>]*>", " · ", html)
    lines = (unescape(_TAG.sub("", block)).strip() for block in _BLOCK_END.split(html))
    return "\n".join(line for line in lines if line)


def with_link_words(text: str, rulebook: Rulebook, language: Language) -> str:
    """The Markdown, with each link replaced by the words that a reader sees."""
    return _LINK.sub(lambda match: match[2] or _name(match[1], rulebook, language), text)


def linked_slugs(content: Content) -> list[str]:
    """The entries that this one points to, in its links or anywhere in its text."""
    texts = (text.read(lang) for text in (content.text, *content.readings) for lang in LANGUAGES)
    inline = (match[1] for text in texts for match in _LINK.finditer(text))
    return list(dict.fromkeys([*content.links, *inline]))


def _name(slug: str, rulebook: Rulebook, language: Language) -> str:
    return rulebook[slug].name.read(language) if slug in rulebook else slug.replace("-", " ")


_PARSED_LINK = re.compile(_LINK.pattern.replace(r"\|", _BAR))


def _entry_link(state: StateInline, silent: bool) -> bool:
    match = _PARSED_LINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = state.env["draw"](match[1], match[2])
    state.pos = match.end()
    return True


# Images are off because a club's text must not make its readers fetch anything.
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_markdown.inline.ruler.before("link", "entry_link", _entry_link)
# Column alignment is an inline style, which the content security policy refuses.
for _cell in ("th", "td"):
    _markdown.add_render_rule(f"{_cell}_open", lambda *_, tag=_cell: f"<{tag}>")
