"""What counts for whom: resignations, hints, rematches, deals and the time for a decision."""

import time

import pytest

from arknova.tables import NO_LIMIT, Options, SeatPlan, Visitor
from tests.tables.kit import ADA, BEN, CEM, NOBODY, pass_turn, plain, play, play_on, refused, sit


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and moves it on by so many seconds."""
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.insert(0, now.pop() + seconds)


def test_who_resigned_has_lost_and_has_no_score(tables):
    table = sit(tables, "Ada", "Ben", "random", turn_limit=1)
    tables.hand_to_bot(table, ADA, bot="random")
    tables.resign(table, ADA)
    result = play_on(tables, table).result
    (ada,), (ben,) = tables.record(ADA), tables.record(BEN)
    assert (ada.score, ada.won, ada.assisted) == (None, False, False)
    assert ben.score == result.scores[1]


def test_a_hint_marks_only_who_took_it(tables):
    table = sit(tables, "Ada", "Ben", turn_limit=1, hints=True)
    tables.use_hint(table, BEN)
    assert play_on(tables, table).assisted
    assert [tables.record(each)[0].assisted for each in (ADA, BEN)] == [False, True]


@pytest.mark.parametrize("hint_first", [True, False])
def test_help_for_all_stays_help_for_all_beside_a_hint(tables, hint_first):
    table = sit(tables, "Ada", "Ben", hints=True)
    deeds = [lambda: tables.use_hint(table, BEN), lambda: tables.export_as_host(table)]
    for deed in deeds if hint_first else reversed(deeds):
        deed()
    assert tables.table(table).assisted_for(0)


@pytest.fixture
def rematch(tables):
    first = play_on(tables, sit(tables, "Ada", "Ben", turn_limit=1)).id
    second = tables.rematch(first, ADA)
    offer = tables.look(first, BEN).successor
    assert offer.invited and (offer.table.id, offer.table.offered_by) == (second, "Ada")
    assert not tables.look(first, ADA).successor.invited
    return second


def test_a_declined_rematch_waits_for_another_guest(tables, rematch):
    tables.delete(rematch, BEN)
    table = tables.table(rematch)
    assert (table.status, table.declined_by) == ("waiting", ("Ben",))
    assert len(tables.games(BEN)) == len(tables.record(BEN)) == 1
    tables.join(rematch, CEM, tables.invitation(rematch, ADA), "Cem")
    assert play_on(tables, rematch).counts_for(1)


def test_resigning_or_withdrawing_a_rematch_before_it_is_accepted_costs_nothing(tables, rematch):
    first = tables.table(rematch).rematch_of
    tables.delete(rematch, ADA)
    tables.resign(tables.rematch(first, ADA), BEN)
    assert len(tables.record(ADA)) == len(tables.record(BEN)) == 1


@pytest.mark.parametrize("how", ["asking", "moving"])
def test_an_accepted_rematch_is_a_game_like_any_other(tables, rematch, how):
    if how == "asking":
        tables.rematch(tables.table(rematch).rematch_of, BEN)
    else:
        play(tables, rematch, BEN, tables.look(rematch, BEN).moves[0])
    with refused("resign_first"):
        tables.delete(rematch, BEN)
    tables.resign(rematch, BEN)
    assert not tables.record(BEN)[1].won


def test_only_the_latest_game_of_a_challenge_offers_the_next(tables):
    table, due = sit(tables, "Ada", challenge=True, turn_limit=1), []
    for _ in range(3):
        play_on(tables, table)
        due.append([game.next_game_due for game in tables.games(ADA, over=True)])
        table = tables.rematch(table, ADA)
    assert due == [[True], [True, False], [False, False, False]]


def test_a_token_that_deletes_a_finished_table_is_spent_and_the_last_removes_it(tables):
    made = tables.create(NOBODY, [SeatPlan("Ada"), SeatPlan("Ben")])
    ada, ben = (Visitor(token=token) for token in made.tokens)
    tables.resign(made.id, ada)
    tables.delete(made.id, ada)
    with refused("wrong_token"):
        tables.look(made.id, ada)
    tables.delete(made.id, ben)
    with refused("no_table"):
        tables.table(made.id)


def test_a_seat_goes_to_a_bot_only_after_its_own_time_has_run_out(tables, wait):
    table = sit(tables, "Ada", "Ben", position=plain(), minutes_to_decide=24 * 60)
    wait(3600)
    assert pass_turn(tables, table, ADA).deadline == time.time() + 86_400
    wait(86_399)
    with refused("time_left"):
        tables.hand_to_bot(table, ADA, 1)
    wait(1)
    assert tables.look(table, ADA).idle == (1,)
    assert tables.hand_to_bot(table, ADA, 1).table.seats[1].timed_out
    assert tables.look(table, BEN).handed_over == (1,)
    assert not tables.take_seat_back(table, BEN).table.seats[1].timed_out


def test_where_all_choose_at_once_each_seat_has_its_own_deadline(tables, wait):
    table = sit(tables, "Ada", "Ben", minutes_to_decide=60)
    wait(600)
    ada = play(tables, table, ADA, tables.look(table, ADA).moves[0])
    assert ada.deadline - 600 == tables.look(table, BEN).deadline == ada.table.deadline


@pytest.mark.parametrize(("minutes", "idle"), [(NO_LIMIT, ()), (None, (0,))])
def test_a_game_without_a_limit_waits_for_ever_and_a_live_one_does_not(tables, wait, minutes, idle):
    table = sit(tables, "Ada", "Ben", position=plain(), minutes_to_decide=minutes)
    wait(10**7)
    sight = tables.look(table, BEN)
    assert (sight.deadline, sight.idle) == (None, idle)


@pytest.mark.parametrize("minutes", [0, -5, 10**9, float("nan"), "60"])
def test_a_time_that_makes_no_sense_is_refused(tables, minutes):
    with refused("minutes_to_decide"):
        sit(tables, "Ada", "Ben", minutes_to_decide=minutes)


def test_a_deal_is_not_assisted_and_allows_no_help(tables):
    table = tables.create(ADA, [SeatPlan("Ada")], Options(turn_limit=1), seed=1, deal="d").id
    for deed in (tables.use_hint, tables.hand_to_bot, tables.export_game):
        with refused("no_help_at_a_deal"):
            deed(table, ADA)
    with refused("no_help_at_a_deal"):
        tables.take_back(table, ADA, 0)
    assert not play_on(tables, table).assisted
    assert tables.table(tables.rematch(table, ADA)).deal is None


def test_a_replay_at_one_screen_shows_no_hand_unless_a_seat_is_named(tables):
    table = tables.create(ADA, [SeatPlan("Ada"), SeatPlan("Ben")]).id
    assert tables.replay(table, ADA, 0).sight.view == tables.look(table, NOBODY).view
    assert tables.replay(table, ADA, 0, seat=1).sight.seat == 1
