import json
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arknova import Game
from arknova.tables import SeatPlan, TableError, read_position
from arknova.tables.files import game_file
from arknova.wording import Words
from arknova.wording.events import log
from tests.tables.kit import (
    ADA,
    BEN,
    CEM,
    EXPANDED,
    NOBODY,
    kinds,
    plain,
    play,
    play_on,
    refused,
    sit,
)

SAMPLES = Path(__file__).parents[1] / "samples"
GAME = (SAMPLES / "game-v1.json").read_text(encoding="utf-8")
POSITION = '{\n  "players": [{"money": 7, "hand": [401]}, {}],\n  "turn": 3\n}\n'
EDITORS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without bom": lambda text: text.encode("utf-16-le"),
    "ansi": lambda text: text.encode("cp1252"),
    "two boms": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
}
fuzzing = settings(
    max_examples=150, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 530)
    | st.integers()
    | st.floats()
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def told(tables, table):
    """All that the table's first seat sees and has seen."""
    sight = tables.look(table, ADA, 0)
    events = [{**e, "version": 0} for turn in tables.log(sight) for e in turn.events]
    return sight.view, sight.table.seats, sight.table.result, sight.table.maps, events


@pytest.mark.parametrize("edition", [{}, EXPANDED])
def test_a_finished_game_comes_back_as_it_was(tables, edition):
    table = sit(tables, "Ada", "Ben", "random", turn_limit=8, maps="deal", **edition)
    assert play_on(tables, table).options.marine_worlds == bool(edition)
    data = tables.export_game(table, NOBODY)
    copy = tables.import_game(ADA, data)
    assert told(tables, copy) == told(tables, table)
    assert json.loads(tables.export_game(copy, ADA)) == json.loads(data)
    assert not tables.table(table).assisted
    assert len(tables.record(ADA)) == 1


def test_the_check_for_damage_knows_the_cards_of_the_expansion(tables):
    zoo = {"hand": [269]}
    table = sit(tables, "Ada", "Ben", position={"marine_worlds": True, "players": [zoo, {}]})
    play(tables, table, ADA, "sponsors", "play 269")
    assert "play" in kinds(tables, table)
    tables.check(table)


@pytest.mark.parametrize("turn", [0, 3])
def test_a_resigned_game_comes_back_as_it_was(tables, turn):
    table = sit(tables, "Ada", "Ben")
    play_on(tables, table, until=lambda now: now.turn == turn)
    play(tables, table, ADA, tables.look(table, ADA).moves[0])
    tables.resign(table, BEN)
    copy = tables.import_game(ADA, tables.export_game(table, BEN))
    assert told(tables, copy) == told(tables, table)


@pytest.mark.parametrize("turn", [0, 5])
def test_exporting_ones_own_unfinished_game_marks_it_and_the_copy_plays_on(tables, turn):
    table = sit(tables, "Ada", "random")
    play_on(tables, table, until=lambda now: now.turn == turn)
    play(tables, table, ADA, tables.look(table, ADA).moves[0])
    copy = tables.import_game(ADA, tables.export_game(table, ADA))
    assert told(tables, copy) == told(tables, table)
    assert tables.table(table).assisted and tables.table(copy).assisted
    assert "table-export" in kinds(tables, table)
    play_on(tables, copy, until=lambda now: now.turn > turn)


def test_an_unfinished_game_with_other_people_cannot_be_exported(tables):
    shared, solo = sit(tables, "Ada", "Ben"), sit(tables, "Ada")
    waiting = tables.create(ADA, [SeatPlan("Ada"), SeatPlan()]).id
    made_for_a_guest = tables.create(ADA, [SeatPlan()]).id
    for table in (shared, waiting, made_for_a_guest):
        with refused("export_shared"):
            tables.export_game(table, ADA)
    with refused("not_seated"):
        tables.export_game(solo, CEM)
    assert not tables.table(shared).assisted and not tables.table(solo).assisted


def test_exporting_a_challenges_first_game_marks_the_later_ones(tables):
    first = play_on(tables, sit(tables, "Ada", challenge=True, turn_limit=1)).id
    second = tables.rematch(first, ADA)
    tables.export_game(first, ADA)
    assert tables.table(second).assisted


def test_an_import_for_one_seat_leaves_the_others_to_guests(tables):
    table = sit(tables, "Ada", "Ben", position=plain())
    play(tables, table, ADA, "build")
    copy = tables.import_game(BEN, tables.export_as_host(table), seat=1)
    assert tables.look(copy, BEN).view is None
    tables.join(copy, CEM, tables.invitation(copy, BEN), "Cem")
    assert tables.look(copy, CEM).view == tables.look(table, ADA).view


def test_the_rematch_of_an_import_for_one_seat_waits_for_a_guest(tables):
    rematch = tables.rematch(tables.import_game(ADA, GAME.encode(), seat=1), ADA)
    sight = tables.look(rematch, ADA)
    assert [seat.name for seat in sight.table.seats] == [None, "Zoë"] and sight.mine == (1,)
    tables.join(rematch, BEN, tables.invitation(rematch, ADA), "Ben")
    assert tables.look(rematch, BEN).moves


@pytest.mark.parametrize("version", range(1, game_file.VERSION + 1))
def test_the_export_of_every_release_can_be_imported(tables, version):
    data = (SAMPLES / f"game-v{version}.json").read_bytes()
    table = tables.table(tables.import_game(ADA, data))
    assert [seat.name for seat in table.seats] == ["Ada", "Zoë"]
    assert list(table.result.scores) == json.loads(data)["result"]["scores"]


@pytest.mark.parametrize("save", EDITORS.values(), ids=EDITORS)
def test_files_from_windows_editors_load_alike(tables, save):
    expected = told(tables, tables.import_game(ADA, GAME.encode()))
    assert told(tables, tables.import_game(ADA, save(GAME))) == expected
    assert read_position(save(POSITION)) == json.loads(POSITION)


def changed(**values):
    return json.dumps({**json.loads(GAME), **values}).encode()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" \r\n", "file_empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "file_not_json"),
        (b"[1]", "file_not_json"),
        (b'{"a":' * 100_000, "file_not_json"),
        (b'{"a": NaN}', "file_no_number"),
        (b'{"a": 1,}', "file_syntax"),
        (b'{"a": 1}{"b"', "file_syntax"),
        (b'{"a": 1, "a": 2}', "file_key_twice"),
        (b'{"name": "package"}', "file_not_a_game"),
        (b" " * 9_000_000, "too_large"),
        (POSITION.encode(), "file_is_position"),
        (changed(version=99, news=1), "file_newer"),
        (changed(turns=[]), "file_field"),
        (changed(turns=json.loads(GAME)["turns"][::2]), "file_field"),
        (changed(seats=json.loads(GAME)["seats"][:1]), "file_field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(tables, data, reason):
    with refused(reason):
        tables.import_game(ADA, data)
    assert tables.games(ADA) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_says_so(tables, encoding):
    data = GAME.strip().encode(encoding)
    for end in [*range(6, 420), *range(420, len(data), 97), len(data) - 1]:
        with pytest.raises(TableError, match="cut off"):
            tables.import_game(ADA, data[:end])


@pytest.mark.parametrize("name", ["Jürgen", "É", "€", "Олег", "李雷", "👩‍👩‍👧", "Ã©"])
def test_no_name_makes_a_file_in_utf_8_pass_for_another_encoding(tables, name):
    assert tables.preview_import(GAME.replace("Zoë", name).encode()).seats[1].name == name


def test_a_game_keeps_its_date_its_seat_and_who_had_help(tables, monkeypatch):
    with monkeypatch.context() as then:
        then.setattr(time, "time", lambda: 1_700_000_000.0)
        table = sit(tables, "Ada", "Ben", turn_limit=1, hints=True, minutes_to_decide=60)
        tables.use_hint(table, BEN)
        then.setattr(time, "time", lambda: 1_700_500_000.0)
        played = play_on(tables, table)
    tables.import_game(CEM, tables.export_game(table, BEN), seat=1)
    (listed,) = tables.games(CEM)
    assert listed.mine == (1,)
    for key in ("created", "updated", "result", "seats", "options", "hinted"):
        assert getattr(listed.table, key) == getattr(played, key)


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_of_a_finished_challenge_comes_back_unassisted_and_open(tables, version):
    first = last = play_on(tables, sit(tables, "Ada", challenge=True, turn_limit=1)).id
    for _ in range(2):
        last = play_on(tables, tables.rematch(last, ADA)).id
    content = json.loads(tables.export_game(first, ADA))
    if version == 1:
        del content["challenge_over"], content["finished"]
    copy = tables.import_game(BEN, json.dumps({**content, "version": version}).encode())
    (listed,) = tables.games(BEN)
    assert not listed.table.assisted and not listed.next_game_due
    assert tables.history(copy, BEN) == tables.history(first, ADA)
    content["result"]["position"]["challenge"] = None
    with refused("file_field") as caught:
        tables.import_game(BEN, json.dumps(content).encode())
    assert "options.challenge" in str(caught.value)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda game: game["result"].update(scores=[50, 0]), "result.scores"),
        (lambda game: game["result"].update(winners=[0]), "result.winners"),
        (lambda game: game["result"].update(winners=[]), "result.winners"),
        (lambda game: game["result"].update(position=None), "turns.2.entries"),
        (lambda game: game.update(result=None), "what follows this turn is missing"),
        (lambda game: game["turns"].pop(), "turn 2 is missing"),
        (lambda game: game["turns"].pop(0), "turn 0 is missing"),
        (lambda game: game["turns"][1]["entries"].pop(), "last moves are missing"),
        (lambda game: game["turns"][2]["entries"].clear(), "last moves are missing"),
        (lambda game: game["turns"][1]["start"]["players"][0].update(money=10**400), "money"),
        (lambda game: game["options"].update(start_appeal=9000), "start_appeal"),
        (lambda game: game["options"].update(turn_limit=50), "options.turn_limit"),
        (lambda game: game["options"].update(turn_limit=10**9), "turn limit"),
        (lambda game: game["options"].update(peaceful=True), "options.peaceful"),
        (lambda game: game["options"].update(maps=["1", "Z"]), "maps"),
        (lambda game: game["options"].update(maps=["1", "2"]), "options.maps"),
        (lambda game: game["options"].update(minutes_to_decide=-1), "time for a decision"),
        (lambda game: game["seats"][0].update(resigned=True), "does not fit the seats"),
    ],
)
def test_a_file_that_contradicts_itself_is_refused(tables, change, named):
    change(content := json.loads(GAME))
    with pytest.raises(TableError, match=named) as caught:
        tables.import_game(ADA, json.dumps(content).encode())
    assert caught.value.status == 422 and caught.value.sentence(Words("de"))


def test_a_saved_game_is_called_one(tables):
    for read in (read_position, tables.preview_import):
        with refused("file_is_saved_game"):
            read(Game.new(2, 1).to_json().encode())


def test_deeds_repeated_without_play_do_not_grow_the_log(tables):
    table = sit(tables, "Ada", position=plain(1))
    for _ in range(15):
        tables.export_game(table, ADA)
        tables.take_back(table, ADA, play(tables, table, ADA, "build").version)
    version = tables.table(table).version
    tables.export_game(table, ADA)
    assert tables.table(table).version == version
    assert Counter(kinds(tables, table)) == {"table-export": 1, "table-take-back": 10}


def test_a_turn_that_todays_rules_cannot_repeat_keeps_its_events_if_they_make_sense(tables):
    content = json.loads(GAME)
    entry = content["turns"][1]["entries"][0]
    entry["move"], entry["events"][0]["amount"] = "build+5", 9
    table = tables.import_game(ADA, json.dumps(content).encode())
    assert tables.history(table, ADA)[1].events[0]["amount"] == 9
    del entry["events"][0]["name"]
    with refused("file_field"):
        tables.import_game(ADA, json.dumps(content).encode())


def test_a_wrong_position_names_its_field():
    with refused("bad_position") as caught:
        read_position(b'{"players": [{"mony": 3}]}')
    assert "mony" in str(caught.value)
    with refused("file_is_game"):
        read_position(GAME.encode())


def damage(content, data):
    """Replace or drop one value somewhere in `content`."""
    node = content
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 4)):
            node = node[key]
        elif data.draw(st.integers(0, 4)):
            node[key] = data.draw(VALUES)
            break
        else:
            del node[key]
            break
    return json.dumps(content).encode()


@fuzzing
@given(data=st.data(), finished=st.booleans())
def test_a_damaged_export_is_refused_or_opens(tables, data, finished):
    content = json.loads(GAME)
    if not finished:
        content["result"] = None
        del content["turns"][-1]["entries"][1:]
    try:
        table = tables.import_game(ADA, damage(content, data))
    except TableError as error:
        assert str(error)
        return
    sight = tables.look(table, ADA)
    for turn in tables.log(sight):
        log(Words("de"), turn.events)
        tables.replay(table, ADA, turn.number, turn.moves)
    if sight.table.cards_open:
        tables.export_game(table, ADA)


@fuzzing
@given(data=st.data())
def test_a_damaged_position_is_refused_or_makes_a_table(tables, data):
    with suppress(TableError):
        position = read_position(damage(json.loads(GAME)["turns"][-1]["start"], data))
        plans = [SeatPlan("Ada")] * len(position["players"])
        assert tables.look(tables.create(ADA, plans, position=position).id, ADA).moves


@fuzzing
@given(st.binary(max_size=40) | st.text('{}[]",:0e-\\ué\x00 ', max_size=20).map(str.encode))
def test_any_bytes_are_refused_in_words(tables, data):
    for read in (read_position, lambda data: tables.import_game(ADA, data)):
        with pytest.raises(TableError) as caught:
            read(data)
        assert str(caught.value)
