import pytest

from arknova import Game
from arknova.bots.evaluation.prospects import ALL_KNOWN
from arknova.bots.network import shipped
from arknova.bots.search.decks import SeparateDecks
from arknova.bots.search.judging import HASTE, POINTS_FOR_WINNING
from arknova.bots.search.lookahead import Lookahead
from arknova.bots.search.rollout import quick_search, rivals_search, roll_out
from arknova.bots.search.turn import Line, cards_in_sight
from arknova.engine.model.chance import Chance
from arknova.game import state_of
from tests.bots.kit import opening

DRAWING_ROW = ["animals", "sponsors", "association", "build", "cards"]


def line_of(state, text):
    first = [move for move in state.legal if str(move) == text]
    search = quick_search(shipped().values)
    (line,) = search.lines(state, state.seat, cards_in_sight(state, state.seat), first)
    return line


def unasked(*_):
    raise AssertionError("a judge was asked")


def test_lines_of_equal_value_are_not_played_on():
    state = state_of(opening(1))
    lines = [Line([move], state, []) for move in state.legal[:3]]
    lookahead = Lookahead(unasked, unasked, positions=1000)
    assert lookahead.best(state, 0, lines, Chance(0)) is lines[0]
    lines[0].value = 0.5
    with pytest.raises(AssertionError, match="asked"):
        lookahead.best(state, 0, lines, Chance(0))


def test_cards_drawn_in_the_last_turn_are_no_luck():
    game = Game.from_position({"turn": 27, "players": [{"map": "0"}]})
    state = state_of(game)
    later = roll_out(state.copy(), 0, line_of(state, "cards"), quick_search(shipped().values), 1)
    assert later.end.reveals > state.reveals
    assert later.value == later.first_value == game.scores()[0]


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_first_value_of_a_long_rollout_is_the_value_of_a_short_one(players):
    state, search = state_of(opening(players)), quick_search(shipped().values)
    line = search.best(state, 0)[0]
    short, long = (roll_out(state.copy(), 0, line, search, turns) for turns in (1, 3))
    assert long.first_value == short.value != long.value
    assert long.end.turn == state.turn + 3 * players


def test_rivals_are_played_by_their_own_search():
    state = state_of(opening(2))
    search, rivals = quick_search(shipped().values), rivals_search(unasked)
    with pytest.raises(AssertionError, match="asked"):
        roll_out(state.copy(), 0, search.best(state, 0)[0], search, 1, for_rivals=rivals)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_separate_decks_hold_each_card_once_and_remember_what_was_drawn(players):
    state = state_of(opening(players)).copy()
    cards, dealt = state.deck[state.drawn :], []
    decks = SeparateDecks(state, 0)
    dealt.append(state.deck[0])
    state.drawn += 1
    for seat in [*range(1, players + 1), 0]:
        decks.use(state, seat)
        dealt += state.deck[state.drawn :]
    assert sorted(card.number for card in dealt) == sorted(card.number for card in cards)


def test_with_separate_decks_a_rival_draws_the_same_whatever_was_drawn_before():
    state = state_of(Game.from_position({"players": [{"actions": DRAWING_ROW}] * 2}))
    search = quick_search(shipped().values)
    drawing = rivals_search(lambda ends, seat, _: [float(len(e.players[seat].hand)) for e in ends])

    def rivals_hand(first, separate):
        world = state.copy()
        decks = SeparateDecks(world, 0) if separate else None
        roll_out(world, 0, line_of(state, first), search, 1, for_rivals=drawing, decks=decks)
        assert world.players[1].hand
        return {card.number for card in world.players[1].hand}

    assert rivals_hand("cards", True) & rivals_hand("x-token animals", True)
    assert not rivals_hand("cards", False) & rivals_hand("x-token animals", False)


def test_the_rivals_view_turns_lead_and_chance_round_but_not_the_rounds():
    end = line_of(state_of(opening(2)), "x-token animals").end
    (own,) = shipped().values([end], 1, ALL_KNOWN)
    (turned,) = shipped().values_seen_by_rival([end], 0, ALL_KNOWN)
    (rounds,) = shipped().judge([end], 1, ALL_KNOWN).rounds
    assert own + turned == pytest.approx(POINTS_FOR_WINNING - 2 * HASTE * rounds, abs=0.01)


@pytest.mark.parametrize(
    ("players", "asked"), [([{}, {}], True), ([{}, {"appeal": 100}], False), ([{}] * 3, False)]
)
def test_the_rivals_view_counts_in_duels_until_the_end_is_near(players, asked):
    state, seats = state_of(Game.from_position({"players": players})), []

    def rivals_view(states, seat, known):
        seats.append(seat)
        return [0.0]

    lines = quick_search(shipped().values).best(state, 0)
    Lookahead(shipped().values, rivals_view, 1, margin=99).best(state, 0, lines, Chance(0))
    assert set(seats) == ({0} if asked else set())
