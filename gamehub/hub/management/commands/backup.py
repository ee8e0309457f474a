from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from gamehub.hub.backup.reporting import explained, summary
from gamehub.hub.backup.saving import back_up


class Command(BaseCommand):
    help = "Save every player, club, list and game in one file. The server may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="where to write, such as gamehub.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        with explained(f"Cannot back up to {file}"):
            manifest = back_up(file)
        self.stdout.write(f"Saved {summary(manifest)} in {file}.")
