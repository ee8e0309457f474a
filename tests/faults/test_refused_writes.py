import resource
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest

from tests.scripts import Script
from tests.servers import wait_until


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


def test_a_refused_write_is_explained_changes_nothing_and_can_be_sent_again(own_server):
    alice, note = Script.starting(own_server.loopback), {"id": str(uuid4()), "text": "Kept"}
    fault = read_only_database if own_server.environment["DATABASE_URL"] else full_disk
    with fault(own_server):
        refused = alice.send("note", **note)
    assert refused.status_code == 503
    assert "cannot save right now" in refused.json()["detail"]

    assert (alice.version, alice.notes()) == (1, [])
    wait_until(lambda: alice.send("note", **note).status_code == 200)
    assert alice.notes() == ["Kept"]
