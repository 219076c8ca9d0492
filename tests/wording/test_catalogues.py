from datetime import date, timedelta
from string import Formatter

import pytest
from markupsafe import Markup

from arknova.wording import Words, negotiate
from arknova.wording.catalogue import catalogue

ENGLISH, GERMAN = Words("en"), Words("de")


def placeholders(entry):
    sentences = [entry] if isinstance(entry, str) else entry.values()
    names = {name for text in sentences for _, name, _, _ in Formatter().parse(text) if name}
    return names if isinstance(entry, str) else names | {"count"}


def test_both_languages_have_the_same_keys():
    assert catalogue("en").keys() ^ catalogue("de").keys() == set()


def test_both_languages_use_the_same_placeholders():
    english, german = catalogue("en"), catalogue("de")
    shared = english.keys() & german.keys()
    assert {
        key for key in shared if placeholders(english[key]) != placeholders(german[key])
    } == set()


def test_count_chooses_the_plural_form():
    assert [ENGLISH("common.players", count=n) for n in (1, 2)] == ["1 player", "2 players"]


def test_numbers_lists_and_dates_follow_the_language():
    assert (ENGLISH.number(1234.56), GERMAN.number(1234.56)) == ("1,234.6", "1.234,6")
    assert [GERMAN.number(n, signed=True) for n in (-3, 0, -0.01, 3)] == ["−3", "0", "0", "+3"]
    assert (ENGLISH.join("abc"), GERMAN.join("abc", "or")) == ("a, b and c", "a, b oder c")
    assert GERMAN.date(date(2025, 3, 4)) == "04.03.2025"
    assert GERMAN.ago(timedelta(hours=3)) == "vor 3 Stunden"
    assert ENGLISH.ago(timedelta(seconds=5)) == "just now"


def test_a_list_with_markup_escapes_its_plain_items():
    assert ENGLISH.join([Markup("<b>Ada</b>"), "<Ben>"]) == Markup("<b>Ada</b> and &lt;Ben&gt;")


def test_an_unknown_key_or_missing_value_is_named():
    with pytest.raises(KeyError, match=r"common\.nothing"):
        ENGLISH("common.nothing")
    with pytest.raises(KeyError, match="count"):
        ENGLISH("common.players")
    with pytest.raises(ValueError, match="'fr'"):
        Words("fr")


@pytest.mark.parametrize(
    ("header", "chosen", "language"),
    [
        (None, None, "en"),
        ("de-DE,de;q=0.9,en;q=0.8", None, "de"),
        ("fr, en;q=0.2, DE-ch;q=0.7", None, "de"),
        ("en-US,de", None, "en"),
        ("de;q=0", None, "en"),
        ("de;q=much,;;", None, "en"),
        ("de", "en", "en"),
        ("de", "xx", "de"),
    ],
)
def test_a_chosen_language_comes_before_the_browsers(header, chosen, language):
    assert negotiate(header, chosen) == language
