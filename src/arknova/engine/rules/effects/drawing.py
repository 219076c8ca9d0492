"""Effects that bring cards into the hand."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Sponsor
from arknova.engine.model.counts import Count
from arknova.engine.model.moves import (
    CHOOSE_LARGE,
    CHOOSE_SMALL,
    DONE,
    DRAW,
    ONLY_DONE,
    REFILL,
    Move,
)
from arknova.engine.model.names import LARGE, SMALL
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import EVERYONE, State
from arknova.engine.model.step import SEARCHES_DISCARD, Effect, Step
from arknova.engine.rules import piles
from arknova.engine.rules.tracks import RANGE

ANY_SPONSOR: Final = -1
# How a position's `counters` record the choice of WAZA Special Assignment.
CHOSE_SMALL: Final = 1
CHOSE_LARGE: Final = 2


def take_moves(state: State, player: Player) -> list[Move]:
    moves = [DRAW] if piles.can_draw(state) else []
    for card in piles.displayed(state, RANGE[player.reputation]):
        moves.append(card.take)
    return moves


def take(state: State, player: Player, move: Move) -> None:
    if move is DRAW:
        piles.draw(state, player, 1)
    elif move is not DONE:
        piles.take_from_display(state, player, move.value)


def range_refusal(state: State, player: Player, number: int) -> Refusal | None:
    folder = piles.folder_of(state, number)
    return Refusal("out-of-range", folder) if folder > RANGE[player.reputation] else None


class TakeCard(Effect):
    """Take cards one by one, from the deck or within reputation range."""

    decision: ClassVar[int] = 29
    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def moves(self, state: State, player: Player) -> list[Move]:
        return take_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        take(state, player, move)
        if self.cards > 1:
            state.effect = TakeCard(self.cards - 1)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return range_refusal(state, player, move.value) if move.verb == "take" else None


class Snapping(Effect):
    """Take cards from any folder. The display may be refilled between two of them."""

    decision: ClassVar[int] = 30
    fields = "cards may_refill"
    logs_in_vain = True

    def __init__(self, cards: int, may_refill: bool = False) -> None:
        self.cards: Final = cards
        self.may_refill: Final = may_refill

    def label(self) -> str:
        return f"snapping-{self.cards}"

    def moves(self, state: State, player: Player) -> list[Move]:
        moves = [card.snap for card in piles.displayed(state)] or [DONE]
        if self.may_refill:
            moves.append(REFILL)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is REFILL:
            piles.refill_display(state)
            state.effect = Snapping(self.cards)
            return
        if move is not DONE:
            piles.take_from_display(state, player, move.value)
        if self.cards > 1:
            state.effect = Snapping(self.cards - 1, True)


class SponsorMagnet(Effect):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        for card in piles.displayed(state):
            if isinstance(card, Sponsor):
                piles.take_from_display(state, player, card.number)


class Sprint(Effect):
    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def resolve(self, state: State, player: Player, move: Move) -> None:
        piles.draw(state, player, self.cards)


class KeepCards(Step):
    """Keep so many of `state.offer`; the others go back."""

    decision: ClassVar[int] = 32
    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def moves(self, state: State, player: Player) -> list[Move]:
        if len(state.offer) <= self.cards:
            return ONLY_DONE
        return [card.move("keep") for card in state.offer]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        seen_by = EVERYONE if state.offer_open else 1 << player.seat
        kept = state.offer if move is DONE else (piles.find(state.offer, move.value),)
        for card in kept:
            state.offer = piles.without(state.offer, card)
            state.note("keep", player, card=card, seen_by=seen_by)
            if isinstance(card, FinalScoringCard):
                player.final_cards = (*player.final_cards, card)
            else:
                player.hand.append(card)
                if state.offer_open:
                    player.known = (*player.known, card)
        if state.offer and self.cards > 1:
            state.effect = KeepCards(self.cards - 1)
            return
        for card in state.offer:
            if isinstance(card, FinalScoringCard):
                state.final_deck = (*state.final_deck, card)
                state.note("discard-final", player, card=card, seen_by=seen_by)
            else:
                piles.discard(state, card, seen_by)
                state.note("discard", player, card=card, seen_by=seen_by)
        state.offer = ()
        state.offer_open = False


def _look_at(state: State, player: Player, cards: list[Card], keep: int) -> None:
    for card in cards:
        state.note("look", player, card=card, seen_by=1 << player.seat)
    state.offer = tuple(cards)
    state.effect = KeepCards(keep)


def _discard_revealed(state: State, player: Player, cards: list[Card]) -> None:
    for card in cards:
        piles.discard(state, card)
        state.note("discard", player, card=card)


def keep_one_revealed(state: State, player: Player, cards: list[Card], fitting: list[Card]) -> None:
    for card in cards:
        state.note("reveal", player, card=card)
    _discard_revealed(state, player, [card for card in cards if card not in fitting])
    state.offer = tuple(fitting)
    state.offer_open = True
    state.effect = KeepCards(1)


class Hunter(Effect):
    """Reveal cards and keep one animal among them."""

    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def resolve(self, state: State, player: Player, move: Move) -> None:
        cards = piles.top_cards(state, self.cards)
        keep_one_revealed(state, player, cards, [c for c in cards if isinstance(c, Animal)])


class CountedHunter(Effect):
    fields = "count"

    def __init__(self, count: Count) -> None:
        self.count: Final = count

    def label(self) -> str:
        return self.kind

    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.effect = Hunter(self.count.of(state, player))


class Perception(Effect):
    """Draw cards and keep half of them."""

    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def resolve(self, state: State, player: Player, move: Move) -> None:
        _look_at(state, player, piles.top_cards(state, self.cards), self.cards // 2)


class Scavenging(Effect):
    """Draw cards from the shuffled discard pile and keep one."""

    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def reach(self, state: State, player: Player) -> int:
        return SEARCHES_DISCARD

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if state.discard is None:
            state.note("in-vain", player, name=self.kind)
            return
        pile = piles.pick_up_discard(state)
        for card in pile[self.cards :]:
            piles.discard(state, card, seen_by=0)
        _look_at(state, player, pile[: self.cards], 1)


class Resistance(Effect):
    """Draw two final scoring cards and keep one."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        _look_at(state, player, piles.draw_final_cards(state, 2), 1)


def _fetchable(state: State) -> tuple[Card, ...]:
    """The unused base projects. In a solo challenge, those of earlier games are among them."""
    return state.unused_projects + tuple([card for card in state.out_of_play if card.is_base()])


def _fetch(state: State, number: int) -> Card:
    card = piles.find(_fetchable(state), number)
    state.unused_projects = piles.without(state.unused_projects, card)
    state.out_of_play = piles.without(state.out_of_play, card)
    return card


class Assertion(Effect):
    """Take any unused base project, unseen."""

    decision: ClassVar[int] = 36
    shows_unused_projects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*[card.take for card in _fetchable(state)], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            card = _fetch(state, move.value)
            player.hand.append(card)
            state.note("take-base-project", player, card=card, seen_by=1 << player.seat)


class Dominance(Effect):
    """Take one named base project, if it is unused."""

    decision: ClassVar[int] = 37
    fields = "project"
    shows_unused_projects = True

    def __init__(self, project: int) -> None:
        self.project: Final = project

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*[card.take for card in _fetchable(state) if card.number == self.project], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            piles.take_openly(state, player, _fetch(state, move.value))


def _search(state: State, player: Player, size: int) -> None:
    """Reveal cards until an animal of `size` or a sponsor appears, and take it."""
    passed: list[Card] = []
    while (card := piles.top_card(state)) is not None:
        state.note("reveal", player, card=card)
        if isinstance(card, Animal):
            found = card.size_class == size
        else:
            found = size == ANY_SPONSOR and isinstance(card, Sponsor)
        if found:
            piles.take_openly(state, player, card)
            break
        passed.append(card)
    _discard_revealed(state, player, passed)


class SearchSponsor(Effect):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        _search(state, player, ANY_SPONSOR)


class SpecialAssignment(Effect):
    """Choose small or large animals for good, and search the deck for one."""

    decision: ClassVar[int] = 47

    def moves(self, state: State, player: Player) -> list[Move]:
        return [CHOOSE_SMALL, CHOOSE_LARGE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        small = move is CHOOSE_SMALL
        player.set_counter(state.source, CHOSE_SMALL if small else CHOSE_LARGE)
        gather_perks(player)
        state.note("special-assignment", player, name=move.text)
        _search(state, player, SMALL if small else LARGE)
