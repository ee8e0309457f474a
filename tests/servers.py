"""The real server in a process of its own. Django's test server is WSGI, and hangs on a stream."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import psycopg

ROOT = Path(__file__).parent.parent


def free_port():
    with socket.socket() as trial:
        trial.bind(("127.0.0.1", 0))
        return trial.getsockname()[1]


def wait_until(condition, *, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.05)
    return result


@contextmanager
def empty_database():
    """The URL of a new PostgreSQL database, or "" when the tests run on SQLite."""
    if not (url := os.environ.get("DATABASE_URL")):
        yield ""
        return
    name = f"test_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Server:
    """Scripts use `loopback`. Browsers use `url`, which like a LAN is not a secure context."""

    program = (sys.executable, "-m", "gamehub")
    working_folder = ROOT

    def __init__(self, folder, database_url="", arguments=(), **environment):
        self.port = free_port()
        self.loopback = f"http://127.0.0.1:{self.port}"
        self.url = f"http://table.test:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.arguments = arguments
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "gamehub.settings",
            "GAMEHUB_DATA_DIR": str(folder),
            "GAMEHUB_URL": self.url,
            "DATABASE_URL": database_url,
            **environment,
        }

    def start(self):
        command = [*self.program, "serve", "--port", str(self.port), *self.arguments]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.working_folder, env=self.environment, stdout=log, stderr=log
            )
        with httpx.Client(base_url=self.loopback, trust_env=False) as client:
            wait_until(lambda: self._answers(client))
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(timeout=30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    def _answers(self, client):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return client.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False
