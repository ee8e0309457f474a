from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RulebookConfig(AppConfig):
    name = "gamehub.rulebook"

    def ready(self) -> None:
        post_migrate.connect(_load_entries, sender=self)


def _load_entries(*, apps: Any = None, **_: Any) -> None:
    from gamehub.rulebook.loading import load_entries

    # `migrate` can stop before this app has tables. `flush` sends the signal with no `apps`.
    if apps is None or "revision" in apps.all_models["rulebook"]:
        load_entries()
