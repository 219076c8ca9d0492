"""Every hinted and every better line is played, and each of its facts is checked at the table."""

import pytest

from arknova import Game, bots, coach
from arknova.coach.contrast import _is_amount
from arknova.web.coach import words as in_words
from arknova.web.coach.narrator import Narrator
from arknova.wording import Words
from tests.coach import audit

EDITIONS = {"base": {}}
NAMES = ["Ada", "Ben", "Cem", "Dee"]


def sizes(quick, slow):
    cases = [pytest.param(EDITIONS[name], 2, 1, quick, id=name) for name in EDITIONS]
    return pytest.mark.parametrize(
        ("options", "players", "seed", "turns"),
        cases
        + [
            pytest.param(
                options, players, 10 + players, slow, id=f"{name}-{players}", marks=pytest.mark.slow
            )
            for name, options in EDITIONS.items()
            for players in (1, 2, 3, 4)
        ],
    )


def play(options, players, seed, turns):
    """A game before each of its moves, with that move."""
    game, bot = Game.new(players, seed, "deal", **options), bots.make("easy", seed)
    while not game.over and game.turn <= turns:
        move = bot.choose(game)
        yield game, move
        game.play(move)


def languages(game):
    return [Words(language, game.edition) for language in ("en", "de")]


def check_hint(game, seat, hint):
    after = coach.follow(game, hint, seat)
    assert hint.reasons, hint
    false = [fact for fact in hint.reasons if not audit.holds(fact, game, after, seat)]
    assert not false, (hint.moves, hint.rest, false, game.to_json())
    for words in languages(game):
        told = [in_words.plan(words, hint.moves + hint.then, NAMES, game.view(seat))]
        told += in_words.reasons(words, hint.reasons, NAMES).values()
        assert {card for text in told for card in text.cards} <= audit.visible(game, seat)
    return after


@sizes(quick=10, slow=150)
def test_every_hint_has_reasons_and_each_is_true(options, players, seed, turns):
    for game, _ in play(options, players, seed, turns):
        if len(game.moves()) > 1:
            for hint in coach.hints(game, positions=0):
                check_hint(game, game.seat, hint)


@sizes(quick=10, slow=150)
def test_a_verdict_names_only_true_differences(options, players, seed, turns):
    games, moves = zip(
        *((game.copy(), move) for game, move in play(options, players, seed, turns)), strict=True
    )
    seat = players - 1
    review = coach.review(games[0], moves, seat, positions=0)
    judged = [each for each in (*review.verdicts, *review.choices) if each.better]
    assert judged
    for verdict in judged:
        before = [game for game in games if game.turn == verdict.turn][verdict.step]
        better, played = check_hint(before, seat, verdict.better), before.copy()
        at = games.index(before)
        if verdict.choice:
            for move in verdict.moves:
                played.play(move, seat)
        else:
            played = next(
                game
                for game, move in zip(games[at:], moves[at:], strict=True)
                if str(move) == "end-turn"
            )
        sides = [
            (verdict.contrast.better, better, played),
            (verdict.contrast.played, played, better),
        ]
        for facts, this, other in sides:
            for fact in facts:
                if _is_amount(fact):
                    seen = audit.visible(before, seat)
                    gap = audit.amount(fact.what, this, seat, seen) - audit.amount(
                        fact.what, other, seat, seen
                    )
                    assert gap == fact.amount, (fact, verdict)
                else:
                    assert audit.holds(fact, before, this, seat), (fact, verdict)
        for words in languages(before):
            one, other = Narrator(words, NAMES[:players], seat, seat).sides(
                verdict, games[-1].view(seat)
            )
            assert str(one.plan) != str(other.plan), verdict
