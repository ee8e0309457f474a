import httpx
import pytest

from tests.rulebook.editor.filling import OpenForm
from tests.scripts import Script
from tests.servers import Server, wait_until

pytestmark = pytest.mark.postgresql


class Browser(httpx.Client):
    def post(self, url, fields):
        return super().post(url, data=fields, headers={"X-CSRFToken": self.cookies["csrftoken"]})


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


def test_a_rule_edited_on_one_process_is_found_on_the_other(postgres, two_processes):
    one, other = two_processes
    with Browser(base_url=one.loopback, trust_env=False, timeout=30) as editor:

        def found_on_the_other():
            return "/rules/meteores/" in editor.get(f"{other.loopback}/rules/?q=escarbille").text

        editor.get("/")
        club = editor.post("/clubs/new/", {"club": "Les Lames", "name": "Ana"}).headers["Location"]
        assert not found_on_the_other()

        postgres.control("restart")
        for server in two_processes:
            wait_until(lambda at=server: editor.get(f"{at.loopback}{club}").status_code == 200)
        saved = OpenForm(editor, f"{club}rules/meteores/edit/").save(name="Escarbille")
        assert saved.status_code == 302
        assert found_on_the_other()
