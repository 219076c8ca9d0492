import json
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from arknova.cli import app as command
from arknova.groups import Groups
from arknova.groups.clubs.export import club_file
from arknova.tables import Options, Tables
from arknova.tables.storage import backup
from arknova.tables.storage.database import FILE_NAME
from tests.api.kit import client_for, seated, server_process
from tests.groups.kit import Device, chat_lines, club_of, club_table, send_due
from tests.tables.kit import ADA, BEN

SAMPLES = Path(__file__).parent.parent / "samples"


def test_a_server_announces_at_the_urls_of_its_environment(tmp_path, chat):
    environment = os.environ | {"ARKNOVA_NOTIFY": f"{chat.apprise_url} {chat.apprise_url}2"}
    with server_process(tmp_path, env=environment) as server, client_for(server.url) as client:
        seated(client, {"name": "Quiet"})
        (ada,) = seated(client, {"name": "Ada"}, announce=True)
        while len(chat.requests) < 2:
            assert chat.asked.wait(60)
            chat.asked.clear()
    assert chat_lines(chat) == [f"Ada has to decide.\n{server.url}/tables/{ada.table}"] * 2


def test_a_database_of_version_1_takes_the_new_data_and_a_backup_keeps_it(
    tmp_path, push_service, nobody_looks
):
    old, restored, phone = tmp_path / "old", tmp_path / "restored", Device(push_service)
    old.mkdir()
    with closing(sqlite3.connect(old / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / "database-v1.sql").read_text("utf-8"))
    with Tables(old, bot_workers=0, run_bots=False) as tables:
        stored, groups = len(tables.latest(100)), Groups(tables)
        groups.subscriptions.services = [push_service.origin]
        groups.subscriptions.add(BEN, phone.subscription())
        club, deal = club_of(groups, "Ben"), groups.deals.make(ADA, Options())
        table, key = club_table(groups, club, "Ben"), groups.subscriptions.public_key
        groups.messages.send(table, ADA, "Hello")
        groups.notes.write(table, BEN, "Plan")
        tables.backup(tmp_path / "backup")
    backup.restore(tmp_path / "backup", restored)
    with Tables(restored, bot_workers=0, run_bots=False) as tables:
        groups = Groups(tables)
        groups.subscriptions.services = [push_service.origin]
        send_due(groups)
        assert stored > 0 and len(tables.latest(100)) == stored + 1
        assert (groups.subscriptions.public_key, phone.titles) == (key, ["It is your turn"])
        assert groups.clubs.club(club, BEN).name == "Tuesday Zoo"
        assert groups.deals.deal(deal, ADA).made_by_me
        assert groups.messages.since(table, BEN)[0].text == "Hello"
        assert groups.notes.read(table, BEN).text == "Plan"


def test_the_host_exports_a_game_with_its_messages(tmp_path, tables, groups):
    table = club_table(groups, club_of(groups, "Ben"), "Ben")
    groups.messages.send(table, ADA, "Hello")
    file = tmp_path / "game.json"
    CliRunner().invoke(command, ["export", table, str(file), "--data", str(tmp_path)])
    assert json.loads(file.read_text("utf-8"))["extras"]["messages"][0]["text"] == "Hello"


def test_a_club_file_is_written_as_in_version_1(tables, groups, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000.0)
    club_id = club_of(groups, "Ben")
    tables.resign(club_table(groups, club_id, "Ben"), BEN)
    club = groups.clubs.club(club_id, ADA)
    written = club_file(club, [groups.clubs.games(club, 1)])
    assert written == json.loads((SAMPLES / "club-v1.json").read_text("utf-8"))
