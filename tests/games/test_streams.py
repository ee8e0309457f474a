import asyncio
import gzip
import zlib
from contextlib import ExitStack

from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamehub.games.live.compression import gzipped
from gamehub.games.live.streams import MOST_STREAMS
from tests.scripts import Script, http
from tests.servers import wait_until


def test_a_stream_gives_the_version_on_connecting_and_after_a_change(server):
    alice = Script.starting(server.loopback)
    bob = alice.invite("Bob")
    with bob.following() as versions:
        assert next(versions) == bob.version
        version = alice.send("note", text="Your turn").json()["version"]
        assert next(versions) == version


def test_more_streams_than_database_connections_all_hear_a_tap(server):
    alice = Script.starting(server.loopback)
    with ExitStack() as opened:
        streams = [opened.enter_context(alice.following()) for _ in range(25)]
        assert {next(stream) for stream in streams} == {1}
        alice.send("note", text="Hello")
        assert {next(stream) for stream in streams} == {2}


def test_a_player_has_only_so_many_streams_and_gets_them_back(server):
    alice = Script.starting(server.loopback)

    def status():
        with http.stream("GET", f"{alice.url}/events", headers=alice.headers) as response:
            return response.status_code

    with ExitStack() as opened:
        for _ in range(MOST_STREAMS["player"]):
            stream = opened.enter_context(alice.following())
            opened.callback(stream.close)
            next(stream)
        assert status() == 429
    assert wait_until(lambda: status() == 200)


def test_a_stream_holds_no_connection_even_when_it_is_the_visit_that_renews_a_session(
    alice, monkeypatch
):
    session = alice.client.session
    del session["visited"]
    session.save()
    queries_at_release = []
    with CaptureQueriesContext(connection) as queries:
        monkeypatch.setattr(connection, "close", lambda: queries_at_release.append(len(queries)))
        alice.get("events/")
    assert any("UPDATE" in query["sql"] for query in queries)
    assert queries_at_release == [len(queries)]


def test_a_compressed_stream_can_be_read_event_by_event_and_as_one_gzip_file():
    events = ["data: é\n\n", ":\n\n", f"data: {'unit ' * 2000}\n\n"]

    async def compress():
        async def source():
            for event in events:
                yield event

        return [chunk async for chunk in gzipped(source())]

    chunks, reader = asyncio.run(compress()), zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    assert [reader.decompress(chunk).decode() for chunk in chunks] == [*events, ""]
    assert gzip.decompress(b"".join(chunks)).decode() == "".join(events)
    assert len(chunks[2]) < len(events[2]) / 10
