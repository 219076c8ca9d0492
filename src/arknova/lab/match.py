"""Who plays what, and the playing of one game of it."""

from __future__ import annotations

import hashlib
import random
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final

import numpy as np

import arknova
from arknova.bots import Bot
from arknova.engine.editions import edition
from arknova.engine.model.chance import Chance
from arknova.engine.model.names import ACTIONS, Json, spell_set
from arknova.engine.model.options import BASE_MAPS
from arknova.engine.model.player import Player
from arknova.game import Game, IllegalMove, state_of
from arknova.lab.entrants import Guest, check_bot, make_bot
from arknova.lab.errors import BotFailed, LabError
from arknova.lab.results import LATER_OPTIONS, VERSION

RANDOM_MAPS: Final = "random"


def derived_seed(*parts: object) -> int:
    """48 bits, which every reader of JSON keeps exactly."""
    return int.from_bytes(hashlib.sha256(":".join(map(str, parts)).encode()).digest()[:6])


@dataclass(frozen=True, slots=True)
class Match:
    """An endless row of games: each deal is played once in every rotation of `bots`."""

    bots: tuple[str, ...]
    seed: int = 0
    maps: tuple[str, ...] | str = "A"
    rules: str = "published"
    peaceful: bool = False
    start_appeal: int = 20
    turn_limit: int = 100
    marine_worlds: bool = False
    map_sets: tuple[str, ...] = BASE_MAPS

    def check(self) -> None:
        """Raises LabError for a bot or an option that does not exist."""
        if not 1 <= len(self.bots) <= 4:
            raise LabError(f"bots: name 1 to 4, one for each seat, not {len(self.bots)}")
        for name in self.bots:
            check_bot(name)
        try:
            self.deal(0)
        except ValueError as error:
            raise LabError(str(error)) from error

    @property
    def rotations(self) -> int:
        """How many seatings differ: one, if the same bot has all seats."""
        bots = self.bots
        return next(by for by in range(1, len(bots) + 1) if bots[by:] + bots[:by] == bots)

    def seating(self, number: int) -> tuple[str, ...]:
        by = number % self.rotations
        return self.bots[by:] + self.bots[:by]

    def seed_of(self, number: int) -> int:
        return derived_seed(self.seed, "deal", number // self.rotations)

    def deal(self, number: int) -> Game:
        seed, players = self.seed_of(number), len(self.bots)
        maps: Sequence[str] = self.maps
        if maps == RANDOM_MAPS:
            known = edition(map_sets=self.map_sets).maps.values()
            pool = [one.id for one in known if not one.set or one.set in self.map_sets]
            maps = Chance(derived_seed(seed, "maps")).shuffle(pool)[:players]
        return Game.new(
            players, seed, maps, self.rules, self.peaceful, self.start_appeal, self.turn_limit,
            marine_worlds=self.marine_worlds, map_sets=self.map_sets,
        )  # fmt: skip

    def describe(self) -> Json:
        """The options that came after the first release are left out while they are not used."""
        later = {"marine_worlds": self.marine_worlds, "map_sets": list(self.map_sets)}
        return {
            "bots": list(self.bots),
            "seed": self.seed,
            "maps": self.maps if isinstance(self.maps, str) else list(self.maps),
            "rules": self.rules,
            "peaceful": self.peaceful,
            "start_appeal": self.start_appeal,
            "turn_limit": self.turn_limit,
            **{key: value for key, value in later.items() if value != LATER_OPTIONS[key]},
            "release": arknova.__version__,
        }

    def play(self, number: int) -> Json:
        """The record of that game. Raises BotFailed."""
        with _own_global_chance(derived_seed(self.seed_of(number), "global")):
            return _Sitting(self, number).play()


@contextmanager
def _own_global_chance(seed: int) -> Iterator[None]:
    """A user's bot may draw from the shared generators, and its games must still repeat."""
    python, numpy = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed % 2**32)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)


class _Sitting:
    """One game, and the notes that the report needs of it."""

    def __init__(self, match: Match, number: int) -> None:
        self.match, self.number = match, number
        self.seed = match.seed_of(number)
        self.names = match.seating(number)
        self.game = match.deal(number)
        self.notes: list[dict[str, Any]] = [
            {"dealt": [], "first_action": None, "upgrades": [], "played": []} for _ in self.names
        ]

    def play(self) -> Json:
        game = self.game
        players = state_of(game).players
        bots = [self._bot(seat) for seat in range(len(players))]
        upgraded = [0] * len(players)
        while not game.over:
            seat = game.seat
            player, notes = players[seat], self.notes[seat]
            if not notes["dealt"]:
                notes["dealt"] = sorted(card.number for card in [*player.final_cards, *player.hand])
            verb, *words = self._move(bots[seat], seat).split()
            if verb in ("play", "kept-sponsor", "discard-to-play"):
                notes["played"].append(int(words[0]))
            elif notes["first_action"] is None and game.turn:
                action = verb.partition("+")[0]
                notes["first_action"] = action if action in (*ACTIONS, "x-token") else None
            for anyone in players:
                if anyone.upgraded != upgraded[anyone.seat]:
                    new = anyone.upgraded & ~upgraded[anyone.seat]
                    self.notes[anyone.seat]["upgrades"] += spell_set(ACTIONS, new)
                    upgraded[anyone.seat] = anyone.upgraded
        return self._record(players)

    def _bot(self, seat: int) -> Bot:
        try:
            return make_bot(self.names[seat], derived_seed(self.seed, "bot", seat))
        except (Exception, SystemExit) as error:
            raise self._failure(seat, None, f"could not be made: {error!r}") from error

    def _move(self, bot: Bot, seat: int) -> str:
        try:
            move = bot.choose(self.game)
        except (Exception, SystemExit) as error:
            raise self._failure(seat, bot, f"raised {error!r}") from error
        try:
            self.game.play(move)
        except IllegalMove as error:
            raise self._failure(
                seat, bot, f"chose an illegal move: {error}", traced=False
            ) from None
        return str(move)

    def _failure(self, seat: int, bot: Bot | None, what: str, traced: bool = True) -> BotFailed:
        shown = bot.last_shown(self.game) if isinstance(bot, Guest) else self.game
        return BotFailed(
            f"in game {self.number} (seed {self.seed}), turn {self.game.turn}, "
            f"{self.names[seat]} on seat {seat} {what}",
            self.number,
            self.seed,
            shown.to_json(),
            traceback.format_exc() if traced else "",
        )

    def _record(self, players: list[Player]) -> Json:
        game = self.game
        drafted = [[card.id for card in player.action_cards if card.variant] for player in players]
        return {
            "version": VERSION,
            "game": self.number,
            "seed": self.seed,
            "bots": list(self.names),
            "scores": game.scores(),
            "winners": game.winners(),
            "turns": [len(range(player.seat, game.turn, len(players))) for player in players],
            "maps": [player.map.id for player in players],
            "appeal": [player.appeal for player in players],
            "conservation": [player.conservation for player in players],
            **{key: [notes[key] for notes in self.notes] for key in self.notes[0]},
            "supported": [[project for project, _ in player.supported] for player in players],
            **({"action_cards": drafted} if any(drafted) else {}),
            "match": self.match.describe(),
        }
