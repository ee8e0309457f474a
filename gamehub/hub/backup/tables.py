"""Reads and fills the tables of Gamehub's apps, whatever models they have at a given migration."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from gamehub.hub.backup.archive import BackupError, Migration

_BATCH = 500


def own_migrations(keys: Iterable[Migration]) -> list[Migration]:
    return sorted(key for key in keys if key[0] in _own_apps())


def models_at(migrations: list[Migration]) -> Apps:
    """The models as these migrations left them, which need not be as the code has them now."""
    loader = MigrationLoader(None)
    for app, name in migrations:
        if (app, name) not in loader.graph.nodes:
            raise BackupError(f"a later Gamehub made it ({app}.{name} is unknown): upgrade first")
    return loader.project_state(migrations).apps


def own_models(registry: Apps) -> list[type[Model]]:
    """Django's permissions and content types are left out: migrating makes them."""
    return [
        model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.app_label in _own_apps() and not model._meta.proxy
    ]


def columns_of(model: type[Model]) -> list[str]:
    return [field.attname for field in _fields(model)]


def rows_of(model: type[Model]) -> Iterator[tuple[Any, ...]]:
    rows = model._base_manager.order_by("pk").values_list(*columns_of(model))
    return rows.iterator(chunk_size=_BATCH)


def insert(model: type[Model], rows: Iterator[list[Any]]) -> None:
    # In SQL, because saving through the ORM would set every `auto_now` date to today.
    fields, quote = _fields(model), connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})"
    with connection.cursor() as cursor:
        while batch := [_prepared(fields, row) for row in islice(rows, _BATCH)]:
            cursor.executemany(statement, batch)


def _prepared(fields: list["Field[Any, Any]"], row: list[Any]) -> list[Any]:
    return [
        field.get_db_prep_save(field.to_python(value), connection)
        for field, value in zip(fields, row, strict=True)
    ]


def _fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.local_fields if field.concrete]


def _own_apps() -> set[str]:
    return {app.label for app in apps.get_app_configs() if app.name.startswith("gamehub.")}
