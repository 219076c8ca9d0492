"""For each kind of decision, a prepared position and the moves that lead to it."""

from arknova import Game
from arknova.tables import Options, SeatPlan

ACTIONS = ["animals", "association", "build", "cards", "sponsors"]
NAMES = ["Ada", "Ben", "Cem", "Dea"]
SPARE_CARDS = [403, 236, 130]


def building(type, cells, filled=0):
    return {"type": type, "cells": cells.split(), "filled": filled}


def enclosures(filled=0):
    return [
        building("enclosure-5", "d3 d4 e2 e3 e4"),
        building("enclosure-3", "a5 a6 b6"),
        building("enclosure-2", "b4 b5", filled),
        building("enclosure-2", "c4 c5", filled),
    ]


def table(strongest, *others, on_board=None, **zoo):
    """Seat 0 is rich, has room for any animal, and holds `strongest` in slot 5."""
    actions = [action for action in ACTIONS if action != strongest] + [strongest]
    first = {"money": 60, "appeal": 10, "buildings": enclosures(), "actions": actions, **zoo}
    return {
        "players": [first, *(others or [{}])],
        "base_projects": [103, 104, 106],
        **(on_board or {}),
    }


def animal(number, *others, then=(), **zoo):
    position = table("animals", *others, **{"hand": [number, *SPARE_CARDS], **zoo})
    return position, ["animals", f"play {number}", *then]


def project(conservation, *moves, **zoo):
    position = table(
        "association",
        {"final_cards": [3, 4]},
        on_board={
            "bonus_tiles": {"5": ["university", "partner-zoo"], "8": ["multiplier", "cards-3"]}
        },
        animals=[405, 404],
        conservation=conservation,
        final_cards=[1, 2],
        **zoo,
    )
    return position, ["association", "support 103 2", "uncover 5", *moves]


LEADER = {"appeal": 30, "conservation": 3, "hand": [401]}
OTHER_LEADER = {**LEADER, "hand": [402]}
REPTILE_HOUSE = table("build", upgraded=["build"], animals=[473, 477], buildings=enclosures(1))

SITUATIONS = {
    "choose-action": (table("cards", x_tokens=2, hand=SPARE_CARDS), []),
    "determination": animal(505, upgraded=["animals"]),
    "extra-action": animal(409, partner_zoos=["asia"]),
    "borrow-action": animal(485, LEADER, partner_zoos=["europe"]),
    "repeat-action": (
        table("sponsors", tokens={"sponsors": ["multiplier"]}),
        ["sponsors", "break"],
    ),
    "order-effects": animal(456, LEADER, partner_zoos=["africa"]),
    "after-finishing": animal(405, hand=[405, 408], then=["house b4", "play 408"]),
    "end-turn": (table("cards"), ["x-token cards"]),
    "draw-cards": (table("cards", upgraded=["cards"], reputation=4), ["cards"]),
    "discard-card": (table("cards"), ["cards", "draw"]),
    "choose-building": (table("build", money=7), ["build"]),
    "place-building": (table("build"), ["build", "building enclosure-4"]),
    "free-building": animal(501, partner_zoos=["asia"]),
    "unique-building": (table("sponsors", hand=[255]), ["sponsors", "play 255"]),
    "move-animals": (REPTILE_HOUSE, ["build", "building reptile-house"]),
    "empty-enclosure": (REPTILE_HOUSE, ["build", "building reptile-house"]),
    "choose-animal": (table("animals", hand=[401, 405, 426, 236]), ["animals"]),
    "extra-small-animal": animal(507, hand=[507, 405], sponsors=[228], then=["house b4", "done"]),
    "house-animal": animal(439, animals=[417, 435]),
    "choose-task": (table("association", animals=[405, 404], hand=[113, 130]), ["association"]),
    "uncover-bonus": (project(0)[0], ["association", "support 103 2"]),
    "release-animal": (
        table("association", animals=[473, 477], hand=[121], buildings=enclosures(1)),
        ["association", "support 121 2"],
    ),
    "choose-sponsor": (table("sponsors", hand=[236, 227, 405]), ["sponsors"]),
    "sponsor-for-money": (
        table("build", map="2", buildings=[], hand=[236]),
        ["build", "building kiosk", "place b7"],
    ),
    "take-card": (table("build"), ["build", "building pavilion", "place c3"]),
    "snapping": animal(489, partner_zoos=["australia"]),
    "snap-small-animal": (
        table("animals", hand=[507], sponsors=[228], on_board={"display": [405, 410, 401]}),
        ["animals", "play 507"],
    ),
    "keep-cards": animal(513),
    "sun-bathing": animal(473),
    "pouch": animal(447),
    "digging": animal(435),
    "assertion": animal(432, upgraded=["animals"]),
    "dominance": animal(451, upgraded=["animals"], animals=[456, 461]),
    "upgrade": (table("association", reputation=4), ["association", "reputation"]),
    "upgrade-or-worker": project(0),
    "bonus-tile": project(3),
    "partner-zoo": project(3, "tile partner-zoo"),
    "university": project(3, "tile university"),
    "multiplier": project(6, "tile multiplier"),
    "final-card": project(9),
    "clever": animal(405),
    "boost": animal(408),
    "copy-bonus": (
        table("build", sponsors=[221], buildings=[building("kiosk", "a3")]),
        ["build", "building pavilion", "place a2"],
    ),
    "special-assignment": (
        table("sponsors", hand=[227], reputation=6, x_tokens=1),
        ["sponsors+1", "play 227"],
    ),
    "pilfering": animal(456, LEADER, OTHER_LEADER, partner_zoos=["africa"]),
    "pilfering-second": animal(458, LEADER, {**OTHER_LEADER, "appeal": 20}, partner_zoos=["asia"]),
    "pilfered": animal(456, LEADER, partner_zoos=["africa"]),
    "hypnosis": animal(485, LEADER, OTHER_LEADER, partner_zoos=["europe"]),
    "hand-limit": (
        table("sponsors", hand=[401, 402, 405, *SPARE_CARDS], on_board={"break_in": 1}),
        ["sponsors", "break", "end-turn"],
    ),
}
SET_UPS = {"choose-map": "deal", "draft-map": "draft", "opening-hand": None}
HARBOR = table("cards", map="4", buildings=[building("kiosk", "a6")], hand=SPARE_CARDS)


def decision_of(game):
    return game.view(game.seat)["decision"]["kind"]


def way_to(kind):
    """The situation's moves, then each decision's first move until `kind` is asked."""
    position, opening = SITUATIONS[kind]
    game, moves = Game.from_position(position), []
    for move in opening:
        game.play(move)
        moves.append(move)
    while decision_of(game) != kind:
        assert len(moves) < 15 and game.turn == 1, f"{moves} never asks {kind}"
        moves.append(str(game.moves()[0]))
        game.play(moves[-1])
    return position, moves


def sit_down(tables, visitor, position, moves=()):
    """Make a table at which the visitor holds every seat, play `moves`, and return its id."""
    seats = [SeatPlan(name) for name in NAMES[: len(position["players"])]]
    made = tables.create(visitor, seats, position=position)
    for move in moves:
        tables.play(made.id, visitor, tables.table(made.id).version, [move])
    return made.id


def prepare(tables, visitor, kind):
    """Return the id of a table at which the visitor is asked `kind`."""
    if kind in SITUATIONS:
        return sit_down(tables, visitor, *way_to(kind))
    seats = [SeatPlan(name) for name in NAMES[:2]]
    options = Options(maps=SET_UPS[kind], shuffle_seats=False)
    return tables.create(visitor, seats, options, seed=3).id
