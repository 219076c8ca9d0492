import json
import random
from collections import Counter
from pathlib import Path

import pytest

from arknova import Game, bots
from arknova.lab import BotFailed, LabError, read_results, simulate
from arknova.lab.match import Match, derived_seed
from arknova.lab.report import draw_report, study
from tests.lab.bots import Peeking, Raising

SAMPLE = Path(__file__).parents[1] / "samples" / "simulation-v1.jsonl"
OWN = "tests.lab.bots:"


def play(names="random,random", games=4, **options):
    return list(simulate(names, games, **{"jobs": 0, "turn_limit": 3, **options}))


def test_each_deal_is_played_once_in_every_rotation():
    records = play(["random", OWN + "First", OWN + "Seeded"], 6, turn_limit=1)
    assert sorted(Counter(record["seed"] for record in records).values()) == [3, 3]
    places = {(r["seed"], seat, bot) for r in records for seat, bot in enumerate(r["bots"])}
    assert len(places) == 2 * 3 * 3
    assert records[0]["dealt"] == records[1]["dealt"] != records[3]["dealt"]


def test_a_seating_that_is_the_same_when_rotated_is_not_repeated():
    assert len({record["seed"] for record in play("random,random", 4)}) == 4
    assert Match(("easy", "random") * 2).rotations == 2


def test_results_depend_on_the_seed_and_not_on_the_number_of_jobs():
    names = [OWN + "Unseeded", "random"]
    here = play(names, 6, seed=5)
    assert play(names, 6, seed=5, jobs=2) == here
    assert play(names, 6, seed=6) != here


def test_the_callers_own_random_numbers_are_left_alone():
    before = random.getstate()
    play([OWN + "Unseeded"], 1)
    assert random.getstate() == before


@pytest.mark.parametrize("players", [1, 3])
def test_a_record_says_what_the_events_of_its_game_say(players):
    [record] = play(["random"] * players, 1, seed=3, turn_limit=60, maps="deal")
    game, events = Game.new(players, record["seed"], "deal", turn_limit=60), []
    seats = [bots.make("random", derived_seed(record["seed"], "bot", s)) for s in range(players)]
    while not game.over:
        events += game.play(seats[game.seat].choose(game), record=True)
    assert (record["scores"], record["winners"]) == (game.scores(), game.winners())
    for seat in range(players):

        def of(*kinds, seat=seat):
            return [event for event in events if event["kind"] in kinds and event["seat"] == seat]

        first = of("action", "x-token-action")[0]
        assert record["first_action"][seat] == (
            first["name"] if first["kind"] == "action" else "x-token"
        )
        assert record["turns"][seat] == len(of("turn"))
        assert record["maps"][seat] == of("map")[0]["name"]
        assert record["upgrades"][seat] == [event["name"] for event in of("upgrade")]
        assert record["played"][seat] == [card for one in of("play") for card in one["cards"]]
        assert record["supported"][seat] == [one["cards"][0] for one in of("support")]
        assert record["dealt"][seat][2:] == sorted(of("draw")[0]["cards"])
    assert players == 1 or (any(record["upgrades"]) and any(record["played"]))


def test_random_maps_differ_between_seats_and_stay_with_the_deal():
    records = play(["random", OWN + "First"], 12, maps="random", turn_limit=1)
    assert all(len(set(record["maps"])) == 2 for record in records)
    assert [r["maps"] for r in records[::2]] == [r["maps"] for r in records[1::2]]
    assert len({name for record in records for name in record["maps"]}) > 4


def test_a_users_bot_cannot_change_the_game():
    [plain], [meddled] = play([OWN + "First"], 1), play([OWN + "Meddling"], 1)
    assert (plain["scores"], plain["played"]) == (meddled["scores"], meddled["played"])


def test_a_users_bot_does_not_see_the_true_deck():
    Peeking.decks.clear()
    [record] = play([OWN + "Peeking"], 1, turn_limit=1)
    assert Peeking.decks[0] != Game.new(1, record["seed"]).position()["deck"]
    assert Peeking.decks[0] != Peeking.decks[1]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raising", "raised KeyError"),
        ("Illegal", "illegal move: .play 999"),
        ("Silent", "illegal move: .None"),
        ("Leaving", "raised SystemExit"),
    ],
)
def test_a_failing_bot_is_reported_with_its_seed_and_game(bot, cause, tmp_path):
    out = tmp_path / "games.jsonl"
    with pytest.raises(BotFailed, match=f"game 1 .*{bot} on seat 1 .*{cause}") as raised:
        play([OWN + bot, "random"], out=out)
    [before] = read_results(out)
    assert raised.value.seed == before["seed"]
    with pytest.raises(KeyError):
        Raising().choose(Game.from_json(raised.value.saved))


def test_a_bot_that_ends_its_process_is_reported_with_its_seed():
    with pytest.raises(BotFailed, match=r"game 1 \(seed \d+.*code 7"):
        play([OWN + "Crashing", "random"], jobs=1)


def test_a_bot_that_cannot_be_made_is_reported():
    with pytest.raises(BotFailed, match=r"could not be made.*depth"):
        play([OWN + "Demanding"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "exprt,easy"}, "did you mean expert"),
        ({"bots": "easy,"}, "no bot ''"),
        ({"bots": ["easy"] * 5}, "1 to 4"),
        ({"bots": [Raising()]}, "their names"),
        ({"bots": "no_such_module:Bot"}, "cannot import 'no_such_module'"),
        ({"bots": "bots/mine.py:Bot"}, "not its file"),
        ({"bots": OWN + "Absent"}, "no class 'Absent'"),
        ({"bots": OWN + "Mute"}, "method choose"),
        ({"maps": "15"}, "maps"),
        ({"map_sets": "base,pack-3"}, "map_sets"),
        ({"maps": "random", "map_sets": ["pack-3"]}, "map_sets"),
        ({"maps": ["1", "2", "3"]}, "3 given for 2"),
        ({"rules": "house"}, "rules"),
        ({"games": -1}, "games"),
    ],
)
def test_what_does_not_exist_is_refused_before_a_file_is_made(arguments, cause, tmp_path):
    with pytest.raises(LabError, match=cause):
        simulate(**{"bots": "easy,easy", "games": 1, "out": tmp_path / "out", **arguments})
    assert not list(tmp_path.iterdir())


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("whole") / "games.jsonl"
    records = play(out=out)
    assert list(read_results(out)) == records
    return out.read_bytes()


@pytest.mark.parametrize("cut", [-300, -1, 0, 1, 5, 200])
@pytest.mark.parametrize("padding", [b"", b"\0" * 20])
def test_a_file_that_was_cut_anywhere_is_completed(whole, tmp_path, cut, padding):
    out = tmp_path / "games.jsonl"
    out.write_bytes(whole[: whole.index(b"\n", whole.index(b"\n") + 1) + 1 + cut] + padding)
    assert len(play(out=out)) == 4
    assert out.read_bytes() == whole


@pytest.mark.parametrize("end", [b"\r", b"\r\n", b"\r\r\n", b"\n\n", b" \n\xef\xbb\xbf"])
@pytest.mark.parametrize("ended", [True, False])
def test_a_file_with_other_line_ends_keeps_its_games_and_goes_on(whole, tmp_path, end, ended):
    out, lines = tmp_path / "games.jsonl", whole.splitlines()
    before = end.join(lines[:3]) + end * ended
    out.write_bytes(before)
    assert play(out=out) == list(read_results(out)) == [json.loads(line) for line in lines]
    assert out.read_bytes().startswith(before)


def test_a_file_in_utf_16_is_read_but_not_extended(whole, tmp_path):
    out = tmp_path / "games.jsonl"
    out.write_text(whole.decode(), encoding="utf-16")
    before = out.read_bytes()
    assert play(out=out) == [json.loads(line) for line in whole.splitlines()]
    with pytest.raises(LabError, match="save it as UTF-8"):
        play(games=5, out=out)
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace(b"\n", b""),
        lambda text: text.replace(b"\n", b" ")[:-9],
        lambda text: text.splitlines()[0] + b" my note",
        lambda text: Game.new(2, 1).to_json().encode()[:-9],
    ],
)
def test_a_last_line_that_holds_more_than_half_a_game_is_never_removed(whole, tmp_path, spoil):
    out = tmp_path / "games.jsonl"
    out.write_bytes(spoil(whole))
    with pytest.raises(LabError, match="line 1"):
        play(out=out)
    assert out.read_bytes() == spoil(whole)


def test_stored_games_are_not_played_again(whole, tmp_path, monkeypatch):
    out = tmp_path / "games.jsonl"
    out.write_bytes(whole)
    monkeypatch.delattr(Match, "play")
    assert [len(play(games=games, out=out)) for games in (4, 2)] == [4, 2]
    assert out.read_bytes() == whole


@pytest.mark.parametrize("other", [{"seed": 1}, {"maps": "3"}, {"names": "random"}])
def test_the_file_of_another_simulation_is_left_alone(whole, tmp_path, other):
    out = tmp_path / "games.jsonl"
    out.write_bytes(whole[:-9])
    with pytest.raises(LabError, match="another simulation"):
        play(out=out, **other)
    assert out.read_bytes() == whole[:-9]


@pytest.mark.parametrize("text", [b"my notes", b"a\nb\n", b'{"version":1}', b"[1]\n", b"\xff\xfe"])
def test_any_other_file_is_left_alone(tmp_path, text):
    out = tmp_path / "notes"
    out.write_bytes(text)
    with pytest.raises(LabError, match="line 1: not a game"):
        play(out=out)
    assert out.read_bytes() == text


def test_two_simulations_cannot_share_a_file(whole, tmp_path):
    out = tmp_path / "games.jsonl"
    first = simulate("random,random", 4, jobs=0, turn_limit=3, out=out)
    next(first)
    play(out=out)
    with pytest.raises(LabError, match="another program"):
        next(first)
    assert out.read_bytes() == whole


def test_the_sample_of_version_1_is_read_and_has_the_keys_written_today(whole):
    records = list(read_results(SAMPLE))
    assert [record["game"] for record in records] == [0, 1, 2, 3]
    assert records[1]["bots"] == ["random", "easy"]
    assert records[0].keys() <= json.loads(whole.splitlines()[0]).keys()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer release"),
        ({"scores": [1]}, "'scores'"),
        ({"played": [[999], []]}, "'played'"),
        ({"winners": [2]}, "'winners'"),
        ({"maps": [[], "A"]}, "'maps'"),
        ({"match": {}}, "'match'"),
    ],
)
def test_a_damaged_line_is_named(tmp_path, change, cause):
    good = next(read_results(SAMPLE))
    out = tmp_path / "games.jsonl"
    out.write_text(f"{json.dumps(good)}\r\n{json.dumps(good | change)}\r\n", encoding="utf-8-sig")
    with pytest.raises(LabError, match=f"line 2: .*{cause}"):
        list(read_results(out))


def test_marine_worlds_on_further_maps_is_played_stored_and_reported(tmp_path):
    out = tmp_path / "games.jsonl"
    options = {"marine_worlds": True, "map_sets": "pack-2", "maps": "random", "turn_limit": 6}
    records = list(simulate("easy,random", 4, jobs=0, out=out, **options))
    assert list(read_results(out)) == records
    maps = {name for record in records for name in record["maps"]}
    assert maps - {"A", "0"} and maps <= {"A", "0", "11", "12", "13", "14"}
    assert all(len(kept) == 2 for record in records for kept in record["action_cards"])
    assert "Alternative Aktionskarten" in draw_report(study(out), "de")
    with pytest.raises(LabError, match="marine_worlds true, not false"):
        list(simulate("easy,random", 4, jobs=0, out=out, **options | {"marine_worlds": False}))
