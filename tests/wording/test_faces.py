"""The card faces and sentences as HTML. tests/browser/test_card_faces.py checks that they fit."""

import re

import pytest

from arknova import wording
from arknova.drawing.art import ICONS, PICTURES
from arknova.engine.editions import BASE
from arknova.web.cards import face, rich
from arknova.wording import LANGUAGES, Words

ENGLISH = Words("en")


def shown(html):
    return re.sub("<[^>]*>", " ", html).replace("\N{SOFT HYPHEN}", "").split()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", ["full", "compact"])
def test_every_face_can_stand_in_a_button_and_uses_drawn_icons(language, size):
    for number in (*BASE.cards, None):
        html = face(number, Words(language), size)
        assert set(re.findall(r"<(\w+)", html)) <= {"span", "b", "i", "svg", "use", "path"}
        assert not re.search(r" (id|style|tabindex|data-card)=", html)
        assert set(re.findall(r'icons\.svg[^#]*#([^"]+)', html)) <= ICONS
        (picture,) = re.findall(r'animals\.svg[^#]*#([^"]+)', html)
        assert picture in PICTURES


def test_an_animal_shows_its_printed_values():
    assert " ".join(shown(face(401, ENGLISH))) == (
        "17 5 Cheetah Acinonyx jubatus Sprint 3 Draw 3 cards from the deck. 6 401"
    )
    assert shown(face(401, ENGLISH, "compact")) == ["17", "5", "Cheetah", "Sprint", "3", "6"]


def test_a_project_shows_each_need_over_its_reward():
    assert shown(face(129, ENGLISH, "compact")) == ["Geological", "5", "4", "3", "3", "2", "2"]


def test_every_printed_condition_is_drawn():
    for card in BASE.cards.values():
        symbols = sum(
            each.number if each.kind in ("has-icons", "has-partner-zoos") else 1
            for each in getattr(card, "conditions", ())
        )
        tab = re.search(r'face-conditions">(.*?)face-title', face(card.number, ENGLISH))
        assert (tab[1].count("<use") - tab[1].count("#side-2") if tab else 0) == symbols


def test_a_face_follows_the_game_that_it_is_in():
    assert "Venom" in shown(face(470, ENGLISH, "compact"))
    assert "Inventive" in shown(face(470, ENGLISH, "compact", peaceful=True))
    assert "45" in shown(face(258, ENGLISH, "compact", low_appeal=45))


def test_a_players_name_stays_text():
    event = {"kind": "play", "seat": 0, "source": "animals", "cards": [401]}
    assert rich(wording.sentence(ENGLISH, event, ['<img src="x">'])) == (
        '<span class="seat-name" data-seat="0">&lt;img src=&#34;x&#34;&gt;</span> plays'
        ' <span class="card-name" data-card="401">Cheetah</span>.'
    )


def test_an_icon_in_a_sentence_is_read_as_its_word():
    html = rich(wording.move_label(Words("de"), "money"))
    assert re.fullmatch(r'<span class="amount">5<svg [^>]*aria-label="Geld">.*</span> nehmen', html)
