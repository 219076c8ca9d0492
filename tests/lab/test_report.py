import re
from pathlib import Path

import pytest

from arknova.lab import LabError
from arknova.lab.report import draw_report, study
from tests.lab.kit import made_up, written

SAMPLE = Path(__file__).parents[1] / "samples" / "simulation-v1.jsonl"


def worth(record, seat):
    return (
        25 * (record["bots"][seat] == "strong")
        + 30 * (401 in record["dealt"][seat])
        - 12 * (record["maps"][seat] == "3")
        + 4 * (seat == 0)
        + 10 * (record["upgrades"][seat][:2] == ["cards", "build"])
    )


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    def with_a_habit(record):
        # The strong bot likes the move, which is worth nothing.
        record["first_action"][record["bots"].index("strong")] = "sponsors"
        return record

    path = tmp_path_factory.mktemp("planted") / "games.jsonl"
    return study(written(path, map(with_a_habit, made_up(700, worth, seed=1))))


def decided(found, name):
    findings = found.questions[name].findings
    return {one.subject: one for one in findings if one.verdict in ("better", "worse")}


@pytest.mark.parametrize(
    ("name", "subject", "verdict", "size"),
    [
        ("dealt", 401, "better", 30),
        ("map", "3", "worse", -12),
        ("seat", 0, "better", 4),
        ("upgrade_order", ("cards", "build"), "better", 9.5),
    ],
)
def test_a_planted_advantage_is_found_in_its_size(planted, name, subject, verdict, size):
    finding = decided(planted, name)[subject]
    assert finding.verdict == verdict
    assert abs(finding.advantage.value - size) < 1.5 * finding.advantage.margin < abs(size)


def test_a_strong_bots_habit_does_not_look_strong(planted):
    assert not decided(planted, "first_action")
    [habit] = [
        one for one in planted.questions["first_action"].findings if one.subject == "sponsors"
    ]
    assert habit.win_rate.low > 0.7


def test_luck_among_two_hundred_cards_earns_no_verdict(planted):
    findings = planted.questions["played"].findings
    assert sum(finding.advantage.excludes(0) for finding in findings) > 3
    assert not decided(planted, "played")


def test_only_what_chance_decided_counts_as_a_cause(planted, tmp_path):
    by_lot = {name for name, question in planted.questions.items() if question.by_lot}
    assert by_lot == {"seat", "map", "dealt", "final_card"}
    drafted = study(written(tmp_path / "games", made_up(2, maps="draft")))
    assert not drafted.questions["map"].by_lot


def test_a_small_sample_gets_a_warning_and_no_verdict(tmp_path):
    found = study(written(tmp_path / "games", made_up(15, lambda r, seat: 50 * seat)))
    assert not any(question.decided for question in found.questions.values())
    assert found.questions["final_card"].games_needed > 300
    assert draw_report(found).count("This sample cannot tell") == 9


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("bots", [("alone",), ("a", "b", "c", "d")])
def test_even_one_game_makes_a_page(tmp_path, language, bots):
    page = draw_report(study(written(tmp_path / "games", [next(made_up(1, bots=bots))])), language)
    assert not re.search(r"\b(nan|inf|None)\b", page)
    assert ('id="seat"' in page) == (len(bots) > 1)


def test_the_page_of_the_stored_sample_loads_nothing():
    page = draw_report(study(SAMPLE))
    assert "4 games, 2 deals" in page
    assert not re.search(r'src=|href="[^#]|url\(|@import|https?:| style=', page)


def test_a_bots_name_stays_text(tmp_path):
    page = draw_report(study(written(tmp_path / "games", made_up(1, bots=('"><img x>', "b")))))
    assert "<img" not in page
    assert "&lt;img x&gt;" in page


def test_files_of_one_match_with_other_seeds_can_be_joined(tmp_path):
    assert study(written(tmp_path / "games", [*made_up(2), *made_up(3, seed=1)])).deals == 5


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([], "no games"),
        ([*made_up(1), *made_up(1)], "twice"),
        ([*made_up(1), *made_up(1, maps="A", seed=1)], "differ in their maps"),
    ],
)
def test_games_that_cannot_be_counted_together_are_refused(tmp_path, records, cause):
    with pytest.raises(LabError, match=cause):
        study(written(tmp_path / "games", records))


@pytest.mark.browser
@pytest.mark.parametrize("phone", [False, True])
def test_tables_sort_and_filter_in_a_browser(planted, tmp_path, phone):
    from tests.browser.kit import assert_accessible, assert_fits, chromium, new_visitor

    file = tmp_path / "report.html"
    file.write_text(draw_report(planted, "de" if phone else "en"), encoding="utf-8")
    with chromium() as browser:
        page = new_visitor(browser, None, phone=phone, dark=phone)
        page.goto(file.as_uri())
        assert_fits(page)
        rows = page.locator("#map tbody th")
        advantage = page.locator("#map th button").nth(3)
        advantage.click()
        assert rows.last.inner_text().startswith("3")
        advantage.click()
        assert rows.first.inner_text().startswith("3")
        page.fill("#dealt input", "401")
        assert page.locator("#dealt tbody tr:visible").count() == 1
        page.fill("#played input", "401")
        assert not page.errors
        assert_accessible(page)
