from typing import Any

from django.db import migrations
from django.db.models import F


def note_earlier_leavers(apps: Any, schema_editor: Any) -> None:
    """Nothing says who was once a member, so any seated player who is not one may have been."""
    games, seats = (apps.get_model("games", name).objects for name in ("Game", "Seat"))
    held = seats.exclude(player=None).exclude(game__club=None)
    by_members = held.filter(player__memberships__club=F("game__club"))
    games.filter(id__in=held.exclude(id__in=by_members).values("game")).update(has_leavers=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_leavers"), ("players", "0001_initial")]

    operations = [migrations.RunPython(note_earlier_leavers, migrations.RunPython.noop)]
