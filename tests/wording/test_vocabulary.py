"""Everything that the engine can say has words, in both languages."""

import ast
import re
from pathlib import Path

import pytest

import arknova
from arknova import tables, wording
from arknova.drawing.art import ICONS
from arknova.engine import events
from arknova.engine.editions import BASE, FULL, MAP_SETS, edition
from arknova.engine.encoding.numbering import numbering_of
from arknova.engine.model import names, refusals
from arknova.engine.model.perks import FreeMove, Ongoing, Trigger
from arknova.engine.model.record import kind_of
from arknova.engine.model.step import Effect, Step, decision_kinds
from arknova.engine.rules.actions.choosing import ChooseAction
from arknova.engine.rules.conditions import Condition
from arknova.engine.rules.effects import counts, gains, interactive, map_counts, partners, together
from arknova.wording import LANGUAGES, Words
from arknova.wording.catalogue import catalogue
from tests.wording.kit import NAMES, UNIVERSITIES, assert_reads_well

ROOT = Path(arknova.__file__).parent
EDITIONS = [BASE, edition(marine_worlds=True), edition(map_sets=MAP_SETS), FULL]
# From the source, because a compiled class shows its `fields` only on its instances.
FIELDS = {
    node.name: line.value.value
    for file in (ROOT / "engine").rglob("*.py")
    for node in ast.parse(file.read_text(encoding="utf-8")).body
    if isinstance(node, ast.ClassDef)
    for line in node.body
    if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "fields"
}
BASES = {
    Effect, Trigger, FreeMove, interactive.Interactive, partners.IconBonus, together.Together,
    gains.CountedGain, counts.IconCount, counts.Scale, map_counts.MapCount,
}  # fmt: skip
GAIN = {"kind": "gain", "resource": "money", "amount": 2}
SAMPLES = {
    "icon": "rock", "action": "build", "size": "small", "resource": "appeal", "project": 108,
    "building": "aviary", "buildings": ["kiosk", "pavilion"], "card": 401, "kinds": "continents",
    "count": {"kind": "icons", "icon": "bird"}, "effect": GAIN, "effects": [GAIN], "moved": [],
    "rungs": [[1, 3], [3, 6]], "condition": {"kind": "has-icons", "icon": "bird", "number": 2},
    "decision": "end-turn", "area": "north", "tile": "any-icon", "reward": GAIN, "dive": GAIN,
    "at": [],
}  # fmt: skip


@pytest.fixture(params=LANGUAGES)
def words(request):
    return Words(request.param, FULL)


def kinds(base):
    direct = [each for each in base.__subclasses__() if each.__module__.startswith("arknova")]
    return (set(direct) | {kind for each in direct for kind in kinds(each)}) - BASES


def sample(record_class, number, **others):
    fields = next(FIELDS[c.__name__] for c in record_class.__mro__ if c.__name__ in FIELDS).split()
    values = {field: {**SAMPLES, **others}.get(field, number) for field in fields}
    return {"kind": kind_of(record_class.__name__), **values}


def all_kinds(base):
    found = kinds(base)
    for each in BASES:
        if issubclass(each, base):
            found |= kinds(each)
    return sorted(found, key=lambda each: each.__name__)


def test_every_effect_has_a_name_and_a_rule(words):
    records = [each for each in all_kinds(Effect) + all_kinds(Ongoing) if each is not ChooseAction]
    assert len(records) > 60
    for record in records:
        for number in (0, 1, 2):
            assert_reads_well(wording.effect(words, sample(record, number)))
            rule = wording.effect_rule(words, sample(record, number))
            assert assert_reads_well(rule).endswith(".")


def test_every_count_can_be_earned_on_every_scale(words):
    found = [sample(each, 2, cells="water") for each in all_kinds(counts.Count)]
    assert len(found) > 20
    amounts = ("each", "ladder", "if-none", "appeal-income", "kiosk-income", "empty-areas")
    scaled = [
        sample(scale, number, count=count)
        for count in found
        if count["kind"] not in amounts
        for scale in kinds(counts.Scale)
        for number in (1, 2)
    ]
    for count in found + scaled:
        earn = {"kind": "earn", "resource": "money", "count": count}
        assert_reads_well(wording.effect(words, earn))
        assert_reads_well(wording.effect_rule(words, earn))


def test_every_condition_has_words(words):
    said = {assert_reads_well(wording.condition(words, sample(c, 2))) for c in kinds(Condition)}
    assert len(said) == len(kinds(Condition))


@pytest.mark.parametrize("box", EDITIONS, ids=repr)
def test_every_card_and_map_has_a_text_of_its_own(words, box):
    words = words.for_edition(box)
    cards = {assert_reads_well(wording.card_text(words, number)) for number in box.cards}
    assert len(cards) == len(box.cards)
    abilities = {assert_reads_well(wording.map_ability(words, each)) for each in box.maps}
    assert len(abilities) == len({each.version_of for each in box.maps.values()})


def test_every_decision_has_a_prompt_for_the_decider_and_one_for_the_others(words):
    steps = {kind_of(each.__name__): each for each in all_kinds(Step)}
    for kind in decision_kinds(FULL.decisions):
        for number in (0, 1, 2):
            decision = {**sample(steps[kind], number), "source": 401}
            view = {"decision": decision, "deciding": [1], "to_move": 0}
            view["players"] = [
                {"owed": 0},
                {"owed": 2, "sponsors": [], "variants": {"sponsors": 1}},
            ]
            view["action"] = {"card": "sponsors", "owner": 1, "side": 1, "outlook": {"money": 3}}
            mine, theirs = (
                assert_reads_well(wording.prompt(words, {**view, "seat": seat}, NAMES))
                for seat in (1, None)
            )
            assert mine != theirs
            assert "Ben" in theirs


def test_every_move_has_a_label_of_its_own(words):
    by_verb = {}
    for move in numbering_of(FULL).names:
        by_verb.setdefault(move.split()[0], []).append(move)
    assert len(by_verb) > 70
    labels = [str(wording.move_label(words, moves[0], names=NAMES)) for moves in by_verb.values()]
    assert len(set(labels)) == len(by_verb)
    for moves in by_verb.values():
        for move in moves[:: 1 + len(moves) // 30]:
            assert_reads_well(wording.move_label(words, move, names=NAMES))
            assert_reads_well(wording.turn_in_words(words, [move], NAMES))


def test_every_reason_has_a_sentence_of_its_own(words):
    said = set()
    for reason, (fields, _) in refusals.REASONS.items():
        samples = {**SAMPLES, "size": 4} if reason == "no-enclosure" else SAMPLES
        values = {field: samples.get(field, 2) for field in fields}
        said.add(assert_reads_well(wording.refusal(words, {"reason": reason, **values})))
    assert len(said) == len(refusals.REASONS)


def test_every_event_has_a_sentence(words):
    named = {
        "map": ["A"], "gain": ["x-tokens"], "waste": ["reputation"], "pay": ["money"],
        "build": FULL.buildings, "move-animal": ["aviary"], "task": names.TASKS, "tile": FULL.tiles,
        "partner-zoo": names.CONTINENTS, "university": UNIVERSITIES,
        "special-assignment": ["small", "large"], "action-card": FULL.action_cards,
        "use-tile": FULL.tiles, "take-back": names.TASKS, "claim": names.CONTINENTS,
        **dict.fromkeys(["cut-down", "enlarge", "lift", "put-back"], ("enclosure-2", "kiosk")),
    }  # fmt: skip
    for kind in (*events.KINDS, *tables.NOTES):
        for name in named.get(kind, ["build"]):
            event = {"kind": kind, "seat": 0, "source": 401, "name": name, "amount": 2}
            event |= {"other": 1} if "other" in events.KINDS.get(kind, "other") else {}
            for cards in ([402], [None, None]):
                for you in (None, 0, 1):
                    told = wording.sentence(words, {**event, "cards": cards}, NAMES, you)
                    assert assert_reads_well(told).endswith(".")


def test_every_source_has_a_name(words):
    assert len({assert_reads_well(wording.source(words, s)) for s in names.SOURCES}) == len(
        names.SOURCES
    )


def test_every_term_is_named_and_explained(words):
    assert {
        *names.ICONS, *names.ACTIONS, *UNIVERSITIES, *names.TASKS, *names.RULE_SETS,
        *FULL.buildings, *FULL.tiles, "multiplier", "venom", "constriction",
    } <= wording.terms(FULL)  # fmt: skip
    for term in wording.terms(FULL):
        assert_reads_well(wording.name(words, term))
        assert assert_reads_well(wording.explain(words, term)).endswith(".")


def test_every_action_card_says_what_it_does_at_any_strength(words):
    for card in FULL.action_cards.values():
        action = names.ACTIONS[card.action]
        for strength in range(-1, 11):
            for side in (1, 2):
                said = wording.action_rule(words, action, strength, side, variant=card.variant)
                assert_reads_well(said)


def test_every_alternative_action_card_has_an_addition_of_its_own(words):
    for side in (1, 2):
        for short in (False, True):
            said = {
                assert_reads_well(
                    wording.action_addition(
                        words, names.ACTIONS[card.action], card.variant, side, short=short
                    )
                )
                for card in FULL.alternative_cards
            }
            assert len(said) == len(FULL.alternative_cards) == 20


def test_a_base_game_has_no_term_of_the_expansion():
    assert wording.TERMS.isdisjoint(["sea-animal", "reef", "small-aquarium", "any-icon", "store"])
    assert "sea" not in wording.explain(Words("en"), "any-animal").lower()
    assert "Sea animal" in wording.explain(Words("en", FULL), "any-animal")


def test_every_icon_in_a_catalogue_is_in_the_sprite(words):
    entries = catalogue(words.language).values()
    sentences = [s for e in entries for s in ([e] if isinstance(e, str) else e.values())]
    used = {icon for sentence in sentences for icon in re.findall(r"\[([a-z0-9-]+)", sentence)}
    assert "money" in used
    assert used <= ICONS
