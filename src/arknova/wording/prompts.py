"""One sentence for each decision: to the seat that decides, and about it for the others."""

from collections.abc import Sequence
from typing import Final

from arknova.engine.model.names import ACTIONS, Json
from arknova.engine.rules.effects.ongoing import ExtraBuilding
from arknova.wording.actions import action_addition
from arknova.wording.catalogue import Words
from arknova.wording.names import a_building, action, card, player, source
from arknova.wording.text import Text, Value, listed, symbol, tell

# These say their cause themselves, or have several.
_WITHOUT_CAUSE: Final = frozenset(
    {
        "choose-action",
        "order-effects",
        "after-finishing",
        "end-turn",
        "hand-limit",
        "repeat-action",
        "end-income",
    }
)
_PLAIN_SOURCES: Final = frozenset({*ACTIONS, "turn", "set-up", "break", "building"})
_NUMBERS: Final = ("cards", "times", "left", "draw", "cells")
_TOGETHER: Final = ("opening-hand", "hand-limit", "keep-action-cards")


def prompt(words: Words, view: Json, names: Sequence[str] = ()) -> Text:
    """Say who decides what, and because of which card or bonus, to the seat whose view it is."""
    decision = view["decision"]
    if decision is None:
        return tell(words, "prompts.over")
    values = _values(words, decision, view, names)
    if view["seat"] in view["deciding"]:
        if decision["kind"] in _TOGETHER:
            values["count"] = view["players"][view["seat"]]["owed"]
        side = _side(words, view)
        variant = "finish" if _is_spent(words, view, side) else _variant(decision, side)
        sentence = tell(words, f"prompts.you.{variant}", **values)
    else:
        values["who"] = listed(words, [player(words, seat, names) for seat in view["deciding"]])
        values["count"] = len(view["deciding"])
        sentence = tell(words, f"prompts.others.{decision['kind']}", **values)
    if decision["kind"] in _WITHOUT_CAUSE or decision["source"] in _PLAIN_SOURCES:
        return sentence
    return tell(words, "prompts.because", cause=source(words, decision["source"]), what=sentence)


def _values(words: Words, decision: Json, view: Json, names: Sequence[str]) -> dict[str, Value]:
    values: dict[str, Value] = {
        field: value for field, value in decision.items() if isinstance(value, int)
    }
    values["count"] = next((decision[field] for field in _NUMBERS if field in decision), 1)
    if "action" in decision:
        values["action"] = action(words, decision["action"])
    if "icon" in decision:
        values["icon"] = symbol(words, decision["icon"])
    if decision["kind"] == "move-buildings":
        values["count"] = decision["most"] - len(decision.get("at", ()))
    if "card" in decision:
        values["card"] = card(words, decision["card"])
    if "building" in decision:
        values["building"] = a_building(words, decision["building"])
    if "buildings" in decision:
        buildings = [a_building(words, each) for each in decision["buildings"]]
        values["buildings"] = listed(words, buildings, "or")
    if "target" in decision:
        values["target"] = player(words, decision["target"], names)
    if decision["kind"] == "pilfered":
        values["thief"] = player(words, view["to_move"], names)
    if decision["kind"] == "draw-cards":
        values["then"] = tell(words, "prompts.then-discard") if decision["discard"] else Text()
        snap = "prompts.or-snap-two" if decision.get("snap_again") else "prompts.or-snap"
        values["snap"] = tell(words, snap) if decision["snap"] else Text()
    if decision["kind"] == "choose-sponsor":
        does = view["action"]["outlook"]
        gain = "x_tokens" if "x_tokens" in does else "money"
        values["instead"] = symbol(words, gain.replace("_", "-"), does[gain])
        values["addition"] = action_addition(words, *_action_card(view))
    return values


def _action_card(view: Json) -> tuple[str, int, int]:
    """The action under way, the variant of its card, and its side."""
    under_way = view["action"]
    variants = view["players"][under_way["owner"]].get("variants", {})
    return under_way["card"], variants.get(under_way["card"], 0), under_way["side"]


def _side(words: Words, view: Json) -> Json:
    if view["action"] is None:
        return {}
    card_name, variant, side = _action_card(view)
    return words.edition.action_card(ACTIONS.index(card_name), variant).side(side == 2).describe()


def _is_spent(words: Words, view: Json, side: Json) -> bool:
    """Whether the action can do no more, so that the player is asked only for a free move."""
    decision = view["decision"]
    match decision:
        case {"kind": "choose-animal", "left": 0}:
            return True
        case {"kind": "choose-building", "cells": 0}:
            sponsors = view["players"][view["seat"]]["sponsors"]
            repeats = not decision["extra_used"] and any(
                isinstance(ongoing, ExtraBuilding)
                for sponsor in words.edition.sponsors
                if sponsor.number in sponsors
                for ongoing in sponsor.ongoing
            )
            return not repeats and ("extra" not in side or "addition_used" in decision)
        case {"kind": "choose-sponsor", "played": True} if (
            "broke" in decision or not decision["side_2"]
        ):
            return "addition_used" in decision or "more_money" in side
    return False


def _variant(decision: Json, side: Json) -> str:
    """Some decisions read differently by the action card's `side`, or once it has been begun."""
    kind: str = decision["kind"]
    match decision:
        case {"kind": "draw-cards", "from_display": True}:
            return "draw-or-take-cards"
        case {"kind": "choose-building", "built": 0, "addition_used": True}:
            return "first-building"
        case {"kind": "choose-building", "cells": 0} if decision["built"]:
            has_extra = "extra" in side and "addition_used" not in decision
            return "extra-building" if has_extra else "repeat-building"
        case {"kind": "choose-building"} if decision["built"]:
            return "another-building"
        case {"kind": "choose-task"} if decision["tasks_done"]:
            if decision["strength"] > 1 or "lowering" in side:
                return "another-task"
            return "donation-or-card" if "instead_of_donation" in side else "last-donation"
        case {"kind": "choose-sponsor", "broke": True}:
            return "addition"
        case {"kind": "choose-sponsor", "played": True, "side_2": False}:
            return "addition"
        case {"kind": "choose-sponsor", "played": False, "addition_used": True} if (
            "plays_for_money" in side
        ):
            return "break-option"
        case {"kind": "choose-animal", "played": True}:
            return "another-animal"
        case {"kind": "choose-sponsor", "played": True}:
            return "another-sponsor"
        case {"kind": "choose-sponsor", "side_2": True}:
            return "choose-sponsors"
        case {"kind": "snapping", "may_refill": True}:
            return "snap-or-refill"
        case {"kind": "sponsor-for-money", "for_token": True}:
            return "sponsor-for-token"
        case {"kind": "pilfered", "by_conservation": True}:
            return "pilfered-conservation"
        case {"kind": "repeat-action", "x_action": True}:
            return "repeat-x-token"
    return kind
