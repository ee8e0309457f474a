import pytest

from tests.scripts import Script
from tests.servers import Server, wait_until

pytestmark = pytest.mark.postgresql


@pytest.fixture
def two_processes(postgres, tmp_path):
    with Server(tmp_path, postgres.url) as one, Server(tmp_path, postgres.url) as other:
        yield one, other


def test_streams_resume_across_processes_after_postgresql_restarts(postgres, two_processes):
    one, other = two_processes
    alice = Script.starting(one.loopback)
    with alice.invite("Bob").through(other.loopback).following() as versions:
        assert next(versions) == 2
        alice.send("note", text="Before")
        assert next(versions) == 3

        postgres.control("restart")
        wait_until(lambda: alice.send("note", text="After").status_code == 200)
        assert next(versions) == 4
