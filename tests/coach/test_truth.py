"""Every hinted and every better line is played, and each of its facts is checked at the table."""

from random import Random

import pytest

from arknova import Game, bots, coach
from arknova.coach import Reason
from arknova.coach.contrast import _is_amount
from arknova.coach.explaining import explain
from arknova.coach.plans import seen_cards
from arknova.engine.editions import BASE, MAP_SETS
from arknova.game import state_of
from arknova.web.coach import words as in_words
from arknova.web.coach.narrator import Narrator
from arknova.wording import Words
from tests import toy_pack
from tests.coach import audit
from tests.coach.kit import CHEETAH, EMPTY_FIVE
from tests.engine.rich import eager_move, expanded_position

EDITIONS = {"base": {}, "marine": {"marine_worlds": True, "map_sets": MAP_SETS}}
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


@sizes(quick=6, slow=150)
def test_every_hint_has_reasons_and_each_is_true(options, players, seed, turns):
    for game, _ in play(options, players, seed, turns):
        if len(game.moves()) > 1:
            for hint in coach.hints(game, positions=0):
                check_hint(game, game.seat, hint)


@sizes(quick=6, slow=150)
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


@pytest.mark.parametrize(
    "seeds",
    [
        range(2, 3),
        *(pytest.param(range(n, n + 25), marks=pytest.mark.slow) for n in range(3, 200, 25)),
    ],
    ids=str,
)
def test_hints_are_true_in_crowded_positions_of_every_edition(seeds):
    for seed in seeds:
        chance = Random(seed)
        game = Game.from_position(expanded_position(chance))
        for _ in range(12):
            if len(game.moves()) > 1:
                for hint in coach.hints(game, positions=0):
                    check_hint(game, game.seat, hint)
            if not game.over:
                game.play(eager_move(chance, game.moves()))


def test_a_toy_pack_gets_hints_in_words():
    game = Game.from_position(toy_pack.POSITION)
    for hint in coach.hints(game, positions=0):
        check_hint(game, game.seat, hint)


def plan_of(position, *plan):
    """A game, and a hint for it that consists of `plan`."""
    game = Game.from_position(position)
    state, cut = (
        state_of(game),
        next((at for at, move in enumerate(plan) if "?" in move), len(plan)),
    )
    found = explain(state, 0, plan, seen_cards(state, 0))
    return game, coach.Hint(plan[:cut], (), 0, 0, found.reasons, plan[cut:])


def test_drawing_three_and_discarding_one_gains_two_cards():
    actions = ["animals", "association", "build", "sponsors", "cards"]
    game, hint = plan_of(
        {"players": [{"actions": actions, "hand": [401]}]}, "cards", "draw", "discard ?"
    )
    assert Reason("gains", "cards", 2) in hint.reasons
    check_hint(game, 0, hint)


def test_a_partner_zoo_sets_up_no_home_and_no_project_that_it_does_not_count_for():
    zoo = {"hand": [401, 403], "actions": ["animals", "build", "association", "cards", "sponsors"]}
    position = {
        "base_projects": [104, 105, 106],
        "players": [{**zoo, "buildings": [EMPTY_FIVE], "map": "0"}],
    }
    game, hint = plan_of(position, "association", "partner-zoo africa")
    assert {fact.what for fact in hint.reasons} <= {"discount", "conditions", "strength"}
    check_hint(game, 0, hint)


def test_a_card_counts_for_a_project_only_while_an_open_level_lacks_it():
    zoo = {"actions": ["animals", "association", "build", "sponsors", "cards"]}
    for supporters, helps in [([None] * 3, True), ([1, None, None], False)]:
        table = {
            "display": [CHEETAH],
            "base_projects": [110, 104, 105],
            "supporters": {"110": supporters},
        }
        players = [{**zoo, "animals": [402, 403, 404, 405]}, {"map_bonuses": [0]}, {}]
        game, hint = plan_of({**table, "players": players}, "cards", f"snap {CHEETAH}")
        assert (Reason("keeps", "project", card=CHEETAH, target=110) in hint.reasons) == helps
        check_hint(game, 0, hint)


def test_a_release_names_the_animal_and_its_appeal_even_if_there_is_no_choice():
    cheetah = BASE.cards[CHEETAH]
    project = next(
        card for card in BASE.zoo_cards if getattr(card, "releases", -1) in cheetah.icons
    )
    zoo = {"map": "0", "appeal": 30, "hand": [project.number], "animals": [CHEETAH]}
    zoo |= {
        "buildings": [{**EMPTY_FIVE, "filled": 1}],
        "actions": ["animals", "build", "cards", "sponsors", "association"],
    }
    game, hint = plan_of(
        {"players": [zoo]}, "association", f"support {project.number} 0", "uncover 6"
    )
    assert "Cheetah (released; its 6 appeal" in str(
        in_words.reasons(Words("en"), hint.reasons, NAMES)["costs"]
    )
    check_hint(game, 0, hint)


@pytest.mark.parametrize(
    "false",
    [
        Reason("gains", "cards", 3),
        Reason("gains", "appeal", 1),
        Reason("prepares", "home", card=CHEETAH),
        Reason("prepares", "project", card=101),
        Reason("denies", "card", card=402, rival=1),
        Reason("drops", "weaker", card=CHEETAH),
        Reason("keeps", "playable", card=CHEETAH),
    ],
    ids=lambda fact: fact.what,
)
def test_the_audit_finds_a_false_claim(false):
    actions = ["animals", "association", "build", "sponsors", "cards"]
    position = {"display": [402], "players": [{"actions": actions, "hand": [CHEETAH]}, {}]}
    game, hint = plan_of(position, "cards", "draw", "discard ?")
    assert not audit.holds(false, game, coach.follow(game, hint), 0)
