"""Random positions from late in a game, and a player who makes use of them.

Random play from the set-up seldom builds a zoo in which effects meet.
"""

import re
from functools import cache

from tests.engine.kit import ACTIONS, BASE_PROJECTS, FINAL_CARDS, MARINE_ZOO_CARDS, ZOO_CARDS, facts

MAPS, MORE_MAPS = facts("maps"), facts("more_maps")
SHAPES = facts("shapes") | facts("marine/shapes") | facts("marine/sponsor_shapes")
CONTINENTS = ["africa", "americas", "asia", "australia", "europe"]
UNIVERSITIES = ["science-2", "science-reputation", "hand-limit"]
TILES = [
    "money-10", "reputation-2", "x-tokens-3", "enclosure-3", "cards-3", "multiplier",
    "university", "partner-zoo", "sponsor",
]  # fmt: skip
SPACES = {"petting-zoo": 3, "reptile-house": 5, "aviary": 5}
AQUARIUMS = {"small-aquarium": 2, "large-aquarium": 5}
MARINE_TILES = [
    "posturing-3", "adapt-3", "kept-sponsor", "extra-shift", "ignore-conditions", "any-icon",
    "snap-hand-limit",
]  # fmt: skip
MARINE_UNIVERSITIES = [
    f"science-{icon}"
    for icon in ("bird", "herbivore", "predator", "primate", "reptile", "sea-animal")
]
MOST_COUNTERS = {215: 2, 218: 2, 227: 2, 253: 3}
CELLS = [f"{c}{row}" for q, c in enumerate("abcdefghi") for row in range(1, 7 + q % 2)]


def axial(cell):
    q = ord(cell[0]) - ord("a")
    return q, int(cell[1:]) - (q + 1) // 2


@cache
def placements(kind):
    """Every way in which that building lies on the grid, worked out apart from the engine."""
    at = {axial(cell): cell for cell in CELLS}
    found, hexes = set(), [axial(cell) for cell in SHAPES[kind]]
    for _ in range(6):
        hexes = [(-s, q + s) for q, s in hexes]
        for q0, s0 in at:
            cells = [at.get((q0 + q - hexes[0][0], s0 + s - hexes[0][1])) for q, s in hexes]
            if None not in cells:
                found.add(tuple(sorted(cells)))
    return sorted(found)


def some(chance, items, most):
    return chance.sample(list(items), chance.randint(0, min(most, len(items))))


def _buildings(chance, zoo_map, marine_worlds=False):
    kinds = [f"enclosure-{chance.randint(1, 5)}" for _ in range(chance.randint(1, 7))]
    kinds += some(chance, SPACES, 2) + some(chance, ["kiosk", "pavilion", "pavilion"], 3)
    if marine_worlds:
        kinds = chance.sample(list(AQUARIUMS), chance.choice([0, 1, 2, 2])) + kinds
    printed = (MAPS | MORE_MAPS)[zoo_map]
    closed = {*printed["rock"], *printed["water"]}
    buildings = []
    if printed["feature"] == ["a6"]:
        buildings.append({"type": "pavilion", "cells": ["a6"]})
        closed.add("a6")
    for kind in kinds:
        free = [cells for cells in placements(kind) if closed.isdisjoint(cells)]
        if free:
            cells = chance.choice(free)
            closed.update(cells)
            most = (SPACES | AQUARIUMS).get(kind, int(kind.startswith("enclosure")))
            filled = chance.choice([0, chance.randint(0, most)])
            buildings.append({"type": kind, "cells": list(cells), "filled": filled})
    return buildings


def _player(chance, cards, final_cards):
    def draw(count, least=0, most=999):
        drawn = [card for card in cards if least <= card <= most][:count]
        cards[:] = [card for card in cards if card not in drawn]
        return drawn

    zoo_map = chance.choice([*MAPS, "4"])
    sponsors = draw(chance.randint(0, 12), 201, 264)
    tokens = ["multiplier", "venom", "constriction"]
    return {
        "map": zoo_map,
        "money": chance.choice([chance.randint(0, 12), 40, 90]),
        "appeal": chance.choice([chance.randint(0, 30), chance.randint(18, 26), 50]),
        "conservation": chance.randint(0, 11),
        "reputation": chance.choice([chance.randint(1, 9), chance.randint(1, 15)]),
        "x_tokens": chance.randint(0, 5),
        "actions": chance.sample(ACTIONS, 5),
        "upgraded": some(chance, ACTIONS, 4),
        "tokens": {action: some(chance, tokens, 2) for action in some(chance, ACTIONS, 2)},
        "sponsors": sponsors,
        "counters": {
            str(card): chance.randint(0, most)
            for card, most in MOST_COUNTERS.items()
            if card in sponsors
        },
        "animals": draw(chance.randint(0, 8), 401),
        "hand": draw(chance.randint(0, 8)),
        "final_cards": [final_cards.pop(), final_cards.pop()],
        "buildings": _buildings(chance, zoo_map),
        "partner_zoos": some(chance, CONTINENTS, 4),
        "universities": some(chance, UNIVERSITIES, 3),
        "workers": chance.randint(1, 4),
        "map_bonuses": some(chance, range(7), 6),
    }


def _expand_player(chance, zoo, marine_worlds, cards, universities, tiles):
    """Give a seat of the base game one of the further maps, and what the expansion adds."""

    def draw(count, fits):
        drawn = [card for card in cards if fits(card)][:count]
        cards[:] = [card for card in cards if card not in drawn]
        return drawn

    zoo["map"] = chance.choice([*MORE_MAPS, "4", "9", "10", "11", "12", "13", "14", "T1"])
    zoo["buildings"] = _buildings(chance, zoo["map"], marine_worlds)
    if zoo["map"] == "9":
        zoo["continents_claimed"] = some(chance, CONTINENTS, 4)
    elif zoo["map"] == "10":
        zoo["rescued"] = draw(chance.randint(0, 3), lambda card: 401 <= card < 519)
    elif zoo["map"] == "11":
        zoo["stored"] = draw(chance.randint(0, 3), bool)
    if not marine_worlds:
        return
    zoo["sponsors"] += draw(chance.randint(0, 3), lambda card: 265 <= card <= 278)
    zoo["animals"] += draw(chance.randint(0, 4), lambda card: card >= 529)
    zoo["hand"] += draw(chance.randint(1, 5), lambda card: card in MARINE_ZOO_CARDS)
    zoo["variants"] = {action: chance.randint(1, 4) for action in some(chance, ACTIONS, 5)}
    zoo["kept_tiles"] = [tiles.pop() for _ in tiles[: chance.randint(0, 2)]]
    zoo["donated"] = chance.randint(0, 3)
    zoo["workers_out"] = {
        chance.choice(["reputation", "project"]): chance.randrange(zoo["workers"])
    }
    if chance.random() < 0.4:
        zoo["universities"] = [*zoo["universities"][:2], universities.pop()]


def expanded_position(chance, players=None, marine_worlds=None):
    """A rich position on the further maps, mostly with Marine Worlds."""
    position = rich_position(chance, players)
    if marine_worlds is None:
        marine_worlds = chance.random() < 0.8
    zoos, solo = position["players"], len(position["players"]) == 1
    held = {card for zoo in zoos for key in ("hand", "animals", "sponsors") for card in zoo[key]}
    short_deck = position.pop("out_of_play", None) is not None
    cards = [*ZOO_CARDS, *(MARINE_ZOO_CARDS if marine_worlds else ())]
    cards = [card for card in chance.sample(cards, len(cards)) if card not in held]
    tiles = chance.sample(TILES[:-1] + MARINE_TILES, 15)
    kept = [tile for tile in tiles[5:] if tile in MARINE_TILES[2:]]
    universities = chance.sample(MARINE_UNIVERSITIES, 6)
    for zoo in zoos:
        _expand_player(chance, zoo, marine_worlds, cards, universities, kept)
    if marine_worlds:
        finals = chance.sample([n for n in range(1, 18) if not solo or n not in (9, 17)], 8)
        for zoo in zoos:
            zoo["final_cards"] = [finals.pop(), finals.pop()]
        position["marine_worlds"] = True
        position["bonus_tiles"] = {"5": tiles[:2], "8": tiles[2:4], "reputation": tiles[4:5]}
        position["base_projects"] = chance.sample([*BASE_PROJECTS, 133], max(3, len(zoos)))
    position["display"], position["discard"] = cards[:6], cards[6 : chance.randint(6, 30)]
    for card in position["display"]:
        if card > 400 and chance.random() < 0.3:
            chance.choice(zoos).setdefault("marks", []).append(card)
    if short_deck:
        position["out_of_play"] = cards[chance.randint(30, 40) :]
    return position


def rich_position(chance, players=None):
    players = players or chance.randint(1, 4)
    cards = chance.sample(ZOO_CARDS, len(ZOO_CARDS))
    final_cards = chance.sample([card for card in FINAL_CARDS if players > 1 or card != 9], 10)
    tiles = chance.sample(TILES, 4)
    position = {
        "seed": chance.getrandbits(64),
        "rules": chance.choice(["published", "published", "kurzregel"]),
        "peaceful": chance.random() < 0.2,
        "turn": chance.choice([1, 6, 7, 24, 25]),
        "to_move": chance.randrange(players),
        "break_in": chance.randint(1, 9) if players > 1 else None,
        "base_projects": chance.sample(BASE_PROJECTS, max(3, players)),
        "bonus_tiles": {"5": tiles[:2], "8": tiles[2:]},
        "players": [_player(chance, cards, final_cards) for _ in range(players)],
    }
    position["discard"] = cards[: chance.randint(0, 5)]
    if chance.random() < 0.2:
        position["out_of_play"] = cards[chance.randint(5, 20) :]
    return position


IDLE = re.compile(r"done|break|x-token .*|cards.*|harbor .*")
EAGER = re.compile(r"animals.*|association.*|sponsors.*|play .*|support .*|tile .*")


def eager_move(chance, moves):
    """Any legal move, but rather one that plays a card than one that does little."""
    weights = [
        0.15 if IDLE.fullmatch(m.text) else 4 if EAGER.fullmatch(m.text) else 1 for m in moves
    ]
    return chance.choices(moves, weights)[0]
