"""Effects that look through the deck, the discard pile or the final scoring cards."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Animal, Sponsor, icons_on
from arknova.engine.model.moves import DONE, HUNT, ONLY_DONE, SEARCH, Move
from arknova.engine.model.names import ICONS, PET, PRIMATE, REPTILE, SEA_ANIMAL
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import SEARCHES_DISCARD, Effect, Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.drawing import Hunter, keep_one_revealed


class SearchDeck(Effect):
    """Take the topmost animal or sponsor with that icon. With `may`, one can decline."""

    decision: ClassVar[int] = 67
    fields = "icon"
    optional = "may"

    def __init__(self, icon: int, may: bool = False) -> None:
        self.icon: Final = icon
        self.may: Final = may

    def label(self) -> str:
        return f"search-deck-{ICONS[self.icon]}" + ("-or-not" if self.may else "")

    def moves(self, state: State, player: Player) -> list[Move]:
        return [SEARCH, DONE] if self.may else [SEARCH]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is SEARCH:
            piles.search_deck(state, player, [c for c in state.deck if self.icon in icons_on(c)])


class MonkeyGang(SearchDeck):
    fields = ""

    def __init__(self) -> None:
        super().__init__(PRIMATE)

    def label(self) -> str:
        return self.kind


class FindPerson(Effect):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        persons = [card for card in state.deck if isinstance(card, Sponsor) and card.person]
        piles.search_deck(state, player, [*persons])


class Dive(Effect):
    """Reveal cards and keep one sponsor among them."""

    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def resolve(self, state: State, player: Player, move: Move) -> None:
        cards = piles.top_cards(state, self.cards)
        keep_one_revealed(state, player, cards, [c for c in cards if isinstance(c, Sponsor)])


class ScubaDive(Effect):
    """Dive as deep as the zoo has sea animal and reptile icons."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.effect = Dive(player.icons[SEA_ANIMAL] + player.icons[REPTILE])


class HuntWithoutAnimal(Effect):
    """After finishing, one may hunt if the hand holds no animal."""

    decision: ClassVar[int] = 64
    fields = "cards"
    after_finishing = True

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def moves(self, state: State, player: Player) -> list[Move]:
        if any([isinstance(card, Animal) for card in player.hand]):
            return ONLY_DONE
        return [HUNT, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is HUNT:
            state.effect = Hunter(self.cards)


class SearchDiscard(Effect):
    """Take a petting zoo animal out of the discard pile.

    The choice is a step of its own, so that no move on offer before it gives the pile away.
    """

    def reach(self, state: State, player: Player) -> int:
        return SEARCHES_DISCARD

    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.reveals += 1
        state.effect = TakePet()


class TakePet(Step):
    decision: ClassVar[int] = 78
    always_asked = True
    shows_discard = True
    logs_in_vain = True

    def moves(self, state: State, player: Player) -> list[Move]:
        cards = [entry.card for entry in piles.discard_entries(state)]
        return [c.take for c in cards if isinstance(c, Animal) and PET in c.icons] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        entries = piles.discard_entries(state)
        state.discard = None
        for entry in entries:
            if entry.card.take is move:
                piles.take_openly(state, player, entry.card)
            else:
                piles.discard(state, entry.card, entry.seen_by)


class Adapt(Effect):
    """Draw final scoring cards, then put as many of all those held under their pile."""

    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def resolve(self, state: State, player: Player, move: Move) -> None:
        drawn = piles.draw_final_cards(state, self.cards)
        for card in drawn:
            state.note("draw-final", player, card=card, seen_by=1 << player.seat)
        player.final_cards += tuple(drawn)
        if drawn:
            state.effect = ReturnFinalCards(len(drawn))


class ReturnFinalCards(Step):
    decision: ClassVar[int] = 79
    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.discard for card in player.final_cards]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        card = piles.find(player.final_cards, move.value)
        player.final_cards = piles.without(player.final_cards, card)
        state.final_deck = (*state.final_deck, card)
        state.note("discard-final", player, card=card, seen_by=1 << player.seat)
        if self.cards > 1:
            state.effect = ReturnFinalCards(self.cards - 1)
