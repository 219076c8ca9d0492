"""A pack from outside the package gets its words from its declarations."""

import random

import pytest

from arknova import Game, events_for, wording
from arknova.engine import editions
from arknova.engine.model.buildings import BuildingType
from arknova.engine.model.cards import Animal
from arknova.engine.model.edition import Edition, Pack
from arknova.engine.model.names import APPEAL, BEAR, SCIENCE
from arknova.engine.model.tiles import Tile, UniversityTile
from arknova.engine.rules.effects.gains import Gain
from arknova.wording import LANGUAGES, Words
from tests import toy_pack
from tests.wording.kit import NAMES, assert_reads_well

TOY = Words("en", editions.edition_of(toy_pack.POSITION))


def test_its_cards_and_its_map_are_told():
    assert wording.card_text(TOY, 902) == (
        "Storyteller, Sponsor. Level 3. Icons: Europe."
        " Ongoing: For each Europe icon you play: 3 appeal."
    )
    assert wording.card_name(Words("de", TOY.edition), 901) == "Einhorn"
    assert str(wording.map_ability(TOY, "meadow")) == (
        "Once A1 is covered: Once in each of your turns, you may sell 1 hand card for 3 money."
    )
    with pytest.raises(KeyError):
        wording.card_name(Words("en"), 901)


def test_its_action_card_says_what_it_does_and_how_it_differs():
    assert wording.action_name(TOY, "cards", 9) == "Cards 9: Plenty"
    assert str(wording.action_rule(TOY, "cards", 1, 2, variant=9)) == "Draw 4, or snap"
    assert str(wording.action_addition(TOY, "cards", 9, 1)) == (
        "At strengths 1 to 5 you draw 2/2/2/2/2 cards. You discard nothing after drawing."
        " You cannot snap. After finishing, you may move any action card to slot 1."
    )
    assert not wording.action_addition(TOY, "cards", 0, 1)


def test_a_reprint_a_tile_a_university_and_a_building_are_told():
    pack = Pack(
        "more",
        cards=[Animal(401, "Fast Cat", "Flinke Katze", "", cost=1, size=1, icons=(BEAR,))],
        tiles=[Tile("fame", Gain(APPEAL, 4))],
        universities=[UniversityTile(20, "bears", icons=(SCIENCE, BEAR), reputation=1)],
        buildings=[BuildingType("pond", "e3 e4", index=20)],
    )
    words = Words("en", Edition((editions.OWN_PACKS[0], pack)))
    assert [wording.card_name(each, 401) for each in (words, TOY)] == ["Fast Cat", "Cheetah"]
    added = sorted(wording.terms(words.edition) - wording.terms(TOY.edition))
    assert [(wording.name(words, term), wording.explain(words, term)) for term in added] == [
        (
            "University with 1 research icon, 1 bear icon and 1 reputation",
            "Brings 1 research icon, 1 bear icon and 1 reputation.",
        ),
        ("4 appeal", "Gain 4 appeal."),
        ("Building of size 2", "A building that covers 2 spaces."),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_with_it_is_told(language):
    game = Game.from_position({**toy_pack.POSITION, "turn_limit": 8})
    words, chance, events = Words(language, game.edition), random.Random(1), []
    while not game.over:
        view = game.view(game.seat)
        assert_reads_well(wording.prompt(words, view, NAMES))
        for move in game.moves()[:20]:
            assert_reads_well(wording.move_label(words, move, view, NAMES))
        events += game.play(chance.choice(game.moves()), record=True)
    chapters = wording.log(words, events_for(events, 0), NAMES, 0, ["meadow", "A"])
    lines = [assert_reads_well(line.text) for chapter in chapters for line in chapter.lines]
    assert any(wording.map_name(words, "meadow") in line for line in lines)
