"""Play many games, and fail on an exception, a dead end, or a card or effect that never came.

    python scripts/soak.py --games 20000 --jobs 2 --out soak.jsonl

Game number N is the same in every run. Each finished game is a line of `--out`, and a second run
with that file plays only the missing ones. `--only N` plays one game, to look into its failure.
"""

from __future__ import annotations

import argparse
import json
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any

from rich.progress import track

from arknova import Game, bots
from arknova.engine.editions import BASE, FULL, MAP_SETS
from arknova.engine.events import KINDS
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.grid import CELLS, cell_set
from arknova.engine.model.names import ACTIONS, FROM_KEPT_TILE, FROM_MAP, Json, spell_source
from arknova.engine.model.perks import Ongoing, Perks, Trigger
from arknova.engine.model.record import Record
from arknova.engine.model.state import State
from arknova.engine.model.step import decision_kinds
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.ongoing import Immunity, SmallAnimalProgram
from arknova.engine.rules.flow.steps import legal_moves
from arknova.game import state_of

MOST_MOVES = 20_000
CARDS, MAPS = FULL.cards, FULL.maps
EXTRA_ACTIONS = ("determination", "extra-action", "borrow-action")
USED_TILES = ("kept-sponsor", "extra-shift", "ignore-conditions", "any-icon")
# What shows a map's ability at work, beside a gain or a search that comes from the map.
MAP_EVENTS = ("claim", "rescue")
CAMOUFLAGED = [a.number for a in FULL.animals if "camouflage" in [one.kind for one in a.abilities]]
ATTACKS = ("venom", "constriction", "pilfering", "hypnosis")
# The events by which an effect shows that it has done something. Gains go by their resource.
SIGNS = {
    kind: signs.split()
    for kinds, signs in {
        "sprint": "draw",
        "hunter counted-hunter scuba-dive monkey-gang search-deck": "reveal",
        "perception scavenging resistance": "look",
        "snapping sponsor-magnet dominance small-animal-program": "take",
        "sea-animal-magnet search-discard": "take",
        "adapt": "draw-final",
        "camouflage": "camouflage",
        "helpful": "reef",
        "cut-down": "cut-down",
        "donation": "donate",
        "enlarge": "enlarge",
        "expedition": "send-away",
        "extra-shift": "take-back",
        "glide": "discard",
        "mark": "mark",
        "move-buildings": "put-back",
        "shark-attack": "discard-display",
        "symbiosis": "copy",
        "trade": "pay",
        "take-card": "take draw",
        "assertion": "take-base-project",
        "digging": "discard discard-display",
        "sun-bathing": "discard",
        "pouch": "pouch",
        "clever boost": "slot",
        "multiplier-on": "multiplier",
        "hire-worker full-throated": "hire",
        "free-building posturing peacocking": "build",
        "sponsor-for-money marketing": "play",
        "special-assignment": "special-assignment",
        "determination extra-action hypnosis": "extra-action",
        "venom": "venom",
        "constriction": "constriction",
        "pilfering": "pilfer-money pilfer-card",
        "specialist when-new-kind": "appeal",
        "when-building-beside": "money",
        "when-covering-border-bonus": "money x-tokens reputation take draw",
    }.items()
    for kind in kinds.split()
}


def signs_of(effect: Record) -> list[str]:
    effect = getattr(effect, "effect", effect)
    return [effect.resource] if isinstance(effect, Gain | Earn) else SIGNS[effect.kind]


def leaves_events(effect: Ongoing) -> bool:
    return isinstance(effect, Trigger | SmallAnimalProgram)


def effects_of(card: Card) -> Iterator[tuple[str, Record]]:
    """The card's effects, each with the time at which it can fire."""
    if isinstance(card, Animal):
        yield from (("at-once", effect) for effect in card.abilities + card.solo)
        if card.reef is not None:
            yield "reef", card.reef
    elif isinstance(card, Sponsor):
        yield from (("at-once", effect) for effect in card.at_once)
        yield from (("ongoing", effect) for effect in card.ongoing)
        yield from (("income", effect) for effect in card.income)
        if card.end is not None:
            yield "end", card.end


def everything() -> set[str]:
    """All that has to come up. The first word of each entry is its group in the report."""
    wanted = {f"event {kind}" for kind in KINDS}
    wanted |= {f"tile {name}" for name in BASE.tiles | FULL.tiles}
    wanted |= {f"building {name}" for name in FULL.buildings}
    wanted |= {f"kept-tile {name}" for name in FULL.tiles if name in USED_TILES}
    wanted |= {f"university {u.name}" for u in FULL.universities.values() if not u.stand_in}
    wanted |= {f"action-card {name} {side}" for name in FULL.action_cards for side in (1, 2)}
    wanted |= {f"decision {kind}" for kind in decision_kinds(FULL.decisions)}
    for number, card in CARDS.items():
        wanted.add(f"card {number}")
        wanted |= {f"effect {number} {when} {effect.kind}" for when, effect in effects_of(card)}
        if isinstance(card, Animal) and card.flock:
            wanted.add(f"effect {number} flock")
        if isinstance(card, Project):
            wanted |= {f"project-level {number} {level}" for level in range(3)}
    for name, zoo_map in MAPS.items():
        wanted |= {f"placement-bonus {name} {CELLS[cell]}" for cell in zoo_map.bonuses}
        wanted |= {f"left-edge {name} {space}" for space in range(7)}
        abilities = (*zoo_map.always, *zoo_map.ability, *zoo_map.income)
        wanted |= {f"map-ability {name} {effect.kind}" for effect in abilities}
    return wanted


class Tally:
    """What comes up in one game.

    An effect counts when an event shows it at work. A lasting rule that leaves no event, such as
    a discount, counts once a game, if the legal moves would have been others without it.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.counts: Counter[str] = Counter()
        self.upgraded: list[int] = []
        self.scoring = False
        self.in_break = False
        self.just_played: set[int] = set()
        self.printed: list[tuple[int, str]] = []

    def before_move(self, verb: str) -> None:
        state = self.state
        player, step = state.players[state.seat], state.step()
        self.upgraded = [one.upgraded for one in state.players]
        self.counts[f"decision {step.kind}"] += 1
        if step.kind in EXTRA_ACTIONS and verb in ("action", "x-token"):
            self._fired(spell_source(state.source), "extra-action")
        lasting = [
            (one, FROM_MAP) for one in player.map.abilities(player.covered, player.map_bonuses)
        ]
        lasting += [(one, card.number) for card in player.sponsors for one in card.ongoing]
        for effect, source in lasting:
            name = f"effect {source} ongoing" if source in CARDS else f"map-ability {player.map.id}"
            if leaves_events(effect) or f"{name} {effect.kind}" in self.counts:
                continue
            without = player.copy()
            without.perks = Perks()
            for other, other_source in lasting:
                if other is not effect:
                    other.grant(without.perks, without, other_source)
            for tile in player.kept_tiles:
                for other in tile.lasting:
                    other.grant(without.perks, without, FROM_KEPT_TILE)
            if legal_moves(state, without, step) != legal_moves(state, player, step):
                self.counts[f"{name} {effect.kind}"] += 1

    def event(self, event: Json) -> None:
        kind, source, counts = event["kind"], event["source"], self.counts
        zoo_map = self.state.players[event["seat"]].map
        counts[f"event {kind}"] += 1
        if kind in ("turn", "break"):
            self.in_break = kind == "break"
            self.just_played.clear()
        elif kind == "final-scoring":
            self.scoring = True
        elif kind == "tile":
            counts[f"tile {event['name']}"] += 1
        elif kind == "use-tile":
            counts[f"kept-tile {event['name']}"] += 1
        elif kind == "university":
            counts[f"university {event['name']}"] += 1
        elif kind == "action":
            owner = self.state.players[event.get("other", event["seat"])]
            card = owner.action_cards[ACTIONS.index(event["name"])]
            counts[
                f"action-card {card.id} {1 + (self.upgraded[owner.seat] >> card.action & 1)}"
            ] += 1
        elif kind == "reef":
            counts.update(
                f"effect {n} reef helpful"
                for n in event["cards"]
                if CARDS[n].reef.kind == "helpful"
            )
        elif kind == "camouflage":
            counts.update(
                f"effect {n} at-once camouflage" for n in self.just_played if n in CAMOUFLAGED
            )
        elif kind in MAP_EVENTS:
            counts.update(f"map-ability {zoo_map.id} {one.kind}" for one in zoo_map.always)
        elif kind == "uncover":
            counts[f"left-edge {zoo_map.id} {event['amount']}"] += 1
        elif kind == "support":
            counts[f"card {event['cards'][0]}"] += 1
            counts[f"project-level {event['cards'][0]} {event['amount']}"] += 1
        elif kind == "build":
            counts[f"building {event['name']}"] += 1
            if not self.state.players[event["seat"]].perks.placement_bonuses:
                counts["effect 280 ongoing no-placement-bonuses"] += bool(
                    zoo_map.bonus_cells & cell_set(" ".join(event["cells"]))
                )
            bonus_cells = {CELLS[cell] for cell in zoo_map.bonuses}.intersection(event["cells"])
            counts.update(f"placement-bonus {zoo_map.id} {cell}" for cell in bonus_cells)
        elif kind == "play":
            self._played(CARDS[event["cards"][0]], event)

        sign = event["name"] if kind == "gain" else kind
        if (source, sign) in self.printed:
            self.printed.remove((source, sign))
        elif source == "map" and kind in ("gain", "reveal"):
            shown = [one for one in zoo_map.always + zoo_map.ability if leaves_events(one)]
            counts.update(
                f"map-ability {zoo_map.id} {one.kind}" for one in (*shown, *zoo_map.income)
            )
        else:
            self._fired(source, sign)

    def _played(self, card: Card, event: Json) -> None:
        assert isinstance(card, Animal | Sponsor)
        self.counts[f"card {card.number}"] += 1
        self.just_played.add(card.number)
        gains = ("appeal", "conservation", "reputation")
        self.printed = [entry for entry in self.printed if entry[0] in self.just_played]
        self.printed += [(card.number, name) for name in gains if getattr(card, name)]
        if isinstance(card, Animal) and "cells" not in event:
            self.counts[f"effect {card.number} flock"] += 1
        abilities = card.abilities if isinstance(card, Animal) else ()
        if self.state.options.interactive and any(one.kind in ATTACKS for one in abilities):
            self._spared(event["seat"])

    def _spared(self, attacker: int) -> None:
        players = self.state.players
        for other in players:
            if other.seat != attacker and other.appeal > max(4, players[attacker].appeal):
                self.counts.update(
                    f"effect {card.number} ongoing {effect.kind}"
                    for card in other.sponsors
                    for effect in card.ongoing
                    if isinstance(effect, Immunity)
                )

    def _fired(self, source: Any, sign: str) -> None:
        card = CARDS.get(source)
        if card is None:
            return
        if isinstance(card, FinalScoringCard):
            self.counts[f"card {source}"] += 1
        if self.scoring:
            now = ["end"]
        elif source in self.just_played:
            now = ["at-once", "reef"]
        else:
            now = ["ongoing", "income"] if self.in_break else ["ongoing", "reef"]
        for when, effect in effects_of(card):
            silent = isinstance(effect, Ongoing) and not leaves_events(effect)
            if when in now and not silent and sign in signs_of(effect):
                self.counts[f"effect {source} {when} {effect.kind}"] += 1


def plan(number: int) -> tuple[Json, list[str]]:
    """The arguments of that game, and who plays it."""
    chance, players = Random(number), number % 4 + 1
    challenge = players == 1 and chance.random() < 0.2
    maps = chance.choice(["deal", "draft", chance.choices(list(MAPS), k=players)])
    arguments = {
        "players": players,
        "seed": number,
        "maps": None if challenge else maps,
        "rules": "kurzregel" if chance.random() < 0.2 else "published",
        "peaceful": chance.random() < 0.2,
        "start_appeal": chance.choice([20, 10, 0]),
        "challenge": challenge,
        "marine_worlds": chance.random() < 0.8,
        "map_sets": chance.choice([["base"], list(MAP_SETS), list(MAP_SETS)]),
    }
    names = chance.choices([["random"], ["easy"], ["random", "easy"]], weights=[12, 6, 2])[0]
    if names == ["random"] and chance.random() < 0.9:
        arguments["turn_limit"] = 35  # random players never end a game; a few go on to 100
    return arguments, [chance.choice(names) for _ in range(players)]


def play(game: Game, names: list[str], seed: int, counts: Counter[str]) -> int:
    """Play to the end, and return the number of moves."""
    players = [bots.make(name, seed) for name in names]
    tally = Tally(state_of(game))
    for moves in range(MOST_MOVES):
        if game.over:
            counts.update(tally.counts)
            if Game.from_json(game.to_json()).scores() != game.scores():
                raise RuntimeError("the saved game has other scores")
            return moves
        if not game.moves():
            raise RuntimeError("a dead end")
        move = players[game.seat].choose(game)
        tally.before_move(move.verb)
        for event in game.play(move, record=True):
            tally.event(event)
    raise RuntimeError(f"not over after {MOST_MOVES} moves")


def run(number: int) -> Json:
    arguments, names = plan(number)
    counts: Counter[str] = Counter()
    result: Json = {"number": number, "arguments": arguments, "bots": names, "moves": 0}
    try:
        game = Game.new(**arguments)
        result["moves"] += play(game, names, number, counts)
        for _ in range(2 if arguments["challenge"] else 0):
            game = game.next_in_challenge()
            result["moves"] += play(game, names, number, counts)
    except Exception:  # one failure must not end the run
        result["error"] = traceback.format_exc()
    return {**result, "counts": counts}


def finished(path: Path) -> Iterator[Json]:
    """The games of earlier runs. A line that an interruption cut short is passed over."""
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            try:
                yield json.loads(line)
            except ValueError:
                continue


def report(path: Path, games: int) -> bool:
    """Print the counts, and return whether all is well."""
    counts: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    moves = failures = 0
    for result in finished(path):
        if result["number"] < games:
            counts.update(result["counts"])
            kinds[" and ".join(sorted(set(result["bots"])))] += 1
            moves += result["moves"]
            if "error" in result:
                failures += 1
                print(f"Game {result['number']} failed: {result['arguments']}\n{result['error']}")
    by_players = ", ".join(f"{count} {names}" for names, count in sorted(kinds.items()))
    print(f"{kinds.total()} games ({by_players}), {moves} moves, {failures} failed")

    wanted = sorted(everything())
    for group in sorted({name.split()[0] for name in wanted}):
        names = [name for name in wanted if name.split()[0] == group]
        came = [name for name in names if counts[name]]
        line = f"{group}: {len(came)} of {len(names)}, {sum(counts[name] for name in came)} times"
        rarest = min(came, key=counts.__getitem__, default=None)
        print(f"{line}; rarest: {rarest} ({counts[rarest]})" if rarest else line)
    missing = [name for name in wanted if not counts[name]]
    if missing:
        print(f"Never came: {', '.join(missing)}")
    return not failures and not missing


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("soak.jsonl"))
    parser.add_argument("--only", type=int, metavar="N")
    options = parser.parse_args()
    if options.games < 1 or options.jobs < 1:
        parser.error("--games and --jobs must be at least 1")
    if options.only is not None:
        result = run(options.only)
        print(result.get("error", f"{result['moves']} moves without a failure"))
        return int("error" in result)

    with options.out.open("a", encoding="utf-8") as out:
        done = {result["number"] for result in finished(options.out)}
        todo = [number for number in range(options.games) if number not in done]
        with get_context("spawn").Pool(options.jobs) as pool:
            for result in track(pool.imap_unordered(run, todo), "Playing", total=len(todo)):
                # The line break comes first, to end a line that was cut short.
                out.write(f"\n{json.dumps(result)}")
                out.flush()
    return 0 if report(options.out, options.games) else 1


if __name__ == "__main__":
    sys.exit(main())
