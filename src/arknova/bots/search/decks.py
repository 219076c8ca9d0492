"""Decks for a rollout, in which one seat's draws leave the cards of the others as they are."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.state import State


@final
class SeparateDecks:
    """The deck of a guessed world, dealt out to one for each seat and one for the display.

    With one deck, a line that draws a card more shifts all later cards, and two lines would no
    longer share their luck.
    """

    def __init__(self, state: State, seat: int) -> None:
        """It gives `state` the deck of `seat`."""
        cards, count = state.deck[state.drawn :], len(state.players) + 1
        self._decks: Final = [cards[first::count] for first in range(count)]
        self._drawn: Final = [0] * count
        self._in_use = seat
        state.deck, state.drawn = self._decks[seat], 0

    def use(self, state: State, seat: int) -> None:
        if seat != self._in_use:
            self._decks[self._in_use], self._drawn[self._in_use] = state.deck, state.drawn
            state.deck, state.drawn = self._decks[seat], self._drawn[seat]
            self._in_use = seat

    def use_for_display(self, state: State) -> None:
        self.use(state, len(state.players))
