from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.scripts import Script


def test_800_commands_from_8_clients_apply_once_each_though_some_are_sent_twice(server):
    host = Script.starting(server.loopback)
    clients = [host, *(host.invite(f"Player {number}") for number in (2, 3, 4))] * 2
    before = host.version

    def send_a_hundred(number):
        for count in range(100):
            note = {"id": str(uuid4()), "text": f"{number}-{count}"}
            for _ in range(2 if count % 5 == 0 else 1):
                assert clients[number].send("note", **note).status_code == 200

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(send_a_hundred, range(8)))

    assert host.version == before + 800
    assert sorted(host.notes()) == sorted(f"{n}-{count}" for n in range(8) for count in range(100))


def test_edits_to_one_number_at_the_same_instant_all_land(server):
    alice = Script.starting(server.loopback)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: alice.send("score", change=1), range(40)))
    assert " 40" in alice.log()[-1]


def test_copies_of_one_command_racing_each_other_apply_once(server):
    alice, same = Script.starting(server.loopback), str(uuid4())
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: alice.send("note", text="Once", id=same), range(8)))
    assert {answer.status_code for answer in answers} == {200}
    assert alice.notes() == ["Once"]
