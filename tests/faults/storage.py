"""Makes a running server's disk or database refuse every write."""

import resource
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest


def refusing_writes(server):
    return read_only_database(server) if server.environment["DATABASE_URL"] else full_disk(server)


@contextmanager
def full_disk(server):
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_database(server):
    url = server.environment["DATABASE_URL"]
    with psycopg.connect(url, autocommit=True) as admin:

        def set_read_only(value):
            name = urlsplit(url).path[1:]
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )

        set_read_only("on")
        yield
        set_read_only("off")
