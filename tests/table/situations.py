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

BASE_SITUATIONS = {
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


def marine(position, moves):
    return {**position, "marine_worlds": True}, moves


def special(card, *moves, side=1, on_board=None, **zoo):
    """Seat 0 holds that special action card in slot 5, and uses it."""
    action, _, variant = card.partition("-")
    zoo = {"variants": {action: int(variant)}, "upgraded": [action] * (side - 1), **zoo}
    return marine(table(action, on_board=on_board, **zoo), [action, *moves])


def sea_animal(number, **zoo):
    zoo = {"buildings": [*enclosures(), SMALL_AQUARIUM], "upgraded": ["animals"], **zoo}
    return marine(*animal(number, **{"on_board": {"display": [401, 402, 237]}, **zoo}))


def sponsor(number, *moves, **zoo):
    zoo = {"hand": [number], "upgraded": ["sponsors"], "reputation": 6, **zoo}
    return marine(table("sponsors", **zoo), ["sponsors", f"play {number}", *moves])


def on_map(map_id, space, **zoo):
    """Seat 0 supports a project and uncovers that space of the map's left edge."""
    position = table("association", map=map_id, buildings=[], animals=[405, 404], **zoo)
    return position, ["association", "support 103 2", f"uncover {space}"]


def covering(map_id, cell, beside):
    zoo = {"map": map_id, "buildings": [building("kiosk", beside)], "hand": SPARE_CARDS}
    return table("build", **zoo), ["build", "building pavilion", f"place {cell}"]


SMALL_AQUARIUM = building("small-aquarium", "e5 e6")
TWO_AQUARIUMS = {"buildings": [SMALL_AQUARIUM, building("sponsor-279", "f5 g4")], "sponsors": [279]}
MARINE_SITUATIONS = {
    "play-alone": special("animals-1", "play 409", hand=[409], kept_tiles=["ignore-conditions"]),
    "fill-aquariums": sea_animal(540, **TWO_AQUARIUMS),
    "empty-aquariums": marine(
        table(
            "association",
            animals=[540, 542],
            hand=[116],
            sponsors=[279],
            buildings=[{**each, "filled": 2} for each in TWO_AQUARIUMS["buildings"]],
        ),
        ["association", "support 116 1"],
    ),
    "extra-workers": special("association-2", "reputation", side=2, workers=3),
    "place-on-terrain": special("build-4", "building enclosure-2"),
    "snap-again": special("cards-3", "snap 401", side=2, on_board={"display": [401]}),
    "snap-sponsor": special(
        "sponsors-4", "exchange 236", hand=[236], on_board={"display": [237, 238]}
    ),
    "discard-to-play": special("sponsors-3", "discard-to-play 236", side=2, hand=SPARE_CARDS),
    "paid-clever": special("cards-4", "snap 401", on_board={"display": [401]}),
    "buy-appeal": special("animals-3", "play 439", side=2, hand=[439]),
    "hunt-without-animal": special("animals-2", "play 439", hand=[439]),
    "end-income": (
        table("sponsors", map="11", buildings=[], stored=[236], kept_tiles=["kept-sponsor"])
        | {"marine_worlds": True, "break_in": 1},
        ["sponsors", "break", "end-turn"],
    ),
    "reputation-tile": marine(
        table(
            "association",
            reputation=15,
            upgraded=["cards"],
            on_board={"bonus_tiles": {"5": [], "8": [], "reputation": ["any-icon"]}},
        ),
        ["association", "reputation"],
    ),
    "search-deck": marine(table("association"), ["association", "university science-bird"]),
    "mark": sea_animal(529),
    "shark-attack": sea_animal(544, **TWO_AQUARIUMS),
    "glide": sea_animal(550, reputation=3, hand=[550, 530, 403]),
    "one-of": sea_animal(550, reputation=3, hand=[550, 530]),
    "trade": sea_animal(531, x_tokens=1),
    "donation": sponsor(273, universities=["science-2"]),
    "extra-shift": sea_animal(542, universities=["science-2"], workers_out={"reputation": 1}),
    "marketing": sea_animal(551, **TWO_AQUARIUMS),
    "person-sponsor": on_map("14", 3, hand=[236]),
    "expedition": sponsor(270, sponsors=[236], universities=["science-2"]),
    "take-pet": sponsor(275, on_board={"discard": [519, 401, 520]}),
    "return-final-cards": sea_animal(553, final_cards=[1, 2]),
    "symbiosis": sea_animal(535, animals=[548, 543]),
    "cut-down": sea_animal(
        545, animals=[530], sponsors=[279], buildings=enclosures() + TWO_AQUARIUMS["buildings"]
    ),
    "enlarge": sponsor(269, partner_zoos=["australia"]),
    "extend-enclosure": sponsor(269, partner_zoos=["australia"]),
    "move-buildings": sponsor(280),
    "choose-lifted": sponsor(280),
    "put-back": sponsor(280),
    "continent-marker": on_map("9", 3),
    "rescue": covering("10", "e6", "e5"),
    "store": covering("11", "b6", "b5"),
}
SITUATIONS = BASE_SITUATIONS | MARINE_SITUATIONS
BASE_SET_UPS = {"choose-map": {"maps": "deal"}, "draft-map": {"maps": "draft"}, "opening-hand": {}}
MARINE_SET_UPS = {
    kind: {"marine_worlds": True} for kind in ("draft-action-card", "keep-action-cards")
}
SET_UPS = BASE_SET_UPS | MARINE_SET_UPS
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
        assert len(moves) < 25 and game.turn == 1, f"{moves} never asks {kind}"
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
    options = Options(**SET_UPS[kind], shuffle_seats=False)
    table_id = tables.create(visitor, seats, options, seed=3).id
    while (sight := tables.look(table_id, visitor)).view["decision"]["kind"] != kind:
        tables.play(table_id, visitor, sight.version, sight.moves[:1])
    return table_id
