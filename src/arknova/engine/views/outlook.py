"""What the rules would make of a zoo's cards and actions now, for whoever draws the table."""

from __future__ import annotations

from typing import cast

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.cards import Animal, Card, Project, Sponsor
from arknova.engine.model.names import (
    ACTIONS,
    ANIMALS,
    APPEAL,
    ASSOCIATION,
    CONSERVATION,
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
from arknova.engine.rules.actions import animals, association, playable, projects
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.map_abilities import AreaIncome
from arknova.engine.rules.effects.sponsors import level_of, sponsor_refusal
from arknova.engine.rules.effects.together import FinalCard
from arknova.engine.rules.flow.breaks import incomes
from arknova.engine.rules.flow.scoring import final_card_worth, sponsor_scoring, total_of
from arknova.engine.rules.tracks import MOST_APPEAL, MOST_CONSERVATION, RANGE, target_number


def action_outlook(state: State, player: Player, side: ActionSide, strength: int) -> Json:
    return {"strength": strength, **(side.outlook(state, player, strength) if strength > 0 else {})}


def actions_outlook(state: State, player: Player, owner: Player) -> Json:
    """For each action card of `owner`, what it would do with 0, 1, ... of `player`'s X-tokens."""
    return {
        name: [
            action_outlook(
                state,
                player,
                owner.side(action),
                owner.strength(action) + player.strength_bonus + spent,
            )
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


def _first_animal(state: State, player: Player) -> tuple[int, int]:
    """The discount and the ignored conditions that the action card gives the next animal."""
    if state.strength and state.action == ANIMALS and player.seat == state.active:
        step = state.stack[-1]
        if not isinstance(step, animals.ChooseAnimal):
            return 0, 0
        return step.discount(state), step.alone(state)
    side = cast(animals.AnimalsSide, player.side(ANIMALS))
    return side.first_discount, side.ignored_alone


def donation_outlook(state: State, player: Player) -> int:
    in_action = state.strength > 0 and state.action == ASSOCIATION and player.seat == state.active
    side = state.side() if in_action else player.side(ASSOCIATION)
    return cast(association.AssociationSide, side).donation_cost(state, player)


def if_ended(state: State, player: Player, sees_final: bool) -> Json:
    """The tracks after a final scoring now, with the final scoring cards if they may be seen."""
    appeal, conservation = player.appeal, player.conservation
    if not state.over:
        entries = sponsor_scoring(state, player)
        worths = sorted([final_card_worth(state, player, card) for card in player.final_cards])
        if len(worths) > 1 and (not state.final_cards_chosen or _owes_final_card(state, player)):
            worths = worths[1:]
        conservation += total_of(entries, CONSERVATION) + (sum(worths) if sees_final else 0)
        appeal = min(appeal + total_of(entries, APPEAL), MOST_APPEAL)
        conservation = min(conservation, MOST_CONSERVATION)
    score = appeal - target_number(conservation)
    return {"score": score, "appeal": appeal, "conservation": conservation}


def _owes_final_card(state: State, player: Player) -> bool:
    return player.owed > 0 and isinstance(state.step(), FinalCard)


def card_outlook(state: State, player: Player, card: Card) -> Json:
    """Its price, and all that keeps it from being played, the action's strength aside."""
    folder = piles.folder_of(state, card.number)
    outlook: Json = {"price": folder}
    if isinstance(card, Animal):
        action = ANIMALS
        discount, alone = _first_animal(state, player)
        outlook["price"] = playable.price(player, card, folder, discount)
        found = [
            playable.zoo_refusal(state, player, card, alone),
            playable.home_refusal(player, card),
            playable.money_refusal(player, card, folder, discount),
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
        paying = effect.effect if isinstance(effect, AreaIncome) else effect
        income: Json = {"source": spell_source(entry.source), "effect": effect.describe()}
        if isinstance(paying, Earn) and paying.resource == MONEY:
            income["money"] = paying.count.of(state, player)
        elif isinstance(paying, Gain) and paying.resource == MONEY:
            income["money"] = paying.amount
        found.append(income)
    return found
