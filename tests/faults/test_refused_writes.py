from uuid import uuid4

from tests.faults.storage import refusing_writes
from tests.scripts import Script
from tests.servers import wait_until


def test_a_refused_write_is_explained_changes_nothing_and_can_be_sent_again(own_server):
    alice, note = Script.starting(own_server.loopback), {"id": str(uuid4()), "text": "Kept"}
    with refusing_writes(own_server):
        refused = alice.send("note", **note)
    assert refused.status_code == 503
    assert "cannot save right now" in refused.json()["detail"]

    assert (alice.version, alice.notes()) == (1, [])
    wait_until(lambda: alice.send("note", **note).status_code == 200)
    assert alice.notes() == ["Kept"]
