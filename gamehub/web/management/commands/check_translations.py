"""Compares the strings in the code and templates with the French catalogs."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.core.management.base import BaseCommand, CommandError
from django.utils.translation.template import templatize

from gamehub.catalogs import french_catalogs
from gamehub.environment import PACKAGE_DIR, assets_dir

Key = tuple[str | None, str]
"""A string's context, if it has one, and its English singular."""

KEYWORDS = (
    DEFAULT_KEYWORDS
    | {f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")}
    | {"gettext_noop": None}
)
PLACEHOLDER = re.compile(r"%\((\w+)\)")


class Command(BaseCommand):
    help = "Fail if a string has no French, has two, or is no longer used."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        problems = list(find_problems(dict(used_strings())))
        if problems:
            raise CommandError("\n".join([f"{len(problems)} to mend:", *problems]))
        self.stdout.write("Every string has its French.")


def used_strings() -> Iterator[tuple[Key, Path]]:
    for path in [*PACKAGE_DIR.rglob("*.py"), *assets_dir("templates").rglob("*.*")]:
        source = path.read_text(encoding="utf-8")
        if path.suffix != ".py":
            # What Django hands to xgettext: calls on their lines, with the markup blanked out.
            source = "\n".join(line.strip() for line in templatize(source).splitlines())
        for _, message, _, context in extract("python", BytesIO(source.encode()), KEYWORDS):
            yield (context, _forms(message)[0]), path


def find_problems(used: dict[Key, Path]) -> Iterator[str]:
    french: dict[Key, tuple[str, ...]] = {}
    for name, catalog in french_catalogs().items():
        for message in filter(lambda message: message.id, catalog):
            english, translated = _forms(message.id), _forms(message.string or "")
            key = (message.context, english[0])
            if key not in used:
                yield f"{name}: unused: {english[0]!r}"
            if french.setdefault(key, translated) != translated:
                yield f"{name}: {english[0]!r} is {french[key][0]!r} in another catalog"
            if not all(translated) or _placeholders(english) != _placeholders(translated):
                yield f"{name}: empty, or with other placeholders: {english[0]!r}"
    for (context, english_text), path in used.items():
        if (context, english_text) not in french:
            where = f"{path.parent.name}/{path.name}"
            yield f"{where}: missing: {english_text!r}" + (f" ({context})" if context else "")


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _placeholders(forms: tuple[str, ...]) -> set[str]:
    return set(PLACEHOLDER.findall(" ".join(forms)))
