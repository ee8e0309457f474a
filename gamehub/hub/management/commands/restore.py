from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.utils import timezone

from gamehub.hub.backup.reporting import explained, summary
from gamehub.hub.backup.restoring import restore, up_to_date
from gamehub.hub.backup.saving import back_up
from gamehub.players.models import Player
from gamehub.serving.database import prepare_database


class Command(BaseCommand):
    help = "Put a backup in place of everything. What was there is first saved in the data folder."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `gamehub backup`")

    def handle(self, *, file: Path, **options: Any) -> None:
        with explained(f"Cannot restore {file}"), up_to_date(file) as backup:
            prepare_database()
            if Player.objects.exists():
                copy = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
                back_up(copy)
                self.stdout.write(f"What was here is saved in {copy}.")
            restore(backup)
        self.stdout.write(f"Restored {summary(backup.manifest)}.")
