import re

import pytest
from typer.testing import CliRunner

from arknova import cli
from arknova.tables import Tables
from tests.tables.kit import ADA, BEN, NOBODY, kinds, pass_turn, plain, sit


@pytest.fixture
def tables(tmp_path):
    """The service stays open, as under a running server."""
    with Tables(tmp_path / "data", bot_workers=0) as tables:
        yield tables


@pytest.fixture
def run(tmp_path):
    def run(*arguments, data=tmp_path / "data"):
        return CliRunner().invoke(cli.app, [str(each) for each in (*arguments, "--data", data)])

    return run


def test_games_lists_everyones_tables(tables, run):
    table = sit(tables, "Ada", "random", "Ben")
    assert re.fullmatch(rf"{table}  .*turn 0 +Ada, \(random\), Ben\n", run("games").output)


def test_a_game_moves_to_another_folder_with_a_link_for_each_person(tables, run, tmp_path):
    table, file = sit(tables, "Ada", "Ben", position=plain()), tmp_path / "game.json"
    pass_turn(tables, table, ADA)
    assert run("export", f"http://127.0.0.1:8000/tables/{table}", file).exit_code == 0
    assert kinds(tables, table, BEN)[-1] == "table-export"
    said = run("import", file, data=tmp_path / "other").output
    copy = re.search(r"/tables/(\w+)", said)[1]
    with Tables(tmp_path / "other", bot_workers=0) as other:
        ben = other.adopt(NOBODY, re.search(r"Ben: \S+#(\S+)", said)[1])
        assert other.look(copy, ben).mine == (1,)
        assert other.look(copy, ben).view == tables.look(table, BEN).view


def test_export_prints_the_game_if_no_file_is_named(tables, run):
    table = tables.resign(sit(tables, "Ada"), ADA).table.id
    assert run("export", table).stdout_bytes == tables.export_game(table, ADA)


def test_an_export_that_cannot_be_written_marks_and_overwrites_nothing(tables, run, tmp_path):
    table = sit(tables, "Ada")
    (taken := tmp_path / "taken.json").write_text("mine")
    for file in (taken, tmp_path / "missing" / "game.json"):
        result = run("export", table, file)
        assert result.exit_code == 1 and str(file) in result.output
    assert taken.read_text() == "mine" and not tables.table(table).assisted


def test_a_wrong_file_table_or_folder_is_named(tables, run, tmp_path):
    (file := tmp_path / "cut.json").write_text('{"format": "arknova-table", "ver')
    assert "cut off" in run("import", file).output
    missing = run("export", "nowhere").output
    assert "no such table" in missing and "arknova games" in missing
    assert "no games are stored" in run("backup", file, data=tmp_path / "typo").output
    assert not (tmp_path / "typo").exists()


def test_backup_copies_the_games_while_they_are_played(tables, run, tmp_path):
    table = sit(tables, "Ada")
    (folder := tmp_path / "backups").mkdir()
    assert run("backup", folder).exit_code == 0
    (copy,) = folder.iterdir()
    copy.rename(folder / "arknova.sqlite")
    assert table in run("games", data=folder).output


def test_backup_replaces_a_backup_but_no_other_file(tables, run, tmp_path):
    assert [run("backup", tmp_path / "copy").exit_code for _ in range(2)] == [0, 0]
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert run("backup", notes).exit_code == 1 and notes.read_text() == "mine"


def test_link_gives_a_seat_back_by_name_or_number(tables, run):
    table = sit(tables, "Ada", "Ben")
    for who in ("ben", "1"):
        link = run("link", table, who, "--public-url", "https://zoo.example").output.strip()
        address, key = link.split("#")
        assert address == "https://zoo.example/link"
        assert tables.look(table, tables.adopt(NOBODY, key)).mine == (1,)
    assert "0 Ada, 1 Ben" in run("link", table, "Cem").output
