"""Puts a backup in place of everything, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.db.utils import ConnectionHandler

from gamehub.games.live.signals import announce_change
from gamehub.games.models import Game
from gamehub.hub.backup import sign_ins, tables
from gamehub.hub.backup.archive import BackupError, Migration, Reader, opened
from gamehub.hub.backup.saving import back_up
from gamehub.rulebook.loading import load_entries


@contextmanager
def up_to_date(path: Path) -> Iterator[Reader]:
    """The backup as this release would have made it. The live database is not touched."""
    with opened(path) as backup:
        latest = tables.own_migrations(MigrationLoader(None).graph.nodes)
        if backup.manifest.migrations == latest:
            yield backup
            return
        registry = tables.models_at(backup.manifest.migrations)
        with TemporaryDirectory() as folder:
            upgraded = Path(folder) / "upgraded.zip"
            with scratch_database(Path(folder) / "scratch.sqlite3"):
                migrate_to(backup.manifest.migrations)
                with _checked_transaction():
                    _replace_rows(backup, registry)
                migrate_to(latest)
                back_up(upgraded, backup.rows(sign_ins.TABLE, sign_ins.COLUMNS))
            with opened(upgraded) as current:
                yield current


def restore(backup: Reader) -> None:
    """Takes a backup that is up to date, and a database that is migrated."""
    models = tables.own_models(apps)
    with _checked_transaction(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # Pages still read. Taps wait, as they do for any transaction on SQLite.
            locked: list[type[Model]] = [Session, *models]
            names = ", ".join(f'"{model._meta.db_table}"' for model in locked)
            cursor.execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        _replace_rows(backup, apps)
        Session.objects.all().delete()
        sign_ins.sign_in_again(backup.rows(sign_ins.TABLE, sign_ins.COLUMNS))
        load_entries()
        for game_id in Game.objects.filter(finished=False).values_list("id", flat=True):
            announce_change(game_id)
        # A sequence is not rolled back, so it moves only once nothing else can fail.
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def migrate_to(migrations: list[Migration]) -> None:
    """Forwards only: given as targets, an app's earlier migrations would undo its later ones."""
    executor = MigrationExecutor(connection)
    graph, applied = executor.loader.graph, executor.loader.applied_migrations
    needed = dict.fromkeys(key for target in migrations for key in graph.forwards_plan(target))
    plan = [(executor.loader.get_migration(*key), False) for key in needed if key not in applied]
    executor.migrate(migrations, plan)


def _replace_rows(backup: Reader, registry: Apps) -> None:
    # Both databases check foreign keys at the end of the transaction, so any order will do.
    for model in tables.own_models(registry):
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        tables.insert(model, backup.rows(model._meta.label_lower, tables.columns_of(model)))


@contextmanager
def _checked_transaction() -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except (IntegrityError, DataError, ValidationError, ValueError, TypeError, KeyError) as error:
        reason = str(error).splitlines()[0]
        raise BackupError(f"its rows do not fit together ({reason})") from error


@contextmanager
def scratch_database(path: Path) -> Iterator[None]:
    """Stands in as the default database, so that no migration can reach the live one."""
    live = connections["default"]
    settings = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    scratch = connections["default"] = ConnectionHandler(settings).create_connection("default")
    try:
        yield
    finally:
        scratch.close()
        connections["default"] = live
