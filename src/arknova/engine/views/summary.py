"""A few lines about a game for a programmer's console. They show nothing hidden."""

from __future__ import annotations

from arknova.engine.model.cards import Card
from arknova.engine.model.names import ACTIONS
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.flow.scoring import winners
from arknova.engine.rules.tracks import score


def _names(cards: list[Card | None]) -> str:
    return ", ".join(["-" if c is None else f"{c.number} {c.names['en']}" for c in cards]) or "none"


def _player(player: Player) -> list[str]:
    actions = [ACTIONS[a] + (" II" if player.upgraded >> a & 1 else "") for a in player.actions]
    return [
        f"Seat {player.seat}, map {'?' if player.map_offer else player.map.id}: "
        f"score {score(player)} (appeal {player.appeal}, conservation {player.conservation}), "
        f"money {player.money}, reputation {player.reputation}, X-tokens {player.x_tokens}, "
        f"hand {len(player.hand)}",
        f"  actions: {', '.join(actions)}",
        f"  buildings: {', '.join([one.type.name for one in player.buildings]) or 'none'}",
        f"  played: {_names([*player.animals, *player.sponsors])}",
    ]


def summary(state: State) -> str:
    if state.over:
        lines = [f"Over after turn {state.turn}, winning seats: {winners(state)}"]
    else:
        until_break = "" if state.options.solo else f", break in {state.break_in}"
        lines = [f"Turn {state.turn}{until_break}: seat {state.seat} decides {state.step().kind}"]
    if state.turn:
        lines.append(f"Display: {_names(state.display)}")
    lines.append(f"Projects: {_names([one.card for one in state.base_projects + state.projects])}")
    for player in state.players:
        lines += _player(player)
    return "\n".join(lines)
