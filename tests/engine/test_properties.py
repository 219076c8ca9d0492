"""What holds at every decision of every game."""

import json
import random
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from arknova import Game, bots, events_for
from arknova.engine.editions import MAP_SETS
from tests.engine.kit import BASE_PROJECTS, MARINE_ZOO_CARDS, ZOO_CARDS, texts
from tests.engine.rich import (
    MAPS,
    MORE_MAPS,
    eager_move,
    expanded_position,
    placements,
    rich_position,
)

SEEDS = st.integers(0, 2**64)
TRACKS = {
    "appeal": range(114),
    "conservation": range(42),
    "reputation": range(1, 16),
    "x_tokens": range(6),
    "workers": range(1, 5),
}
PILES = ("deck", "discard", "display", "out_of_play", "final_deck", "base_projects", "projects")
HELD = ("hand", "final_cards", "animals", "sponsors", "stored", "rescued")


def seeded(examples):
    return settings(
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=examples,
        phases=[Phase.generate],
    )


@st.composite
def new_games(draw):
    players = draw(st.integers(1, 4))
    named = st.lists(st.sampled_from([*MAPS, *MORE_MAPS]), min_size=players, max_size=players)
    challenge = players == 1 and draw(st.booleans())
    return Game.new(
        players,
        draw(SEEDS),
        maps=None if challenge else draw(named | st.sampled_from(["deal", "draft"])),
        rules=draw(st.sampled_from(["published", "kurzregel"])),
        peaceful=draw(st.booleans()),
        start_appeal=draw(st.sampled_from([20, 10, 0])),
        turn_limit=draw(st.sampled_from([100, 100, 2])),
        challenge=challenge,
        marine_worlds=draw(st.booleans()),
        map_sets=draw(st.sampled_from([["base"], ["alternative", "pack-2"], MAP_SETS])),
    )


RICH_GAMES = SEEDS.map(lambda seed: Game.from_position(rich_position(random.Random(seed))))
EXPANDED = SEEDS.map(lambda seed: Game.from_position(expanded_position(random.Random(seed))))
GAMES = st.one_of(new_games(), RICH_GAMES, EXPANDED, EXPANDED.map(Game.copy))


def decisions(game, seed, most):
    """Yield before each move, with the move and its seat."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.over:
            return
        seat = chance.choice(game.deciding)
        move = eager_move(chance, game.moves(seat))
        yield move, seat
        game.play(move, seat)


def viewers(game):
    return [*range(game.players), None]


def assert_sound(game):
    position = game.position()
    piles = [position[key] for key in PILES]
    for zoo in position["players"]:
        piles += [*(zoo.get(key, []) for key in HELD), *zoo["pouched"].values()]
        assert zoo["money"] >= 0 and all(zoo[key] in track for key, track in TRACKS.items())
        assert sum(zoo["workers_out"].values()) <= zoo["workers"]
        assert set(zoo.get("marks", [])) <= set(position["display"])
        assert set(zoo["known"]) <= set(zoo["hand"])
        cells = [cell for one in zoo["buildings"] for cell in one["cells"]]
        assert len(cells) == len(set(cells))
        for one in zoo["buildings"][-1:]:
            assert tuple(one["cells"]) in placements(one["type"])
    cards = Counter(card for pile in piles for card in pile if card is not None)
    assert set(cards.values()) == {1}
    marine = position.get("marine_worlds", False)
    final_cards = {*range(1, 18 if marine else 12)} - ({9, 17} if game.players == 1 else set())
    expected = {*ZOO_CARDS, *final_cards, *(MARINE_ZOO_CARDS if marine else ())}
    assert set(cards) - {*BASE_PROJECTS, 133} == expected
    assert len(position["display"]) == 6
    assert position["break_in"] is None or 0 <= position["break_in"] <= 3 * game.players + 3
    if not game.over:
        assert game.seat == game.deciding[0]
    for seat in range(game.players):
        legal = texts(game, seat)
        assert bool(legal) == (seat in game.deciding)
        assert len(legal) == len(set(legal))


def assert_alike(one, other):
    assert one.position() == other.position()
    assert (one.deciding, texts(one)) == (other.deciding, texts(other))


@seeded(60)
@given(GAMES, SEEDS)
def test_each_card_is_in_one_place_no_value_is_off_its_track_and_there_is_a_move(game, seed):
    for _ in decisions(game, seed, 250):
        assert_sound(game)
    assert_sound(game)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_same_holds_in_a_whole_game_of_easy_players(players):
    game, bot = Game.new(players, seed=players, maps="deal"), bots.make("easy", players)
    while not game.over:
        game.play(bot.choose(game))
        assert_sound(game)
    assert_alike(Game.from_json(game.to_json()), game)


@seeded(30)
@given(GAMES, SEEDS)
def test_a_copy_is_independent_and_every_legal_move_can_be_played(game, seed):
    chance = random.Random(seed)
    for _ in decisions(game, seed, 60):
        before = game.position(), game.to_json(), texts(game)
        for text in chance.sample(before[2], min(4, len(before[2]))):
            other = game.copy()
            other.play(text)
            assert other.over or other.moves()
        assert (game.position(), game.to_json(), texts(game)) == before


@seeded(30)
@given(GAMES, SEEDS)
def test_saving_and_loading_changes_nothing(game, seed):
    for move, seat in decisions(game, seed, 60):
        saved = game.to_json()
        loaded, played = Game.from_json(saved), game.copy()
        assert loaded.to_json() == saved
        assert_alike(loaded, game)
        assert loaded.play(str(move), seat, record=True) == played.play(move, seat, record=True)
        assert_alike(loaded, played)


@seeded(30)
@given(GAMES, SEEDS)
def test_a_game_from_the_position_at_the_start_of_a_turn_plays_on_alike(game, seed):
    twin, turn = None, 0
    for move, seat in decisions(game, seed, 150):
        if twin is not None:
            assert_alike(twin, game)
        if game.turn != turn:
            turn = game.turn
            twin = Game.from_position(json.loads(json.dumps(game.position())))
            assert twin.view(seat) == game.view(seat)
        if twin is not None:
            twin.play(move, seat)


@seeded(15)
@given(GAMES, SEEDS)
def test_a_redeal_changes_neither_the_view_nor_the_moves_of_its_seat(game, seed):
    for number, _ in enumerate(decisions(game, seed, 40)):
        for viewer in viewers(game)[number % 2 :: 2]:
            dealt = game.redeal(viewer, seed)
            assert json.dumps(dealt.view(viewer)) == json.dumps(game.view(viewer))
            assert viewer is None or texts(dealt, viewer) == texts(game, viewer)
            assert dealt.position()["seed"] != game.position()["seed"]
        assert_sound(dealt)


@seeded(20)
@given(GAMES, SEEDS)
def test_a_redeal_depends_on_what_its_seat_knows_and_nothing_else(game, seed):
    chance = random.Random(seed)
    for _ in decisions(game, seed, 60):
        viewer = chance.choice(viewers(game))
        other = game.redeal(viewer, seed + 1)
        assert other.redeal(viewer, seed).to_json() == game.redeal(viewer, seed).to_json()


@seeded(25)
@given(GAMES, SEEDS)
def test_a_game_redealt_in_the_middle_of_a_turn_is_saved_and_plays_on_alike(game, seed):
    chance = random.Random(seed)
    for _ in decisions(game, seed, 40):
        dealt = game.redeal(chance.choice(viewers(game)), seed)
        loaded = Game.from_json(dealt.to_json())
        assert loaded.to_json() == dealt.to_json()
        for move, seat in decisions(dealt, seed, 4):
            assert_alike(loaded, dealt)
            events = dealt.copy().play(move, seat, record=True)
            assert loaded.play(move, seat, record=True) == events
        assert_alike(loaded, dealt)


@seeded(15)
@given(GAMES, SEEDS)
def test_a_refusal_depends_on_nothing_hidden(game, seed):
    chance = random.Random(seed)
    for _, seat in decisions(game, seed, 40):
        dealt, position = game.redeal(seat, seed), game.position()
        cards = position["deck"][:2] + position["display"][:1] + chance.sample(BASE_PROJECTS, 1)
        cards += [card for zoo in position["players"] for card in zoo["hand"] + zoo["final_cards"]]
        for card in cards:
            verbs = ("play", "take", "snap", "keep", "discard", "harbor", "dig", "sell", "pouch")
            verbs += ("store", "retrieve", "rescue", "mark", "attack", "glide", "kept-sponsor")
            for text in (*(f"{verb} {card}" for verb in verbs), f"support {card} 2"):
                assert repr(dealt.why_not(text, seat)) == repr(game.why_not(text, seat))


def in_sight(view):
    """Every card whose face a view shows."""
    piles = [view[key] for key in ("display", "offer", "base_projects", "projects")]
    for zoo in view["players"]:
        piles += [*(zoo.get(key, []) for key in HELD), *zoo["pouched"].values()]
    return {card for pile in piles for card in pile}


SHOWING = ("reveal", "refill", "play", "support", "rescue")


@seeded(25)
@given(GAMES, SEEDS)
def test_a_spectator_is_told_only_of_cards_that_lay_open_or_were_revealed(game, seed):
    for move, seat in decisions(game, seed, 80):
        after = game.copy()
        events = events_for(after.play(move, seat, record=True), None)
        shown = in_sight(game.view(None)) | {None}
        for event in events:
            if event["kind"] in SHOWING or event["source"] in (451, 275) or move.verb == "glide":
                shown.update(event.get("cards", []))
            assert set(event.get("cards", [])) <= shown, event
        if (
            after.turn == game.turn != 0
            and not after.over
            and move.verb not in ("play", "discard-to-play")
        ):
            assert in_sight(after.view(None)) <= shown
