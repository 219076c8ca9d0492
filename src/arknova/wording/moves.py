"""Labels for moves, and a whole turn in a line."""

from collections.abc import Iterable, Sequence
from typing import Final

from arknova.engine.model.cards import Animal, Project
from arknova.engine.model.grid import INDEX
from arknova.engine.model.names import ACTIONS, Json
from arknova.wording.actions import action_card_name
from arknova.wording.catalogue import Words
from arknova.wording.declarations import effects_by_label
from arknova.wording.effects import effect
from arknova.wording.glossary import name
from arknova.wording.names import a_building, action, card, map_name, player, source
from arknova.wording.text import (
    Keyword,
    Text,
    Value,
    capitalised,
    joined,
    symbol,
    tell,
    text,
)

_RESOURCES: Final = ("money", "appeal", "conservation", "reputation", "x-tokens")
# After any other verb, a number is a card.
_NUMBER_VERBS: Final = frozenset({"uncover", "target", "map", "extra-workers"})
_ACTION_VERBS: Final = frozenset({"x-token", "upgrade", "multiplier", "slot-1", "slot-5"})
# A turn in words leaves out where things went and in which order effects came.
_DETAILS: Final = frozenset(
    {"done", "end-turn", "resolve", "place", "house", "empty", "uncover", "extend", "put-back"}
)


def move_label(
    words: Words, move: object, view: Json | None = None, names: Sequence[str] = ()
) -> Text:
    """Say what a move, or its text, does. With the `view` it is made in, some say more."""
    verb, _, rest = str(move).partition(" ")
    if verb == "resolve":
        return _resolving(words, str(move), view)
    action_card, _, x_tokens = verb.partition("+")
    if action_card in ACTIONS:
        key = "moves.action-with-x" if x_tokens else "moves.action"
        return tell(words, key, action=action(words, action_card), x=x_tokens)
    if verb == "pay" and view is not None and "price" in (view["decision"] or ()):
        return tell(words, "moves.pay-price", price=view["decision"]["price"])
    if verb in ("uncover", "bonus") and view is not None and view["deciding"]:
        return _taking_a_bonus(words, verb, rest, view)
    return capitalised(
        tell(words, _key(verb, rest), **_move_values(words, verb, rest, names, view))
    )


def _key(verb: str, rest: str) -> str:
    return f"moves.trade.{rest}" if verb == "trade" else f"moves.{verb}"


def _move_values(
    words: Words, verb: str, rest: str, names: Sequence[str], view: Json | None = None
) -> dict[str, Value]:
    if rest.isdecimal() and verb not in _NUMBER_VERBS:
        return {"card": card(words, int(rest))}
    if verb in _ACTION_VERBS:
        return {"action": action(words, rest)}
    match verb:
        case "map":
            return {"map": map_name(words, rest)}
        case "building" | "extra-building" | "repeat-building":
            return {"building": a_building(words, rest), "name": name(words, rest, "building")}
        case "draft":
            return {"name": text(Keyword(action_card_name(words, rest)))}
        case "take-back" | "extra-shift":
            return {"task": name(words, rest, "task")}
        case "extra-workers":
            return {"count": int(rest)}
        case "choose":
            return {"effect": _labelled(words, rest)}
        case "copy":
            return _copied(words, rest, view)
        case "partner-zoo" | "claim":
            return {"name": name(words, rest)}
        case "university" | "tile":
            return {"name": name(words, rest, verb)}
        case "support":
            number, level = map(int, rest.split())
            project = words.edition.cards[number]
            assert isinstance(project, Project)
            return {
                "card": card(words, number),
                "level": words(f"names.level.{level}"),
                "points": project.levels[level].conservation,
            }
        case "uncover":
            return {"place": words(f"names.ordinal.{int(rest) + 1}")}
        case "target":
            return {"who": player(words, int(rest), names)}
    return {"cells": text(", ".join(rest.upper().split()))}


def _copied(words: Words, rest: str, view: Json | None) -> dict[str, Value]:
    number, index = map(int, rest.split())
    animal = words.edition.cards[number]
    assert isinstance(animal, Animal)
    peaceful = view is not None and (view["peaceful"] or len(view["players"]) == 1)
    abilities = animal.solo if peaceful and animal.solo else animal.abilities
    return {"effect": effect(words, abilities[index]), "card": card(words, number)}


def _taking_a_bonus(words: Words, verb: str, rest: str, view: Json) -> Text:
    zoo_map = words.edition.maps[view["players"][view["deciding"][0]]["map"]]
    if verb == "bonus":
        return tell(words, "moves.bonus-named", bonus=effect(words, zoo_map.bonuses[INDEX[rest]]))
    space = zoo_map.left_edge[int(rest)]
    key = "moves.uncover-income" if space.income else "moves.uncover-named"
    return tell(words, key, bonus=effect(words, space.bonus))


def _resolving(words: Words, move: str, view: Json | None) -> Text:
    for waiting in (*view["pending"], *view["after_finishing"]) if view else ():
        if waiting["move"] == move:
            return _caused(words, effect(words, waiting["effect"]), waiting["source"])
    _, label, *cause = move.split()
    named = _labelled(words, label)
    if not cause:
        return named
    return _caused(words, named, int(cause[0]) if cause[0].isdigit() else cause[0])


def _labelled(words: Words, label: str) -> Text:
    """Name an effect by its label in a move."""
    resource, _, amount = label.rpartition("-")
    if label in _RESOURCES:
        return text(name(words, label))
    if resource in _RESOURCES and amount.isdigit():
        return symbol(words, resource, amount)
    if label.startswith("borrow-action"):
        return effect(words, {"kind": "borrow-action"})
    declared = effects_by_label(words.edition).get(label)
    return tell(words, "moves.next-effect") if declared is None else effect(words, declared)


def _caused(words: Words, what: Text, cause: int | str) -> Text:
    return tell(words, "moves.resolve", effect=what, cause=source(words, cause))


def turn_in_words(words: Words, moves: Iterable[object], names: Sequence[str] = ()) -> Text:
    """Sum up moves in a line: "Build with 1 X-token: size 3 enclosure, kiosk"."""
    moves = [str(move) for move in moves]
    actions: list[tuple[Text, list[Text]]] = []
    for move in moves:
        verb, _, rest = move.partition(" ")
        if verb == "x-token" or verb.partition("+")[0] in ACTIONS:
            actions.append((move_label(words, move), []))
        elif verb not in _DETAILS:
            if not actions:
                actions.append((Text(), []))
            key = f"moves.brief.{verb}" if f"moves.brief.{verb}" in words else _key(verb, rest)
            step, steps = tell(words, key, **_move_values(words, verb, rest, names)), actions[-1][1]
            if step not in steps[-1:] or verb != "draw":
                steps.append(step)
    if not actions:
        return joined(", ", [move_label(words, move, names=names) for move in moves])
    return joined("; ", [joined(": ", [head, joined(", ", steps)]) for head, steps in actions])
