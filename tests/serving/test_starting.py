import os
import runpy
import socket
import stat
import subprocess
import sys
from types import SimpleNamespace

import pytest

from gamehub.serving import network
from tests.scripts import Script, http
from tests.servers import ROOT, Server, free_port


@pytest.fixture
def refusal(tmp_path):
    """The one line that a start which cannot work prints."""

    def start(*arguments, **environment):
        server = Server(tmp_path, **environment)
        command = [*server.program, "serve", "--port", str(server.port), *arguments]
        ended = subprocess.run(
            command, cwd=ROOT, env=server.environment, capture_output=True, text=True, timeout=60
        )
        assert ended.returncode == 1
        (sentence,) = ended.stderr.splitlines()
        return sentence

    return start


def test_a_port_in_use_gets_one_sentence(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", str(port))


def test_an_unreachable_database_gets_one_sentence_without_its_password(refusal):
    sentence = refusal(database_url=f"postgres://me:hunter2@127.0.0.1:{free_port()}/club")
    assert sentence.startswith("Cannot use the database club")
    assert "hunter2" not in sentence


def test_a_database_address_of_another_kind_gets_one_sentence(refusal):
    assert "must look like postgres://" in refusal(database_url="mysql://127.0.0.1/club")


def test_several_workers_are_refused_on_sqlite(refusal):
    assert "need PostgreSQL" in refusal("--workers", "2")


def test_an_old_python_gets_one_sentence(monkeypatch):
    check = runpy.run_path(str(ROOT / "run"))["require_recent_python"]
    monkeypatch.setenv("PATH", "")
    with monkeypatch.context() as old:
        old.setattr(sys, "version_info", (3, 9, 2))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
            check()


def test_the_defaults_are_safe_and_stopping_does_not_wait_for_streams(tmp_path):
    with Server(tmp_path, GAMEHUB_URL="") as server:
        alice = Script.starting(server.loopback)
        assert "URLconf" not in http.get(f"{server.loopback}/nowhere").text
        # The rest of 127/8 is loopback too, but only a server on every address answers there.
        with socket.socket() as elsewhere:
            elsewhere.settimeout(1)
            assert elsewhere.connect_ex(("127.0.0.2", server.port))
        with alice.following() as versions:
            next(versions)
            server.process.terminate()
            assert list(versions) == []
    assert server.log.read_text().splitlines() == [
        f"Gamehub is at {server.loopback} (Ctrl-C stops it)."
    ]
    if os.name == "posix":
        assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_an_oversized_body_is_refused_before_it_is_all_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(
            b"POST /api/v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999\r\n\r\n{"
        )
        assert client.recv(12) == b"HTTP/1.1 413"


def test_the_address_for_phones_is_that_of_the_real_network(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.3",
        "wl0": "10.0.0.7",
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    assert network.lan_addresses() == ["10.0.0.7", "172.17.0.1"]
