"""Makes a backup of one instant, while players carry on."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from gamehub.hub.backup import sign_ins, tables
from gamehub.hub.backup.archive import BackupError, Manifest, Writer


def back_up(path: Path, sessions: Iterable[list[Any]] | None = None) -> Manifest:
    with _snapshot(), _whole_or_not_at_all(path) as archive:
        applied = tables.own_migrations(MigrationRecorder(connection).applied_migrations())
        if not applied:
            raise BackupError("the database is empty: check GAMEHUB_DATA_DIR or DATABASE_URL")
        registry = tables.models_at(applied)
        writer = Writer(archive, Manifest(made_at=timezone.now(), migrations=applied))
        for model in tables.own_models(registry):
            writer.write(model._meta.label_lower, tables.columns_of(model), tables.rows_of(model))
        sessions = sign_ins.unsigned(registry) if sessions is None else sessions
        writer.write(sign_ins.TABLE, sign_ins.COLUMNS, sessions)
        writer.finish()
    return writer.manifest


@contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
            return
        # Django's own transactions are immediate here, and would hold up every tap.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[ZipFile]:
    """Written aside, for its owner only, then moved: a failure leaves the last backup alone."""
    if path.exists() and not (path.is_file() and (is_zipfile(path) or not path.stat().st_size)):
        raise BackupError("something that is not a backup already has that name")
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
                yield archive
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)
