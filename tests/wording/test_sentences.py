"""What the composed sentences say."""

import pytest

from arknova import Game, events_for, wording
from arknova.engine.editions import BASE
from arknova.engine.model.names import APPEAL, BEAR, WATER
from arknova.engine.rules.conditions import HasLowAppeal
from arknova.engine.rules.effects.counts import Each, Icons
from arknova.engine.rules.effects.gains import Earn
from arknova.engine.rules.effects.ongoing import WhenYouPlay
from arknova.wording import Words
from tests.wording.kit import NAMES, assert_reads_well

ENGLISH, GERMAN = Words("en"), Words("de")
ANIMALS_LAST = ["association", "build", "cards", "sponsors", "animals"]
ENCLOSURE_5 = {"type": "enclosure-5", "cells": ["d3", "d4", "e2", "e3", "e4"]}
PETTING_ZOO = {"type": "petting-zoo", "cells": ["d3", "d4", "e2"]}


def told(position, moves, words=ENGLISH, you=None):
    game = Game.from_position(position)
    events = [event for move in moves for event in game.play(move, record=True)]
    maps = [player["map"] for player in game.position()["players"]]
    chapters = wording.log(
        words.for_edition(game.edition), events_for(events, you), NAMES, you, maps
    )
    return [str(line.text) for chapter in chapters for line in chapter.lines]


def holding(*hand, **others):
    zoo = {"hand": list(hand), "actions": ANIMALS_LAST, "buildings": [ENCLOSURE_5], **others}
    return {"players": [zoo, {"sponsors": [239]}], "deck": [201, 202, 402]}


def test_a_new_card_made_from_the_vocabulary_has_its_text():
    new = WhenYouPlay(BEAR, Earn(APPEAL, Each(3, Icons(WATER), every=2, most=9)))
    assert str(wording.effect_rule(ENGLISH, new)) == (
        "For each bear icon you play: 3 appeal for every 2 water icons in your zoo,"
        " at most 9 appeal."
    )
    assert str(wording.effect_rule(GERMAN, new)) == (
        "Für jedes Bären-Symbol, das du ausspielst: 3 Attraktion je 2 Wasser-Symbole"
        " in deinem Zoo, höchstens 9 Attraktion."
    )


def test_a_card_is_read_whole():
    assert wording.card_text(ENGLISH, 231) == (
        "Sponsorship: Primates, Sponsor. Level 3. Needs 1 primate icon."
        " At once: 1 appeal per primate icon in your zoo."
        " Income: 3/6/9 money for at least 1/3/5 primate icons in your zoo."
    )


def test_a_peaceful_game_has_only_the_replacing_ability():
    printed, peaceful = (wording.card_text(ENGLISH, 470, each) for each in (False, True))
    assert ("Venom 2" in printed, "Inventive 2" in printed) == (True, True)
    assert ("Venom 2" in peaceful, "Inventive 2" in peaceful) == (False, True)


def test_the_appeal_limit_is_the_games_own():
    assert str(wording.condition(ENGLISH, HasLowAppeal(), 45)) == "at most 45 appeal"


@pytest.mark.parametrize(
    ("action", "strength", "side", "rules", "sentence"),
    [
        ("cards", 5, 1, "published", "Draw 3, discard 1, or snap"),
        ("cards", 4, 1, "published", "Draw 2"),
        ("animals", 5, 2, "published", "1 reputation, up to 2 animals"),
        ("animals", 1, 1, "published", "No animal"),
        ("sponsors", 4, 2, "published", "Sponsors up to 5 in all, or 8 money"),
        ("sponsors", 4, 2, "kurzregel", "Sponsors up to 4 in all, or 8 X-tokens"),
        ("build", 0, 1, "published", "Too weak"),
    ],
)
def test_an_action_card_says_what_it_would_do(action, strength, side, rules, sentence):
    assert str(wording.action_rule(ENGLISH, action, strength, side, rules)) == sentence


def test_a_term_with_two_meanings_is_chosen_by_its_group():
    assert wording.name(GERMAN, "hand-limit") == "Handkartenlimit"
    assert wording.name(GERMAN, "hand-limit", "university") == "Universität mit Handkartenlimit 5"
    with pytest.raises(KeyError, match="'unicorn'"):
        wording.name(GERMAN, "unicorn")


def test_the_log_joins_a_card_with_its_price_and_gains():
    assert told(holding(401, x_tokens=1), ["animals+1", "play 401"]) == [
        "Ada uses Animals at strength 6, spending 1 X-token.",
        "Ada plays Cheetah for 17 money and gains 6 appeal.",
        "Ben gains 6 money (Expert in Predators).",
        "Ada draws 3 cards (Cheetah).",
    ]


def test_the_log_speaks_to_its_reader_and_names_what_they_saw():
    assert told(holding(401, x_tokens=1), ["animals+1", "play 401"], GERMAN, you=0) == [
        "Du nutzt Tiere mit Stärke 6 und zahlst dafür 1 X-Marker.",
        "Du spielst Gepard für 17 Geld aus und erhältst 6 Attraktion.",
        "Ben erhält 6 Geld (Raubtierspezialist).",
        "Du ziehst Wissenschaftliches Labor, Pressesprecherin und Löwe (Gepard).",
    ]


def test_a_break_is_a_chapter_of_its_own():
    game = Game.from_position({"players": [{}, {}], "break_in": 1})
    events = [e for move in ("sponsors", "break", "end-turn") for e in game.play(move, record=True)]
    turn, pause, following = wording.log(ENGLISH, events, NAMES)
    assert [str(line.text) for line in turn.lines[1:]] == [
        "Ada moves the break token 1 space and gains 5 money.",
        "Ada calls a break and gains 1 X-token.",
    ]
    assert (pause.kind, str(following.heading)) == ("break", "Turn 2 · Ben")
    assert "Ben gains 6 money (Appeal)." in [str(line.text) for line in pause.lines]


def test_a_card_sold_at_the_harbor_is_told_as_a_sale():
    zoo = {"map": "4", "hand": [401], "buildings": [{"type": "kiosk", "cells": ["a6"]}]}
    assert told({"players": [zoo, {}]}, ["harbor 401"], you=0) == [
        f"You sell Cheetah for 3 money ({wording.map_name(ENGLISH, '4')})."
    ]


def test_an_uncovered_bonus_is_called_by_what_it_gives():
    last = ["animals", "build", "cards", "sponsors", "association"]
    zoo = {"actions": last, "partner_zoos": ["africa"], "animals": [401]}
    position, moves = {"players": [zoo, {}, {}]}, ["association", "support 103 2"]
    assert "Ada uncovers the income “5 money” and gains 5 money." in told(
        position, [*moves, "uncover 2"]
    )
    game = Game.from_position(position)
    for move in moves:
        game.play(move)
    labels = [str(wording.move_label(ENGLISH, move, game.view(0))) for move in game.moves()]
    assert {"Uncover 5 money, now and in every break", "Uncover 12 money, once"} <= set(labels)


def test_a_release_names_the_animal_that_it_asks_for():
    needs = [str(wording.release_need(GERMAN, number, 1)) for number in range(113, 123)]
    assert "Wildere ein Raubtier der Größe 3 aus" in needs
    assert "Release a predator" in [str(wording.project_need(ENGLISH, n)) for n in range(113, 123)]


def test_a_reef_is_told_with_what_each_dweller_gives():
    aquarium = {"type": "large-aquarium", "cells": ["e3", "f2", "f3", "f4", "f5"], "filled": 1}
    position = {**holding(530, animals=[534], buildings=[aquarium]), "marine_worlds": True}
    assert told(position, ["animals", "play 530"])[1:] == [
        "Ada plays Orange Clownfish for 10 money and gains 5 appeal.",
        "Ada sets off the reef: Southern Blue-ringed Octopus and Orange Clownfish.",
        "Ada gains 3 money (Southern Blue-ringed Octopus).",
    ]


def test_a_search_names_only_the_card_that_it_finds():
    last = ["animals", "build", "cards", "sponsors", "association"]
    position = {"marine_worlds": True, "deck": [201, 202, 401], "players": [{"actions": last}, {}]}
    assert told(position, ["association", "university science-predator", "search"])[-3:] == [
        "Ada takes the University for predators.",
        "Ada takes Cheetah (University).",
        "Ada puts the 2 cards passed over under the deck (University).",
    ]


def test_the_log_says_why_an_attack_came_to_nothing():
    position = holding(470, sponsors=[219], partner_zoos=["europe"], animals=[471, 472])
    position["players"][1] = {"appeal": 60, "sponsors": [225]}
    lines = told(position, ["animals", "play 470"])
    assert any(line.startswith("Ada cannot harm Ben, whose zoo is immune") for line in lines)


def test_a_second_demand_of_pilfering_reads_differently():
    view = {"seat": 1, "deciding": [1], "to_move": 0, "action": None}
    first, second = (
        str(
            wording.prompt(
                ENGLISH, {**view, "decision": {"kind": "pilfered", "source": "turn", **more}}, NAMES
            )
        )
        for more in ({}, {"by_conservation": True})
    )
    assert ("appeal" in first, "conservation" in second, "appeal" in second) == (True, True, False)


def test_an_attack_is_told_to_its_victim():
    event = {"kind": "venom", "seat": 0, "source": 449, "name": "build", "other": 1}
    assert [str(wording.sentence(ENGLISH, event, NAMES, you)) for you in (1, 2)] == [
        "Ada puts venom on your Build card (Platypus).",
        "Ada puts venom on Ben’s Build card (Platypus).",
    ]


def test_a_prompt_names_the_card_that_causes_it():
    game = Game.from_position(holding(524, buildings=[PETTING_ZOO]))
    for move in ("animals", "play 524"):
        game.play(move)
    mine, theirs = (wording.prompt(ENGLISH, game.view(seat), NAMES) for seat in (0, 1))
    assert str(mine).startswith("Mangalica: You may replace a card")
    assert str(theirs) == "Mangalica: Ada may replace cards in hand or display."
    assert mine.cards == [524]


@pytest.mark.parametrize(
    ("sponsors", "variants", "begins"),
    [
        ([], {}, "The action can do no more"),
        ([217], {}, "You may pay for a second copy"),
        ([], {"build": 2}, "You may pay for one more building"),
    ],
)
def test_a_prompt_offers_only_what_the_action_can_still_do(sponsors, variants, begins):
    zoo = {
        "kept_tiles": ["kept-sponsor"],
        "hand": [223],
        "sponsors": sponsors,
        "variants": variants,
    }
    game = Game.from_position({"marine_worlds": True, "players": [zoo, {}]})
    for move in ("build", "building enclosure-1", "place a3"):
        game.play(move)
    assert str(wording.prompt(Words("en", game.edition), game.view(0))).startswith(begins)


def test_a_refusal_says_what_is_missing():
    game = Game.from_position(holding(401, 524, money=15, buildings=[PETTING_ZOO]))
    game.play("animals")
    assert str(wording.refusal(GERMAN, game.why_not("play 401"))) == "Dir fehlen 2 Geld."
    beside = {"reason": "no-enclosure", "size": 4, "rock": 1, "water": 2}
    assert str(wording.refusal(ENGLISH, beside)) == (
        "You have no empty enclosure of size 4 or more"
        " beside 1 rock space and beside 2 water spaces."
    )


def test_a_turn_is_summed_up_without_its_details():
    moves = ["build+1", "building enclosure-3", "place a1 a2 b2", "building kiosk", "place c3"]
    assert str(wording.turn_in_words(ENGLISH, [*moves, "done", "end-turn"])) == (
        "Build with 1 X-token: Size 3 enclosure, Kiosk"
    )


def test_every_declared_ability_has_a_label_without_a_view():
    for card in BASE.cards.values():
        for ability in getattr(card, "abilities", ()):
            assert_reads_well(wording.move_label(GERMAN, ability.move(card.number)))


def test_a_name_that_looks_like_a_mark_stays_as_it_is():
    name = "[money:5] <a|b> {who} \0who\0"
    event = {"kind": "hypnosis", "seat": 0, "source": 485, "other": 1}
    assert str(wording.sentence(ENGLISH, event, [name, name])).startswith(
        f"{name} hypnotises {name} ("
    )
