"""Draws regions, and finds the ones that a phone has to be sent."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache, cached
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from rules.views import Region

INDENTATION = re.compile(r"\s*\n\s*")


@dataclass(frozen=True)
class Drawing:
    id: str
    shell: str
    """The region's own HTML, with a mark where each region inside it goes."""
    children: tuple["Drawing", ...]

    @property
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


def _looks(region: Region, folder: str) -> Hashable:
    """Viewers with the same data and language share one drawing."""
    data = region.model_dump_json(serialize_as_any=True).encode()
    return folder, region.template, get_language(), blake2b(data, digest_size=16).digest()


@cached(LRUCache(maxsize=10_000), key=_looks, lock=Lock())
def draw(region: Region, folder: str) -> Drawing:
    children: list[Drawing] = []
    context = {"region": region, "folder": folder, "drawn": children}
    shell = render_to_string(f"games/{folder}/{region.template}.html", context)
    return Drawing(f"{folder}-{region.key}", INDENTATION.sub("\n", shell), tuple(children))
