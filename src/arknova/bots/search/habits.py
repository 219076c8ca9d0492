"""Rules of thumb: which moves a search tries at all, and which one it expects to play."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import Known, card_prospect, most_animals
from arknova.bots.evaluation.valuation import upgrade_price
from arknova.bots.evaluation.worth import fixed_worth, worth_of_playing
from arknova.bots.search.places import best_places
from arknova.engine.model.buildings import KIOSK, PAVILION
from arknova.engine.model.cards import Animal, FinalScoringCard, Project, Sponsor
from arknova.engine.model.moves import DONE, END_TURN, Move
from arknova.engine.model.names import ANIMALS, APPEAL, ASSOCIATION, BUILD, CARDS, REPUTATION
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import housing
from arknova.engine.rules.actions import animals, association
from arknova.engine.rules.actions.animals import HouseAnimal
from arknova.engine.rules.effects.building import FreeBuilding, PlaceBuilding, UniqueBuilding
from arknova.engine.rules.effects.counts import AppealIncome
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.hand import Digging, Pouch, SunBathing
from arknova.engine.rules.effects.interactive import Interactive
from arknova.engine.rules.effects.rewards import BonusTile, Upgrade, UpgradeOrWorker
from arknova.engine.rules.effects.sponsors import SponsorForMoney
from arknova.engine.rules.flow.scoring import final_card_worth

NEVER: Final = -100.0
BLANK_CARD: Final = 0.8
FIXED_PRIORITIES: Final = {
    "reputation": 1.5, "university": 3.5, "donate": 1.0, "break": 1.5, "hire": 6.5, "money": 1.4,
    "refill": -0.1, "flock": 1.0, "pay": 0.0, "give-card": 0.1, "move": 0.5, "small": 0.1,
    "x-token": -0.5, "slot-5": 0.5, "slot-1": -0.1,
}  # fmt: skip
# Their options differ little, or are ranked well enough for the first few to do.
NARROW_VERBS: Final = ("discard", "sell", "pouch", "dig", "keep", "house", "empty", "bonus")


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
    if isinstance(effect, SponsorForMoney):
        return 6  # with the money and cards from everything else
    if isinstance(effect, (SunBathing, Pouch, Digging)):
        return 5  # with all cards drawn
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


def _worth_in_hand(state: State, player: Player, number: int, known: Known, turns: float) -> float:
    card = state.options.edition.cards[number]
    if isinstance(card, FinalScoringCard):
        return float(final_card_worth(state, player, card))
    if not known[number]:
        return BLANK_CARD
    worth = card_prospect(state, player, card, known, turns).worth
    if isinstance(card, Animal) and housing.has_home(player, card):
        worth += 0.6
    return worth


def _building_priority(state: State, player: Player, step: Step, move: Move, known: Known) -> float:
    building = state.options.edition.buildable_by_index[move.value]
    if isinstance(step, FreeBuilding):
        return 2.0 if building is PAVILION else 1.0
    if building is PAVILION or building is KIOSK:
        return 0.4 if player.money > 8 else -0.1
    priority = -0.3 * building.size
    for card in player.hand:
        if isinstance(card, Animal) and known[card.number] and not housing.has_home(player, card):
            if card.special is building:
                priority = max(priority, 0.9 if building.size == 3 else 0.2)
            elif 0 < card.size <= building.holds:
                priority = max(priority, 1.5 + 0.1 * card.size - 0.8 * (building.holds - card.size))
    return priority


def _support_priority(state: State, move: Move) -> float:
    project = state.options.edition.cards[move.value]
    assert isinstance(project, Project)
    return 3.0 * project.levels[move.extra].conservation - (6.0 if project.releases >= 0 else 0.0)


def _x_tokens_pay(player: Player, move: Move, legal: list[Move], known: Known) -> bool:
    """Whether the last X-token of this move buys anything that one fewer would not."""
    action = move.value
    if not move.extra or not any(
        [m.verb == "action" and m.value == action and m.extra == move.extra - 1 for m in legal]
    ):
        return True
    strength, side_2 = player.strength(action) + move.extra, player.on_side_2(action)
    if action == ANIMALS:
        more = most_animals(player, strength) > most_animals(player, strength - 1)
        return more or (side_2 and strength == animals.REPUTATION_FROM_STRENGTH)
    if action == ASSOCIATION:
        return strength <= 5 or (side_2 and player.free_workers() > 1 and strength >= 7)
    if action == CARDS:
        return strength == 5 or (side_2 and strength == 3) or (move.extra == 1 and strength < 5)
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


def _priority(
    state: State, player: Player, step: Step, move: Move, known: Known, turns: float
) -> float:
    """Above 0 for a move that is better than stopping."""
    verb = move.verb
    if verb == "action":
        bonus = 1.0 if move.value in (ANIMALS, ASSOCIATION) else 0.0
        return bonus + 0.4 * player.strength(move.value) - 0.5 * move.extra
    if verb == "building":
        return _building_priority(state, player, step, move, known)
    if verb == "play":
        if not known[move.value]:
            return NEVER
        return worth_of_playing(state, player, state.options.edition.cards[move.value], turns)
    if verb == "take" or verb == "snap" or verb == "keep":
        return _worth_in_hand(state, player, move.value, known, turns) + (
            0.3 if verb == "snap" else 0.0
        )
    if verb == "draw":
        return 1.2
    if verb == "discard":
        return -_worth_in_hand(state, player, move.value, known, turns)
    if verb == "sell" or verb == "pouch" or verb == "harbor":
        gain = 2.0 if verb == "pouch" else 1.0 if verb == "sell" else 0.8
        return gain - _worth_in_hand(state, player, move.value, known, turns)
    if verb == "dig":
        if state.options.edition.cards[move.value] not in player.hand:
            return NEVER
        return BLANK_CARD - _worth_in_hand(state, player, move.value, known, turns)
    if verb == "house" and isinstance(step, HouseAnimal):
        home = housing.building_at(player, move.value)
        spare = 0 if home.type.spaces else housing.capacity(player, home)
        return 0.5 - 0.5 * spare - 0.1 * (home.rock + home.water)
    if verb == "support":
        in_hand = state.options.edition.cards[move.value] in player.hand
        return NEVER if in_hand and not known[move.value] else _support_priority(state, move)
    if verb == "partner-zoo":
        wanted = [c for c in player.hand if isinstance(c, Animal) and c.continent == move.value]
        return 3.0 + 0.6 * len([card for card in wanted if known[card.number]])
    if verb == "uncover":
        space = player.map.left_edge[move.value]
        return fixed_worth(space.bonus) * (1.0 + turns / 6.0 if space.income else 1.0)
    if verb == "release":
        animal = state.options.edition.cards[move.value]
        return -float(animal.appeal) if isinstance(animal, Animal) else 0.0
    if verb == "upgrade":
        return upgrade_price(move.value)
    if verb == "tile" and isinstance(step, BonusTile):
        return max([fixed_worth(t.effect) for t in step.tiles(state) if t.move is move])
    if verb == "bonus":
        return fixed_worth(player.map.bonuses[move.value])
    if verb == "multiplier":
        return float(player.strength(move.value))
    if verb == "donate":
        return 3.0 - 0.28 * association.donation_price(state)
    return FIXED_PRIORITIES.get(verb, 0.0)


def _could_use_sale(state: State, player: Player, known: Known) -> bool:
    for card in player.hand:
        missing = animals.price(player, card, 0) - player.money if isinstance(card, Animal) else 0
        if known[card.number] and 0 < missing <= 3:
            return True
    return False


def candidates(
    state: State, player: Player, legal: list[Move], known: Known, breadth: int
) -> list[Move]:
    """The moves worth trying, the likeliest first. With `breadth` 0, that one alone."""
    if len(legal) == 1:
        return legal
    step, verb = state.step(), legal[0].verb
    if verb == "resolve":
        return [usual_effect(state, player, legal)]
    if isinstance(step, (PlaceBuilding, UniqueBuilding)):
        return best_places(player, step.building, legal, known, max(1, breadth))
    turns = clock.turns_left(state, player)
    may_sell = legal[0] is END_TURN or (breadth > 0 and _could_use_sale(state, player, known))
    moves: list[Move] = []
    priorities: list[float] = []
    for move in legal:
        if move.verb == "harbor" and not may_sell:
            continue
        if move.verb == "action" and not _x_tokens_pay(player, move, legal, known):
            continue
        priority = _priority(state, player, step, move, known, turns)
        if priority == NEVER:
            continue
        if move.verb == "harbor":
            priority = min(priority, 0.0) - 1.0
        index = len(moves)
        while index and priorities[index - 1] < priority:
            index -= 1
        moves.insert(index, move)
        priorities.insert(index, priority)
    if not breadth or not moves:
        return moves[:1] or legal[:1]
    return _thinned(moves, breadth)


def _thinned(ranked: list[Move], breadth: int) -> list[Move]:
    """Of moves on cards or cells, only the best few of each verb."""
    moves: list[Move] = []
    for move in ranked:
        verb = move.verb
        if verb == "harbor" or verb == "house" or verb == "empty" or verb == "dig":
            most = max(1, breadth - 1)
        elif verb in NARROW_VERBS or verb == "take" or verb == "snap":
            most = breadth
        elif verb == "building":
            most = 2 * breadth
        else:
            most = 9
        if (
            move is DONE
            or len([other for other in moves if other.verb == verb]) < most
            or verb == "action"
        ):
            moves.append(move)
    return moves
