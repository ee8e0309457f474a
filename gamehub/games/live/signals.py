"""Tells every process that a game changed: through PostgreSQL, or directly with SQLite."""

import logging
import time
from collections.abc import Callable
from functools import partial
from uuid import UUID

import psycopg
from django.db import connection, transaction
from django.dispatch import Signal

logger = logging.getLogger(__name__)
CHANNEL = "gamehub_games"

game_changed = Signal()
"""Sent in this process, from any thread, with `game_id`. None means that any game may have."""


def announce_change(game_id: UUID) -> None:
    """Heard once the current transaction commits, and never if it does not."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(game_id)])
    else:
        transaction.on_commit(partial(_send, game_id))


def relay_notifications(stopping: Callable[[], bool]) -> None:
    """Listen on one connection of our own, outside the pool, and again whenever it is lost."""
    while not stopping():
        try:
            with psycopg.connect(**connection.get_connection_params(), autocommit=True) as listener:
                listener.execute(f"LISTEN {CHANNEL}")
                # Whatever changed while nobody listened was missed.
                _send(None)
                while not stopping():
                    for notification in listener.notifies(timeout=10):
                        _send(UUID(notification.payload))
                    listener.execute("SELECT 1")
        except psycopg.Error as error:
            logger.warning("Live updates are waiting for the database: %s", error)
            time.sleep(1)


def _send(game_id: UUID | None) -> None:
    game_changed.send(sender=None, game_id=game_id)
