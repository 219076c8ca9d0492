"""Who may know what. test_properties.py checks the same at every decision of many games."""

import itertools
import json
import re

import pytest

from arknova import Game, events_for
from tests.engine.kit import building, decision, finish_set_up, play, player, seat, table, texts

BIG = [building("enclosure-5", "d3 d4 e2 e3 e4")]
DISPLAY = [113, 114, 115, 116, 117, 118]


def cards_of(events, kind, seat):
    return [
        card for one in events_for(events, seat) if one["kind"] == kind for card in one["cards"]
    ]


def test_a_seat_sees_its_own_cards_and_how_many_the_others_have():
    game = table(seat(hand=[401, 402], final_cards=[1, 2], animals=[528], pouched={"528": [203]}))
    own = game.view(0)["players"][0]
    assert (own["hand"], own["final_cards"], own["pouched"]) == ([401, 402], [1, 2], {"528": [203]})
    for viewer in (1, None):
        view = game.view(viewer)
        seen = view["players"][0]
        assert seen["hand"] == seen["final_cards"] == [None, None]
        assert (seen["pouched"], seen["final_worth"]) == ({"528": [None]}, {})
        assert not {"seed", "deck", "discard", "final_deck"} & set(view)


def test_a_card_taken_from_the_display_is_known_until_one_leaves_the_hand_unseen():
    game = table(seat("cards", hand=[401, 402, 403]), display=DISPLAY, break_in=2)
    play(game, "cards", "snap 115")
    assert game.view(1)["players"][0]["hand"] == [115, None, None, None]
    assert all(115 in player(game.redeal(1, seed))["hand"] for seed in range(5))
    play(game, "end-turn", "discard 401")
    assert game.view(1)["players"][0]["hand"] == [None] * 3


def test_others_learn_only_that_cards_were_drawn_and_discarded():
    game = table(seat("cards"), deck=[401, 402, 403])
    events = play(game, "cards", "draw", "discard 402")
    assert (cards_of(events, "draw", 0), cards_of(events, "discard", 0)) == ([401, 402, 403], [402])
    for viewer in (1, None):
        assert cards_of(events, "draw", viewer) == [None] * 3
        assert cards_of(events, "discard", viewer) == [None]


@pytest.mark.parametrize(("animal", "shown"), [(513, [None] * 4), (404, [401, 402])])
def test_perception_is_private_and_a_hunt_is_public(animal, shown):
    game = table(seat("animals", hand=[animal]), deck=[401, 402, 403, 405])
    play(game, "animals", f"play {animal}")
    assert game.view(1)["offer"] == game.view(None)["offer"] == shown
    assert game.view(0)["offer"] == [401, 402, 403, 405][: len(shown)]


def test_only_thief_and_victim_see_a_pilfered_card():
    thief = seat("animals", hand=[456], partner_zoos=["africa"])
    game = table(thief, seat(appeal=30, hand=[401]), seat())
    play(game, "animals", "play 456", "resolve pilfering-1")
    assert game.deciding == [1]
    events = play(game, "give-card")
    seen = [cards_of(events, "pilfer-card", viewer) for viewer in (0, 1, 2, None)]
    assert seen == [[401], [401], [None], [None]]


def test_assertion_does_not_tell_which_project_was_taken():
    game = table(seat("animals", hand=[432], upgraded=["animals"], buildings=BIG))
    events = play(game, "animals", "play 432", "take 110")
    assert cards_of(events, "take-base-project", 1) == [None]
    dealt = [game.redeal(1, seed).position() for seed in range(60)]
    held = {card for position in dealt for card in position["players"][0]["hand"]}
    assert held == set(range(104, 113))


def test_final_scoring_cards_are_shown_at_the_end():
    game = table(seat(final_cards=[1, 2]), seat(final_cards=[3, 4]), last_turns=1)
    events = play(game, "x-token build", "end-turn", "discard 1", "discard 4")
    assert [one["final_cards"] for one in game.view(None)["players"]] == [[2], [3]]
    assert cards_of(events, "discard-final", 1) == [None, 4]


def test_a_refusal_does_not_tell_the_deck_from_another_hand():
    game = table(seat("animals", hand=[404], upgraded=["animals"]), seat(hand=[405]), deck=[410])
    game.play("animals")
    for verb in ("play", "take", "snap", "discard", "harbor", "keep"):
        assert str(game.why_not(f"{verb} 405")) == str(game.why_not(f"{verb} 410"))


def test_a_redeal_changes_every_hidden_place_and_the_seed():
    other = seat(hand=[401, 402], final_cards=[3, 4], animals=[528], pouched={"528": [203]})
    game = table(seat(hand=[403], final_cards=[1, 2]), other, discard=[404, 405])
    before, after = game.position(), game.redeal(0, 2).position()
    changed = {key for key in before if before[key] != after[key]}
    assert changed == {"seed", "deck", "discard", "final_deck", "players"}
    assert before["players"][0] == after["players"][0]
    changed = {
        key for key, value in before["players"][1].items() if value != after["players"][1][key]
    }
    assert changed == {"hand", "final_cards", "pouched"}
    assert game.position() == before


def test_a_redeal_keeps_the_discards_that_the_seat_saw():
    game = finish_set_up(Game.new(2, seed=1))
    before, after = game.position()["discard"], game.redeal(1, 1).position()["discard"]
    assert before[4:] == after[4:] and before[:4] != after[:4]


def test_a_redeal_during_set_up_changes_the_face_down_display():
    game = Game.new(2, seed=1)
    assert game.redeal(0, 1).position()["display"] != game.position()["display"]


def test_a_dealt_map_is_shown_only_when_all_have_chosen():
    games = [Game.new(2, seed=1, maps="deal") for _ in range(2)]
    for choice, game in enumerate(games):
        assert game.play(game.moves()[choice], record=True) == []
    assert games[0].view(1) == games[1].view(1)
    assert games[0].redeal(1, 1).to_json() == games[1].redeal(1, 1).to_json()
    events = games[0].play(games[0].moves()[0], record=True)
    assert [event["seat"] for event in events if event["kind"] == "map"] == [0, 1]


def test_the_spectator_of_a_solo_game_remembers_open_discards_after_loading():
    game = Game.from_position({"players": [{}], "turn": 7, "display": DISPLAY})
    play(game, "x-token build", "end-turn")
    assert Game.from_json(game.to_json()).redeal(None, 1).position()["discard"] == [113, 114]


def test_the_text_of_a_game_shows_no_hidden_card():
    game = table(seat(hand=[401], animals=[404]), deck=[402], display=DISPLAY)
    assert "404 Caracal" in str(game)
    assert not any(number in str(game) + repr(game) for number in ("401", "402"))


def test_reveals_rise_only_when_something_hidden_is_seen():
    game = table(seat("cards"))
    seen = game.reveals
    snapping = game.copy()
    play(snapping, "cards", f"snap {game.position()['display'][0]}")
    assert snapping.reveals == seen
    snapping.play("end-turn")
    play(game, "cards", "draw")
    assert snapping.reveals > seen and game.reveals > seen


def at_hand_limit():
    hands = [seat(hand=[401, 402, 403, 404]), seat(), seat(hand=[405, 406, 407, 408, 409])]
    game = table(*hands, break_in=0, to_move=1)
    play(game, "x-token build", "end-turn")
    return game


def at_ten_conservation():
    seats = [seat(final_cards=[2 * n + 1, 2 * n + 2]) for n in range(3)]
    seats[1] |= seat("sponsors", hand=[261], conservation=9)
    game = table(*seats, to_move=1)
    play(game, "sponsors", "play 261")
    return game


@pytest.mark.parametrize(
    ("kind", "make", "deciding"),
    [
        ("choose-map", lambda: Game.new(3, seed=1, maps="deal"), [0, 1, 2]),
        ("opening-hand", lambda: Game.new(3, seed=1), [0, 1, 2]),
        ("draft-action-card", lambda: Game.new(3, seed=1, marine_worlds=True), [0, 1, 2]),
        ("hand-limit", at_hand_limit, [0, 2]),
        ("final-card", at_ten_conservation, [0, 1, 2]),
    ],
)
def test_the_order_of_answers_given_at_once_changes_nothing(kind, make, deciding):
    results = set()
    for order in itertools.permutations(deciding):
        game = make()
        assert (decision(game), game.deciding) == (kind, deciding)
        for seat_now in itertools.cycle(order):
            if decision(game) != kind:
                break
            if seat_now in game.deciding:
                assert game.seat == game.deciding[0]
                game.play(texts(game, seat_now)[0], seat_now)
        results.add((game.to_json(), str(game.position())))
    assert len(results) == 1


def test_a_seat_sees_only_the_action_cards_that_reach_it_until_two_are_kept():
    game, reached = Game.new(3, seed=5, marine_worlds=True), set()
    while decision(game) != "opening-hand":
        reached.update(game.view(0)["players"][0].get("draft_offer", []))
        for viewer, allowed in ((0, reached), (None, set())):
            assert (
                set(re.findall(r"[a-z]+-\d", json.dumps(game.view(viewer)["players"])))
                - {"enclosure-3"}
                <= allowed
            )
            assert game.redeal(viewer, 1).view(viewer) == game.view(viewer)
        assert game.redeal(0, 1).redeal(0, 2).to_json() == game.redeal(0, 2).to_json()
        events = game.play(game.moves(game.deciding[-1])[0], game.deciding[-1], record=True)
        assert not events or decision(game) == "opening-hand"
    assert len([event for event in events if event["kind"] == "action-card"]) == 6


def test_only_its_owner_sees_a_stored_card():
    game = table(seat(map="11", hand=[401], stored=[402, 403]))
    assert [game.view(viewer)["players"][0]["stored"] for viewer in (0, 1)] == [
        [402, 403],
        [None] * 2,
    ]
    assert player(game.redeal(1, 1))["stored"] != [402, 403] == player(game.redeal(0, 1))["stored"]
    events = play(game, "retrieve 402")
    assert cards_of(events, "retrieve", 1) == [None] and player(game)["known"] == []


def test_adapt_shows_no_final_scoring_card():
    zoo = seat(
        "animals", hand=[553], final_cards=[1, 2], buildings=[building("small-aquarium", "d5 d6")]
    )
    game = table(zoo, final_deck=[12], marine_worlds=True)
    events = play(game, "animals", "play 553", "discard 1")
    assert player(game)["final_cards"] == [2, 12]
    assert cards_of(events, "draw-final", 1) + cards_of(events, "discard-final", 1) == [None] * 2


def test_the_horse_whisperer_shows_the_pile_to_its_owner_and_only_while_it_is_resolved():
    zoo = seat("sponsors", hand=[275], reputation=6)
    game, without_pet = (table(zoo, discard=[401, card], marine_worlds=True) for card in (519, 402))
    for one in (game, without_pet):
        one.play("sponsors")
    assert texts(game) == texts(without_pet) and game.view(0)["discard_seen"] == [None, None]
    seen = game.reveals
    game.play("play 275")
    assert game.reveals > seen and texts(game) == ["take 519"]
    assert [game.view(viewer)["discard_seen"] for viewer in (0, 1)] == [[401, 519], [None, None]]
    assert game.redeal(0, 1).view(0) == game.view(0)
    game.play("take 519")
    assert game.view(0)["discard_seen"] == [None] and game.view(1)["players"][0]["hand"] == [519]
