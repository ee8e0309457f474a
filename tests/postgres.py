"""A PostgreSQL of a test's own, which it may stop and start."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import mkdtemp

from tests.servers import free_port

# PostgreSQL refuses to run as root.
OWNER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs_folder():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in found if path), None)


class Postgres:
    def __enter__(self):
        self.folder, self.port = Path(mkdtemp(prefix="gamehub-postgres-")), free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        if OWNER:
            shutil.chown(self.folder, OWNER)
        self._run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-locale", "-N")
        self.control("start")
        return self

    def __exit__(self, *exception):
        self.control("stop")
        shutil.rmtree(self.folder)

    def control(self, action):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "-o", options, "-l", "log", "-w", action)

    def _run(self, program, *arguments):
        command = [programs_folder() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)
