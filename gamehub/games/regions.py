"""Draws regions, and finds the ones that a phone has to be sent."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache, cached
from django.template import Context, Engine
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from pydantic_core import to_json

from rules.views import Region

INDENTATION = re.compile(r"\s*\n\s*")
MOST_DRAWINGS = 15_000
"""A table of four has about 50 on its screens at a time."""


@dataclass(frozen=True)
class Drawing:
    id: str
    shell: str
    """The region's own HTML, with a mark where each region inside it goes."""
    children: tuple["Drawing", ...]

    @cached_property
    def mark(self) -> SafeString:
        # Users' text is escaped, so it can never spell a comment.
        return format_html("<!--{}-->", self.id)

    @property
    def inner_html(self) -> SafeString:
        html = self.shell
        for child in self.children:
            html = html.replace(child.mark, child.html)
        return mark_safe(html)

    @property
    def html(self) -> SafeString:
        return format_html('<div class="region" id="{}">{}</div>', self.id, self.inner_html)

    def changes_since(self, shown: "Drawing | None") -> Iterator["Drawing"]:
        if shown is None or shown.shell != self.shell:
            yield self
        elif shown is not self:
            for child, shown_child in zip(self.children, shown.children, strict=True):
                yield from child.changes_since(shown_child)


def draw(region: Region, folder: str, language: str | None = None) -> Drawing:
    """`language` is the active one. Asking Django for it costs as much as a cache hit."""
    return _draw(region, folder, language or get_language())


def _looks(region: Region, folder: str, language: str) -> Hashable:
    """Viewers with the same data and language share one drawing."""
    data = to_json(region, serialize_as_any=True)
    return folder, region.template, language, blake2b(data, digest_size=16).digest()


@cached(LRUCache(maxsize=MOST_DRAWINGS), key=_looks, lock=Lock())
def _draw(region: Region, folder: str, language: str) -> Drawing:
    children: list[Drawing] = []
    values = {"region": region, "folder": folder, "language": language, "drawn": children}
    template = Engine.get_default().get_template(f"games/{folder}/{region.template}.html")
    # A region's numbers are small counts and coordinates, which no language writes its own way.
    shell = template.render(Context(values, use_l10n=False))
    return Drawing(f"{folder}-{region.key}", INDENTATION.sub("\n", shell), tuple(children))
