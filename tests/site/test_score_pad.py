import pytest

from arknova.web.site.score_pad import Entry
from tests.site.kit import text


def pad(client, *players, **more):
    query = {"players": len(players), **more}
    for number, values in enumerate(players, 1):
        fields = ("appeal", "conservation", "projects")
        query |= {f"{field}{number}": value for field, value in zip(fields, values, strict=False)}
    return text(client.get("/score-pad", params=query))


@pytest.mark.parametrize(
    ("appeal", "conservation", "shown"),
    [
        (64, 20, "Target number 64 Score 0 Total 100"),
        (80, 18, "Target number 70 Score +10 Total 110"),
        (50, 9, "Target number 96 Score −46 Total 54"),
        (113, 41, "Target number 1 Score +112 Total 212"),
        (0, 0, "Target number 114 Score −114 Total −14"),
        ("", 10, "Target number 94 Score – Total –"),
    ],
)
def test_the_score_is_appeal_less_the_target_number(client, appeal, conservation, shown):
    assert shown in pad(client, (appeal, conservation))


def test_the_highest_score_wins_whatever_the_projects(client):
    assert "Ben wins The" in pad(client, (80, 18, 7), (70, 22, 1), (90, 5, 0), name2="Ben")


def test_nobody_wins_before_all_are_entered(client):
    assert " wins" not in pad(client, (80, 18), (70,))


def test_a_tie_asks_for_projects_and_may_stay_a_tie(client):
    assert "A tie." in pad(client, (80, 18), (77, 19, 3))
    assert "Player 1 wins with more projects" in pad(client, (80, 18, 4), (77, 19, 3))
    assert "Player 1 and Player 2 share the win" in pad(client, (80, 18, 3), (77, 19, 3))


def test_a_player_who_is_left_out_does_not_win(client):
    assert "Player 1 wins" in pad(client, (80, 18), (70, 18), appeal3=113, conservation3=41)


def test_alone_a_score_of_zero_wins(client):
    assert "You have won" in pad(client, (64, 20))
    assert "1 point short of a win" in pad(client, (63, 20))


@pytest.mark.parametrize("typed", ["42", "-1", "1.5", "²", "many", "9" * 5000])
def test_a_value_off_the_track_is_named_and_scores_nothing(client, typed):
    shown = pad(client, (80, typed))
    assert "Conservation: enter a whole number from 0 to 41. Target number – Score –" in shown


@pytest.mark.parametrize(
    ("card", "count", "points"),
    [("1", 4, 3), ("m1", 4, 4), ("3", 6, 4), ("m3", 6, 3), ("m16", 3, 0), ("m16", 10, 3)],
)
def test_a_final_scoring_card_adds_the_points_of_its_edition(card, count, points):
    typed = {"appeal1": "80", "conservation1": "15", "card1": card, "count1": str(count)}
    by_hand = Entry.read(0, {"appeal1": "80", "conservation1": str(15 + points)})
    assert (Entry.read(0, typed).card_points, Entry.read(0, typed).score) == (points, by_hand.score)


def test_a_final_scoring_card_needs_its_count_and_cannot_pass_the_end_of_the_track():
    typed = {"appeal1": "80", "conservation1": "40", "card1": "m12"}
    assert Entry.read(0, typed).score is None
    at_the_end = Entry.read(0, {"appeal1": "80", "conservation1": "41"})
    assert Entry.read(0, typed | {"count1": "8"}).score == at_the_end.score
