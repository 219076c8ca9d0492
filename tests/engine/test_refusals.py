"""An illegal move says why, and changes nothing."""

import pickle

import pytest

from arknova import Game, IllegalMove
from arknova.engine.model.refusals import REASONS
from tests.engine.kit import building, play, seat, table
from tests.engine.rich import CELLS, MAPS

DISPLAY = [404, 261, 128, 405, 410, 419]
ON_TABLE = ("supporters", "last_turns", "marine_worlds")


def zoo(strongest=None, **keys):
    """A position in which seat 0 has `keys`, but for those that belong to the table."""
    on_table = {key: keys.pop(key) for key in ON_TABLE if key in keys}
    if "offered" in keys:
        on_table["partner_zoos"] = keys.pop("offered")
    return {"seat": seat(strongest, **keys), "display": DISPLAY, **on_table}


def marine(strongest=None, **keys):
    return zoo(strongest, marine_worlds=True, **keys)


def covered_but(*free):
    closed = {*MAPS["0"]["rock"], *MAPS["0"]["water"], *free}
    return [building("pavilion", cell) for cell in CELLS if cell not in closed]


def no(reason, position, *moves, **values):
    return pytest.param(position, moves, reason, values, id=f"{reason}: {moves[-1]}")


NEEDS_PREDATORS = {"kind": "has-icons", "icon": "predator", "number": 3}
ONE_PLACE_LEFT = zoo(
    map="0", hand=[253, 213], x_tokens=1, buildings=covered_but("c3", "d4", "e3", "f4", "i1")
)
PAVILION_FIRST = (
    "sponsors+1",
    "play 253",
    "resolve sponsor-for-token",
    "play 213",
    "resolve pavilion",
)
THREE = ["science-2", "science-reputation", "hand-limit"]
NO_ROOM_BY_WATER = [building("pavilion", "a3"), building("small-aquarium", "e3 e4")]
REFUSALS = [
    no(
        "venom",
        zoo(money=2, tokens={"animals": ["venom"]}),
        "build",
        "building pavilion",
        "place a3",
        amount=2,
    ),
    no(
        "no-aquarium",
        marine("animals", hand=[546, 473], money=40, upgraded=["animals"]),
        "animals",
        "play 546",
        spaces=4,
        rock=1,
        water=0,
    ),
    no(
        "on-water",
        marine("sponsors", hand=[279], upgraded=["sponsors"]),
        "sponsors",
        "play 279",
        "place b3 b4",
    ),
    no(
        "university-limit",
        marine("association", universities=THREE),
        "association",
        "university science-bird",
    ),
    no("stand-in", marine("association"), "association", "university science-animal"),
    no(
        "no-supply",
        marine(
            "association",
            variants={"association": 1},
            upgraded=["association"],
            partner_zoos=["asia"] * 3,
        ),
        "association",
        "partner-zoo asia",
    ),
    no(
        "marked",
        marine("animals", hand=[473], marks=[404], variants={"animals": 4}),
        "animals",
        "play 473",
        "mark 404",
    ),
    no("act-first", marine(hand=[220], kept_tiles=["kept-sponsor"]), "build", "kept-sponsor 220"),
    no(
        "put-back",
        marine(hand=[280], buildings=NO_ROOM_BY_WATER),
        "sponsors",
        "play 280",
        "resolve move-buildings-3",
        "lift e3",
        "done",
    ),
    no(
        "x-tokens",
        marine(variants={"sponsors": 1}),
        "sponsors",
        "trade x-token-for-money",
        missing=1,
    ),
    no("game-over", zoo(last_turns=1), "x-token build", "end-turn", "build"),
    no("no-such-move", zoo(), "castle"),
    no("not-now", zoo(), "end-turn", decision="choose-action"),
    no("money", zoo(money=1), "build", missing=1),
    no("money", zoo("animals", money=9, hand=[408, 473]), "animals", "play 408", missing=5),
    no("x-tokens", zoo(x_tokens=1), "build+3", missing=2),
    no("x-tokens-full", zoo(x_tokens=5), "x-token build"),
    no("strength", zoo(hand=[473]), "animals", needed=2),
    no("strength", zoo(), "build", "building enclosure-4", needed=4),
    no(
        "strength",
        zoo(upgraded=["build"]),
        "build",
        "building pavilion",
        "place b5",
        "building enclosure-3",
        needed=4,
    ),
    no("strength", zoo(), "association", "university science-2", needed=4),
    no("strength", zoo(hand=[226]), "sponsors", "play 226", needed=6),
    no("side-2", zoo("build"), "build", "building aviary", action="build"),
    no(
        "side-2",
        zoo(sponsors=[217]),
        "build",
        "building pavilion",
        "place b5",
        "building enclosure-1",
        action="build",
    ),
    no(
        "side-2",
        zoo(map="0", buildings=[building("kiosk", "g4")]),
        "build",
        "building pavilion",
        "place g3",
        action="build",
    ),
    no("side-2", zoo("animals", hand=[408]), "animals", "play 404", action="animals"),
    no("side-2", zoo("cards"), "cards", "take 404", action="cards"),
    no("side-2", zoo(), "sponsors", "play 261", action="sponsors"),
    no("side-2", zoo(), "association", "donate", action="association"),
    no("no-animal", zoo("animals"), "animals"),
    no(
        "no-task",
        zoo(
            workers=2,
            reputation=9,
            workers_out={"partner-zoo": 1},
            universities=["science-2", "science-reputation", "hand-limit"],
        ),
        "association",
    ),
    no("not-in-hand", zoo("animals", hand=[408]), "animals", "play 401"),
    no("not-in-hand", zoo("cards"), "cards", "draw", "discard 404"),
    no("out-of-range", zoo(upgraded=["cards"]), "cards", "take 261", folder=2),
    no(
        "condition",
        zoo("animals", hand=[408, 402], animals=[401]),
        "animals",
        "play 402",
        condition=NEEDS_PREDATORS,
        missing=1,
    ),
    no(
        "banned-size",
        zoo("animals", hand=[408, 420], sponsors=[227], counters={"227": 2}),
        "animals",
        "play 420",
        size="small",
    ),
    no(
        "no-enclosure",
        zoo("animals", hand=[408, 479]),
        "animals",
        "play 479",
        size=4,
        rock=0,
        water=1,
    ),
    no(
        "no-special-enclosure",
        zoo("animals", hand=[408, 519]),
        "animals",
        "play 519",
        building="petting-zoo",
    ),
    no(
        "unfit-enclosure",
        zoo("animals", hand=[439], animals=[428]),
        "animals",
        "play 439",
        "house a4",
    ),
    no("no-place", zoo(map="0", buildings=covered_but()), "build", building="pavilion"),
    no(
        "no-place",
        zoo(map="0", hand=[257], buildings=covered_but("e3")),
        "sponsors",
        "play 257",
        building="sponsor-257",
    ),
    no(
        "one-per-zoo",
        zoo(buildings=[building("petting-zoo", "d4 d5 e3")]),
        "build",
        "building petting-zoo",
        building="petting-zoo",
    ),
    no(
        "built-already",
        zoo(upgraded=["build"]),
        "build",
        "building pavilion",
        "place b5",
        "building pavilion",
        building="pavilion",
    ),
    no("shape", zoo(), "build", "building enclosure-2", "place b5 b3"),
    no("covered", zoo(), "build", "building pavilion", "place a4"),
    no("terrain", zoo(), "build", "building pavilion", "place b7"),
    no("not-adjacent", zoo(), "build", "building pavilion", "place e3"),
    no("not-on-border", zoo(map="0"), "build", "building pavilion", "place e3", cells=1),
    no("not-on-border", zoo(hand=[257]), "sponsors", "play 257", "place e2 e3", cells=2),
    no(
        "kiosk-distance",
        zoo(buildings=[building("kiosk", "a4"), building("pavilion", "d5")]),
        "build",
        "building kiosk",
        "place c5",
    ),
    no("touch-terrain", zoo(hand=[255]), "sponsors", "play 255", "place b4 b5", rock=1, water=0),
    no("keep-room", ONE_PLACE_LEFT, *PAVILION_FIRST, "building pavilion", "place e3"),
    no("workers", zoo(workers_out={"project": 1}), "association", needed=1),
    no(
        "workers",
        zoo("association", workers=2, workers_out={"reputation": 1}),
        "association",
        "reputation",
        needed=2,
    ),
    no(
        "task-full",
        zoo("association", workers=4, workers_out={"reputation": 3}),
        "association",
        "reputation",
    ),
    no(
        "task-done",
        zoo("association", workers=4, upgraded=["association"]),
        "association",
        "reputation",
        "reputation",
    ),
    no("task-first", zoo(upgraded=["association"]), "association", "donate"),
    no("reputation-limit", zoo("association", reputation=9), "association", "reputation"),
    no(
        "have-already", zoo("association", partner_zoos=["asia"]), "association", "partner-zoo asia"
    ),
    no("not-on-offer", zoo("association", offered=["africa"]), "association", "partner-zoo asia"),
    no(
        "partner-zoo-limit",
        zoo("association", partner_zoos=["africa", "americas", "australia", "europe"]),
        "association",
        "partner-zoo asia",
    ),
    no(
        "no-player-token",
        zoo("association", map_bonuses=[0, 1, 2, 3, 4, 5, 6]),
        "association",
        "support 103 0",
    ),
    no(
        "supported-already",
        zoo("association", supporters={"103": [0, None, None]}),
        "association",
        "support 103 1",
    ),
    no(
        "level-taken",
        zoo("association", supporters={"103": [1, None, None]}),
        "association",
        "support 103 0",
    ),
    no("level-blocked", zoo("association"), "association", "support 103 2"),
    no(
        "project-need", zoo("association", animals=[401]), "association", "support 103 1", missing=3
    ),
    no(
        "no-release",
        zoo("association", hand=[116], animals=[401]),
        "association",
        "support 116 2",
        size="small",
    ),
    no(
        "no-breeding", zoo("association", hand=[124], animals=[401]), "association", "support 124 0"
    ),
    no(
        "only-card",
        zoo("animals", map="4", hand=[420, 408], buildings=[building("enclosure-3", "a6 b5 b6")]),
        "animals",
        "harbor 408",
    ),
]


@pytest.mark.parametrize(("position", "moves", "reason", "values"), REFUSALS)
def test_an_illegal_move_says_why_and_changes_nothing(position, moves, reason, values):
    keys = dict(position)
    game = table(keys.pop("seat"), **keys)
    play(game, *moves[:-1])
    before = game.to_json(), game.position(), game.moves()
    with pytest.raises(IllegalMove) as raised:
        game.play(moves[-1])
    assert (game.to_json(), game.position(), game.moves()) == before

    refusal = raised.value.refusal
    assert (refusal.reason, refusal.values) == (reason, values)
    assert str(raised.value) == f"{moves[-1]!r} is not legal: {game.why_not(moves[-1])}"
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_seat_cannot_move_out_of_turn():
    game = table()
    with pytest.raises(IllegalMove, match="seat 1 has nothing to decide"):
        game.play("build", 1)
    assert game.moves(1) == []


def test_a_university_of_a_category_is_there_once():
    game = table(seat("association"), seat(universities=["science-bird"]), marine_worlds=True)
    game.play("association")
    assert game.why_not("university science-bird").reason == "university-taken"


def test_hypnosis_says_why_a_card_is_out_of_reach():
    zoo = seat("animals", hand=[485], partner_zoos=["europe"], sponsors=[219])
    game = table(zoo, seat(appeal=50))
    play(game, "animals", "play 485", "resolve hypnosis-3")
    assert game.why_not("sponsors").describe() == {"reason": "beyond-slots", "slots": 3}


def test_the_two_action_cards_kept_are_of_different_actions():
    game = Game.new(1, seed=1, marine_worlds=True)
    while len({card.split("-")[0] for card in game.view(0)["players"][0]["draft_offer"]}) != 2:
        game = game.redeal(None, game.position()["seed"])
    offer = game.view(0)["players"][0]["draft_offer"]
    first, second = next((a, b) for a in offer for b in offer if a != b and a[:-2] == b[:-2])
    game.play(f"draft {first}")
    assert game.why_not(f"draft {second}").reason == "same-action"


def test_every_reason_has_a_test():
    apart = {"not-deciding", "university-taken", "beyond-slots", "same-action"}
    assert {case.values[2] for case in REFUSALS} | apart == set(REASONS)


def test_a_move_from_another_decision_is_refused():
    game = table()
    build = next(move for move in game.moves() if str(move) == "build")
    game.play(build)
    with pytest.raises(IllegalMove):
        game.play(build)


@pytest.mark.parametrize("seat_given", [-1, 2, "0", 0.0])
def test_a_seat_that_is_not_at_the_table_is_named(seat_given):
    game = table()
    for call in (
        game.moves,
        game.view,
        lambda s: game.play("build", s),
        lambda s: game.redeal(s, 1),
    ):
        with pytest.raises(ValueError, match=r"^seat: "):
            call(seat_given)
