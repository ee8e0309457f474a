"""Reads the entries that ship as TOML beside each engine.

An `[[entry]]` holds what its versions share. Its `official` and `house` tables hold what differs.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

from rules.entries import Content, Layer, Rule, Rulebook

_LAYERS: tuple[Layer, ...] = ("official", "house")
_REVISIONS = UUID("6f1d0a52-33c4-4b0e-9a57-0c7f6f3b8e11")


@cache
def shipped_versions() -> tuple[Rule, ...]:
    """Every version of every entry, in reading order, the official one first."""
    return tuple(
        version
        for path in sorted(Path(__file__).parent.glob("*/entries/*.toml"))
        for entry in tomllib.loads(path.read_text(encoding="utf-8"))["entry"]
        for version in _versions(entry, game=path.parent.parent.name.replace("_", "-"))
    )


@cache
def shipped_rulebook() -> Rulebook:
    """The rules in force where no club has changed anything."""
    return {version.slug: version for version in shipped_versions()}


def _versions(entry: dict[str, Any], *, game: str) -> Iterator[Rule]:
    slug = entry["slug"]
    shared = {key: value for key, value in entry.items() if key not in ("slug", *_LAYERS)}
    for layer in _LAYERS:
        if layer in entry:
            content = Content.model_validate(shared | entry[layer])
            # An id drawn from the content is the same on every server and at every start.
            fingerprint = f"{slug} {layer} {content.model_dump_json(exclude_defaults=True)}"
            revision = str(uuid5(_REVISIONS, fingerprint))
            yield Rule(**dict(content), slug=slug, game=game, layer=layer, revision=revision)
