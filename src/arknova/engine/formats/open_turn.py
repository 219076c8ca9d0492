"""The steps of a turn under way, as data.

A saved game is a position and the moves since. Only a game that was redealt in the middle of a
turn has no such past, and is saved in this way until its next turn begins.
"""

from __future__ import annotations

import json
import zlib
from typing import Any, Final, final

from arknova.engine.formats.reading import read_table
from arknova.engine.formats.writing import numbers
from arknova.engine.model.cards import Card, FinalScoringCard
from arknova.engine.model.counts import Count
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import fault
from arknova.engine.model.names import Json
from arknova.engine.model.record import SPELLINGS
from arknova.engine.model.state import State
from arknova.engine.model.step import Pending, Step, subclasses
from arknova.engine.rules import piles
from arknova.engine.rules.flow.loop import list_moves_anew
from arknova.engine.rules.flow.setup import BLANK_MAP

STATE_FIELDS: Final = (
    "turn", "last_turns", "active", "source", "stack_source", "in_break",
    "venom_discarded", "offer_open", "action", "strength", "action_side", "action_owner", "seat",
)  # fmt: skip


def _checksum(position: object, steps: Json) -> int:
    """The steps are not checked against the rules, so any damage to them has to show."""
    return zlib.crc32(json.dumps([position, steps], sort_keys=True).encode())


def write_open_turn(position: Json, state: State) -> Json:
    steps = _steps(state)
    return {**steps, "checksum": _checksum(position, steps)}


def _steps(state: State) -> Json:
    return {
        **{field: getattr(state, field) for field in STATE_FIELDS},
        "used": list(state.used),
        "used_in_action": list(state.used_in_action),
        "acted": state.acted,
        "money_bonus": state.money_bonus,
        "effect": None if state.effect is None else state.effect.describe(),
        "stack": [step.describe() for step in state.stack],
        "pending": [[one.effect.describe(), one.source] for one in state.pending],
        "after_finishing": [[one.effect.describe(), one.source] for one in state.after_finishing],
        "offer": numbers(state.offer),
        "players": [
            {
                "side_2": player.side_2,
                "owed": player.owed,
                "aside": numbers(player.aside),
                "map_offer": [offered.id for offered in player.map_offer],
                "map_aside": None if player.map_aside is None else player.map_aside.id,
                "camouflage": player.camouflage,
                "strength_bonus": player.strength_bonus,
                "draft_offer": [card.id for card in player.draft_offer],
                "drafted": [card.id for card in player.drafted],
            }
            for player in state.players
        ],
    }


@final
class Rebuilder:
    """Makes steps from their descriptions."""

    def __init__(self, edition: Edition) -> None:
        self.edition: Final = edition
        self.classes: Final = {**subclasses(Step), **subclasses(Count)}

    def rebuilt(self, field: str, value: Any) -> Any:
        if isinstance(value, dict):
            fields = {key: self.rebuilt(key, item) for key, item in value.items() if key != "kind"}
            return self.classes[value["kind"]](**fields)
        if isinstance(value, list):
            return tuple([self.rebuilt(field, item) for item in value])
        if field in SPELLINGS:
            return SPELLINGS[field].index(value)
        if field in ("building", "buildings"):
            return self.edition.buildings[value]
        return self.edition.cards[value] if field == "card" else value


def read_open_turn(position: Json, turn: Json) -> State:
    steps = {key: value for key, value in turn.items() if key != "checksum"}
    if turn["checksum"] != _checksum(position, steps):
        raise fault("open_turn", "checksum")
    # A position cannot say these of a table in set-up or after its last turn.
    players = [{**player, "map": player["map"] or BLANK_MAP} for player in position["players"]]
    offered = [name for extra in turn["players"] for name in extra["map_offer"]]
    state = read_table(
        {**position, "turn": 1, "last_turns": None, "players": players}, False, offered
    )
    for field in STATE_FIELDS:
        setattr(state, field, turn[field])
    # The first release knew one free move, and had a key for it.
    state.used = ("harbor",) if turn.get("harbor_used") else tuple(turn.get("used", ()))
    state.used_in_action = tuple(turn.get("used_in_action", ()))
    state.acted, state.money_bonus = turn.get("acted", False), turn.get("money_bonus", 0)
    edition = state.options.edition
    rebuilder = Rebuilder(edition)
    state.effect = rebuilder.rebuilt("effect", turn["effect"])
    state.stack = list(rebuilder.rebuilt("stack", turn["stack"]))
    state.pending = [Pending(e, source) for e, source in rebuilder.rebuilt("", turn["pending"])]
    state.after_finishing = tuple(
        [Pending(e, source) for e, source in rebuilder.rebuilt("", turn["after_finishing"])]
    )
    state.offer = _take_out(state, turn["offer"])
    for player, extra in zip(state.players, turn["players"], strict=True):
        player.side_2, player.owed = extra["side_2"], extra["owed"]
        player.aside = _take_out(state, extra["aside"])
        player.map_offer = tuple([edition.maps[name] for name in extra["map_offer"]])
        player.map_aside = edition.maps.get(extra["map_aside"])
        player.camouflage = extra.get("camouflage", 0)
        player.strength_bonus = extra.get("strength_bonus", 0)
        player.draft_offer = tuple([edition.action_cards[n] for n in extra.get("draft_offer", ())])
        player.drafted = tuple([edition.action_cards[name] for name in extra.get("drafted", ())])
    list_moves_anew(state)
    state.origin = None
    return state


def _take_out(state: State, taken: list[int]) -> tuple[Card, ...]:
    """Take cards from where a position lists them while they are on offer or put aside."""
    cards = [state.options.edition.cards[number] for number in taken]
    player, entries = state.players[state.active], piles.discard_entries(state)
    for card in cards:
        if isinstance(card, FinalScoringCard):
            state.final_deck = piles.without(state.final_deck, card)
            player.final_cards = piles.without(player.final_cards, card)
        elif card in player.hand:
            player.hand.remove(card)
    state.discard = None
    for entry in entries:
        if entry.card not in cards:
            piles.discard(state, entry.card, entry.seen_by)
    return tuple(cards)
