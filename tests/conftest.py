import os

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from gamehub.players.guests import create_guest
from tests.players.a_club import seat_a_club
from tests.postgres import Postgres, programs_folder
from tests.servers import Server, empty_database

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so a skip there hides something."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _fresh_limits_and_language():
    cache.clear()
    translation.deactivate()


@pytest.fixture
def visitor(db):
    """Makes a test client signed in as a new guest, who is its `player`."""

    def make(name="", **headers):
        client = Client(headers=headers)
        client.player = create_guest(name=name)
        client.force_login(client.player)
        return client

    return make


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the whole run, on the database under test."""
    with empty_database() as url, Server(tmp_path_factory.mktemp("server"), url) as running:
        yield running


@pytest.fixture
def lames(visitor):
    """A `club` at its `url`, with clients for its `owner`, `editor`, `member` and an `outsider`."""
    return seat_a_club(visitor)


@pytest.fixture
def own_server(tmp_path):
    """A real server for one test, which may kill it."""
    with empty_database() as url, Server(tmp_path, url) as running:
        yield running


@pytest.fixture
def postgres():
    if not programs_folder():
        pytest.skip("PostgreSQL is not installed.")
    with Postgres() as running:
        yield running
