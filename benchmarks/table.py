"""How fast the table answers, and how much it loads: `python benchmarks/table.py`.

Four people play a whole game at one server on the loopback address, each move chosen by the `easy`
bot. A move is timed from its request to the last byte of the redrawn, compressed table. "Late" is
the last third of the game's turns. Like the page, the client names the parts that it holds.
"""

import argparse
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import httpx

from arknova import Game, bots
from arknova.tables import Options, SeatPlan, Tables, Visitor
from arknova.tables.keys import new_secret
from arknova.web.guards import COOKIE

MAPS = ("2", "5", "7", "8")
LINKED = re.compile(
    r"""(?:(?:src|href|data-icon)="|url\(["']?)(/static/[^"'#)]+)"""
    r"""|(?:from |import |url\()["']?(\.[^"')]+)"""
)
PART = re.compile(r'(?:data-drawn="(\w+)" )?id="([\w-]+)"( data-same)?')


@contextmanager
def serving(folder: str) -> Iterator[str]:
    command = [sys.executable, "-m", "arknova", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        [*command, "--data", folder], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout is not None
            yield next(
                found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line))
            )
        finally:
            server.terminate()


def recorded_game(seed: int, marine_worlds: bool) -> list[tuple[int, int, str]]:
    """Turn, seat and move, worked out beforehand so that no bot thinks while the clock runs."""
    game = Game.new(4, seed=seed, maps=list(MAPS), marine_worlds=marine_worlds)
    bot, moves = bots.make("easy", seed), []
    while not game.over:
        moves.append((game.turn, game.seat, str(bot.choose(game))))
        game.play(moves[-1][2])
    return moves


def first_load(client: httpx.Client, path: str) -> int:
    """The compressed bytes of a page and of everything that it links or imports."""
    waiting, seen, size = [path], {path}, 0
    while waiting:
        address = waiting.pop()
        response = client.get(address).raise_for_status()
        size += response.num_bytes_downloaded
        for groups in LINKED.findall(response.text):
            linked = urljoin(address, "".join(groups))
            if linked not in seen:
                seen.add(linked)
                waiting.append(linked)
    return size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--marine-worlds", action="store_true")
    arguments = parser.parse_args()
    seed, marine_worlds = arguments.seed, arguments.marine_worlds
    options = Options(MAPS, shuffle_seats=False, marine_worlds=marine_worlds)
    moves, secret = recorded_game(seed, marine_worlds), new_secret()
    late_from = moves[-1][0] * 2 // 3
    with TemporaryDirectory() as folder:
        with Tables(Path(folder), bot_workers=0) as tables:
            visitor, seats = (
                Visitor(secret),
                [SeatPlan(name) for name in ("Ada", "Ben", "Cem", "Dea")],
            )
            table = tables.create(visitor, seats, options, seed=seed).id
            for _, seat, move in (each for each in moves if each[0] < late_from):
                tables.play(table, visitor, tables.table(table).version, [move], seat)
            version = tables.table(table).version
        late = [each for each in moves if each[0] >= late_from]
        headers = {"Accept-Language": "de", "Accept-Encoding": "gzip"}
        with (
            serving(folder) as url,
            httpx.Client(
                base_url=url, headers=headers, cookies={COOKIE: secret}, timeout=60
            ) as client,
        ):
            loaded = first_load(client, f"/tables/{table}?seat={late[0][1]}")
            times, sizes = [], []
            held: dict[str, str] = {}
            for _, seat, move in late:
                start = time.perf_counter()
                response = client.post(
                    f"/tables/{table}/moves?seat={seat}&zoo={seat}",
                    json={"version": version, "moves": [move]},
                )
                times.append(1000 * (time.perf_counter() - start))
                sizes.append(response.raise_for_status().num_bytes_downloaded)
                version = int(re.findall(r'data-version="(\d+)"', response.text)[0])
                held = {
                    part: mark or held[part]
                    for mark, part, same in PART.findall(response.text)
                    if mark or same
                }
                client.headers["X-Drawn"] = " ".join(held.values())

    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} moves in turns {late_from} to {late[-1][0]} of a four-player game")
    print(f"move with redrawn table: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms")
    print(f"one answer: median {statistics.median(sizes) / 1000:.0f} kB compressed")
    print(f"first load: {loaded / 1000:.0f} kB compressed")


if __name__ == "__main__":
    main()
