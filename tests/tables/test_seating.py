import pytest

from arknova.tables import Options, SeatPlan, Tables, Visitor
from arknova.tables.keys import new_secret
from tests.tables.kit import ADA, BEN, CEM, EXPANDED, NOBODY, plain, play_on, refused, sit


def test_the_game_starts_when_no_seat_is_open(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan(), SeatPlan()])
    tables.join(made.id, BEN, made.invitation, "Ben")
    assert tables.look(made.id, ADA).view is None
    with refused("not_started"):
        tables.play(made.id, ADA, tables.table(made.id).version, ["build"])
    tables.join(made.id, CEM, made.invitation, "Cem")
    assert all(tables.look(made.id, visitor).moves for visitor in (ADA, BEN, CEM))


def test_the_maker_holds_only_the_named_seats(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan(bot="random"), SeatPlan()])
    joined = tables.join(made.id, BEN, made.invitation, "Ben")
    assert [token is not None for token in made.tokens] == [True, False, False]
    assert tables.look(made.id, ADA).mine == (made.seats[0],)
    assert tables.look(made.id, Visitor(token=joined.token)).seat == made.seats[2]
    with refused("not_your_seat"):
        tables.look(made.id, ADA, seat=joined.seat)


def test_who_starts_is_drawn_by_lot_and_maps_go_with_their_people(tables):
    starters = set()
    for _ in range(30):
        made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan("Ben")], Options(maps=("3", "5")))
        table = tables.table(made.id)
        starters.add(table.seats[0].name)
        assert [table.maps[seat] for seat in made.seats] == ["3", "5"]
        assert [table.seats[seat].name for seat in made.seats] == ["Ada", "Ben"]
    assert starters == {"Ada", "Ben"}


def test_joining_needs_this_tables_invitation_and_a_free_seat(tables):
    made, other = (tables.create(ADA, [SeatPlan("Ada"), SeatPlan()]) for _ in range(2))
    with refused("wrong_invitation"):
        tables.join(made.id, BEN, other.invitation, "Ben")
    tables.join(made.id, BEN, made.invitation, "Ben")
    with refused("table_full"):
        tables.join(made.id, CEM, made.invitation, "Cem")


def test_a_double_click_on_join_takes_one_seat(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan(), SeatPlan()])
    seats = {tables.join(made.id, BEN, made.invitation, "Ben").seat for _ in range(2)}
    assert len(seats) == 1
    assert tables.table(made.id).status == "waiting"


def test_those_seated_can_invite_and_nobody_else(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan(), SeatPlan()])
    assert tables.invitation(made.id, ADA) == made.invitation
    with refused("not_seated"):
        tables.invitation(made.id, BEN)
    tables.join(made.id, BEN, made.invitation, "Ben")
    tables.join(made.id, CEM, tables.invitation(made.id, BEN), "Cem")
    assert tables.table(made.id).status == "running"


def test_a_bot_can_take_the_seat_of_a_guest_who_does_not_come(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan()])
    with refused("seat_taken"):
        tables.fill(made.id, ADA, made.seats[0], "random")
    with refused("not_seated"):
        tables.fill(made.id, BEN, made.seats[1], "random")
    tables.fill(made.id, ADA, made.seats[1], "random")
    assert tables.table(made.id).deciding == (made.seats[0],)


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        ([], {}, "seat_count"),
        ([SeatPlan("Ada")] * 5, {}, "seat_count"),
        ([SeatPlan(" \u200b ")], {}, "name_empty"),
        ([SeatPlan("A" * 41)], {}, "name_long"),
        ([SeatPlan("A\x1b[31m")], {}, "name_control"),
        ([SeatPlan("A\u202e")], {}, "name_control"),
        ([SeatPlan("A\ud800")], {}, "name_control"),
        ([SeatPlan(bot="genius")], {}, "unknown_bot"),
        ([SeatPlan("Ada", "easy")], {}, "seat_twice"),
        ([SeatPlan("Ada")], {"maps": ("A", "A")}, "map_count"),
        ([SeatPlan("Ada")], {"maps": ("Z",)}, "bad_options"),
        ([SeatPlan("Ada")], {"maps": "lots"}, "bad_options"),
        ([SeatPlan("Ada")], {"map_sets": ("moon",)}, "bad_options"),
        ([SeatPlan("Ada")] * 4, {"maps": "deal", "map_sets": ("pack-1",)}, "bad_options"),
        ([SeatPlan("Ada")], {"rules": "mine"}, "bad_options"),
        ([SeatPlan("Ada")], {"start_appeal": -1}, "bad_options"),
        ([SeatPlan("Ada")], {"turn_limit": 201}, "turn_limit"),
        ([SeatPlan("Ada")] * 2, {"challenge": True}, "challenge_solo"),
        ([SeatPlan("Ada")] * 2, {"guided": True}, "guided_solo"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(tables, seats, options, reason):
    with refused(reason):
        tables.create(ADA, seats, Options(**options))
    assert tables.games(ADA) == []


@pytest.mark.parametrize("name", ["Zoë 🐘", "<b>'); DROP TABLE tables; --", "👩‍👩‍👧", "{name}"])
def test_a_name_stays_as_it_was_typed(tables, name):
    assert tables.table(tables.create(ADA, [SeatPlan(name)]).id).seats[0].name == name


def test_a_visitor_lists_only_their_own_games_the_latest_first(tables):
    shared, solo = sit(tables, "Ada", "Ben", turn_limit=1), sit(tables, "Ada")
    assert [each.table.id for each in tables.games(ADA)] == [solo, shared]
    assert [(each.table.id, each.mine) for each in tables.games(BEN)] == [(shared, (1,))]
    assert tables.games(CEM) == tables.games(NOBODY) == []
    play_on(tables, shared)
    assert [each.table.id for each in tables.games(ADA)] == [shared, solo]
    assert [each.table.id for each in tables.games(ADA, over=False)] == [solo]
    assert [each.table.id for each in tables.games(ADA, limit=1, offset=1)] == [solo]


def test_the_record_has_each_finished_game_from_the_visitors_seat(tables):
    table = play_on(tables, sit(tables, "Ada", "Ben", "random", turn_limit=2))
    play_on(tables, sit(tables, "Ada", turn_limit=1, start_appeal=10, seed=1))
    sit(tables, "Ada")
    first, second = tables.record(ADA)
    assert (first.opponents, first.solo_level, first.assisted) == (
        ("person", "random"),
        None,
        False,
    )
    assert (first.score, first.won) == (table.result.scores[0], 0 in table.result.winners)
    assert (second.opponents, second.solo_level, second.assisted) == ((), 10, True)
    assert [outcome.score for outcome in tables.record(BEN)] == [table.result.scores[1]]


def test_a_guided_game_is_assisted_and_its_rematch_is_neither(tables):
    table = tables.resign(sit(tables, "Ada", guided=True), ADA).table
    rematch = tables.table(tables.rematch(table.id, ADA))
    assert table.assisted and not rematch.assisted and not rematch.options.guided


def test_a_personal_link_carries_the_games_to_another_device(tables):
    phone = Visitor(new_secret())
    own, phones = sit(tables, "Ada"), tables.create(phone, [SeatPlan("Ada")]).id
    phone = tables.adopt(phone, tables.personal_key(ADA))
    for device in (ADA, phone):
        assert {each.table.id for each in tables.games(device)} == {own, phones}
        assert tables.look(own, device).seat == tables.look(phones, device).seat == 0


def test_opening_a_link_without_bringing_games_gives_its_owner_nothing(tables):
    own = sit(tables, "Ada")
    tables.adopt(ADA, tables.personal_key(BEN), bring_games=False)
    assert tables.look(own, BEN).seat is None


def test_an_unknown_link_is_refused(tables):
    with refused("wrong_link"):
        tables.adopt(ADA, new_secret())


def test_the_host_can_issue_a_key_for_someone_who_lost_theirs(tables):
    first, second = sit(tables, "Ada", "Ben"), sit(tables, "Ben", "Ada")
    again = tables.adopt(NOBODY, tables.issue_key(first, 1))
    assert (tables.look(first, again).seat, tables.look(second, again).seat) == (1, 0)
    with refused("no_person_there"):
        tables.issue_key(first, 2)


def test_no_secret_is_stored(tmp_path):
    with Tables(tmp_path, bot_workers=0) as tables:
        made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan()])
        token = tables.join(made.id, BEN, made.invitation, "Ben").token
        secrets = [ADA.secret, BEN.secret, made.invitation, made.tokens[0], token]
        secrets += [tables.personal_key(ADA), tables.issue_key(made.id, 0)]
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert made.id.encode() in stored
    assert all(len(secret) >= 43 and secret.encode() not in stored for secret in secrets)


def test_everyone_gets_the_same_rematch_with_their_own_seat(tables):
    table = sit(tables, "Ada", "Ben", "random", turn_limit=1, peaceful=True, shuffle_seats=True)
    with refused("not_over"):
        tables.rematch(table, ADA)
    play_on(tables, table)
    with refused("not_seated"):
        tables.rematch(table, CEM)
    rematch = tables.rematch(table, BEN)
    assert tables.rematch(table, ADA) == rematch == tables.table(table).successor
    for name, visitor in (("Ada", ADA), ("Ben", BEN)):
        sight = tables.look(rematch, visitor)
        assert sight.table.seats[sight.seat].name == name
        assert sight.view["peaceful"] and sight.moves


def test_a_challenge_is_three_games_whose_cards_open_after_the_last(tables):
    games = [sit(tables, "Ada", challenge=True, turn_limit=1)]
    scores = []
    for _ in range(2):
        scores += play_on(tables, games[-1]).result.scores
        assert tables.table(games[-1]).challenge_goes_on
        with refused("still_secret"):
            tables.history(games[0], ADA)
        games.append(tables.rematch(games[-1], ADA))
    last = play_on(tables, games[-1])
    assert last.earlier_scores == tuple(scores)
    assert not last.challenge_goes_on and not last.assisted
    starts = [tables.history(game, ADA)[1].position for game in games]
    assert set(starts[0]["display"]) <= set(starts[1]["out_of_play"])
    assert tables.table(tables.rematch(games[-1], ADA)).earlier_scores == ()


def test_asking_again_for_a_deleted_challenge_game_marks_it_assisted(tables):
    first = play_on(tables, sit(tables, "Ada", challenge=True, turn_limit=1)).id
    tables.delete(tables.rematch(first, ADA), ADA)
    assert tables.table(tables.rematch(first, ADA)).assisted


def test_deleting_ones_own_game_removes_it(tables):
    table = sit(tables, "Ada", "random")
    with refused("not_seated"):
        tables.delete(table, BEN)
    tables.delete(table, ADA)
    assert tables.games(ADA) == []
    with refused("no_table"):
        tables.look(table, ADA)


def test_a_shared_game_stays_until_everyone_has_deleted_it(tables):
    table = sit(tables, "Ada", "Ben")
    with refused("resign_first"):
        tables.delete(table, ADA)
    tables.resign(table, ADA)
    tables.delete(table, ADA)
    assert (len(tables.games(ADA)), len(tables.games(BEN))) == (0, 1)
    tables.delete(table, BEN)
    with refused("no_table"):
        tables.table(table)


def test_before_the_start_a_guest_leaves_and_the_maker_calls_it_off(tables):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan(), SeatPlan()])
    tables.join(made.id, BEN, made.invitation, "Ben")
    tables.delete(made.id, BEN)
    assert sum(seat.open for seat in tables.table(made.id).seats) == 2
    assert tables.look(made.id, BEN).seat is None and tables.games(BEN) == []
    tables.join(made.id, CEM, made.invitation, "Cem")
    tables.delete(made.id, ADA)
    assert tables.games(CEM) == []


def test_a_table_from_a_position_keeps_or_shuffles_its_deck(tables):
    position = plain(1, deck=[401, 402, 403], turn=5, rules="kurzregel")
    tops = {False: set(), True: set()}
    for fresh in (False, True) * 3:
        made = tables.create(ADA, [SeatPlan("Ada")], position=position, fresh_shuffle=fresh)
        table = tables.resign(made.id, ADA).table
        assert (table.turn, table.options.rules, table.assisted) == (5, "kurzregel", True)
        tops[fresh].add(tuple(tables.history(made.id, ADA)[0].position["deck"][:3]))
    assert tops[False] == {(401, 402, 403)}
    assert len(tops[True] - tops[False]) == 3


def test_a_position_needs_a_seat_for_each_player(tables):
    with refused("position_seats"):
        tables.create(ADA, [SeatPlan("Ada")], position=plain(2))


@pytest.mark.parametrize(
    "how",
    [
        {"maps": "deal", **EXPANDED},
        {"challenge": True, **EXPANDED},
        {"guided": True, "maps": "deal", **EXPANDED},
        {"position": {"players": [{"map": "9"}], "marine_worlds": True, "turn": 27}},
    ],
)
def test_the_following_game_keeps_the_expansion_and_the_maps_sets(tables, how):
    first = play_on(tables, sit(tables, "Ada", turn_limit=1, **how))
    second = play_on(tables, tables.rematch(first.id, ADA), until=lambda now: now.turn)
    assert tables.look(second.id, ADA).view["marine_worlds"]
    assert second.maps[0] not in list("A012345678")
