from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamehub.players import accounts


class Command(BaseCommand):
    help = "Give a player a new password and recovery code, and sign out their devices."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the name of the account")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        player = accounts.find_account(name)
        if player is None:
            raise CommandError(f"No account is named {name}.")
        password = accounts.readable_secret(groups=4).lower()
        code = accounts.set_password(player, password)
        self.stdout.write(f"New password: {password}\nNew recovery code: {code}")
