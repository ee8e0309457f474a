"""A script that plays through the API of a real server."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx

# One pool for all: making a client loads the system's certificates, which is slow.
http = httpx.Client(timeout=30, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


class Script:
    def __init__(self, origin, seat):
        self.origin, self.seat = origin, seat
        self.headers = {"Authorization": f"Bearer {seat['token']}"}

    @classmethod
    def starting(cls, origin, game="confrontation", name="Alice"):
        body = {"game": game, "name": name}
        return cls(origin, http.post(f"{origin}/api/v1/games", json=body).json())

    def invite(self, name):
        body = {"code": self.seat["code"], "name": name}
        return Script(self.origin, http.post(f"{self.origin}/api/v1/seats", json=body).json())

    def through(self, origin):
        return Script(origin, self.seat)

    @property
    def url(self):
        return f"{self.origin}/api/v1/games/{self.seat['id']}"

    @property
    def version(self):
        return http.get(self.url, headers=self.headers).json()["version"]

    def send(self, kind, /, **fields):
        command = {"id": str(uuid4()), "type": kind, **fields}
        return http.post(f"{self.url}/commands", json=command, headers=self.headers)

    def log(self):
        texts = []
        while items := self._log(offset=len(texts)):
            texts += [item["text"] for item in items]
        return texts

    def notes(self):
        return [text.strip("“”") for text in self.log() if text.startswith("“")]

    @contextmanager
    def following(self, query=""):
        """Yields the versions that the stream announces."""
        with http.stream("GET", f"{self.url}/events{query}", headers=self.headers) as response:
            assert response.headers["Content-Type"].startswith("text/event-stream")
            yield _versions(response.iter_lines())

    def _log(self, offset):
        window = {"limit": 200, "offset": offset}
        return http.get(f"{self.url}/log", params=window, headers=self.headers).json()["items"]


def _versions(lines):
    beats = 0
    for line in lines:
        beats += line.startswith(":")
        assert beats < 6, "the stream is alive, but announces nothing"
        if line.startswith("data:"):
            yield json.loads(line.removeprefix("data:"))["version"]
