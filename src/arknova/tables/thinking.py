"""A bot's thinking, in a process of its own so that it can neither stall nor crash the server."""

import multiprocessing
import os
import signal
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from arknova import Game

LONGEST_PLAN = 200


@dataclass(frozen=True, slots=True)
class Plan:
    """A seat's moves until someone else decides. If the bot failed, those that it got to."""

    moves: list[str]
    failure: str | None = None


def think(game: Game, seat: int, bot: str, seed: int) -> Plan:
    """Let `bot` play `seat` on `game`, which is used up."""
    moves: list[str] = []
    try:
        from arknova import bots

        player, turn = bots.make(bot, seed), game.turn
        while game.turn == turn and seat in game.deciding:
            if len(moves) == LONGEST_PLAN:
                return Plan(moves, "it does not end its turn")
            move = str(player.choose(game, seat))
            game.play(move, seat)
            moves.append(move)
    except Exception:
        return Plan(moves, traceback.format_exc())
    return Plan(moves)


class Worker:
    """One process that thinks. It starts when first needed, and again after a failure."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._process: multiprocessing.process.BaseProcess | None = None

    def think(self, game: Game, seat: int, bot: str, seed: int) -> Plan:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((game, seat, bot, seed))
            if self._pipe.poll(self._seconds):
                plan: Plan = self._pipe.recv()
                return plan
            failure = f"it thought for more than {self._seconds:g} seconds"
        except (OSError, EOFError) as error:
            failure = f"its process ended ({error!r})"
        self.stop()
        return Plan([], failure)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), name="arknova-bot", daemon=True)
        process.start()
        theirs.close()
        self._process = process


def _serve(pipe: Connection) -> None:
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(threads, "1")
    with suppress(psutil.Error):
        # Anything milder makes people wait for their own moves while bots think elsewhere.
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 12))
    # The pipe closes when the server ends, however it ends.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(think(*pipe.recv()))
