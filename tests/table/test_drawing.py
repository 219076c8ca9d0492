"""What the parts of the table show."""

import pytest

from arknova import bots
from arknova.drawing.outlines import centre, outline
from arknova.engine.editions import BASE
from arknova.tables import Options, SeatPlan, Visitor
from arknova.web.table import Extras, draw_table, parts
from arknova.web.table.sites import site
from tests.table.games import open_table, play_until, the_end
from tests.table.reading import Drawn
from tests.table.situations import LEADER, NAMES, animal, building, sit_down, table


@pytest.fixture
def draw(tables, visitor):
    def draw(position, *moves, seat=0, language="en", **options):
        sight = tables.look(sit_down(tables, visitor, position, moves), visitor, seat)
        return Drawn(
            draw_table(sight, language, tables.log(sight), **{"live": True, **options}).html
        )

    return draw


def spaced(text):
    return " ".join(text.split())


def test_an_action_card_says_what_it_would_do_with_each_number_of_x_tokens(draw):
    actions = ["animals", "build", "cards", "association", "sponsors"]
    drawn = draw(table("sponsors", actions=actions, x_tokens=2))
    card = drawn.control("cards")
    ways = card.choices + drawn.control("cards+1").choices
    assert "draw 2, discard 1" in spaced(card.text)
    assert [(each["badge"], spaced(each["label"])) for each in ways[:3]] == [
        ("3", "draw 2, discard 1"),
        ("4", "draw 2"),
        ("5", "draw 3, discard 1 or snap"),
    ]


def test_the_action_under_way_shows_the_strength_that_it_was_given(draw):
    (card,) = draw(table("build", x_tokens=2, upgraded=["build"]), "build+2").of_class("in-use")
    assert "7 spaces in all" in spaced(card.text)


def test_a_borrowed_card_is_strengthened_by_the_borrowers_x_tokens(tables, visitor):
    position, moves = animal(485, LEADER, partner_zoos=["europe"], x_tokens=2)
    table_id = sit_down(tables, visitor, position, moves)
    while (sight := tables.look(table_id, visitor)).view["decision"]["kind"] != "borrow-action":
        tables.play(table_id, visitor, sight.version, sight.moves[:1])
    card = Drawn(draw_table(sight, "en", live=True).html).control("build+2")
    assert [each["badge"] for each in card.choices[:2]] == ["4", "5"]


@pytest.mark.parametrize(
    ("rules", "label"),
    [("published", "Take 10 money, break +5"), ("kurzregel", "Take 10 X-tokens, break +5")],
)
def test_the_break_alternative_says_what_it_brings(draw, rules, label):
    position = table("sponsors", upgraded=["sponsors"], on_board={"rules": rules})
    assert draw(position, "sponsors").control("break").text == label


def test_a_hand_card_shows_the_price_that_one_would_really_pay(draw):
    cheetah = draw(table("animals", hand=[401], partner_zoos=["africa"]))
    (tag,) = (each for each in cheetah.of_class("tag") if cheetah["hand"] in each.ancestors)
    assert tag.text == "14" and "ready" in tag.classes


def test_a_project_says_how_far_the_zoo_is_from_each_level(draw):
    position = table("cards", animals=[404, 405])
    position["players"].append({})
    position["supporters"] = {"103": [None, 1, None]}
    left, middle, right = (each["aria-label"] for each in draw(position).of_class("level")[:3])
    assert "You are 3 short" in left and "Supported by Ben" in middle and "meets it" in right


def test_the_break_track_adds_up_what_a_break_would_pay(draw):
    zoo = [building("kiosk", "a4"), building("pavilion", "a3")]
    (pay,) = draw(table("cards", appeal=20, buildings=zoo, map_bonuses=[2])).of_class("pay")
    assert spaced(pay.text) == f"It would pay you {17 + 1 + 5}"


def test_what_was_done_to_a_player_stands_out_in_the_log_and_the_prompt(draw):
    position, moves = animal(449, LEADER, then=["resolve venom-1", "end-turn"])
    position["players"][0]["buildings"] = [building("enclosure-2", "c4 c5")]
    drawn = draw(position, *moves, seat=1)
    (attack,) = drawn.of_class("to-me")
    assert "fresh" in drawn["turn-1-0"].classes and drawn["turn-1-0"] in attack.ancestors
    assert attack.text in drawn["prompt"].text


def test_a_table_that_is_not_live_has_no_controls_but_marks_hinted_things(draw):
    extras = Extras(hinted=["animals", "play 401", "place a1 a2"])
    drawn = draw(table("animals", hand=[401]), live=False, extras=extras)
    assert not drawn.moves and not drawn.having("data-do")
    marked = [
        each.attributes.get("data-card") or each["data-term"] for each in drawn.of_class("hinted")
    ]
    assert marked == ["action:animals", "401"] and len(drawn.of_class("suggested")) == 1


def test_each_column_of_the_score_sheet_adds_up(tables, visitor):
    table_id = open_table(tables, visitor, 1, seed=4)
    sight = play_until(tables, visitor, table_id, the_end)
    drawn, (sheet,) = Drawn(draw_table(sight, "en").html), sight.table.result.sheet
    rows = [each for each in drawn.elements if each.tag == "tr"]
    cells = {
        th.text: td
        for th in drawn.having("scope", "row")
        for td in drawn.elements
        if td.tag == "td" and td.ancestors[-1] is th.ancestors[-1]
    }
    listed = [
        each["aria-label"].split()
        for each in drawn.having("role", "img")
        if any(row is above for row in rows[1:] for above in each.ancestors)
    ]
    conservation = sum(int(amount) for amount, what in listed if what == "Conservation")
    appeal = sum(int(amount) for amount, what in listed if what == "Appeal")
    assert conservation > 0
    assert conservation + int(cells["Other conservation"].text) == sheet["conservation"]
    assert appeal + int(cells["Appeal before scoring"].text) == sheet["appeal"]
    assert int(cells["100-based total"].text) == sight.table.result.scores[0] + 100


@pytest.mark.parametrize(
    ("players", "turns"),
    [(2, 24), *(pytest.param(count, 200, marks=pytest.mark.slow) for count in (1, 2, 4))],
)
def test_a_part_depends_on_nothing_but_its_inputs(tables, visitor, monkeypatch, players, turns):
    first_drawn, reused = {}, []

    def draw_anyway(mark, draw):
        html = str(draw())
        reused.append(mark in first_drawn)
        assert first_drawn.setdefault(mark, html) == html
        return html

    monkeypatch.setattr(parts._DRAWN, "recall", draw_anyway)
    monkeypatch.setattr(parts._FRAGMENTS, "recall", draw_anyway)
    seats, bot = [SeatPlan(name) for name in NAMES[:players]], bots.make("easy")
    options = Options(maps=("4", "7", "2", "8")[:players])
    table_id = tables.create(visitor, seats, options, seed=5).id
    while (sight := tables.look(table_id, visitor)).moves and sight.table.turn < turns:
        tables.play(table_id, visitor, sight.version, [str(bot.choose(sight.game, sight.seat))])
        for each in (tables.look(table_id, visitor, 0), tables.look(table_id, Visitor())):
            draw_table(each, "en", tables.log(each, 2), live=True)
    assert sum(reused) > len(reused) / 2


@pytest.mark.parametrize("name", BASE.buildings)
def test_the_ghost_of_each_turning_lies_exactly_on_the_cells_of_its_move(name):
    moves = [str(move) for turning in BASE.buildings[name].rotations() for move in turning.moves]
    moves = [move for move in moves if move != "done"]
    plan = site(BASE, {"map": "0", "buildings": []}, moves, len, lambda move: False).plan
    assert len(plan["outlines"]) == len(BASE.buildings[name].rotations())
    assert len({(place["turn"], place["pivot"]) for place in plan["places"]}) == len(moves)
    for place in plan["places"][::7]:
        cells = tuple(place["move"].split()[1:])
        assert place["pivot"] in cells
        assert outline(cells, 2.5, origin=centre(place["pivot"])) == plan["outlines"][place["turn"]]
