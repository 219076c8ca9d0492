"""What the rules would make of a zoo's cards and actions now, for whoever draws the table."""

from __future__ import annotations

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.cards import Animal, Card, Project, Sponsor
from arknova.engine.model.names import (
    ACTIONS,
    ANIMALS,
    ASSOCIATION,
    MONEY,
    SPONSORS,
    TASKS,
    Json,
    spell_source,
)
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.rules import piles
from arknova.engine.rules.actions import animals, association, projects
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.sponsors import level_of, sponsor_refusal
from arknova.engine.rules.flow.breaks import incomes
from arknova.engine.rules.tracks import RANGE


def action_outlook(state: State, player: Player, side: ActionSide, strength: int) -> Json:
    return {"strength": strength, **(side.outlook(state, player, strength) if strength > 0 else {})}


def actions_outlook(state: State, player: Player, owner: Player) -> Json:
    """For each action card of `owner`, what it would do with 0, 1, ... of `player`'s X-tokens."""
    return {
        name: [
            action_outlook(state, player, owner.side(action), owner.strength(action) + spent)
            for spent in range(player.x_tokens + 1)
        ]
        for action, name in enumerate(ACTIONS)
    }


def tasks_outlook(player: Player) -> Json:
    return {
        name: {
            "strength": association.strength_of(player, task),
            "workers": association.workers_for(player, task),
            "refusal": _described(association.worker_refusal(player, task)),
        }
        for task, name in enumerate(TASKS)
    }


def _described(refusal: Refusal | None) -> Json | None:
    return None if refusal is None else refusal.describe()


def card_outlook(state: State, player: Player, card: Card) -> Json:
    """Its price, and all that keeps it from being played, the action's strength aside."""
    folder = piles.folder_of(state, card.number)
    outlook: Json = {"price": folder}
    if isinstance(card, Animal):
        action = ANIMALS
        outlook["price"] = animals.price(player, card, folder)
        found = [
            animals.zoo_refusal(state, player, card),
            animals.home_refusal(player, card),
            animals.money_refusal(player, card, folder),
        ]
    elif isinstance(card, Sponsor):
        action = SPONSORS
        outlook["level"] = level_of(player, card)
        found = [sponsor_refusal(state, player, card, folder)]
    else:
        assert isinstance(card, Project)
        action = ASSOCIATION
        levels = [projects.level_refusal(state, player, card, level) for level in range(3)]
        found = [None if None in levels else levels[2]]
        if folder > player.money:
            found.append(Refusal("money", folder - player.money))
    if folder > RANGE[player.reputation]:
        found.insert(0, Refusal("out-of-range", folder))
    if folder and not player.on_side_2(action):
        found.insert(0, Refusal("side-2", ACTIONS[action]))
    outlook["refusals"] = [refusal.describe() for refusal in found if refusal is not None]
    return outlook


def progress(state: State, player: Player, project: Project) -> Json:
    below = projects.in_play(state, project.number) in state.base_projects
    count = projects.reached(state, player, project, below)
    return {
        "count": None if project.count is None else count,
        "met": [projects.need_refusal(player, project, level, count) is None for level in range(3)],
        "refusals": [
            _described(projects.level_refusal(state, player, project, level)) for level in range(3)
        ],
    }


def income_outlook(state: State, player: Player) -> list[Json]:
    found: list[Json] = []
    for entry in incomes(player):
        effect = entry.effect
        income: Json = {"source": spell_source(entry.source), "effect": effect.describe()}
        if isinstance(effect, Earn) and effect.resource == MONEY:
            income["money"] = effect.count.of(state, player)
        elif isinstance(effect, Gain) and effect.resource == MONEY:
            income["money"] = effect.amount
        found.append(income)
    return found
