"""Whole games, told from beginning to end."""

import random
from collections import Counter

import pytest

from arknova import Game, bots, events_for, wording
from arknova.engine.editions import MAP_SETS
from arknova.wording import LANGUAGES, Words
from arknova.wording.text import Symbol
from tests.engine.rich import expanded_position
from tests.wording.kit import NAMES, assert_reads_well

RESOURCES = ("money", "appeal", "conservation", "reputation", "x-token")


EVERYTHING = {"marine_worlds": True, "map_sets": MAP_SETS}


def play(players, seed, each_decision, **options):
    maps = "draft" if seed % 2 else "deal"
    game = Game.new(players, seed, maps, turn_limit=40, **options)
    bot, chance, events = bots.make("easy", seed), random.Random(seed), []
    while not game.over:
        each_decision(game)
        move = chance.choice(game.moves()) if chance.random() < 0.1 else bot.choose(game)
        events += game.play(move, record=True)
    return game, events


def tell_a_game(players, seed, **options):
    def describe(game):
        view = game.view(game.seat)
        for words in (Words(language, game.edition) for language in LANGUAGES):
            assert_reads_well(wording.prompt(words, view, NAMES))
            assert_reads_well(wording.prompt(words, {**view, "seat": None}, NAMES))
            for move in game.moves()[:40]:
                assert_reads_well(wording.move_label(words, move, view, NAMES))
                assert_reads_well(wording.move_label(words, move))
            for card in view["cards"].values():
                for refusal in card["refusals"]:
                    assert_reads_well(wording.refusal(words, refusal))
            for income in view["players"][game.seat]["income"]:
                assert_reads_well(wording.effect(words, income["effect"]))

    game, events = play(players, seed, describe, **options)
    maps = [player["map"] for player in game.position()["players"]]
    for words in (Words(language, game.edition) for language in LANGUAGES):
        for seat in (None, 0):
            for chapter in wording.log(words, events_for(events, seat), NAMES, seat, maps):
                assert_reads_well(chapter.heading)
                for line in chapter.lines:
                    assert_reads_well(line.text)


@pytest.mark.parametrize("players", [1, 2])
def test_no_internal_name_shows_in_a_game(players):
    tell_a_game(players, seed=players)


def test_no_internal_name_shows_in_a_game_with_everything():
    tell_a_game(2, seed=3, **EVERYTHING)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10, 34))
def test_no_internal_name_shows_in_many_games(seed):
    tell_a_game(seed % 4 + 1, seed, **(EVERYTHING if seed >= 18 else {}))


def tell_a_rich_position(seed):
    """A few turns in full zoos, with each verb as likely as any other."""
    chance = random.Random(seed)
    game = Game.from_position(expanded_position(chance, seed % 4 + 1, seed % 5 > 0))
    words, events, last = Words(LANGUAGES[seed % 2], game.edition), [], game.turn + 8
    while not game.over and game.turn < last:
        view, moves = game.view(game.seat), game.moves()
        assert_reads_well(wording.prompt(words, view, NAMES))
        for move in moves[:30]:
            assert_reads_well(wording.move_label(words, move, view, NAMES))
            assert assert_reads_well(wording.move_label(words, move)) != words("moves.next-effect")
        verb = chance.choice(sorted({move.verb for move in moves} - {"x-token"}) or ["x-token"])
        events += game.play(chance.choice([m for m in moves if m.verb == verb]), record=True)
    for chapter in wording.log(words, events_for(events, 0), NAMES, 0):
        for line in chapter.lines:
            assert_reads_well(line.text)


def test_no_internal_name_shows_in_full_zoos_of_the_expansion():
    for seed in range(20):
        tell_a_rich_position(seed)


@pytest.mark.slow
def test_no_internal_name_shows_in_many_full_zoos():
    for seed in range(20, 400):
        tell_a_rich_position(seed)


@pytest.mark.parametrize(("seed", "options"), [(0, {}), (1, EVERYTHING)])
def test_the_log_shows_every_amount_exactly_once(seed, options):
    game, events = play(2, seed, lambda game: None, **options)
    happened, told = Counter(), Counter()
    for event in events:
        if event["kind"] in ("gain", "pay", "waste"):
            happened[event["seat"], event["name"].removesuffix("s")] += event["amount"]
        elif event["kind"] in ("release", "pilfer-money"):
            resource = "appeal" if event["kind"] == "release" else "money"
            happened[event["seat"], resource] += event["amount"]
    for chapter in wording.log(Words("en", game.edition), events, NAMES):
        for line in chapter.lines:
            for part in line.text:
                if isinstance(part, Symbol) and part.icon in RESOURCES:
                    told[line.seat, part.icon] += int(part.amount)
    assert told == happened
