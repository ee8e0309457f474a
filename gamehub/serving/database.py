"""Makes the database ready, once, before any worker starts."""

import sys

import psycopg
from django.core.management import call_command
from django.db import DatabaseError, connection


def prepare_database() -> None:
    try:
        if connection.vendor == "postgresql":
            # The pool would retry quietly until its timeout, and hide the reason.
            psycopg.connect(**connection.get_connection_params()).close()
        # Migrating also loads the shipped rule entries.
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except (psycopg.Error, DatabaseError) as error:
        reason = str(error).strip().splitlines()[0].rstrip(".")
        sys.exit(f"Cannot use the database {connection.settings_dict['NAME']}: {reason}.")
    connection.close()
