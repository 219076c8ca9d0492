"""The draft of alternative action cards."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import Move
from arknova.engine.model.names import ANIMALS, ASSOCIATION, BUILD, CARDS, SPONSORS
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Step
from arknova.engine.rules.effects.together import Together

CARDS_DEALT: Final = 3
CARDS_KEPT: Final = 2


def lay_out_actions(player: Player, chance: Chance) -> None:
    player.arrange((ANIMALS, *chance.shuffle([ASSOCIATION, BUILD, CARDS, SPONSORS])))


def with_fourth_card(
    offer: tuple[ActionCard, ...], undealt: list[ActionCard]
) -> tuple[ActionCard, ...]:
    """Three cards of one action get the first of `undealt` that is of another."""
    if len({card.action for card in offer}) > 1:
        return offer
    fourth = next(card for card in undealt if card.action != offer[0].action)
    undealt.remove(fourth)
    return (*offer, fourth)


def _shuffled(state: State, cards: list[ActionCard]) -> list[ActionCard]:
    chance = Chance(state.seed)
    chance.shuffle(cards)
    state.seed = chance.next_seed()
    state.reveals += 1
    return cards


def _begin_keeping(state: State) -> None:
    held = [card for player in state.players for card in player.drafted + player.draft_offer]
    alternatives = state.options.edition.alternative_cards
    undealt = _shuffled(state, [card for card in alternatives if card not in held])
    for player in state.players:
        player.draft_offer = with_fourth_card(player.drafted + player.draft_offer, undealt)
        player.drafted, player.owed = (), CARDS_KEPT
    state.effect = KeepActionCards()


def _begin_round(state: State) -> None:
    for player in state.players:
        player.owed = 1
    state.effect = DraftActionCard()


class BeginDraft(Step):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        cards = _shuffled(state, list(state.options.edition.alternative_cards))
        for anyone in state.players:
            anyone.draft_offer = tuple([cards.pop() for _ in range(CARDS_DEALT)])
        if state.options.solo:
            _begin_keeping(state)
        else:
            _begin_round(state)


class DraftActionCard(Together):
    """Pick one card, and pass the others to the next seat."""

    decision: ClassVar[int] = 52

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.move for card in player.draft_offer]

    def answer(self, state: State, player: Player, move: Move) -> None:
        player.drafted += tuple([card for card in player.draft_offer if card.move is move])
        player.draft_offer = tuple([card for card in player.draft_offer if card.move is not move])

    def finish(self, state: State) -> None:
        passed = [player.draft_offer for player in state.players]
        for player in state.players:
            player.draft_offer = passed[player.seat - 1]
        state.reveals += 1
        if len(passed[0]) > 1:
            _begin_round(state)
        else:
            _begin_keeping(state)


class KeepActionCards(DraftActionCard):
    """Keep two cards of different actions."""

    decision: ClassVar[int] = 53

    def moves(self, state: State, player: Player) -> list[Move]:
        taken = [card.action for card in player.drafted]
        return [card.move for card in player.draft_offer if card.action not in taken]

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        offered = move in [card.move for card in player.draft_offer]
        return Refusal("same-action") if offered else None

    def finish(self, state: State) -> None:
        chance = Chance(state.seed)
        for player in state.players:
            kept = {card.action: card for card in player.drafted}
            player.action_cards = tuple([kept.get(one.action, one) for one in player.action_cards])
            for action in sorted(kept):
                state.note("action-card", player, name=kept[action].id)
            player.drafted = player.draft_offer = ()
            lay_out_actions(player, chance)
        state.seed = chance.next_seed()
        state.reveals += 1
