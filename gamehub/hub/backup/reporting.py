"""What the two commands tell the host."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import DatabaseError
from django.template.defaultfilters import pluralize

from gamehub.hub.backup.archive import BackupError, Manifest

_COUNTED = {
    "players.player": "player",
    "players.club": "club",
    "companies.company": "list",
    "games.game": "game",
}


def summary(manifest: Manifest) -> str:
    counts = [
        (found.rows, noun)
        for table, noun in _COUNTED.items()
        if (found := manifest.tables.get(table))
    ]
    return ", ".join(f"{count} {noun}{pluralize(count)}" for count, noun in counts)


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (BackupError, DatabaseError, OSError) as error:
        reason = str(getattr(error, "strerror", None) or error).strip().splitlines()[0]
        raise CommandError(f"{failure}: {reason.rstrip('.')}. Nothing was changed.") from error
