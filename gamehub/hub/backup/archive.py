"""The backup file: a ZIP that holds a manifest, and one file of JSON lines for each table."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from pydantic import AwareDatetime

from rules.fields import Model

FORMAT = 1
MANIFEST = "manifest.json"
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)

Migration = tuple[str, str]


class BackupError(Exception):
    """Nothing was changed, and the message says why."""


class Contents(Model):
    columns: list[str]
    rows: int


class Manifest(Model):
    format: int = FORMAT
    made_at: AwareDatetime
    migrations: list[Migration]
    """Those that were applied. They tell a later release what the tables looked like."""
    tables: dict[str, Contents] = {}


class Writer:
    def __init__(self, archive: ZipFile, manifest: Manifest) -> None:
        self.archive, self.manifest = archive, manifest

    def write(self, table: str, columns: list[str], rows: Iterable[Iterable[Any]]) -> None:
        contents = self.manifest.tables[table] = Contents(columns=columns, rows=0)
        with self.archive.open(f"{table}.jsonl", "w", force_zip64=True) as file:
            for row in rows:
                # Unlike Django's own encoder, `str` keeps the microseconds that order the seats.
                file.write(json.dumps(row, default=str, separators=(",", ":")).encode() + b"\n")
                contents.rows += 1

    def finish(self) -> None:
        self.archive.writestr(MANIFEST, self.manifest.model_dump_json(indent=1))


class Reader:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        with _intact():
            manifest = json.loads(archive.read(MANIFEST))
            if isinstance(manifest, dict) and manifest["format"] != FORMAT:
                raise BackupError("it was made by a later Gamehub: upgrade first")
            self.manifest = Manifest.model_validate(manifest)

    def rows(self, table: str, columns: list[str]) -> Iterator[list[Any]]:
        """Each row's values, in the order of these columns."""
        with _intact():
            contents, count = self.manifest.tables[table], 0
            if sorted(contents.columns) != sorted(columns):
                raise BackupError(f"the columns of {table} are not those of its migrations")
            with self.archive.open(f"{table}.jsonl") as file:
                for line in TextIOWrapper(file, encoding="utf-8"):
                    row = dict(zip(contents.columns, json.loads(line), strict=True))
                    yield [row[column] for column in columns]
                    count += 1
            if count != contents.rows:
                raise BackupError(f"{table} has {count} rows instead of {contents.rows}")


@contextmanager
def opened(path: Path) -> Iterator[Reader]:
    with path.open("rb") as file:
        with _intact():
            archive = ZipFile(file)
            if name := archive.testzip():
                raise BackupError(f"it is damaged, in {name}")
        yield Reader(archive)


@contextmanager
def _intact() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, TypeError) as error:
        raise BackupError("it is damaged, or is not a Gamehub backup") from error
