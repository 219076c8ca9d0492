import logging
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import psutil
import pytest

from arknova import bots
from arknova.tables import Limits, SeatPlan, Tables
from arknova.tables.bots import runner, thinking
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


def test_a_bot_that_thinks_too_long_is_stopped(tmp_path, caplog):
    with Tables(tmp_path, Limits(bot_seconds=0.01), bot_workers=1) as tables:
        table = sit(tables, "expert", "Ada", position=plain())
        wait_for(tables, table, lambda now: now.turn == 2)
        assert "table-bot-failed" in kinds(tables, table)
    assert "it took more than 0.01 seconds" in caplog.text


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


@contextmanager
def held_up(tables):
    """The one worker is busy until the block ends."""
    job = tables._bots._pool.submit(time.sleep, 3600, priority=9)
    yield
    job.cancel()


def from_address(tables, client, *who):
    plans = [SeatPlan(name) if name == "Ada" else SeatPlan(bot=name) for name in who]
    return tables.create(replace(ADA, client=client), plans, position=plain(len(who))).id


def test_people_come_before_bots_alone_and_addresses_take_turns(tmp_path):
    order = []
    with Tables(tmp_path, bot_workers=1) as tables:
        with held_up(tables):
            alone = [from_address(tables, "one", "random") for _ in range(3)]
            many = [from_address(tables, "one", "random", "Ada") for _ in range(3)]
            other = from_address(tables, "other", "random", "Ada")
            for table in (*alone, *many, other):
                tables.watch(table, lambda _, table=table: order.append(table))
        wait_for(tables, alone[0], lambda now: now.turn > 1)
    assert order[:4] == [many[0], other, many[1], many[2]]


def test_neither_tables_of_bots_alone_nor_one_address_use_up_the_bots(tmp_path):
    limits = Limits(bot_tables=3, bot_tables_per_address=2)
    with Tables(tmp_path, limits, bot_workers=1) as tables, held_up(tables):
        for who in (["random"], ["random", "Ada"]):
            first, _ = (from_address(tables, "one", *who) for _ in range(2))
            with refused("bots_busy_for_you"):
                from_address(tables, "one", *who)
            from_address(tables, "other", *who)
            with refused("bots_busy"):
                from_address(tables, "third", *who)
        tables.delete(first, ADA)
        assert tables._bots._pool.unfinished("one") == 3
        from_address(tables, "third", "random", "Ada")


def test_no_more_bot_tables_are_made_while_too_many_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "PAUSE_SECONDS", 600)
    with Tables(tmp_path, Limits(bot_tables=1), bot_workers=1) as tables:
        sit(tables, "random", "Ada", position=plain(), pace="steady")
        with refused("bots_busy"):
            sit(tables, "Ada", "random")
        sit(tables, "Ada")
