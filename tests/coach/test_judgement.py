import pytest

from arknova import Game, IllegalMove, coach
from arknova.bots.evaluation.prospects import ALL_KNOWN
from arknova.coach import Reason
from arknova.coach.figures import figures, usual
from arknova.coach.reasons import reasons
from arknova.coach.reviewing import named
from arknova.game import state_of
from arknova.web.coach import words as in_words
from arknova.wording import Words
from tests.coach.kit import ANIMALS_STRONGEST, CHEETAH, EMPTY_FIVE, last_solo_turn, played


def moments(players, turns, **options):
    """A game at the first decision of each kind."""
    game, moves = played(players, turns, **options)
    seen = set()
    for move in moves:
        kind = game.view(None)["decision"]["kind"]
        if kind not in seen:
            seen.add(kind)
            yield game.copy()
        game.play(move)


def test_chances_follow_the_lead():
    game = Game.from_position({"turn": 51, "players": [{"appeal": 80, "conservation": 10}, {}]})
    assert 0 <= coach.chances(game, 1) < 0.2 < 0.8 < coach.chances(game, 0) <= 1


def test_chances_at_the_end_are_the_result():
    game = Game.from_position({"last_turns": 1, "players": [{"appeal": 50}, {}]})
    while not game.over:
        game.play(game.moves()[-1])
    assert [coach.chances(game, seat) for seat in (0, 1)] == [1, 0]


def test_chances_and_hints_depend_only_on_what_the_seat_may_know():
    kinds = 0
    for game in moments(2, 12, maps="deal"):
        before, kinds = game.to_json(), kinds + 1
        for seat in (0, 1):
            assert coach.chances(game, seat) == coach.chances(game.redeal(seat, 5), seat)
        seat = game.deciding[-1]
        other = game.redeal(seat, 6)
        assert other.position() != game.position()
        assert coach.hints(game, seat, positions=0) == coach.hints(other, seat, positions=0)
        assert game.to_json() == before
    assert kinds >= 8


def test_looking_ahead_does_not_peek_either():
    game = Game.from_position({"turn": 25, "players": [{"hand": [CHEETAH]}]})
    found = coach.hints(game, count=2, positions=100)
    assert found == coach.hints(game.redeal(0, 1), count=2, positions=100)
    assert found != coach.hints(game, count=2, positions=0)


def test_every_hint_can_be_played_in_the_true_game_and_told_in_both_languages():
    for game in moments(3, 12, seed=2):
        seat, view = game.seat, game.view(game.seat)
        visible = {*view["players"][seat]["hand"], *view["display"], *(view["offer"] or ())}
        found = coach.hints(game, positions=0)
        assert [hint.behind for hint in found] == sorted(hint.behind for hint in found)
        assert found[0].behind == 0
        assert len({hint.moves for hint in found}) == len(found) <= 3
        for hint in found:
            trial = game.copy()
            for move in hint.moves:
                trial.play(move, seat)
            for words in map(Words, ("en", "de")):
                told = [in_words.plan(words, hint.moves + hint.then, "ABC", view)]
                told += in_words.reasons(words, hint.reasons, "ABC").values()
                assert all(told)
                assert {card for text in told for card in text.cards if card > 112} <= visible | {
                    *view["projects"]
                }


def test_the_best_hint_is_the_plain_win_and_says_what_it_is_worth():
    game = Game.from_position(last_solo_turn())
    best, second, *_ = coach.hints(game, positions=100)
    assert best.moves[:2] == ("animals", f"play {CHEETAH}")
    assert Reason("gains", "appeal", 6) in best.reasons
    assert Reason("costs", "money", 17) in best.reasons
    assert second.behind == pytest.approx(5, abs=3)


def why(position, *moves):
    before = Game.from_position(position)
    after = before.copy()
    for move in moves:
        after.play(move)
    return reasons(state_of(before), state_of(after), 0, ALL_KNOWN)


def test_an_enclosure_prepares_a_home():
    zoo = {
        "map": "0",
        "hand": [CHEETAH],
        "actions": [*ANIMALS_STRONGEST[2:], "association", "build"],
    }
    game = Game.from_position({"players": [zoo, {}]})
    game.play("build")
    game.play("building enclosure-5")
    found = why({"players": [zoo, {}]}, "build", "building enclosure-5", game.moves()[0])
    assert Reason("prepares", "home", card=CHEETAH) in found


@pytest.mark.parametrize(("rival", "denied"), [({}, True), ({"partner_zoos": ["asia"]}, False)])
def test_a_partner_zoo_is_denied_only_to_a_rival_who_could_take_it(rival, denied):
    zoo = {"actions": ["animals", "build", "association", "cards", "sponsors"]}
    found = why({"players": [zoo, rival]}, "association", "partner-zoo asia")
    assert (Reason("denies", "partner-zoo", name="asia", rival=1) in found) == denied


def test_a_sponsors_end_scoring_is_a_gain():
    zoo = {"hand": [226], "partner_zoos": ["africa", "asia"], "animals": [440, 420, 421]}
    position = {"players": [{**zoo, "x_tokens": 1}, {}]}
    assert Reason("gains", "final-scoring", 3) in why(position, "sponsors+1", "play 226")


def test_calling_the_break_denies_a_full_hand_its_cards():
    position = {"break_in": 2, "players": [{}, {"hand": [401, 402, 403, 404, 405]}]}
    found = why(position, "sponsors", "break")
    assert {Reason("gains", "break"), Reason("denies", "hand", 2, rival=1)} <= set(found)


def test_bad_requests_name_their_fault():
    game = Game.from_position({"players": [{}, {}]})
    with pytest.raises(ValueError, match="seat"):
        coach.chances(game, 2)
    with pytest.raises(ValueError, match="nothing to decide"):
        coach.hints(game, 1)
    with pytest.raises(ValueError, match="count"):
        coach.hints(game, count=0)
    with pytest.raises(IllegalMove, match="end-turn"):
        coach.review(game, ["end-turn"], 0)


def test_a_review_names_a_thrown_away_turn_with_the_better_one():
    start = Game.from_position(last_solo_turn())
    found = coach.review(start, ["x-token animals", "end-turn"], 0, positions=100)
    (verdict,) = found.costliest
    assert (verdict.turn, verdict.kept) == (27, 0)
    assert verdict.loss == pytest.approx(6, abs=3)
    assert verdict.better.moves[:2] == ("animals", f"play {CHEETAH}")


def test_a_last_turn_without_chance_is_judged_exactly():
    start = Game.from_position({"turn": 27, "players": [{"map": "0", "money": 2}]})
    found = coach.review(start, ["x-token build", "end-turn"], 0, positions=10_000)
    assert found.mean_loss == 1  # the pavilion


def test_the_coachs_own_turn_loses_nothing():
    game = Game.from_position({"turn": 11, "players": [{"hand": [CHEETAH]}, {}]})
    start, moves = game.copy(), []
    while game.turn == 11:
        for move in coach.hints(game, count=1, positions=0)[0].moves:
            game.play(move)
            moves.append(move)
    found = coach.review(start, moves, 0, positions=0)
    assert [(verdict.loss, verdict.better) for verdict in found.verdicts] == [(0, None)]
    assert found.costliest == []


def test_the_cards_drawn_change_no_verdict():
    def drawing(card):
        zoo = {**last_solo_turn()["players"][0], "hand": [], "money": 40}
        zoo["actions"] = ["association", "cards", "build", "sponsors", "animals"]
        start = Game.from_position({"turn": 26, "deck": [card], "players": [zoo]})
        game, moves = start.copy(), ["cards"]
        game.play("cards")
        while game.turn == 26:
            moves.append(str(game.moves()[0]))
            game.play(moves[-1])
        return coach.review(start, moves, 0, positions=0)

    playable, useless = drawing(CHEETAH), drawing(201)
    assert playable.verdicts == useless.verdicts
    assert playable.luck != useless.luck


def test_drawing_an_animal_that_can_be_played_at_once_is_luck():
    def luck(deck):
        position = {**last_solo_turn(), "deck": deck}
        second = {"type": "enclosure-5", "cells": ["i1", "i2", "i3", "i4", "i5"]}
        position["players"][0] |= {"money": 60, "buildings": [EMPTY_FIVE, second]}
        start = Game.from_position(position)
        return coach.review(start, ["animals", "play 401", "house a1"], 0, positions=0).luck

    assert luck([494, 201, 202]) - 4 > luck([203, 201, 202])


@pytest.mark.parametrize("first", [0, 1])
def test_a_turn_is_judged_across_the_choice_that_all_make_at_once(first):
    zoo = {"conservation": 9, "final_cards": [3, 4], "upgraded": ["association"]}
    start = Game.from_position({"to_move": 1, "players": [{"final_cards": [1, 2]}, zoo]})
    answers = [(0, "discard 1"), (1, "discard 3")]
    moves = ["association", "reputation", "donate", answers[first], answers[1 - first], "end-turn"]
    (verdict,) = coach.review(start, moves, 1, positions=0).verdicts
    assert verdict.moves == ("association", "reputation", "donate", "discard 3", "end-turn")


def test_a_review_covers_every_turn_and_reports_its_progress():
    start, moves = played(3, 6, maps="deal")
    calls = []
    found = coach.review(start, moves, 1, positions=0, progress=lambda *both: calls.append(both))
    assert [verdict.turn for verdict in found.verdicts] == [2, 5]
    assert [standing.turn for standing in found.course] == [1, 2, 3, 4, 5, 6, 7]
    assert all(sum(standing.chances) == pytest.approx(1) for standing in found.course)
    assert calls == [(done, 7) for done in range(1, 8)]
    assert start.turn == 0


@pytest.mark.parametrize(
    ("losses", "expected"),
    [([0, 0], []), ([1, 0, 0.5, 0.7, 0.2], [0, 3, 2]), ([2, 3, 4, 5, 6, 7], [5, 4, 3, 2, 1])],
)
def test_three_to_five_turns_are_named(losses, expected):
    assert named(losses) == expected


def test_figures_count_each_seats_own_turns_and_have_usual_ones():
    game = Game.from_position({"turn": 8, "to_move": 1, "players": [{}, {}, {}]})
    assert [figures(game, seat)["turns"] for seat in range(3)] == [3, 3, 2]
    assert [usual(players)["players"] for players in (1, 2, 4)] == [1, 2, 2]
    assert all(usual(players)["figures"].keys() == figures(game, 0).keys() for players in (1, 2))


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("bot", ["random", "easy"])
def test_any_game_can_be_reviewed_and_its_hints_told(players, bot):
    start, moves = played(players, 999, seed=players, bot=bot, maps="deal", turn_limit=36)
    found = coach.review(start, moves, players - 1, positions=0)
    assert len(found.verdicts) == found.figures["turns"]
    for hint in filter(None, (verdict.better for verdict in found.verdicts)):
        assert in_words.plan(Words("de"), hint.moves + hint.then, "ABCD")
        assert all(in_words.reasons(Words("de"), hint.reasons, "ABCD").values())


def test_a_discard_in_the_break_is_not_credited_with_the_income():
    game = next(each for each in moments(1, 27) if each.view(0)["decision"]["kind"] == "hand-limit")
    for hint in coach.hints(game, positions=0):
        assert "money" not in {reason.what for reason in hint.reasons}
