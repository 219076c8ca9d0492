"""Venom, constriction and pilfering, and whom they and hypnosis may hit."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, GIVE_CARD, ONLY_DONE, PAY, TARGET, Move
from arknova.engine.model.names import ACTIONS
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOBODY, State
from arknova.engine.model.step import COMPARES, Effect, Step
from arknova.engine.rules import piles

SAFE_BELOW_APPEAL: Final = 5
PILFERED_MONEY: Final = 5


def exposed(state: State, player: Player) -> list[Player]:
    seat = player.seat  # `player` may be a copy, on which a free move is tried
    return [
        other
        for other in state.players
        if other.seat != seat and other.appeal >= SAFE_BELOW_APPEAL and not other.perks.immune
    ]


def appeal_leaders(state: State, player: Player) -> list[Move]:
    others = exposed(state, player)
    most = max([player.appeal, *[other.appeal for other in others]])
    return [TARGET[other.seat] for other in others if other.appeal == most] or ONLY_DONE


def conservation_leaders(state: State, player: Player) -> list[Move]:
    others = exposed(state, player)
    most = max([1, player.conservation, *[other.conservation for other in others]])
    return [TARGET[other.seat] for other in others if other.conservation == most] or ONLY_DONE


def note_spared(state: State, player: Player, both_tracks: bool) -> None:
    """Record who is ahead but protected, or that nobody is ahead."""
    if state.events is None:
        return
    ahead = [
        other
        for other in state.players
        if other.appeal > player.appeal
        or (both_tracks and other.conservation > player.conservation)
    ]
    if not ahead:
        state.note("in-vain", player, name="nobody-ahead")
    for other in ahead:
        if other not in exposed(state, player):
            why = "immune" if other.perks.immune else "low-appeal"
            state.note("in-vain", player, name=why, other=other.seat)


class Interactive(Effect):
    # Whether it also looks at the conservation track.
    both_tracks: bool = False

    def reach(self, state: State, player: Player) -> int:
        for other in exposed(state, player):
            if other.appeal >= player.appeal:
                return COMPARES
            if self.both_tracks and other.conservation >= player.conservation:
                return COMPARES
        return 0


class Venom(Interactive):
    fields = "tokens"

    def __init__(self, tokens: int) -> None:
        self.tokens: Final = tokens

    def resolve(self, state: State, player: Player, move: Move) -> None:
        note_spared(state, player, False)
        for other in exposed(state, player):
            if other.appeal > player.appeal:
                for action in other.actions[: self.tokens]:
                    if not other.venom >> action & 1:
                        other.venom |= 1 << action
                        state.note("venom", player, name=ACTIONS[action], other=other.seat)


class Constriction(Interactive):
    both_tracks = True

    def resolve(self, state: State, player: Player, move: Move) -> None:
        note_spared(state, player, True)
        for other in exposed(state, player):
            leads = [other.appeal > player.appeal, other.conservation > player.conservation]
            for action in other.actions[5 - leads.count(True) :]:
                if not other.constriction >> action & 1:
                    other.constriction |= 1 << action
                    state.note("constriction", player, name=ACTIONS[action], other=other.seat)


class Pilfering(Interactive):
    """Rob the leader in appeal and, with two `victims`, also the leader in conservation."""

    decision: ClassVar[int] = 48
    fields = "victims"

    def __init__(self, victims: int) -> None:
        self.victims: Final = victims
        self.both_tracks = victims == 2

    def moves(self, state: State, player: Player) -> list[Move]:
        return appeal_leaders(state, player)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        victim = NOBODY if move is DONE else move.value
        if self.victims == 2:
            state.effect = PilferingSecond(victim)
        elif victim == NOBODY:
            note_spared(state, player, False)
        else:
            _pilfer(state, victim, NOBODY)


class PilferingSecond(Step):
    decision: ClassVar[int] = 49
    fields = "first"

    def __init__(self, first: int) -> None:
        self.first: Final = first

    def moves(self, state: State, player: Player) -> list[Move]:
        return conservation_leaders(state, player)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if self.first == NOBODY and move is DONE:
            note_spared(state, player, True)
        _pilfer(state, self.first, NOBODY if move is DONE else move.value)


def _pilfer(state: State, first: int, second: int) -> None:
    if first != NOBODY:
        state.effect = Pilfered(first, second)
    elif second != NOBODY:
        state.effect = Pilfered(second, NOBODY, True)


class Pilfered(Step):
    """The victim gives money or a card. `then` is the next victim."""

    decision: ClassVar[int] = 51
    fields = "victim then"
    optional = "by_conservation"

    def __init__(self, victim: int, then: int, by_conservation: bool = False) -> None:
        self.by_conservation: Final = by_conservation
        self.victim: Final = victim
        self.then: Final = then

    def decider(self, state: State) -> int:
        return self.victim

    def moves(self, state: State, player: Player) -> list[Move]:
        if not player.hand:
            return [PAY]
        return [PAY, GIVE_CARD] if player.money >= PILFERED_MONEY else [GIVE_CARD]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        thief = state.players[state.active]
        if move is PAY:
            amount = min(PILFERED_MONEY, player.money)
            player.money -= amount
            thief.money += amount
            state.note("pilfer-money", thief, amount, other=player.seat)
        else:
            card = piles.shuffle(state, list(player.hand))[0]
            thief.hand.append(piles.leave_hand_unseen(player, card.number))
            both = 1 << thief.seat | 1 << player.seat
            state.note("pilfer-card", thief, card=card, other=player.seat, seen_by=both)
        _pilfer(state, NOBODY, self.then)
