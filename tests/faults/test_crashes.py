from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx

from tests.scripts import Script
from tests.servers import wait_until


def test_every_acknowledged_command_survives_twenty_kills_in_mid_play(own_server):
    alice, acknowledged, numbers = Script.starting(own_server.loopback), [], count()

    def play_until_the_server_dies():
        with suppress(httpx.TransportError):
            for _ in range(1000):
                text = str(next(numbers))
                assert alice.send("note", text=text).status_code == 200
                acknowledged.append(text)

    for _ in range(20):
        enough = len(acknowledged) + 5
        with ThreadPoolExecutor(2) as pool:
            players = [pool.submit(play_until_the_server_dies) for _ in range(2)]
            wait_until(lambda enough=enough: len(acknowledged) >= enough)
            own_server.kill()
        for player in players:
            player.result()
        own_server.start()

    notes = alice.notes()
    assert set(acknowledged) <= set(notes)
    assert len(notes) == len(set(notes)) == alice.version - 1
