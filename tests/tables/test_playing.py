import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from arknova.tables import Limits, SeatPlan, TableError, Tables
from tests.tables.kit import (
    ADA,
    BEN,
    CEM,
    EXPANDED,
    NOBODY,
    kinds,
    pass_turn,
    plain,
    play,
    play_on,
    refused,
    sit,
)


@pytest.fixture
def table(tables):
    return sit(tables, "Ada", "Ben", position=plain(deck=[401, 402, 403]))


def test_only_the_deciding_seat_may_move(tables, table):
    version = tables.table(table).version
    for visitor, reason in ((NOBODY, "no_token"), (CEM, "not_seated"), (BEN, "not_your_turn")):
        with refused(reason):
            tables.play(table, visitor, version, ["build"])
        assert tables.look(table, visitor).moves == ()
    assert tables.play(table, ADA, version, ["build"]).version > version


def test_a_move_for_another_version_is_stale(tables, table):
    version = tables.table(table).version
    with refused("stale"):
        tables.play(table, ADA, version + 1, ["build"])
    play(tables, table, ADA, "build")
    with refused("stale"):
        tables.play(table, ADA, version, ["building pavilion"])


def test_many_tabs_at_once_play_a_move_once(tables, table):
    version = tables.table(table).version

    def click(_):
        try:
            return tables.play(table, ADA, version, ["x-token build"]).version
        except TableError as error:
            return error.name

    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(click, range(8)))
    assert sorted(answers, key=str) == [version + 1] + ["stale"] * 7


def test_a_list_is_played_all_or_none(tables, table):
    before = tables.look(table, ADA)
    with refused("illegal_move"):
        tables.play(table, ADA, before.version, ["build", "building pavilion", "place z9"])
    after = tables.look(table, ADA)
    assert (after.version, after.view) == (before.version, before.view)
    sight = tables.play(table, ADA, before.version, ["build", "building pavilion"])
    assert sight.view["decision"]["kind"] == "place-building"
    assert sight.version == before.version + 2


@pytest.mark.parametrize("guess", [401, 499])
def test_a_list_cannot_probe_the_deck(tables, guess):
    actions = ["cards", "animals", "association", "build", "sponsors"]
    position = {"players": [{"actions": actions, "hand": [410]}, {}], "deck": [401]}
    table = sit(tables, "Ada", "Ben", position=position)
    moves = ["cards"]
    if "draw" in (sight := play(tables, table, ADA, *moves)).moves:
        moves.append("draw")
    table = sit(tables, "Ada", "Ben", position=position)
    sight = tables.look(table, ADA)
    with refused("list_past_final"):
        tables.play(table, ADA, sight.version, [*moves, f"discard {guess}"])


def test_all_choose_at_the_same_time_from_the_same_version(tables):
    table = sit(tables, "Ada", "Ben", "Cem")
    sights = {visitor: tables.look(table, visitor) for visitor in (CEM, ADA, BEN)}
    for visitor, sight in sights.items():
        tables.play(table, visitor, sight.version, sight.moves[:4])
    assert tables.table(table).turn == 1
    for visitor, sight in sights.items():
        kept = [int(move.split()[1]) for move in sight.moves[4:]]
        assert sorted(tables.look(table, visitor).view["players"][sight.seat]["hand"]) == sorted(
            kept
        )


def test_undo_goes_back_step_by_step_to_the_start_of_the_turn(tables, table):
    views = [tables.look(table, ADA).view, play(tables, table, ADA, "build").view]
    sight = play(tables, table, ADA, "building pavilion")
    sight = tables.play(table, ADA, sight.version, [sight.moves[0]])
    assert "build" in kinds(tables, table)
    sight = tables.undo(table, ADA, sight.version)
    for view in reversed(views):
        version = sight.version
        sight = tables.undo(table, ADA, version)
        assert (sight.view, sight.version) == (view, version + 1)
    assert not sight.can_undo and kinds(tables, table) == []
    with refused("nothing_to_undo"):
        tables.undo(table, ADA, sight.version)


def test_a_list_is_undone_as_one_and_a_double_click_undoes_once(tables, table):
    view = play(tables, table, ADA, "build").view
    sight = tables.look(table, ADA)
    place = play(tables, table, ADA, "building pavilion").moves[0]
    sight = tables.undo(table, ADA, tables.table(table).version)
    sight = tables.play(table, ADA, sight.version, ["building pavilion", place])
    assert tables.undo(table, ADA, sight.version).view == view
    with refused("stale"):
        tables.undo(table, ADA, sight.version)


def test_undo_stops_where_a_card_was_seen_and_says_so_beforehand(tables, table):
    sight = tables.look(table, ADA)
    assert not sight.is_final("build")
    move = "cards"
    while not sight.is_final(move):
        sight, move = play(tables, table, ADA, move), "draw"
        assert sight.can_undo and sight.view["players"][0]["hand"] == []
    sight = play(tables, table, ADA, move)
    assert 401 in sight.view["players"][0]["hand"] and not sight.can_undo
    with refused("nothing_to_undo"):
        tables.undo(table, ADA, sight.version)


def test_undo_stops_at_the_end_of_a_turn_and_is_for_ones_own_moves(tables, table):
    assert not pass_turn(tables, table, ADA).can_undo
    play(tables, table, BEN, "build")
    sight = tables.look(table, ADA)
    with refused("nothing_to_undo"):
        tables.undo(table, ADA, sight.version)


def answer(tables, table, visitor):
    while (sight := tables.look(table, visitor)).moves and not sight.table.turn:
        tables.play(table, visitor, sight.version, sight.moves[:1])


def test_a_choice_made_by_all_at_once_can_be_changed_until_the_last_has_answered(tables):
    table = sit(tables, "Ada", "Ben", "Cem", "random")
    hand = tables.look(table, ADA).view["players"][0]["hand"]
    answer(tables, table, ADA)
    answer(tables, table, BEN)
    bens = tables.look(table, BEN).view["players"][1]["hand"]
    while (sight := tables.look(table, ADA)).can_undo:
        tables.undo(table, ADA, sight.version)
    assert sight.view["players"][0]["hand"] == hand and sight.table.deciding == (0, 2)
    assert tables.look(table, BEN).view["players"][1]["hand"] == bens
    answer(tables, table, ADA)
    answer(tables, table, CEM)
    assert not any(tables.look(table, each).can_undo for each in (ADA, BEN, CEM))


@pytest.mark.parametrize(("maps", "edition"), [("deal", {}), ("draft", {}), ("deal", EXPANDED)])
def test_no_undo_in_a_whole_game_hides_again_what_a_seat_has_seen(tables, maps, edition):
    table = sit(tables, "Ada", "Ben", turn_limit=12, maps=maps, seed=3, **edition)
    undone = 0

    def cards(view):
        held = (card for each in view["players"] for card in each["hand"] + each["final_cards"])
        return {*held, *view["display"], *(view["offer"] or ())} - {None}

    def check(now):
        nonlocal undone
        visitor = (ADA, BEN)[now.deciding[-1]]
        before = tables.look(table, visitor)
        move = before.moves[now.version % len(before.moves)]
        if not before.is_final(move):
            after = tables.play(table, visitor, before.version, [move])
            assert cards(after.view) <= cards(before.view)
            assert tables.undo(table, visitor, after.version).view == before.view
            undone += 1

    play_on(tables, table, until=check)
    assert undone > 40


def test_against_bots_whole_turns_can_be_taken_back_which_marks_the_game(tables):
    table = sit(tables, "Ada", "random")
    play_on(tables, table, until=lambda now: now.turn == 1)
    first = tables.look(table, ADA)
    assert not first.can_take_back
    second = pass_turn(tables, table, ADA)
    sight = play(tables, table, ADA, "build")
    assert sight.can_take_back and not sight.table.assisted
    for earlier in (second, first):
        sight = tables.take_back(table, ADA, sight.version)
        assert sight.view == earlier.view
    assert sight.table.assisted and not sight.can_take_back
    assert kinds(tables, table).count("table-take-back") == 2
    assert pass_turn(tables, table, ADA).table.turn == 3


def test_with_other_people_no_turn_can_be_taken_back(tables, table):
    sight = pass_turn(tables, table, ADA)
    assert not sight.can_take_back
    with refused("take_back_shared"):
        tables.take_back(table, ADA, sight.version)


def test_at_one_screen_the_visitor_plays_whichever_seat_decides(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan("Ben")], position=plain())
    pass_turn(tables, made.id, ADA)
    sight = tables.look(made.id, ADA)
    assert (sight.seat, sight.mine, sight.can_take_back) == (1, (0, 1), False)
    assert tables.look(made.id, ADA, seat=0).moves == ()


def test_at_one_screen_a_double_click_is_not_the_next_persons_move(tables):
    table = tables.create(ADA, [SeatPlan("Ada"), SeatPlan("Ben")]).id
    sight = tables.look(table, ADA)
    tables.play(table, ADA, sight.version, sight.moves[:4])
    with refused("stale"):
        tables.play(table, ADA, sight.version, sight.moves[:4])


def test_resigning_from_a_game_of_two_ends_it(tables, table):
    sight = tables.resign(table, BEN)
    assert (sight.table.result.winners, sight.table.result.by_resignation) == ((0,), True)
    assert sight.view["over"] and sight.view["decision"] is None
    assert tables.look(table, ADA).moves == ()
    with refused("game_over"):
        tables.play(table, ADA, sight.version, ["build"])


def test_a_bot_plays_out_a_resigned_seat_which_cannot_win(tables):
    position = {"players": [{"appeal": 60}, {}, {}], "turn_limit": 1}
    table = sit(tables, "Ada", "Ben", "Cem", position=position)
    assert tables.resign(table, ADA).table.turn == 2
    with refused("resigned"):
        tables.take_seat_back(table, ADA)
    result = play_on(tables, table).result
    assert result.scores[0] == max(result.scores)
    assert result.winners and 0 not in result.winners


def test_a_seat_goes_to_a_bot_and_back(tables, table):
    sight = tables.hand_to_bot(table, ADA, bot="random")
    assert sight.table.turn == 2
    with refused("seat_with_bot"):
        tables.play(table, ADA, sight.version, ["build"])
    tables.take_seat_back(table, ADA)
    pass_turn(tables, table, BEN)
    assert "build" in tables.look(table, ADA).moves
    assert [kind for kind in kinds(tables, table) if kind.startswith("table-")] == [
        "table-to-bot",
        "table-from-bot",
    ]


def test_a_game_that_a_bot_helped_with_is_assisted_for_that_seat_only(tables):
    table = sit(tables, "Ada", "Ben", turn_limit=1)
    tables.hand_to_bot(table, BEN, bot="random")
    play_on(tables, table)
    assert (tables.record(ADA)[0].assisted, tables.record(BEN)[0].assisted) == (False, True)


def test_the_others_hand_over_only_a_seat_that_keeps_them_waiting(tables, table, tmp_path):
    with refused("not_idle"):
        tables.hand_to_bot(table, BEN, seat=0)
    with Tables(tmp_path, Limits(idle_seconds=0), bot_workers=0) as later:
        assert (later.look(table, BEN).idle, later.look(table, ADA).idle) == ((0,), ())
        with refused("not_seated"):
            later.hand_to_bot(table, CEM, seat=0)
        with refused("not_idle"):
            later.hand_to_bot(table, ADA, seat=1)
        sight = later.hand_to_bot(table, BEN, seat=0, bot="random")
    assert (sight.seat, sight.table.turn, sight.table.seats[0].stand_in) == (1, 2, "medium")


@pytest.mark.parametrize(("age", "patience"), [(1, 5), (120, 12), (6000, 600), (100_000, 2880)])
def test_the_others_wait_longer_in_a_slow_game(tables, table, monkeypatch, age, patience):
    created = tables.table(table).created

    def idle_at(minutes):
        monkeypatch.setattr(time, "time", lambda: created + 60 * minutes)
        return tables.look(table, ADA).idle

    idle_at(age)
    pass_turn(tables, table, ADA)
    assert (idle_at(age + patience - 1), idle_at(age + patience + 1)) == ((), (1,))


def test_a_hint_is_logged_once_for_all_and_marks_the_game(tables):
    table = sit(tables, "Ada", "Ben", hints=True)
    before = tables.look(table, ADA)
    tables.use_hint(table, ADA)
    assert tables.use_hint(table, ADA).table.assisted
    assert kinds(tables, table, BEN) == ["table-hint"]
    sight = tables.play(table, ADA, before.version, before.moves[:1])
    tables.use_hint(table, ADA)
    tables.undo(table, ADA, sight.version)
    assert kinds(tables, table, BEN) == ["table-hint"] * 2


def test_with_other_people_hints_need_the_option(tables, table):
    with refused("no_hints"):
        tables.use_hint(table, ADA)
    assert tables.use_hint(sit(tables, "Ada", "random"), ADA).table.assisted


def test_watchers_hear_of_every_change_until_they_stop(tables):
    table, heard = sit(tables, "Ada", position=plain(1)), []
    stop = tables.watch(table, heard.append)
    versions = [play(tables, table, ADA, move).version for move in ("x-token build", "end-turn")]
    stop()
    play(tables, table, ADA, "build")
    tables.watch(table, heard.append)
    tables.delete(table, ADA)
    assert heard == [*versions, None]
