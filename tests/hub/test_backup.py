import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from uuid import uuid4
from zipfile import ZipFile

import httpx
import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db.migrations.loader import MigrationLoader

from gamehub.games.models import Game
from gamehub.hub.backup import tables
from gamehub.hub.backup.restoring import migrate_to, scratch_database
from gamehub.hub.backup.saving import back_up
from gamehub.players.guests import create_guest
from gamehub.players.models import Player
from tests.fixtures.evening import play_an_evening
from tests.reading.spreadsheets import zipped
from tests.servers import ROOT, Server, empty_database

in_real_transactions = pytest.mark.django_db(transaction=True)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.zip"


def everything():
    return {model._meta.label: list(tables.rows_of(model)) for model in tables.own_models(apps)}


def parts_of(file):
    with ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_only_what_migrating_or_signing_in_makes_again_is_left_out():
    left_out = set(apps.get_models()) - set(tables.own_models(apps))
    assert {model._meta.app_label for model in left_out} == {"auth", "contenttypes", "sessions"}


@in_real_transactions
def test_every_row_comes_back_and_what_it_replaced_is_kept_aside(file, visitor, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    host, thief = visitor(), visitor()
    play_an_evening(host.player)
    Player.objects.filter(id=thief.player.id).update(password="changed since")
    before = everything()
    call_command("backup", file)
    Game.objects.all().delete()
    create_guest(name="Latecomer")

    settings.SECRET_KEY = "that of another server"
    call_command("restore", file)
    assert everything() == before
    assert host.get("/games/").wsgi_request.user == host.player
    assert thief.get("/games/").wsgi_request.user.is_anonymous
    [aside] = tmp_path.glob("before-restore-*.zip")
    assert "Latecomer" in parts_of(aside)["players.player.jsonl"]


@in_real_transactions
def test_a_damaged_backup_is_refused_and_nothing_is_lost(file):
    play_an_evening(create_guest())
    call_command("backup", file)
    whole, parts = file.read_bytes(), parts_of(file)
    manifest = json.loads(parts["manifest.json"])
    create_guest(name="Latecomer")
    before, middle = everything(), len(whole) // 2
    later = manifest | {"migrations": [*manifest["migrations"], ["games", "9999_later"]]}
    a_game = str(Game.objects.first().id)
    for data, reason in [
        (b"", "damaged"),
        (whole[:middle], "damaged"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "damaged"),
        (zipped({"photo.jpg": ""}), "not a Gamehub backup"),
        (zipped(parts | {"manifest.json": json.dumps(later)}), "upgrade first"),
        (zipped(parts | {"games.seat.jsonl": ""}), "0 rows instead of"),
        (
            zipped(
                parts
                | {"games.game.jsonl": parts["games.game.jsonl"].replace(a_game, str(uuid4()))}
            ),
            "do not fit together",
        ),
    ]:
        file.write_bytes(data)
        with pytest.raises(CommandError, match=f"{reason}.*Nothing was changed"):
            call_command("restore", file)
        assert everything() == before


@in_real_transactions
@pytest.mark.parametrize("kept", [slice(1), slice(-1)], ids=["first", "all-but-the-last"])
def test_a_backup_of_an_earlier_schema_is_migrated_on_its_way_in(kept, file, tmp_path):
    graph = MigrationLoader(None).graph
    leaves = tables.own_migrations(graph.leaf_nodes())
    history = dict.fromkeys(key for leaf in leaves for key in graph.forwards_plan(leaf))
    earlier = [key for key in history if tables.own_migrations([key])][kept]
    with scratch_database(tmp_path / "earlier.sqlite3"):
        migrate_to(earlier)
        tables.models_at(earlier).get_model("players.Player").objects.create(name="Pioneer")
        assert back_up(file, sessions=[]).migrations == sorted(earlier)
    call_command("restore", file)
    assert Player.objects.get().name == "Pioneer"


@in_real_transactions
def test_a_backup_replaces_only_another_backup(file):
    file.write_text("My only copy")
    with pytest.raises(CommandError, match="not a backup"):
        call_command("backup", file)
    assert [path.read_text() for path in file.parent.iterdir()] == ["My only copy"]


def gamehub(environment, *arguments):
    command = [sys.executable, "-m", "gamehub", *map(str, arguments)]
    subprocess.run(command, env=environment, cwd=ROOT, check=True)


def test_a_running_server_moves_to_a_laptop_and_back(file, tmp_path):
    """With DATABASE_URL set, this goes from PostgreSQL to SQLite and back."""
    with (
        empty_database() as url,
        Server(tmp_path, url, GAMEHUB_RATE_LIMITS="off") as server,
        httpx.Client(base_url=f"{server.loopback}/api/v1", trust_env=False, timeout=30) as api,
    ):
        game = api.post("/games", json={"game": "confrontation", "name": "Maëlle"}).json()
        api.headers["Authorization"] = f"Bearer {game['token']}"

        def tap():
            note = {"id": str(uuid4()), "type": "note", "text": "Tap"}
            return api.post(f"/games/{game['id']}/commands", json=note).json()["version"]

        def keep_tapping():
            while not done.wait(0.005):
                tap()

        done = Event()
        with ThreadPoolExecutor() as pool:
            tapping = pool.submit(keep_tapping)
            try:
                gamehub(server.environment, "backup", file)
            finally:
                done.set()
            tapping.result()

        saved = json.loads(parts_of(file)["manifest.json"])["tables"]["games.journalentry"]["rows"]
        laptop = server.environment | {"DATABASE_URL": "", "GAMEHUB_DATA_DIR": tmp_path / "laptop"}
        gamehub(laptop, "restore", file)
        gamehub(laptop, "backup", file)
        gamehub(server.environment, "restore", file)
        # The game's row and its journal were saved at the same instant.
        assert tap() == saved + 1
