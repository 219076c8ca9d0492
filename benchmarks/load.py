"""How one server bears many tables and many stored games: `python benchmarks/load.py`.

It starts `arknova serve` on the loopback address in a scratch folder. Moves are sent on a fixed
schedule whether or not earlier ones were answered, and timed from when they were due.
"""

import argparse
import asyncio
import gzip
import json
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

import arknova
from arknova.tables import Options, SeatPlan, Tables, Visitor
from arknova.tables.keys import new_secret
from arknova.tables.storage.database import FILE_NAME
from arknova.web.guards import COOKIE

PEOPLE = 3
# The shortest makes reminders and deadlines fall due while the moves are timed.
MINUTES_TO_DECIDE = (1, 60, 24 * 60, 3 * 24 * 60)
DRAWN = re.compile(rb'data-drawn="(\w+)" id="([\w-]+)"')
SAME = re.compile(rb'<i id="([\w-]+)" data-same')
chance = random.Random(1)


@contextmanager
def server(folder: Path, *flags: str) -> Iterator[tuple[int, psutil.Process]]:
    command = ["-m", "arknova", "serve", "--port", "0", "--no-browser", "--data", str(folder)]
    command += flags
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            found = re.search(r":(\d+)", process.stdout.readline())
            assert found, "the server did not start"
            yield int(found[1]), psutil.Process(process.pid)
        finally:
            process.terminate()


class Chat(BaseHTTPRequestHandler):
    """Stands in for the group's chat, and counts what it is told."""

    told = 0

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        Chat.told += 1
        self.send_response_only(200)
        self.end_headers()


@contextmanager
def chat() -> Iterator[str]:
    with HTTPServer(("127.0.0.1", 0), Chat) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield f"json://127.0.0.1:{listener.server_port}"
        listener.shutdown()


class Client:
    """Just enough HTTP: a full client would take as much of the machine as the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self.port)

    async def ask(self, path: str, header: str = "Accept: */*", body: object = None) -> bytes:
        reader, writer = self._idle.pop() if self._idle else await self.connect()
        content = b"" if body is None else json.dumps(body).encode()
        writer.write(
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{header}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        answer = await reader.readexactly(int(length[1]) if length else 0)
        if head[9:12] != b"200":
            raise RuntimeError(f"{path}: {head[9:12].decode()} {answer[:200]!r}")
        self._idle.append((reader, writer))
        return answer

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()


@dataclass
class Table:
    id: str
    tokens: list[str]
    cookies: list[str]
    state: dict[str, Any] = field(default_factory=dict)
    moved_at: float = 0.0
    # By seat, the marks of the parts that its page holds.
    held: dict[int, dict[bytes, bytes]] = field(default_factory=dict)

    def bearer(self, seat: int) -> str:
        return f"Authorization: Bearer {self.tokens[seat]}"

    async def draw(self, client: Client, seat: int) -> None:
        held = self.held.get(seat, {})
        headers = (
            f"Cookie: {COOKIE}={self.cookies[seat]}\r\nAccept-Encoding: gzip\r\n"
            f"X-Drawn: {b' '.join(held.values()).decode()}"
        )
        html = gzip.decompress(
            await client.ask(f"/tables/{self.id}/board?seat={seat}&zoo={seat}", headers)
        )
        kept = {part: held[part] for part in SAME.findall(html)}
        self.held[seat] = kept | {part: mark for mark, part in DRAWN.findall(html)}

    async def find_mover(self, client: Client) -> None:
        while not (self.state.get("moves") or self.state.get("over")):
            seat = self.state["view"]["deciding"][0] if self.state else 0
            self.state = json.loads(await client.ask(f"/api/tables/{self.id}", self.bearer(seat)))

    async def move(self, client: Client) -> None:
        body = {"version": self.state["version"], "move": chance.choice(self.state["moves"])}
        self.moved_at = time.perf_counter()
        path, header = f"/api/tables/{self.id}/moves", self.bearer(self.state["seat"])
        self.state = json.loads(await client.ask(path, header, body))


def seat_people(tables: Tables, turns: int, minutes: float | None = None) -> Table:
    """Three people at a table that starts after so many turns of random play."""
    game = arknova.Game.new(PEOPLE, seed=chance.getrandbits(64))
    position = None
    while game.turn <= turns and not game.over:
        turn = game.turn
        game.play(chance.choice(game.moves()))
        if game.turn > turn and not game.over:
            position = game.position()
    visitors = [Visitor(new_secret()) for _ in range(PEOPLE)]
    options = Options(minutes_to_decide=minutes, announce=minutes is not None)
    made = tables.create(visitors[0], [SeatPlan()] * PEOPLE, options, position=position)
    tokens = [tables.join(made.id, each, made.invitation, "Guest").token for each in visitors]
    return Table(made.id, tokens, [str(each.secret) for each in visitors])


def figures(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return ", ".join(f"p{share} {cuts[share - 1] * 1000:.0f} ms" for share in (50, 95, 99))


async def crowd(port: int, process: psutil.Process, tables: list[Table], options: Any) -> None:
    client = Client(port)
    answers: list[float] = []
    news: list[float] = []
    fetches: list[float] = []
    fetch: str | None = None
    fetching: set[tuple[str, int]] = set()

    async def listen(table: Table, seat: int, opened: asyncio.Event) -> None:
        reader, writer = await client.connect()
        writer.write(
            f"GET /api/tables/{table.id}/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode()
        )
        with closing(writer):
            await reader.readuntil(b"event: version")
            opened.set()
            while await reader.readuntil(b"event: version"):
                news.append((heard := time.perf_counter()) - table.moved_at)
                # The mover has the new table in the answer to the move.
                if fetch is None or seat == table.state["seat"]:
                    continue
                fetching.add((table.id, seat))
                if fetch == "state":
                    await client.ask(f"/api/tables/{table.id}", table.bearer(seat))
                else:
                    await table.draw(client, seat)
                fetching.remove((table.id, seat))
                fetches.append(time.perf_counter() - heard)

    async def play(due: float) -> None:
        table = await ready.get()
        await table.move(client)
        answers.append(time.perf_counter() - due)
        await table.find_mover(client)
        if not table.state["over"]:
            ready.put_nowait(table)

    ready: asyncio.Queue[Table] = asyncio.Queue()
    listeners = []
    for table in tables:
        await table.find_mover(client)
        ready.put_nowait(table)
        for seat in range(PEOPLE):
            opened = asyncio.Event()
            listeners.append(asyncio.create_task(listen(table, seat, opened)))
            await asyncio.wait_for(opened.wait(), 60)
    experts = {"seats": [{"bot": options.bot}] * 4}
    for _ in range(options.bot_tables):
        await client.ask("/api/tables", body=experts)
    await asyncio.sleep(3)

    bots = f"{options.bot_tables} more tables of {options.bot} bots"
    clock = "live" if options.live else "all on the clock"
    print(f"{len(tables)} tables ({clock}), {len(listeners)} streams, {bots}")
    for fetch, rate, title in (
        (None, options.rate, "moves and streams"),
        ("state", options.rate // 2, "and the other seats fetch their JSON state after each"),
        ("page", options.page_rate, "and the other seats fetch their redrawn table after each"),
    ):
        for table in tables if fetch == "page" else ():
            for seat in range(PEOPLE):
                await table.draw(client, seat)
        for each in (answers, news, fetches):
            each.clear()
        before, bots_before = _cpu([process]), _cpu(process.children())
        start, moves, memory = time.perf_counter(), [], 0
        for index in range(options.seconds * rate):
            due = start + index / rate
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(play(due)))
            if index % (5 * rate) == 0:
                memory = max(memory, await asyncio.to_thread(_memory, process))
        await asyncio.gather(*moves)
        elapsed = time.perf_counter() - start
        await asyncio.sleep(1)
        while fetching and not any(listener.done() for listener in listeners):
            await asyncio.sleep(0.2)
        for listener in listeners:
            if listener.done():
                listener.result()
        used, bots_used = _cpu([process]) - before, _cpu(process.children()) - bots_before
        print(f"\n{len(answers) / elapsed:.0f} moves a second: {title}")
        print(f"  move answered    {figures(answers)}")
        print(f"  stream told      {figures(news)}")
        if fetches:
            print(f"  fetch answered   {figures(fetches)}")
        print(f"  server CPU       {used / len(answers) * 1000:.1f} ms a move, all included")
        print(f"  bots' CPU        {bots_used / elapsed:.2f} cores")
        memory = max(memory, _memory(process))
        print(f"  memory           {memory / 1e6:.0f} MB with the bots' processes")
    for listener in listeners:
        listener.cancel()
    client.close()


def _cpu(processes: list[psutil.Process]) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in processes))


def _memory(process: psutil.Process) -> int:
    return int(sum(each.memory_info().rss for each in (process, *process.children())))


def archive(folder: Path, games: int) -> Table:
    """So many stored games: 20 of one visitor's, and other people's copies of one of them."""
    with Tables(folder, bot_workers=0) as tables:
        table = seat_people(tables, 30)
        visitor = Visitor(table.cookies[0])
        for seed in range(19):
            plans = [SeatPlan("Ada"), SeatPlan(bot="random")]
            short = tables.create(visitor, plans, Options(turn_limit=5), seed=seed).id
            tables.hand_to_bot(short, visitor, bot="random")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (id PRIMARY KEY)")
        connection.executemany(
            "INSERT INTO copies VALUES (lower(hex(randomblob(8))))", [()] * (games - 20)
        )
        for name, key, columns in (
            ("tables", "id", "version, updated, bots_due, c.id, replace(state, :id, c.id), ending"),
            ("turns", "table_id", "number, seat, start"),
            ("entries", "table_id", "turn, version, seat, move, undo_to, events"),
            ("holders", "table_id", "seat, c.id, token"),
            ("listings", "table_id", "c.id, finished"),
        ):
            connection.execute(
                f"INSERT INTO {name} SELECT c.id, {columns} FROM copies c CROSS JOIN {name} o"
                f" WHERE o.{key} = :id",
                {"id": short},
            )
    return table


async def visit(port: int, table: Table) -> tuple[float, float]:
    """The median seconds for the start page and for a move."""
    client, pages, moves = Client(port), [], []
    for _ in range(100):
        await table.find_mover(client)
        start = time.perf_counter()
        await client.ask("/", f"Cookie: {COOKIE}={table.cookies[0]}")
        pages.append((middle := time.perf_counter()) - start)
        await table.move(client)
        moves.append(time.perf_counter() - middle)
    client.close()
    return statistics.median(pages), statistics.median(moves)


def stored(games: int) -> None:
    with TemporaryDirectory() as name:
        chance.seed(1)
        table = archive(folder := Path(name), games)
        starts = []
        for _ in range(3):
            start = time.perf_counter()
            with server(folder):
                starts.append(time.perf_counter() - start)
        with server(folder) as (port, _):
            page, move = asyncio.run(visit(port, table))
        print(
            f"{games:6} games ({(folder / FILE_NAME).stat().st_size / 1e6:.0f} MB): start-up"
            f" {min(starts):.2f} s, start page {page * 1000:.1f} ms, move {move * 1000:.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("crowd", "stored"))
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--live", action="store_true", help="give the tables no time to decide")
    parser.add_argument("--rate", type=int, default=100, help="moves a second")
    parser.add_argument("--page-rate", type=int, default=20, help="the same, with pages drawn")
    parser.add_argument("--seconds", type=int, default=30, help="for each of three rounds")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--bot-tables", type=int, default=20)
    parser.add_argument("--games", type=int, default=20_000)
    options = parser.parse_args()
    engine = "compiled" if arknova.COMPILED else "uncompiled"
    print(f"{psutil.cpu_count()} cores, {psutil.cpu_percent(1):.0f}% busy beforehand; {engine}")
    if options.only != "stored":
        with TemporaryDirectory() as name:
            with Tables(Path(name), bot_workers=0) as service:
                paces = [None] if options.live else MINUTES_TO_DECIDE
                tables = [
                    seat_people(service, index % 100, paces[index % len(paces)])
                    for index in range(options.tables)
                ]
            with chat() as url, server(Path(name), "--notify", url) as (port, process):
                asyncio.run(crowd(port, process, tables, options))
        print(f"\n{Chat.told} announcements reached the chat\n")
    if options.only != "crowd":
        for games in (20, options.games):
            stored(games)


if __name__ == "__main__":
    main()
