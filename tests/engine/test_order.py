"""Which effects resolve by themselves, and when the player is asked for their order."""

import random

import pytest

from arknova import Game
from arknova.engine.model.cards import Animal
from arknova.game import state_of
from tests.engine.kit import building, decision, play, player, seat, table, texts, without_piles
from tests.engine.rich import expanded_position


def test_plain_gains_resolve_by_themselves():
    game = table(
        seat(
            "animals", hand=[440], sponsors=[240, 243], buildings=[building("enclosure-2", "b3 b4")]
        )
    )
    play(game, "animals", "play 440")
    assert decision(game) == "digging"
    assert [player(game)[key] for key in ("money", "appeal", "conservation")] == [13, 6, 1]


@pytest.mark.parametrize(("rival", "asked"), [(5, True), (4, False)])
def test_appeal_waits_only_for_an_ability_that_can_hit_somebody(rival, asked):
    game = table(seat("animals", hand=[456], partner_zoos=["africa"]), seat(appeal=rival))
    play(game, "animals", "play 456")
    assert texts(game) == (["resolve appeal-6", "resolve pilfering-1"] if asked else ["end-turn"])


@pytest.mark.parametrize(("reputation", "kind"), [(7, "upgrade"), (8, "order-effects")])
def test_reputation_waits_for_an_upgrade_only_if_it_would_stop_at_nine(reputation, kind):
    game = table(seat("association", reputation=reputation, universities=["science-2"]))
    play(game, "association", "university science-reputation")
    assert decision(game) == kind


def test_two_gains_that_only_hire_a_worker_are_not_asked_about():
    game = table(seat("association", reputation=7, sponsors=[202]))
    play(game, "association", "university science-reputation")
    assert (texts(game), player(game)["reputation"], player(game)["workers"]) == (
        ["end-turn"],
        9,
        2,
    )


def test_a_break_with_only_money_asks_nothing():
    game = table(seat(sponsors=[220, 231], animals=[460], map_bonuses=[2], money=0), break_in=0)
    play(game, "x-token build", "end-turn")
    assert (game.turn, player(game)["money"]) == (2, 5 + 3 + 3 + 5)


@pytest.mark.parametrize("empty_deck", [True, False])
def test_the_harbor_comes_before_a_lone_effect_only_if_that_could_draw_the_card(empty_deck):
    zoo = seat("animals", map="4", hand=[507, 401], buildings=[building("enclosure-2", "a6 b6")])
    game = table(zoo, **(without_piles(507, 401) if empty_deck else {}))
    play(game, "animals", "play 507")
    assert decision(game) == ("order-effects" if empty_deck else "end-turn")
    game.play("harbor 401")
    assert (401 in player(game)["hand"]) == empty_deck


def test_the_harbor_does_not_come_before_pilfering_which_no_sale_changes():
    zoo = seat("animals", map="4", appeal=20, hand=[463, 401], partner_zoos=["americas"])
    game = table(zoo | {"buildings": [building("enclosure-2", "a6 b6")]})
    play(game, "animals", "play 463")
    assert decision(game) == "end-turn"


@pytest.mark.parametrize("seed", range(10))
def test_a_free_move_can_be_tried_on_a_copy_of_the_player(seed):
    state = state_of(Game.from_position(expanded_position(random.Random(seed), players=3)))
    animals = [card for card in state.options.edition.cards.values() if isinstance(card, Animal)]
    for effect in [effect for animal in animals for effect in animal.abilities]:
        for zoo in state.players:
            assert effect.moves(state, zoo.copy()) == effect.moves(state, zoo)
