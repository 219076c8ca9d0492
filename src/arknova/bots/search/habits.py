"""Rules of thumb: which moves a search tries at all, and which one it expects to play."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import (
    Known,
    most_animals,
)
from arknova.bots.evaluation.worth import (
    PRICES,
    fixed_worth,
)
from arknova.bots.search.places import best_places
from arknova.bots.search.priorities import NEVER, free_move_priority, priority_of
from arknova.bots.search.ranking import Candidate, insert_by_priority
from arknova.engine.model.cards import Sponsor
from arknova.engine.model.moves import DONE, USE_ACTION, Move
from arknova.engine.model.names import (
    ANIMALS,
    APPEAL,
    ASSOCIATION,
    BUILD,
    MONEY,
    REPUTATION,
)
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.rules.actions import animals
from arknova.engine.rules.actions.build import PlaceOnTerrain, build_side
from arknova.engine.rules.actions.cards import CardsSide
from arknova.engine.rules.effects.association_work import Donation
from arknova.engine.rules.effects.building import PlaceBuilding, UniqueBuilding
from arknova.engine.rules.effects.choices import BuyAppeal, Trade
from arknova.engine.rules.effects.counts import AppealIncome
from arknova.engine.rules.effects.display import SharkAttack
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.hand import Digging, Glide, Pouch, SunBathing
from arknova.engine.rules.effects.interactive import Interactive
from arknova.engine.rules.effects.map_abilities import Rescue, Store
from arknova.engine.rules.effects.rebuilding import CutDown, PutBack
from arknova.engine.rules.effects.rewards import BonusTile, Upgrade, UpgradeOrWorker
from arknova.engine.rules.effects.sponsors import PersonSponsor, SponsorForMoney

# Their options differ little, or are ranked well enough for the first few to do.
NARROW_VERBS: Final = {
    "discard", "sell", "pouch", "dig", "keep", "house", "empty", "bonus", "mark", "store", "glide",
    "attack", "rescue", "exchange", "cut-down", "enlarge", "extend", "send-away", "claim",
}  # fmt: skip


def effect_rank(effect: Effect) -> int:
    """The usual order of pending effects: the lowest first."""
    if isinstance(effect, (Upgrade, UpgradeOrWorker)):
        return 0  # may lift the limit on reputation, and open cells
    if isinstance(effect, Interactive):
        return 1  # while the others are still ahead
    if isinstance(effect, Gain):
        return 2 if effect.resource != APPEAL else 7
    if isinstance(effect, (UniqueBuilding, BonusTile)):
        return 3
    if isinstance(effect, (SponsorForMoney, PersonSponsor, Donation, BuyAppeal, Trade, CutDown)):
        return 6  # with the money and cards from everything else
    if isinstance(effect, (SunBathing, Pouch, Digging, Glide, Store, Rescue, SharkAttack)):
        return 5  # with all cards drawn, and all reputation gained
    if isinstance(effect, Earn):
        return 9 if isinstance(effect.count, AppealIncome) else 8
    return 4


def usual_effect(state: State, player: Player, moves: list[Move]) -> Move:
    best, lowest = moves[0], 99
    for entry in state.pending or list(state.after_finishing):
        effect = entry.effect
        rank = effect_rank(effect)
        if isinstance(effect, Gain) and effect.resource == REPUTATION:
            rank = 4  # it waits only because an upgrade might still come
        elif isinstance(effect, Earn) and rank == 9 and player.money < 6:
            rank = 5  # in time to pay for a sponsor
        elif effect.after_finishing:
            # Cards are moved before a further action uses them.
            rank = 8 if effect.between_effects else 7
        if rank < lowest and entry.move() in moves:
            best, lowest = entry.move(), rank
    return best


def _x_tokens_pay(player: Player, move: Move, legal: list[Move], known: Known) -> bool:
    """Whether the last X-token of this move buys anything that one fewer would not."""
    action = move.value
    if not move.extra or not any(other is USE_ACTION[action][move.extra - 1] for other in legal):
        return True
    strength = player.strength(action) + player.strength_bonus + move.extra
    side, side_2 = player.side(action), player.on_side_2(action)
    if action == ANIMALS:
        more = most_animals(player, strength) > most_animals(player, strength - 1)
        return more or (side_2 and strength == animals.REPUTATION_FROM_STRENGTH)
    if action == ASSOCIATION:
        return strength <= 5 or (side_2 and player.free_workers() > 1 and strength >= 7)
    if isinstance(side, CardsSide):
        snaps = 2 <= strength <= 5 and side.snap[strength - 1] > side.snap[strength - 2]
        return strength == 5 or snaps or (move.extra == 1 and strength < 5)
    if action == BUILD:
        return strength <= 5 or (side_2 and move.extra <= 2)
    levels = strength + 1 if side_2 else strength
    total = 0
    for card in player.hand:
        if isinstance(card, Sponsor) and known[card.number]:
            level = card.level - player.perks.sponsor_level_discount
            total += level
            if level == levels or (side_2 and total == levels):
                return True
    return side_2 and move.extra == 1


def candidates(
    state: State, player: Player, legal: list[Move], known: Known, breadth: int
) -> list[Move]:
    """The moves worth trying, the likeliest first. With `breadth` 0, that one alone."""
    if len(legal) == 1:
        return legal
    step, verb = state.step(), legal[0].verb
    if verb == "resolve":
        return [usual_effect(state, player, legal)]
    if isinstance(step, PlaceOnTerrain):
        side = build_side(state)
        reward = 0.0 if side.for_terrain is None else fixed_worth(side.for_terrain)
        on_terrain = reward - PRICES[MONEY] * side.terrain_price
        return best_places(player, step.building, legal, known, max(1, breadth), on_terrain)
    if isinstance(step, (PlaceBuilding, UniqueBuilding, PutBack)):
        return best_places(player, step.building, legal, known, max(1, breadth))
    turns = clock.turns_left(state, player)
    ranked: list[Candidate] = []
    for move in legal:
        if move.verb == "action" and not _x_tokens_pay(player, move, legal, known):
            continue
        if not _is_free(player, move):
            priority = priority_of(state, player, step, move, known, turns)
        elif breadth:
            priority = free_move_priority(state, player, move, legal, known, turns)
        else:
            continue
        if priority != NEVER and (breadth or not ranked or priority > ranked[0].priority):
            insert_by_priority(ranked, Candidate(move, priority))
    if not ranked:
        return legal[:1]
    return _thinned(player, ranked, breadth) if breadth else [ranked[0].move]


def _is_free(player: Player, move: Move) -> bool:
    return any(free.verb == move.verb for free in player.perks.free_moves)


def _thinned(player: Player, ranked: list[Candidate], breadth: int) -> list[Move]:
    """Of moves on cards or cells, only the best few of each verb."""
    moves: list[Move] = []
    for candidate in ranked:
        move, verb = candidate.move, candidate.move.verb
        if verb == "action" or move is DONE:
            most = len(ranked)
        elif _is_free(player, move) or verb == "house" or verb == "empty" or verb == "dig":
            most = max(1, breadth - 1)
        elif verb in NARROW_VERBS or verb == "take" or verb == "snap":
            most = breadth
        elif verb == "building":
            most = 2 * breadth
        else:
            most = 9
        if len(moves) < most or sum(1 for other in moves if other.verb == verb) < most:
            moves.append(move)
    return moves
