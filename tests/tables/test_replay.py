from arknova import Game
from tests.tables.kit import ADA, BEN, NOBODY, plain, play_on, refused, sit


def test_a_replay_shows_every_step_as_the_seat_saw_it(tables):
    table, seen = sit(tables, "Ada", "Ben", turn_limit=4), []
    play_on(tables, table, until=lambda _: seen.append(tables.look(table, BEN).view))
    replayed = [
        tables.replay(table, BEN, turn.number, step).sight.view
        for turn in tables.log(tables.look(table, BEN))
        for step in range(turn.moves)
    ]
    assert replayed == seen
    last = tables.log(tables.look(table, BEN), turns=1)[0]
    frame = tables.replay(table, BEN, last.number, last.moves)
    assert frame.exact and frame.sight.view == tables.look(table, BEN).view
    assert frame.events[-1]["kind"] == "game-over"


def test_a_running_game_is_replayed_from_ones_own_seat_only(tables):
    table = sit(tables, "Ada", "Ben")
    play_on(tables, table, until=lambda now: now.turn == 3)
    assert set(tables.replay(table, ADA, 1).sight.view["players"][1]["hand"]) == {None}
    assert tables.replay(table, NOBODY, 1).sight.game is None
    with refused("not_your_seat"):
        tables.replay(table, ADA, 1, seat=1)
    with refused("no_token"):
        tables.replay(table, NOBODY, 1, seat=1)
    with refused("still_secret"):
        tables.replay(table, ADA, 1, all_open=True)
    with refused("still_secret"):
        tables.history(table, ADA)


def test_the_log_names_only_cards_that_the_seat_saw(tables):
    table = sit(tables, "Ada", "Ben")
    play_on(tables, table, until=lambda now: now.turn == 1)
    for visitor, own in ((ADA, 0), (BEN, 1), (NOBODY, None)):
        events = tables.log(tables.look(table, visitor))[0].events
        frame = tables.replay(table, visitor, 0, 8)
        for told in (events, frame.events):
            discards = [event for event in told if event["kind"] == "discard"]
            assert {event["seat"] for event in discards} == {0, 1}
            assert all((None in e["cards"]) == (e["seat"] != own) for e in discards)


def test_a_finished_game_is_open_to_all(tables):
    table = play_on(tables, sit(tables, "Ada", "Ben", turn_limit=2)).id
    position = tables.history(table, NOBODY)[1].position
    players = tables.replay(table, NOBODY, 1, all_open=True).sight.view["players"]
    assert [each["hand"] for each in players] == [each["hand"] for each in position["players"]]
    assert tables.replay(table, ADA, 1, seat=1).sight.view == Game.from_position(position).view(1)


def test_the_history_leads_from_each_position_to_the_next(tables):
    table = play_on(tables, sit(tables, "Ada", "random", turn_limit=6))
    turns = tables.history(table.id, ADA)[1:]
    game = Game.from_position(turns[0].position)
    for turn in turns:
        assert game.position() == turn.position
        for seat, move in turn.moves:
            game.play(move, seat)
    assert game.over and tuple(game.scores()) == table.result.scores


def test_a_step_that_never_was_is_not_found(tables):
    table = sit(tables, "Ada", "Ben", position=plain(turn=5))
    for turn, step in ((4, 0), (6, 0), (-1, 0), (10**30, 0), (5, 1), (5, -1)):
        with refused("no_turn"):
            tables.replay(table, ADA, turn, step)
