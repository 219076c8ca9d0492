import logging
import threading
import time

import psutil
import pytest

from arknova import Game, bots
from arknova.tables import Limits, Tables, runner, thinking
from tests.tables.kit import ADA, kinds, pass_turn, plain, play_on, refused, sit


def wait_for(tables, table, condition):
    changed = threading.Event()
    stop = tables.watch(table, lambda _: changed.set())
    while not condition(now := tables.table(table)):
        assert changed.wait(60), f"nothing happens at {now}"
        changed.clear()
    stop()
    return now


def workers():
    return [each for each in psutil.Process().children() if "spawn_main" in str(each.cmdline())]


def test_a_bot_makes_its_choice_without_waiting_for_the_person_before_it(tables):
    table = sit(tables, "Ada", "random", "random", maps="deal")
    assert tables.table(table).deciding == (0,)
    assert "table-bot-failed" not in kinds(tables, table)
    assert play_on(tables, table, until=lambda now: now.turn == 7).turn == 7
    assert "table-bot-failed" not in kinds(tables, table)


class Failing:
    def __init__(self, how):
        self.choose = how


@pytest.mark.parametrize("how", [lambda *_: 1 / 0, lambda *_: "fly", lambda *_: None])
def test_a_failing_bot_is_logged_and_replaced_by_legal_moves(tables, monkeypatch, caplog, how):
    monkeypatch.setattr(bots, "make", lambda name, seed: Failing(how))
    with caplog.at_level(logging.ERROR):
        table = play_on(tables, sit(tables, "Ada", "expert", turn_limit=8))
    assert table.over
    assert "table-bot-failed" in kinds(tables, table.id)
    assert "the expert bot in seat 1 failed" in caplog.text


def test_bots_think_in_processes_and_pick_up_their_turns_after_a_restart(tmp_path):
    with Tables(tmp_path, run_bots=False) as tables:
        table = sit(tables, "random", "random", turn_limit=3)
        assert tables.table(table).version == 0
    with Tables(tmp_path, bot_workers=1) as tables:
        tables.resume()
        wait_for(tables, table, lambda now: now.over)
        assert len(workers()) == 1
        assert "table-bot-failed" not in kinds(tables, table)
        tables.close()  # a server closes it too
    assert workers() == []


def test_a_worker_that_died_is_replaced(tmp_path):
    with Tables(tmp_path, bot_workers=1) as tables:
        table = sit(tables, "random", "Ada", position=plain())
        wait_for(tables, table, lambda now: now.turn == 2)
        (worker,) = workers()
        worker.kill()
        pass_turn(tables, table, ADA)
        wait_for(tables, table, lambda now: now.turn == 4)


def test_a_bot_that_thinks_too_long_is_stopped():
    plan = thinking.Worker(seconds=0).think(Game.from_position(plain()), 0, "random", 0)
    assert (plan.moves, plan.failure) == ([], "it thought for more than 0 seconds")
    assert workers() == []


def test_at_a_steady_pace_a_bots_turn_appears_in_parts(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "PAUSE_SECONDS", 0.01)
    parts = {}
    with Tables(tmp_path, bot_workers=1) as tables:
        for pace in ("instant", "steady"):
            table = sit(tables, "Ada", "random", position=plain())
            tables.set_pace(table, ADA, pace)
            heard = []
            tables.watch(table, heard.append)
            pass_turn(tables, table, ADA)
            version = wait_for(tables, table, lambda now: now.turn == 3).version
            while version not in heard:
                time.sleep(0.01)
            parts[pace] = len(heard) - 2
    assert parts["instant"] == 1 < parts["steady"]


def test_a_bots_plan_is_dropped_when_the_turn_is_taken_back(tables, monkeypatch):
    table = sit(tables, "Ada", "random", position=plain())
    start, think = tables.look(table, ADA).view, thinking.think

    def interrupted(*task):
        tables.take_back(table, ADA, tables.table(table).version)
        return think(*task)

    monkeypatch.setattr(thinking, "think", interrupted)
    assert pass_turn(tables, table, ADA).view == start


def test_a_waiting_person_comes_before_tables_of_bots_alone(tmp_path, monkeypatch):
    order, go = [], threading.Event()

    def think(_, game, *task):
        go.wait(60)
        order.append(game.players)
        return thinking.think(game, *task)

    monkeypatch.setattr(thinking.Worker, "think", think)
    with Tables(tmp_path, bot_workers=1) as tables:
        for _ in range(4):
            sit(tables, "random", position=plain(1))
        table = sit(tables, "random", "Ada", position=plain())
        go.set()
        wait_for(tables, table, lambda now: now.turn == 2)
    assert order.index(2) <= 1


def test_no_more_bot_tables_are_made_while_too_many_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "PAUSE_SECONDS", 600)
    with Tables(tmp_path, Limits(bot_tables=1), bot_workers=1) as tables:
        sit(tables, "random", "Ada", position=plain(), pace="steady")
        with refused("bots_busy"):
            sit(tables, "Ada", "random")
        sit(tables, "Ada")
