"""Dealing afresh all that one seat cannot know."""

from __future__ import annotations

from typing import final

from arknova.engine.model.cards import Card, FinalScoringCard
from arknova.engine.model.chance import Chance
from arknova.engine.model.state import EVERYONE, NOBODY, State
from arknova.engine.rules import piles
from arknova.engine.rules.flow import draft
from arknova.engine.rules.flow.loop import list_moves_anew, remember_origin
from arknova.engine.rules.flow.setup import by_number


@final
class Dealer:
    """Goes over the hidden places twice: first to collect their cards, then to fill them."""

    def __init__(self) -> None:
        self.dealing = False
        self.zoo_cards: list[Card] = []
        self.final_cards: list[Card] = []

    def swap(self, card: Card) -> Card:
        pile = self.final_cards if isinstance(card, FinalScoringCard) else self.zoo_cards
        if self.dealing:
            return pile.pop()
        pile.append(card)
        return card

    def swap_all(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([self.swap(card) for card in cards])


def looks_through_discard(state: State, seat: int) -> bool:
    return not state.over and state.seat == seat and state.step().shows_discard


def _redeal_draft(state: State, seat: int, chance: Chance) -> None:
    """The others get any cards that `seat` does not hold. What it passed on is forgotten."""
    own = () if seat == NOBODY else state.players[seat].drafted + state.players[seat].draft_offer
    cards = chance.shuffle([c for c in state.options.edition.alternative_cards if c not in own])
    for player in state.players:
        if player.seat == seat:
            continue
        picked = len(player.drafted)
        offer = tuple([cards.pop() for _ in range(draft.CARDS_DEALT)])
        if isinstance(state.step(), draft.KeepActionCards):
            offer = draft.with_fourth_card(offer, cards)
            # The second card that is kept must be of another action than the first.
            second = next(card for card in offer if card.action != offer[0].action)
            offer = (offer[0], second, *[card for card in offer[1:] if card is not second])
        player.drafted, player.draft_offer = offer[:picked], offer[picked:]


def _swap_held(state: State, seat: int, dealer: Dealer) -> None:
    for player in state.players:
        if player.seat == seat:
            continue
        unknown = [dealer.swap(card) for card in player.hand if card not in player.known]
        player.hand = [*player.known, *unknown]
        player.aside = dealer.swap_all(player.aside)
        player.stored = dealer.swap_all(player.stored)
        player.pouched = tuple([(holder, dealer.swap(card)) for holder, card in player.pouched])
        if not state.over:
            player.final_cards = dealer.swap_all(player.final_cards)
    if state.active != seat and not state.offer_open:
        state.offer = dealer.swap_all(state.offer)
    if looks_through_discard(state, seat):
        return
    entries = piles.discard_entries(state)
    state.discard = None
    seats = EVERYONE if seat == NOBODY else 1 << seat
    for entry in entries:
        seen = entry.seen_by & seats == seats
        piles.discard(state, entry.card if seen else dealer.swap(entry.card), entry.seen_by)


def _swap_decks(state: State, dealer: Dealer) -> None:
    if state.turn == 0:
        state.display = [None if card is None else dealer.swap(card) for card in state.display]
    state.deck, state.drawn = dealer.swap_all(state.deck[state.drawn :]), 0
    usable = [card for card in state.final_deck if card.in_solo or not state.options.solo]
    left_out = [card for card in state.final_deck if card not in usable]
    state.final_deck = (*dealer.swap_all(tuple(usable)), *left_out)


def redeal(original: State, seat: int, seed: int) -> State:
    """The result depends on `seed` and on what `seat` knows, and on nothing else."""
    state, dealer, chance = original.copy(), Dealer(), Chance(seed)
    _swap_held(state, seat, dealer)
    held = len(dealer.zoo_cards)
    _swap_decks(state, dealer)

    # Sorting first forgets where the cards were.
    hidden = by_number(dealer.zoo_cards)
    cards = chance.shuffle([card for card in hidden if not card.is_base()])
    base = [card for card in hidden if card.is_base()]
    if base:
        if state.over or not (state.seat == seat and state.step().shows_unused_projects):
            unseen = chance.shuffle(list(by_number([*base, *state.unused_projects])))
            base, state.unused_projects = unseen[: len(base)], by_number(unseen[len(base) :])
        # They came by way of a hand, so they go among the cards that are not in the deck.
        in_deck = min(len(cards), len(hidden) - held)
        cards = cards[:in_deck] + chance.shuffle(cards[in_deck:] + base)
    dealer.zoo_cards = cards
    dealer.final_cards = chance.shuffle(list(by_number(dealer.final_cards)))
    dealer.dealing = True
    _swap_held(state, seat, dealer)
    _swap_decks(state, dealer)

    for player in state.players:
        if player.map_aside is not None and player.seat != seat:
            player.map_aside = player.map_offer[chance.below(len(player.map_offer))]
    if state.players[0].draft_offer:
        _redeal_draft(state, seat, chance)
    state.seed = chance.next_seed()
    state.origin, state.played = None, None
    if not state.over:
        list_moves_anew(state)
        if original.turn and original.played is None and original.origin is not None:
            remember_origin(state)
    return state
