import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from arknova import cli
from arknova.tables import Tables
from arknova.tables.storage.database import FILE_NAME
from tests.tables.kit import ADA, pass_turn, plain, sit
from tests.tables.test_storage import load_sample, opened, sql


@pytest.fixture
def data(tmp_path):
    with Tables(tmp_path / "data", bot_workers=0) as tables:
        pass_turn(tables, sit(tables, "Ada", position=plain(1)), ADA)
    return tmp_path / "data"


@pytest.fixture
def run(data):
    def run(*arguments, data=data):
        return CliRunner().invoke(cli.app, [str(each) for each in (*arguments, "--data", data)])

    return run


@pytest.fixture
def backup(run, tmp_path):
    assert run("backup", tmp_path / "backup.sqlite").exit_code == 0
    return tmp_path / "backup.sqlite"


def assert_refused(result, cause):
    assert result.exit_code == 1 and cause in result.output and result.output.count("\n") == 1


def overwrite_a_page(file):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'entries'"
        (page,) = connection.execute(query).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)


def garble_a_name(file):
    file.write_bytes(file.read_bytes().replace(b'"Ada"', b'"A\xff\xff"'))


DAMAGE = {
    overwrite_a_page: "damaged",
    garble_a_name: "damaged",
    lambda file: file.write_bytes(file.read_bytes()[:10_000]): "damaged",
}


@pytest.mark.parametrize("damage", [*DAMAGE, lambda file: file.write_bytes(b"")])
def test_a_damaged_database_replaces_no_backup(run, data, backup, damage):
    good = backup.read_bytes()
    damage(data / FILE_NAME)
    assert_refused(run("backup", backup), DAMAGE.get(damage, "empty"))
    assert backup.read_bytes() == good and not list(backup.parent.glob("*.partial*"))


@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
def test_a_backup_overwrites_no_servers_files(run, tmp_path, ending):
    with opened(tmp_path / "other") as other:
        table = sit(other, "Ada", position=plain(1))
        assert_refused(run("backup", tmp_path / "other" / (FILE_NAME + ending)), "data folder")
        assert pass_turn(other, table, ADA).table.turn == 2
    assert_refused(run("backup", tmp_path / "other" / FILE_NAME), "data folder")


def test_a_name_with_a_slash_is_a_folder(run, backup, tmp_path):
    assert run("backup", f"{tmp_path}/nightly/").exit_code == 0
    assert len(list((tmp_path / "nightly").glob("arknova-*.sqlite"))) == 1
    assert_refused(run("backup", f"{backup}/"), "not a folder")


def test_restoring_keeps_what_was_there_and_waits_for_the_server_to_stop(run, data, backup):
    with opened(data) as tables:
        sit(tables, "Ada")
        assert_refused(run("restore", backup), "Stop it first")
    assert run("restore", backup).exit_code == 0
    assert run("games").output.count("Ada") == 1
    (kept,) = data.glob("arknova.before-restore-*")
    assert run("restore", kept).exit_code == 0
    assert run("games").output.count("Ada") == 2


def test_restoring_mends_an_emptied_folder_and_keeps_its_log(run, data, backup):
    (data / FILE_NAME).write_bytes(b"")
    (data / f"{FILE_NAME}-wal").write_bytes(b"the latest moves")
    assert run("restore", backup).exit_code == 0
    assert "Ada" in run("games").output
    assert [file.read_bytes() for file in data.glob("*before*-wal")] == [b"the latest moves"]


@pytest.mark.parametrize("damage", [*DAMAGE, lambda file: file.write_text("a letter")])
def test_a_damaged_backup_is_not_restored(run, data, backup, damage):
    damage(backup)
    before = (data / FILE_NAME).read_bytes()
    assert_refused(run("restore", backup), DAMAGE.get(damage, "not a backup"))
    assert (data / FILE_NAME).read_bytes() == before


def test_a_backup_with_a_damaged_game_is_restored_on_request_and_lists_it(run, backup):
    garble_a_name(backup)
    assert run("restore", backup, "--with-damaged-games").exit_code == 0
    assert run("games").output.endswith("  damaged\n")


def test_a_backup_of_the_first_release_is_restored_and_one_of_a_later_is_not(run, tmp_path):
    load_sample(tmp_path, 1)
    assert run("restore", tmp_path / FILE_NAME, data=tmp_path / "new").exit_code == 0
    assert "Zoë" in run("games", data=tmp_path / "new").output
    sql(tmp_path, "PRAGMA user_version = 99")
    assert_refused(run("restore", tmp_path / FILE_NAME), "newer")
    assert_refused(run("restore", tmp_path / "missing"), "No such file")
