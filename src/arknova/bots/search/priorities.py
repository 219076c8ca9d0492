"""How promising a move looks before it is tried."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation.holdings import CONTINENT_MARKER, action_card_worth, claims_marker
from arknova.bots.evaluation.prospects import (
    Known,
    card_prospect,
    free_aquarium_spaces,
)
from arknova.bots.evaluation.valuation import upgrade_price
from arknova.bots.evaluation.worth import (
    card_worth,
    fixed_worth,
    tile_worth,
    worth_of_playing,
)
from arknova.engine.model.buildings import KIOSK, PAVILION
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, icons_on
from arknova.engine.model.moves import END_TURN, SELL_X_TOKEN, Move
from arknova.engine.model.names import (
    ANIMALS,
    ASSOCIATION,
    PROJECT_TASK,
    SEA_ANIMAL,
)
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Step
from arknova.engine.rules import housing, piles
from arknova.engine.rules.actions import playable
from arknova.engine.rules.actions.animals import HouseAnimal
from arknova.engine.rules.actions.association import ChooseTask
from arknova.engine.rules.actions.choosing import ChooseAction
from arknova.engine.rules.effects.association_work import donation_cost
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.choices import OneOf
from arknova.engine.rules.effects.hand import Glide
from arknova.engine.rules.effects.sea_animals import abilities_of
from arknova.engine.rules.flow.scoring import final_card_worth

NEVER: Final = -100.0
BLANK_CARD: Final = 0.8
FIXED_PRIORITIES: Final = {
    "reputation": 1.5, "university": 3.5, "donate": 1.0, "break": 1.5, "hire": 6.5, "money": 1.4,
    "refill": -0.1, "flock": 1.0, "pay": 0.0, "give-card": 0.1, "move": 0.5, "small": 0.1,
    "x-token": -0.5, "slot-5": 0.5, "slot-1": -0.1, "done": 0.0, "end-turn": 0.0,
    "search": 1.0, "hunt": 1.0, "dive": 1.0, "appeal": 1.0, "take-card": 0.9, "no-task": 0.5,
    "alone": 0.1, "lift": NEVER,
}  # fmt: skip
CARD_VERBS: Final = (
    "copy", "send-away", "mark", "store", "exchange", "discard-to-play", "glide", "attack",
    "rescue",
)  # fmt: skip
# Free moves that pay off only with the right action, which habit may not pick.
PREPARING: Final = ("retrieve", "strengthen", "extra-shift")


def worth_in_hand(state: State, player: Player, number: int, known: Known, turns: float) -> float:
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
            elif card.aquarium and building.aquarium:
                if card.spaces <= building.spaces + free_aquarium_spaces(player):
                    priority = max(priority, 1.6)
            elif card.standard and card.size <= building.holds:
                priority = max(priority, 1.5 + 0.1 * card.size - 0.8 * (building.holds - card.size))
    return priority


def _support_priority(state: State, move: Move) -> float:
    project = state.options.edition.cards[move.value]
    assert isinstance(project, Project)
    return 3.0 * project.levels[move.extra].conservation - (6.0 if project.releases >= 0 else 0.0)


def priority_of(
    state: State, player: Player, step: Step, move: Move, known: Known, turns: float
) -> float:
    """Above 0 for a move that is better than stopping."""
    verb = move.verb
    if verb == "action":
        bonus = 1.0 if move.value in (ANIMALS, ASSOCIATION) else 0.0
        return bonus + 0.4 * player.strength(move.value) - 0.5 * move.extra
    if verb == "building" or verb == "repeat-building":
        return _building_priority(state, player, step, move, known)
    if verb == "play":
        if not known[move.value]:
            return NEVER
        return worth_of_playing(state, player, state.options.edition.cards[move.value], turns)
    if verb == "take" or verb == "snap" or verb == "keep":
        return worth_in_hand(state, player, move.value, known, turns) + (
            0.3 if verb == "snap" else 0.0
        )
    if verb == "draw":
        return 1.2
    if verb == "discard":
        return -worth_in_hand(state, player, move.value, known, turns)
    if verb == "sell" or verb == "pouch":
        gain = 2.0 if verb == "pouch" else 1.0
        return gain - worth_in_hand(state, player, move.value, known, turns)
    if verb == "dig":
        if state.options.edition.cards[move.value] not in player.hand:
            return NEVER
        return BLANK_CARD - worth_in_hand(state, player, move.value, known, turns)
    if verb == "house" and isinstance(step, HouseAnimal):
        home = housing.building_at(player, move.value)
        spare = 0 if home.type.spaces else housing.capacity(player, home)
        marker = CONTINENT_MARKER if claims_marker(player, step.card, home.cells) else 0.0
        return 0.5 - 0.5 * spare - 0.1 * (home.rock + home.water) + marker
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
    if verb == "tile":
        tile = state.options.edition.tiles[move.text.partition(" ")[2]]
        return fixed_worth(tile.effect) + tile_worth(tile)
    if verb == "bonus":
        return fixed_worth(player.map.bonuses[move.value])
    if verb == "multiplier":
        return float(player.strength(move.value))
    if verb == "donate":
        return 3.0 - 0.28 * donation_cost(state, player)
    if verb == "hire" and isinstance(step, ChooseTask):
        return 2.5  # it takes the whole action, and the new worker is not free until the break
    fixed = FIXED_PRIORITIES.get(verb)
    return _expansion_priority(state, player, step, move, known, turns) if fixed is None else fixed


def _expansion_priority(
    state: State, player: Player, step: Step, move: Move, known: Known, turns: float
) -> float:
    verb = move.verb
    if verb == "draft":
        cards = [card for card in player.draft_offer if card.move is move]
        doubled = cards[0].action in [card.action for card in player.drafted]
        return action_card_worth(cards[0]) * (0.3 if doubled else 1.0)
    if verb == "choose" and isinstance(step, OneOf):
        return fixed_worth(step.effects[step.moves(state, player).index(move)])
    if verb == "extra-building":
        return 0.5 if player.money > 5 else -0.1
    if verb == "extra-workers":
        return -0.5 * move.value
    if verb == "take-back":
        return 1.5 if move.value == PROJECT_TASK else 1.0
    if verb == "trade":
        return 0.2 if move is SELL_X_TOKEN and player.x_tokens > 2 else -0.2
    if verb == "enlarge":
        return 2.0 if housing.building_at(player, move.value).filled else 0.3
    if verb == "extend":
        bonus = player.map.bonuses.get(move.value)
        return 0.0 if bonus is None else fixed_worth(bonus)
    if verb == "cut-down":
        return -0.1 * housing.building_at(player, move.value).type.size
    if verb in CARD_VERBS:
        return _card_priority(state, player, step, move, known, turns)
    return 0.0


def _card_priority(
    state: State, player: Player, step: Step, move: Move, known: Known, turns: float
) -> float:
    verb, card = move.verb, state.options.edition.cards[move.value]
    if verb == "copy" and isinstance(card, Animal):
        return fixed_worth(abilities_of(state, card)[move.extra])
    if verb == "send-away":
        return 2.5 - 0.8 * len(icons_on(card)) - 2.0 * card_worth(card).a_turn * turns
    worth = worth_in_hand(state, player, card.number, known, turns)
    if verb == "mark":
        # The break hands the first two cards to whoever has marked them.
        return worth * (1.0 if piles.folder_of(state, card.number) <= 2 else 0.5)
    if verb == "store":
        return 2.0 / (1.0 + worth)
    if verb == "exchange":
        return -0.1 - worth
    if not known[card.number]:
        return NEVER
    if verb == "discard-to-play":
        return worth_of_playing(state, player, card, turns) - 2.0
    if verb == "glide" and isinstance(step, Glide):
        return fixed_worth(step.reward) * icons_on(card).count(SEA_ANIMAL) - worth
    assert isinstance(card, Animal)
    if verb == "attack":
        return card.appeal // 2 + (worth if card in player.marks else -0.1 * worth)
    return 1.0 + 0.6 * len(card.all_icons) - (worth if card in player.hand else 0.0)


def free_move_priority(
    state: State, player: Player, move: Move, legal: list[Move], known: Known, turns: float
) -> float:
    """Below that of stopping, so that only a search makes a free move, where it can pay off."""
    verb, choosing, ending = move.verb, isinstance(state.step(), ChooseAction), legal[0] is END_TURN
    card = state.options.edition.cards.get(move.value)
    if verb == "harbor":
        if not ending and not _could_use_sale(player, known):
            return NEVER
        return min(0.8 - worth_in_hand(state, player, move.value, known, turns), 0.0) - 1.0
    if verb == "strengthen":
        worth = worth_in_hand(state, player, move.value, known, turns)
        return -1.0 - worth if choosing else NEVER
    if verb == "extra-shift":
        return (-1.0 if move.value == PROJECT_TASK else -1.5) if choosing else NEVER
    if verb == "retrieve" and card is not None:
        if ending or not known[card.number] or not _could_play(state, player, card, known, turns):
            return NEVER
        return -1.0 - 1.0 / (1.0 + worth_in_hand(state, player, card.number, known, turns))
    if verb == "kept-sponsor" and card is not None:
        if not (choosing or ending) or not known[card.number]:
            return NEVER
        return -1.0 - 1.0 / (1.0 + max(0.0, worth_of_playing(state, player, card, turns)))
    return -1.0 if choosing or ending else NEVER


def _could_play(state: State, player: Player, card: Card, known: Known, turns: float) -> bool:
    if isinstance(card, Animal):
        return playable.animal_refusal(state, player, card, 0) is None
    return not card_prospect(state, player, card, known, turns).missing


def _could_use_sale(player: Player, known: Known) -> bool:
    for card in player.hand:
        missing = playable.price(player, card, 0) - player.money if isinstance(card, Animal) else 0
        if known[card.number] and 0 < missing <= 3:
            return True
    return False
