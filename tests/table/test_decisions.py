"""Every decision is asked in its own words and answered on the thing itself."""

import random
import re

import pytest

from arknova.engine.editions import FULL, edition_of
from arknova.engine.model.step import decision_kinds
from arknova.web.table import draw_table
from arknova.web.table.speech import Speech
from arknova.wording import Words, prompt
from tests import toy_pack
from tests.table.games import open_table
from tests.table.reading import Drawn
from tests.table.situations import HARBOR, NAMES, SET_UPS, SITUATIONS, prepare, sit_down, way_to

MAPS, KINDS = FULL.maps, [*SET_UPS, *SITUATIONS]
INTERNAL_NAME = re.compile(
    r"\b(enclosure-\d|sponsor-\d|science-\w+|x-tokens-\d|money-\d|partner-zoo|None)\b|[{}]|\w\.\w+_\w"
)


def drawn(tables, sight, language="en"):
    return Drawn(draw_table(sight, language, tables.log(sight, 3), live=True).html)


def assert_sound(table, sight, language):
    assert table.moves == set(sight.moves)
    assert {each["data-term"] for each in table.having("data-term")} <= set(
        Speech.of(Words(language, edition_of(sight.view))).glossary
    )
    ids = [element["id"] for element in table.having("id")]
    assert len(ids) == len(set(ids))
    said = [
        table["table"].text,
        *(choice["label"] for each in table.elements for choice in each.choices),
    ]
    for name in ("aria-label", "data-tip", "data-why"):
        said += [element[name] for element in table.having(name)]
    assert not INTERNAL_NAME.search("\n".join(said))


def test_there_is_a_situation_for_every_kind_of_decision():
    assert set(decision_kinds(FULL.decisions)) == set(KINDS)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_kind_of_decision_has_its_own_prompt_and_a_control_for_each_move(
    tables, visitor, language
):
    questions = {}
    for kind in KINDS:
        sight = tables.look(prepare(tables, visitor, kind), visitor)
        table = drawn(tables, sight, language)
        assert table["table"]["data-kind"] == kind
        assert_sound(table, sight, language)
        panes = {element.pane for element in table.elements if element.moves}
        assert None in panes or table["table"]["data-tab"] in panes, f"{kind} opens the wrong tab"
        questions[kind] = table["question"].text
    assert len(set(questions.values())) == len(KINDS), questions


@pytest.mark.parametrize(
    ("kind", "move", "thing"),
    [
        ("choose-action", "cards", "action"),
        ("borrow-action", "association", "action"),
        ("boost", "slot-5 association", "action"),
        ("choose-animal", "play 401", "card"),
        ("house-animal", "house c4", "tile"),
        ("empty-enclosure", "empty b4", "tile"),
        ("release-animal", "release 473", "tile"),
        ("move-animals", "move 477", "tile"),
        ("choose-task", "support 103 2", "level"),
        ("choose-task", "support 130 2", "card"),
        ("choose-task", "partner-zoo asia", "offer"),
        ("digging", "dig 403", "card"),
    ],
)
def test_a_move_is_made_on_the_thing_that_it_is_about(tables, visitor, kind, move, thing):
    sight = tables.look(prepare(tables, visitor, kind), visitor)
    assert {thing, "lit"} <= set(drawn(tables, sight).control(move).classes)


def test_hypnosis_shows_the_targets_action_cards_in_place_of_ones_own(tables, visitor):
    table = drawn(tables, tables.look(prepare(tables, visitor, "borrow-action"), visitor))
    assert table["dock-0"]["aria-label"] == "Action cards: Ben"


def test_the_harbor_is_offered_on_each_hand_card_without_lighting_it(tables, visitor):
    table = drawn(tables, tables.look(sit_down(tables, visitor, HARBOR), visitor))
    card = table.control("harbor 403")
    assert card["data-card"] == "403" and "lit" not in card.classes
    assert card.choices[0]["aside"]


def test_what_cannot_be_chosen_is_dimmed_and_says_why(tables, visitor):
    table = drawn(tables, tables.look(prepare(tables, visitor, "choose-building"), visitor))
    (too_dear,) = table.having("data-building", "enclosure-5")
    assert "dim" in too_dear.classes and "3" in too_dear["data-why"]
    elephant = drawn(tables, tables.look(prepare(tables, visitor, "choose-animal"), visitor)).card(
        426
    )
    assert "dim" in elephant.classes and "II" in elephant["data-why"]


def test_a_move_that_cannot_be_undone_says_so(tables, visitor):
    table = drawn(tables, tables.look(prepare(tables, visitor, "draw-cards"), visitor))
    assert table.control("draw").choices[0]["final"]
    (take, *_) = (choice for card in table.of_class("card") for choice in card.choices)
    assert "final" not in take


@pytest.mark.parametrize("map_id", MAPS)
def test_in_aimless_play_every_legal_move_has_a_control_and_no_other(tables, visitor, map_id):
    chance, players = random.Random(map_id), list(MAPS).index(map_id) % 4 + 1
    maps, language = (map_id, *["A"] * (players - 1)), chance.choice(["en", "de"])
    marine = list(MAPS).index(map_id) % 3 > 0
    rules = chance.choice(["published", "kurzregel"])
    table_id = open_table(
        tables,
        visitor,
        players,
        1,
        maps,
        "random",
        turn_limit=12,
        rules=rules,
        marine_worlds=marine,
    )
    sight = tables.look(table_id, visitor)
    while not sight.table.over:
        if chance.random() < 0.25:
            assert_sound(drawn(tables, sight, language), sight, language)
        sight = tables.play(table_id, visitor, sight.version, [chance.choice(sight.moves)])
    assert_sound(drawn(tables, sight, language), sight, language)


def test_a_repeated_action_shows_its_strength_without_the_x_tokens_already_spent(tables, visitor):
    position, _ = way_to("repeat-action")
    position["players"][0]["x_tokens"] = 1
    table_id = sit_down(tables, visitor, position, ["sponsors+1", "break"])
    (card,) = drawn(tables, tables.look(table_id, visitor)).of_class("in-use")
    assert "level 5 or 5 money" in " ".join(card.text.split())


@pytest.mark.parametrize(("rules", "gain"), [("published", "money"), ("kurzregel", "X-token")])
def test_the_sponsors_prompt_names_what_the_break_option_pays(tables, visitor, rules, gain):
    position, moves = way_to("choose-sponsor")
    table_id = sit_down(tables, visitor, {**position, "rules": rules}, moves)
    sight = tables.look(table_id, visitor)
    assert gain in str(prompt(Words("en"), sight.view, NAMES))


def test_a_pack_from_outside_is_drawn_and_played_from_its_declarations(client, tables, visitor):
    table_id = sit_down(tables, visitor, toy_pack.POSITION)
    sight = tables.look(table_id, visitor)
    table = drawn(tables, sight)
    assert_sound(table, sight, "en")
    assert "Unicorn" in table["hand"].text and "draw 2" in table.control("cards").text
    assert table.shortcuts["play 901"] == "animals" and table.control("harbor 902")
    assert "Equus" in client.get(f"/table-parts/cards/901?{table['table']['data-parts']}").text
    assert client.get("/table-parts/cards/901").status_code == 404
    assert client.get("/table-parts/glossary?edition=base%2Bnothing").status_code == 404
