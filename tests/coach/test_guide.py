import re

import pytest

from arknova import Game, coach
from arknova.engine.editions import BASE
from arknova.engine.model.step import decision_kinds
from arknova.web.coach.lessons import END, LESSONS, Moment, is_plain_gain, lessons_at
from arknova.wording import Words
from tests.coach.kit import last_solo_turn

# The rules that someone must know to understand a suggestion with such a move.
RULES = {
    "action": ["action-row"],
    "x-token": ["action-row", "x-token-action", "x-tokens"],
    "place": ["placing", "placement-bonus"],
    "house": ["housing"],
    "play": ["zoo-cards", "card-face"],
    "discard": ["zoo-cards", "card-face"],
    "partner-zoo": ["partner-zoo"],
    "university": ["university"],
    "reputation": ["reputation"],
    "support": ["projects", "icons", "levels", "support", "workers"],
    "release": ["release"],
    "uncover": ["left-edge"],
    "donate": ["donation"],
    "break": ["sponsor-money", "break"],
    "snap": ["snap", "display"],
    "take": ["display"],
    "upgrade": ["upgrade"],
    "hire": ["workers"],
    "tile": ["bonus-tile"],
    "multiplier": ["multiplier"],
    "resolve": ["order"],
    "end-turn": ["end-turn"],
    "sell": ["ability"],
    "pouch": ["ability"],
    "dig": ["ability"],
    "keep": ["ability"],
}
# A suggestion names these only when they are the very decision.
DETAILS = ("place", "house", "uncover", "resolve", "end-turn")


def rules_for(move, view):
    verb, _, subject = move.partition(" ")
    action, _, x_tokens = verb.partition("+")
    zoo = view["players"][0]
    if action in zoo["actions"]:
        side = 2 if action in zoo["upgraded"] else 1
        return ["action-row", f"{action}-{side}", *["x-tokens"] * bool(x_tokens)]
    rules = list(RULES.get(verb, ()))
    if verb == "building":
        rules.append(
            "houses" if subject in ("aviary", "reptile-house") else re.sub(r"-\d", "s", subject)
        )
    if verb == "support":
        project = BASE.cards[int(subject.split()[0])]
        rules += ["project-card"] * (project.number in zoo["hand"])
        rules += ["release"] * (project.releases >= 0) + ["breeding"] * (project.breeds >= 0)
    if verb == "play":
        rules.append("conditions" if int(subject) > 400 else "sponsor-effects")
    return rules


def tap_through(game):
    """Follow every suggestion, reading only what the page insists on, and return what was read."""
    read = []
    while not game.over:
        view, legal = game.view(0), [str(move) for move in game.moves()]
        hint = coach.hints(game, count=1, positions=0)[0]
        plan = (*hint.moves, *hint.then)
        lessons = lessons_at(Moment(view, legal, plan, list(filter(is_plain_gain, hint.reasons))))
        new = [(lesson.name, needed) for lesson, needed in lessons if lesson.name not in read]
        read += [name for name, needed in new if needed] or [name for name, _ in new[:1]]
        for move in (plan[0], *(move for move in plan if move.split()[0] not in DETAILS)):
            assert set(rules_for(move, view)) <= set(read), (game.turn, move)
        game.play(plan[0])
    return read


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 26))]
)
def test_each_rule_comes_before_the_first_suggestion_that_needs_it(seed):
    read = tap_through(Game.new(1, seed))
    assert {"card-face", "support", "release", "project-card", "final-cards"} <= set(read)


def test_a_release_from_the_hand_is_taught_on_the_spot():
    project = next(card for card in BASE.zoo_cards if getattr(card, "releases", -1) >= 0)
    view = Game.from_position({"players": [{"hand": [project.number]}]}).view(0)
    plan = ("association", f"support {project.number} 2")
    needed = {lesson.name for lesson, needed in lessons_at(Moment(view, plan[:1], plan)) if needed}
    assert {"project-card", "release", "support"} <= needed


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_lesson_has_two_sentences(language):
    for lesson in (*LESSONS, END):
        assert Words(language)(f"guide.lesson.{lesson.name}.title")
        text = Words(language)(f"guide.lesson.{lesson.name}.text")
        assert len(re.findall(r"\.(?: |$)", text)) == 2, lesson.name


def test_every_decision_of_a_solo_game_has_a_lesson():
    # These need another map or a rival, or are explained with their action or their move.
    others = {"choose-map", "draft-map", "borrow-action", "pilfering", "pilfering-second"}
    others |= {"hypnosis", "pilfered", "draw-cards", "choose-sponsor", "snapping"}
    view = Game.from_position({**last_solo_turn(), "turn": 2}).view(0)
    for kind in set(decision_kinds(BASE.decisions)) - others:
        now = Moment({**view, "decision": {"kind": kind}}, (), ())
        assert any(lesson.needed(now) for lesson in LESSONS), kind


@pytest.mark.parametrize("turns", [2, pytest.param(27, marks=pytest.mark.slow)])
def test_the_guide_has_a_playable_suggestion_at_every_decision(tables, client, turns):
    table = client.post("/new/guided").headers["location"].split("/")[-1]
    page, lessons = client.get(f"/tables/{table}"), set()
    while (sight := tables.look(table, client.visitor)).moves and sight.table.turn <= turns:
        assert "Suggestion:" in page.text
        lessons |= set(re.findall(r'data-lesson="([^"]+)"', page.text))
        page = client.post(f"/tables/{table}/hint/step", json={"version": sight.version})
        assert page.status_code == 200
    assert {"goal", "opening-hand", "action-row", "end-turn", "projects"} <= lessons
    assert sight.table.over == ('data-lesson="end"' in page.text) == (turns == 27)
