"""Moving cards between deck, display, hands and discard pile, and who sees it.

Whatever shows a hidden card goes through here and counts in `state.reveals`.
"""

from __future__ import annotations

from typing import Final

from arknova.engine.model.cards import Card
from arknova.engine.model.chance import Chance
from arknova.engine.model.names import FROM_MARK
from arknova.engine.model.player import Player
from arknova.engine.model.state import EVERYONE, FOLDERS, Discarded, State
from arknova.engine.rules.tracks import gain_money

MARK_MONEY: Final = 2


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple([other for other in cards if other is not card])


def find(cards: tuple[Card, ...], number: int) -> Card:
    for card in cards:
        if card.number == number:
            return card
    raise LookupError(number)


def in_hand(player: Player, number: int) -> Card | None:
    for card in player.hand:
        if card.number == number:
            return card
    return None


def folder_of(state: State, number: int) -> int:
    """The folder that holds that card, from 1, or 0."""
    folder = 1
    for card in state.display:
        if card is not None and card.number == number:
            return folder
        folder += 1
    return 0


def in_sight(state: State, player: Player, number: int) -> Card | None:
    """That card, if it is in the player's hand or the display."""
    folder = folder_of(state, number)
    return state.display[folder - 1] if folder else in_hand(player, number)


def displayed(state: State, folders: int = FOLDERS) -> list[Card]:
    cards: list[Card] = []
    for index in range(folders):
        card = state.display[index]
        if card is not None:
            cards.append(card)
    return cards


def shuffle(state: State, cards: list[Card]) -> list[Card]:
    chance = Chance(state.seed)
    chance.shuffle(cards)
    state.seed = chance.next_seed()
    state.reveals += 1
    return cards


def discard_entries(state: State) -> list[Discarded]:
    """The discard pile, from the bottom up."""
    entries: list[Discarded] = []
    entry = state.discard
    while entry is not None:
        entries.append(entry)
        entry = entry.below
    entries.reverse()
    return entries


def pick_up_discard(state: State) -> list[Card]:
    """Take the whole discard pile and shuffle it."""
    cards = [entry.card for entry in discard_entries(state)]
    state.discard = None
    return shuffle(state, cards)


def discard(state: State, card: Card, seen_by: int = EVERYONE) -> None:
    state.discard = Discarded(card, seen_by, state.discard)


def can_draw(state: State) -> bool:
    return state.drawn < len(state.deck) or state.discard is not None


def top_card(state: State) -> Card | None:
    """Take the top of the deck, which is made anew from the discard pile when it is empty."""
    if state.drawn == len(state.deck):
        if state.discard is None:
            return None
        state.deck = tuple(pick_up_discard(state))
        state.drawn = 0
        state.note("reshuffle", state.players[state.active], len(state.deck))
    state.reveals += 1
    state.drawn += 1
    return state.deck[state.drawn - 1]


def top_cards(state: State, count: int) -> list[Card]:
    cards: list[Card] = []
    for _ in range(count):
        card = top_card(state)
        if card is not None:
            cards.append(card)
    return cards


def draw(state: State, player: Player, count: int) -> None:
    for card in top_cards(state, count):
        player.hand.append(card)
        state.note("draw", player, card=card, seen_by=1 << player.seat)


def take_openly(state: State, player: Player, card: Card) -> None:
    player.hand.append(card)
    player.known = (*player.known, card)
    state.note("take", player, card=card)


def marker_of(state: State, card: Card) -> Player | None:
    for player in state.players:
        if player.marks and card in player.marks:
            return player
    return None


def _lift_from_display(state: State, number: int) -> Card:
    index = folder_of(state, number) - 1
    card = state.display[index]
    assert card is not None
    state.display[index] = None
    return card


def leave_display(state: State, number: int) -> Card:
    """Somebody takes or plays the card, which pays the owner of its mark."""
    card = _lift_from_display(state, number)
    owner = marker_of(state, card)
    if owner is not None:
        owner.marks = without(owner.marks, card)
        source, state.source = state.source, FROM_MARK
        gain_money(state, owner, MARK_MONEY)
        state.source = source
    return card


def take_from_display(state: State, player: Player, number: int) -> None:
    take_openly(state, player, leave_display(state, number))


def _clear_away(state: State, player: Player, number: int) -> Card | None:
    """The card, on its way from the display to the discard pile, unless a mark saves it."""
    card = _lift_from_display(state, number)
    owner = marker_of(state, card)
    if owner is None:
        state.note("discard-display", player, card=card)
        return card
    owner.marks = without(owner.marks, card)
    source, state.source = state.source, FROM_MARK
    take_openly(state, owner, card)
    state.source = source
    return None


def discard_from_display(state: State, player: Player, number: int) -> None:
    card = _clear_away(state, player, number)
    if card is not None:
        discard(state, card)


def _leave_hand(player: Player, number: int) -> Card:
    for index, card in enumerate(player.hand):
        if card.number == number:
            return player.hand.pop(index)
    raise LookupError(number)


def leave_hand_unseen(player: Player, number: int) -> Card:
    # The others can no longer be sure of any card.
    player.known = ()
    return _leave_hand(player, number)


def announce(player: Player, card: Card) -> None:
    """A card about to be played stays where it is, but everyone has seen it."""
    if card in player.hand and card not in player.known:
        player.known = (*player.known, card)


def discard_from_hand(state: State, player: Player, number: int) -> None:
    card = leave_hand_unseen(player, number)
    discard(state, card, 1 << player.seat)
    state.note("discard", player, card=card, seen_by=1 << player.seat)


def take_to_play(state: State, player: Player, number: int) -> Card:
    """Take a card that is being played out of the hand or the display."""
    if folder_of(state, number):
        return leave_display(state, number)
    card = _leave_hand(player, number)
    if player.known:
        player.known = without(player.known, card)
    return card


def fill_folders(state: State) -> int:
    """Slide the cards down and fill the gaps. Return the number of waves on the new cards."""
    gaps = waves = 0
    for card in state.display:
        if card is None:
            gaps += 1
    if not gaps:
        return 0
    display = [card for card in state.display if card is not None]
    new = top_cards(state, gaps)
    for card in new:
        state.note("refill", state.players[state.active], card=card)
        if card.wave:
            waves += 1
    state.display = [*display, *new]
    while len(state.display) < FOLDERS:
        state.display.append(None)
    return waves


def refill_display(state: State) -> None:
    waves = fill_folders(state)
    if not waves:
        return
    # These reach the pile only at the end, so that no reshuffle brings a wave back for ever.
    washed: list[Card] = []
    player = state.players[state.active]
    while waves:
        state.note("wave", player, waves)
        for shown in displayed(state, waves):
            card = _clear_away(state, player, shown.number)
            if card is not None:
                washed.append(card)
        waves = fill_folders(state)
    for card in washed:
        discard(state, card)


def search_deck(state: State, player: Player, wanted: list[Card]) -> None:
    """Take the topmost of `wanted`, and put the cards above it under the deck."""
    deck = state.deck[state.drawn :]
    state.reveals += 1
    for index, card in enumerate(deck):
        if card in wanted:
            for revealed in deck[: index + 1]:
                state.note("reveal", player, card=revealed)
            take_openly(state, player, card)
            for passed in deck[:index]:
                state.note("under-deck", player, card=passed)
            state.deck, state.drawn = deck[index + 1 :] + deck[:index], 0
            return
    state.note("in-vain", player, name="search")


def discard_pouched(state: State, player: Player, holder: int) -> None:
    for under, card in player.pouched:
        if under == holder:
            discard(state, card, 1 << player.seat)
    player.pouched = tuple([entry for entry in player.pouched if entry[0] != holder])


def draw_final_cards(state: State, count: int) -> list[Card]:
    """Take the top final scoring cards. The solo game passes over one that it leaves out."""
    usable = [card for card in state.final_deck if card.in_solo or not state.options.solo]
    drawn = usable[:count]
    state.final_deck = tuple([card for card in state.final_deck if card not in drawn])
    state.reveals += 1
    return drawn
