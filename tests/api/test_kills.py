"""A server is killed at random moments while people and bots play, or its disk fills up."""

import random
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from arknova.tables import Tables
from tests.api.kit import PLAIN, Seat, client_for, seated, server_process

PEOPLE = [{"name": "Ada"}, {"name": "Ben"}]
# Tables without a bot never wait for its process to start, so a kill finds moves being written.
SEATINGS = (PEOPLE, PEOPLE, [*PEOPLE, {"bot": "random"}])


def play_until_killed(url, seating, tables, answered, playing, chance):
    """Play at the last of `tables`, and note each move that the server answered."""
    with client_for(url) as client:
        try:
            while True:
                seats = [Seat(client, *each) for each in (tables[-1] if tables else ())]
                states = [seat.state() for seat in seats]
                if not seats or states[0]["over"]:
                    made = seated(client, *seating, turn_limit=10)
                    tables.append([(seat.table, seat.token) for seat in made if seat.token])
                    continue
                if not any(state["moves"] for state in states):
                    time.sleep(0.02)
                for seat, state in zip(seats, states, strict=True):
                    while state["moves"]:
                        move, version = chance.choice(state["moves"]), state["version"]
                        answer = seat.play(move, version)
                        if answer.status_code == 409:
                            break
                        state = answer.raise_for_status().json()
                        answered.append(
                            (seat.table, state["seat"], move, version, state["version"])
                        )
                        playing.set()
        except httpx.TransportError:
            return


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.slow)])
def test_no_answered_move_is_lost_when_the_server_is_killed(tmp_path, kills):
    chance, answered, lanes, orphans = random.Random(kills), [], [[], [], []], []
    for _ in range(kills):
        playing = threading.Event()
        with (
            ThreadPoolExecutor(3) as threads,
            server_process(tmp_path, "--bot-workers", "1") as server,
        ):
            players = [
                threads.submit(
                    play_until_killed, server.url, seating, lane, answered, playing, chance
                )
                for seating, lane in zip(SEATINGS, lanes, strict=True)
            ]
            assert playing.wait(120), "no game goes on"
            time.sleep(chance.uniform(0, 1.5))
            orphans += psutil.Process(server.process.pid).children()
        for player in players:
            player.result()

    with Tables(tmp_path, bot_workers=0) as tables, tables.database.read() as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for table, seat, move, asked_at, answered_at in answered:
            stored = connection.execute(
                "SELECT 1 FROM entries WHERE table_id = ? AND seat = ? AND move = ?"
                " AND version > ? AND version <= ?",
                (table, seat, move, asked_at, answered_at),
            )
            assert stored.fetchall(), f"{move} at {table} is lost"
        notes = connection.execute("SELECT events FROM entries WHERE move IS NULL").fetchall()
        assert notes == [], "a turn was restarted or a bot failed"
    with server_process(tmp_path, "--bot-workers", "1") as server, client_for(server.url) as client:
        for table in (table for lane in lanes for table in lane):
            patience = time.monotonic() + 120
            seats = [Seat(client, *each) for each in table]
            while not any((state := seat.state())["moves"] or state["over"] for seat in seats):
                assert time.monotonic() < patience, "a bot did not pick up its turn"
                time.sleep(0.05)
    _, alive = psutil.wait_procs(orphans, timeout=2)
    assert [each for each in alive if is_running(each)] == []
    print(f"{kills} kills, {len(answered)} answered moves at {sum(map(len, lanes))} tables")


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="limits another process's files")
def test_when_files_cannot_grow_moves_are_refused_and_later_go_on(tmp_path):
    with (
        server_process(tmp_path, stderr=subprocess.PIPE) as server,
        client_for(server.url) as client,
    ):
        ada, ben = seated(client, position=PLAIN)
        process, before = psutil.Process(server.process.pid), ada.state()
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        written = (tmp_path / "arknova.sqlite-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (written + 5000, usual[1]))  # room for part of a move
        answer = ada.play(["x-token build", "end-turn"])
        assert answer.status_code == 507 and "disk is full" in answer.json()["detail"]
        assert ada.state() == before
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert ada.play(["x-token build", "end-turn"]).status_code == 200
        assert ben.state()["moves"]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
