import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from arknova.tables import Tables, Visitor
from arknova.tables.storage import rows, schema, sqlite
from arknova.tables.storage.database import FILE_NAME
from tests.tables.kit import ADA, BEN, kinds, pass_turn, plain, play, play_on, refused, sit

SAMPLES = Path(__file__).parents[1] / "samples"


def opened(folder):
    return Tables(folder, bot_workers=0)


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def load_sample(folder, version):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / f"database-v{version}.sql").read_text(encoding="utf-8"))


def test_every_moment_of_a_game_survives_a_restart(tables, tmp_path):
    table = sit(tables, "Ada", "Ben", turn_limit=5, maps="deal")

    def compare(_):
        with opened(tmp_path) as restarted:
            here, there = tables.look(table, BEN), restarted.look(table, BEN)
        assert (there.table, there.view, there.moves) == (here.table, here.view, here.moves)
        assert there.can_undo == here.can_undo

    compare(play_on(tables, table, until=compare))


def test_two_processes_on_one_folder_see_each_others_moves(tables, tmp_path):
    table = sit(tables, "Ada", "Ben", position=plain())
    version = tables.look(table, ADA).version
    with opened(tmp_path) as other:
        pass_turn(other, table, ADA)
    with refused("stale"):
        tables.play(table, ADA, version, ["build"])
    assert pass_turn(tables, table, BEN).table.turn == 3


@pytest.mark.parametrize(
    ("fault", "cure", "reason"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "disk_full"),
        ("query_only = ON", "query_only = OFF", "disk_read_only"),
    ],
)
def test_a_full_or_read_only_disk_refuses_the_move_whole(tables, tmp_path, fault, cure, reason):
    table, seen = sit(tables, "Ada", "Ben"), []
    tables.database._writer.execute(f"PRAGMA {fault}")
    with refused(reason):
        play_on(tables, table, until=lambda _: seen.append(tables.look(table, ADA)))
    with opened(tmp_path) as restarted:
        for service in (tables, restarted):
            sight = service.look(table, ADA)
            assert (sight.version, sight.view) == (seen[-1].version, seen[-1].view)
    tables.database._writer.execute(f"PRAGMA {cure}")
    play_on(tables, table, until=lambda now: now.turn > sight.table.turn)


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    with opened(tmp_path) as tables:
        sit(tables, "Ada")
    sql(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with refused("database_newer"):
        opened(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_another_programs_file_is_refused_untouched(tmp_path):
    sql(tmp_path, "CREATE TABLE recipes (name)")
    before = (tmp_path / FILE_NAME).read_bytes()
    with refused("database_foreign"):
        opened(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before
    (tmp_path / FILE_NAME).write_text("not a database at all " * 100)
    with refused("database_damaged"):
        opened(tmp_path)


@pytest.mark.parametrize("size", [None, 0, 1, 100])
@pytest.mark.parametrize("with_log", [True, False])
def test_an_emptied_database_is_not_taken_for_a_new_one(tables, tmp_path, size, with_log):
    sit(tables, "Ada")
    (cut := tmp_path / "cut").mkdir()
    files = {} if size is None else {FILE_NAME: (tmp_path / FILE_NAME).read_bytes()[:size]}
    if with_log or size is None:
        files[f"{FILE_NAME}-wal"] = (tmp_path / f"{FILE_NAME}-wal").read_bytes()
    for name, content in files.items():
        (cut / name).write_bytes(content)
    with refused("database_emptied"):
        opened(cut)
    assert {name: (cut / name).read_bytes() for name in files} == files


def test_a_change_is_synced_past_the_drives_cache(tables):
    with tables.database.write() as connection:
        settings = [
            connection.execute(f"PRAGMA {it}").fetchone() for it in ("synchronous", "fullfsync")
        ]
    assert settings == [(2,), (1,)]


def test_a_windows_network_path_has_no_host_name_in_its_address():
    assert sqlite.uri(PureWindowsPath(r"\\nas\games\a b")) == "file:////nas/games/a%20b"
    assert sqlite.uri(PureWindowsPath(r"C:\games")) == "file:///C:/games"


def test_a_position_stored_before_there_were_bounds_still_opens(tmp_path):
    with opened(tmp_path) as tables:
        table = sit(tables, "Ada", position=plain(1))
        start = tables.look(table, ADA).game.position()
    start["players"][0]["money"] = 10**9
    sql(tmp_path, "UPDATE turns SET start = ?", zlib.compress(json.dumps(start).encode()))
    with opened(tmp_path) as tables:
        assert pass_turn(tables, table, ADA).view["players"][0]["money"] == 10**9


def test_a_sheet_stored_without_the_tracks_before_scoring_gets_them_from_the_log(tmp_path):
    zoo = {"conservation": 40, "sponsors": [264], "final_cards": []}
    with opened(tmp_path) as tables:
        table = sit(
            tables, "Ada", position={"players": [zoo], "turn": 27, "final_cards_chosen": True}
        )
        (sheet,) = pass_turn(tables, table, ADA).table.result.sheet
    assert (sheet["end_scoring"][0]["amount"], sheet["conservation"]) == (5, 41)
    assert sheet["before"] == {"appeal": 20, "conservation": 40}
    sql(tmp_path, "UPDATE tables SET state = json_remove(state, '$.table.result.sheet[0].before')")
    with opened(tmp_path) as tables:
        assert tables.look(table, ADA).table.result.sheet == [sheet]


def test_a_file_in_the_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with refused("no_folder"):
        opened(tmp_path / "file" / "games")


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_database_of_every_release_opens_and_plays_on(tmp_path, version):
    load_sample(tmp_path, version)
    ada = Visitor("A" * 43)
    with opened(tmp_path) as tables:
        running, finished = (each.table for each in tables.games(ada))
        assert [seat.name for seat in finished.seats] == ["Ada", "Zoë"]
        assert tables.look(finished.id, ada).view["winners"] == list(finished.result.winners)
        assert tables.replay(finished.id, ada, 1).sight.view["turn"] == 1
        sight = tables.look(running.id, ada)
        assert sight.view["decision"]["kind"] == "choose-building" and sight.can_undo
        assert play(tables, running.id, ada, "building pavilion").moves


def test_a_migration_runs_once_and_leaves_a_copy_of_the_old_file(tmp_path, monkeypatch):
    load_sample(tmp_path, 1)
    later = (*schema.MIGRATIONS, ("ALTER TABLE tables ADD COLUMN clock",))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    for _ in range(2):
        opened(tmp_path).close()
    assert sql(tmp_path, "PRAGMA user_version") == [(len(later),)]
    assert sql(tmp_path, "SELECT clock FROM tables") == [(None,), (None,)]
    assert (tmp_path / "arknova.v1.sqlite").exists()


def test_a_failed_migration_changes_nothing(tmp_path, monkeypatch):
    load_sample(tmp_path, 1)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM turns", "oops")))
    with pytest.raises(sqlite3.OperationalError):
        opened(tmp_path)
    assert sql(tmp_path, "PRAGMA user_version") == [(1,)]
    assert sql(tmp_path, "SELECT 1 FROM turns")


def test_a_rule_fix_changes_no_finished_turn(tmp_path):
    with opened(tmp_path) as tables:
        table = play_on(tables, sit(tables, "Ada", "Ben", turn_limit=3))
        sight = tables.look(table.id, ADA)
        log, starts = tables.log(sight), [tables.replay(table.id, ADA, n) for n in range(1, 7)]
    sql(tmp_path, "UPDATE entries SET move = 'play 528' WHERE move = 'end-turn'")
    with opened(tmp_path) as tables:
        now = tables.look(table.id, ADA)
        assert (now.table.result, tables.log(now)) == (table.result, log)
        for key in ("appeal", "conservation", "money", "hand", "buildings"):
            assert now.view["players"][0][key] == sight.view["players"][0][key]
        for start in starts:
            frame = tables.replay(table.id, ADA, start.turn, 1)
            assert not frame.exact and frame.sight.view == start.sight.view


def test_an_open_turn_that_dodged_venom_before_that_was_refused_plays_on(tmp_path):
    zoo = {"money": 2, "tokens": {"cards": ["venom"]}}
    with opened(tmp_path) as tables:
        table = sit(tables, "Ada", "Ben", position={"players": [zoo, {}]})
        play(tables, table, ADA, "sponsors", "break")
    sql(tmp_path, "UPDATE entries SET move = 'build' WHERE move = 'sponsors'")
    sql(tmp_path, "UPDATE entries SET move = 'building pavilion' WHERE move = 'break'")
    with opened(tmp_path) as tables:
        assert play_on(tables, table, until=lambda now: now.turn == 2).turn == 2
        assert "table-turn-restarted" not in kinds(tables, table)
        assert tables.replay(table, ADA, 1, 1).exact


def test_an_open_turn_that_the_rules_now_refuse_starts_again_and_says_so(tmp_path):
    with opened(tmp_path) as tables:
        table = sit(tables, "Ada", "Ben", position=plain())
        pass_turn(tables, table, ADA)
        start = tables.look(table, BEN).view
        version = play(tables, table, BEN, "build", "building pavilion").version
    sql(tmp_path, "UPDATE entries SET move = 'building castle' WHERE move = 'building pavilion'")
    with opened(tmp_path) as tables:
        assert tables.look(table, BEN).view == start
        assert kinds(tables, table)[-1] == "table-turn-restarted"
        with refused("stale"):
            tables.play(table, BEN, version, ["build"])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = '{' WHERE id = ?",
        "UPDATE turns SET start = x'00ff' WHERE table_id = ?",
        "UPDATE entries SET events = '[' WHERE table_id = ?",
        "DELETE FROM turns WHERE table_id = ?",
        "UPDATE tables SET state = replace(state, 'Ada', CAST(x'41ff' AS TEXT)) WHERE id = ?",
        "UPDATE tables SET state = json_set(state, '$.table.updated', 'noon') WHERE id = ?",
        "UPDATE tables SET state = json_set(state, '$.table.deciding[0]', 7) WHERE id = ?",
        "UPDATE entries SET events = json_set(events, '$[0].kind', 'dance') WHERE table_id = ?",
    ],
)
def test_one_damaged_game_leaves_the_others_alone(tmp_path, damage):
    with opened(tmp_path) as tables:
        broken, sound = sit(tables, "Ada", "random"), sit(tables, "Ada", position=plain(1))
    sql(tmp_path, damage, broken)
    sql(tmp_path, "UPDATE tables SET bots_due = 1")
    with opened(tmp_path) as tables:
        tables.resume()
        assert sound in [each.table.id for each in tables.games(ADA)]
        assert pass_turn(tables, sound, ADA).table.turn == 2
        assert sound in [table.id for table in tables.latest(10)]
        with refused("backup_with_damage") as caught:
            tables.backup(tmp_path / "copy")
        assert caught.value.values["tables"] == broken
        with refused("damaged"):
            tables.look(broken, ADA)
        tables.delete(broken, ADA)
    assert sql(tmp_path, "SELECT DISTINCT table_id FROM entries") == [(sound,)]


def test_a_backup_is_a_data_folder_of_one_moment(tables, tmp_path):
    table = sit(tables, "Ada", "Ben", position=plain())
    sight = pass_turn(tables, table, ADA)
    (copy := tmp_path / "copy").mkdir()
    tables.backup(copy / FILE_NAME)
    pass_turn(tables, table, BEN)
    assert [file.name for file in copy.iterdir()] == [FILE_NAME]
    with opened(copy) as restored:
        assert restored.look(table, ADA).view == sight.view
    with refused("backup_onto_itself"):
        tables.backup(tmp_path / FILE_NAME)
    with refused("cannot_write"):
        tables.backup(tmp_path / "missing" / "copy")


def test_nothing_that_a_visitor_does_reads_through_all_games(tmp_path, monkeypatch):
    statements, connect = set(), sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.add)
        return connection

    opened(tmp_path).close()
    monkeypatch.setattr(sqlite3, "connect", traced)
    with opened(tmp_path) as tables:
        tables.resume()
        table = sit(tables, "Ada", "random", turn_limit=2)
        play_on(tables, table, until=lambda now: now.turn == 3)
        tables.take_back(table, ADA, tables.table(table).version)
        play_on(tables, table)
        tables.games(ADA), tables.record(ADA), kinds(tables, table), tables.rematch(table, ADA)
        tables.delete(table, tables.adopt(ADA, tables.personal_key(BEN)))
    monkeypatch.undo()
    queries = [each for each in statements if each.startswith(("SELECT", "UPDATE", "DELETE"))]
    steps = {step for each in queries for *_, step in sql(tmp_path, f"EXPLAIN QUERY PLAN {each}")}
    scans = {step for step in steps if step.startswith("SCAN")}
    assert len(queries) > 30
    assert {
        step
        for step in scans
        if step.split()[1]
        in {"tables", "turns", "entries", "holders", "listings", "keys", "invitations"}
    } == {"SCAN tables USING INDEX tables_with_bots_due"}


def test_a_field_that_a_stored_table_lacks_gets_its_default():
    state = (
        '{"since": [[0, 0]], "table": {"id": "x", "options": {}, "seats": [{"name": "Ada"}],'
        ' "status": "running", "created": 0, "updated": 0, "result": null}}'
    )
    assert rows.decode_state(state).options.rules == "published"
