"""The facts from which each part of the table is drawn. While they stay, so does its drawing.

None stands for a part with something to choose on it, which is drawn every time.
"""

from collections.abc import Iterable

from arknova.engine.model.names import ACTIONS, Json
from arknova.web.table.decisions import TASK_VERBS, WORKER_VERBS
from arknova.web.table.scene import Scene

_PURSE = (
    "money", "x_tokens", "appeal", "conservation", "reputation", "workers", "workers_out", "hand",
    "hand_limit",
)  # fmt: skip
_ACTION_CARDS = ("actions", "upgraded", "tokens", "variants", "strengths")


def _only(values: Json, *keys: str) -> list[object]:
    return [values.get(key) for key in keys]


def _each(view: Json, *keys: str) -> list[object]:
    return [_only(player, *keys) for player in view["players"]]


def _prices(view: Json, cards: Iterable[int | None]) -> list[object]:
    return [view["cards"].get(str(number)) for number in cards]


def tracks(scene: Scene) -> object:
    if scene.controls.has_verb(("tile", "money", "hire", "upgrade")):
        return None
    return (
        _only(scene.view, "over", "solo", "break_in", "break_length", "in_break"),
        _only(scene.view, "bonus_tiles", "final_cards_chosen"),
        _only(scene.player, "income", "map"),
        _each(scene.view, "appeal", "conservation", "if_ended"),
        (scene.seat, scene.home, scene.view["turn"] > 0),
    )


def lane(scene: Scene, seat: int) -> object:
    player = scene.view["players"][seat]
    return (
        _only(player, "appeal", "conservation", "if_ended"),
        (seat, seat == scene.seat, scene.view["over"], scene.view["turn"] > 0),
    )


def milestones(scene: Scene) -> object:
    if scene.controls.has_verb(("tile", "money")):
        return None
    return _only(scene.view, "bonus_tiles", "final_cards_chosen"), scene.player["conservation"]


def zoo(scene: Scene, seat: int) -> object:
    player, controls = scene.view["players"][seat], scene.controls
    things = [*player["animals"], *(building["cells"][0] for building in player["buildings"])]
    chosen_from = controls.has_verb(
        ("place", "house", "uncover", "bonus", "extend", "claim")
    ) or controls.has_subject(things)
    if seat == scene.home and (
        chosen_from or scene.planner or scene.asking.kind == "move-buildings"
    ):
        return None
    return (
        _only(player, "map", "map_active", "map_bonuses", "buildings", "animals", "pouched"),
        _only(player, "partner_zoos", "universities", "workers", "workers_out"),
        player.get("continents_claimed"),
        repr(scene.residents(seat)),
        (seat == scene.seat, seat == scene.home, scene.seat is None or scene.home),
    )


def dock(scene: Scene, seat: int) -> object:
    view, home = scene.view, seat == scene.home
    player, action = view["players"][seat], view["action"]
    if home and (scene.controls.has_subject(ACTIONS) or scene.lender is not None):
        return None
    return (
        _only(player, *_PURSE, *_ACTION_CARDS),
        [outlooks[0] for outlooks in player["outlook"].values()],
        (action, scene.decision.get("kind") == "repeat-action")
        if action and action["owner"] == seat
        else None,
        home and _only(view, "break_in", "in_break", "solo"),
        view["turn"] > 0,
    )


def played(scene: Scene, seat: int) -> object:
    player, controls = scene.view["players"][seat], scene.controls
    cards = player["animals"] + player["sponsors"]
    if seat == scene.home and (
        controls.has_subject(cards) or controls.has_verb(player.get("kept_tiles", ()))
    ):
        return None
    return (
        _only(player, "icons", "animals", "sponsors", "pouched", "counters", "sponsor_worth"),
        _only(player, "map", "map_active", "kept_tiles", "camouflage", "rescued"),
        _only(player, "continents_claimed", "areas_covered", "slot_strengths"),
        (
            len(player.get("stored", ())),
            seat == scene.view["to_move"] and scene.view["free_moves_used"],
        ),
    )


def summary(scene: Scene, seat: int) -> object:
    player = scene.view["players"][seat]
    return (
        _only(
            player, *_PURSE, *_ACTION_CARDS, "icons", "known", "animals", "sponsors", "kept_tiles"
        ),
        (len(player["buildings"]), repr(scene.table.seats[seat])),
        (seat in scene.deciding, seat == scene.seat, scene.view["turn"] > 0),
    )


def minis(scene: Scene, seat: int) -> object:
    return _only(scene.view["players"][seat], *_ACTION_CARDS), seat


def display(scene: Scene) -> object:
    view, controls = scene.view, scene.controls
    asked = "display" in scene.asking.cards or controls.has_verb(("draw", "support", "tile"))
    if asked or controls.has_subject(view["display"]):
        return None
    return (
        _only(view, "display", "deck_size", "discard_size", "peaceful", "solo", "low_appeal"),
        _prices(view, view["display"]),
        _only(scene.player, "range", "upgraded", "reef"),
        _each(view, "reputation", "marks"),
        (view["bonus_tiles"].get("reputation"), scene.live),
    )


def association(scene: Scene) -> object:
    view = scene.view
    if scene.controls.has_verb((*TASK_VERBS, *WORKER_VERBS)):
        return None
    projects = [str(number) for number in view["base_projects"] + view["projects"]]
    return (
        _only(
            view, "partner_zoos", "universities", "donations", "donation_price", "donation_prices"
        ),
        _only(view, "base_projects", "projects", "project_limit", "supporters", "blocked"),
        [_only(player["progress"], *projects) for player in view["players"]],
        _each(view, "workers_out", "universities"),
        (scene.player["tasks"], scene.player["donation_cost"], scene.home),
    )


def project(scene: Scene, number: int) -> object:
    view, key = scene.view, str(number)
    if "support" in scene.asking.verbs or scene.controls.has_subject([number]):
        return None
    return (
        [player["progress"][key] for player in view["players"]],
        (view["supporters"].get(key), view["blocked"].get(key)),
        (number, number in view["base_projects"], scene.home),
    )


def hand(scene: Scene) -> object:
    player, controls = scene.player, scene.controls
    asked = "hand" in scene.asking.cards or controls.has_verb(("support",)) or controls.free_moves
    if asked or controls.has_subject(player["hand"] + player["final_cards"]):
        return None
    return (
        _only(player, "hand", "hand_limit", "final_cards", "final_worth", "stored", "reef"),
        _prices(scene.view, player["hand"]),
        (
            scene.face_rules,
            list(scene.staged),
            scene.seat,
            scene.home,
            scene.live,
            scene.view["turn"] > 0,
        ),
    )


def menu(scene: Scene) -> object:
    sight, table, extras = scene.sight, scene.table, scene.extras
    return (
        (table.id, table.over, table.deal, repr((table.seats, table.options)), scene.setup),
        (scene.live, scene.seat, sight.mine, sight.idle, sight.can_take_back, scene.helped),
        (scene.home, extras.here, str(extras.menu)),
    )
