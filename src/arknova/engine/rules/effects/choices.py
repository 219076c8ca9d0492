"""Effects that offer a choice or a bargain."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import (
    BUY_X_TOKEN,
    DONE,
    MONEY_FOR_REPUTATION,
    ONLY_DONE,
    PAY,
    SELL_X_TOKEN,
    X_TOKEN_FOR_REPUTATION,
    Move,
    named,
)
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import RAISES_APPEAL, SPENDS_X_TOKENS, Effect, declared
from arknova.engine.rules.effects.gains import gain_reputation
from arknova.engine.rules.tracks import (
    MOST_X_TOKENS,
    can_gain_reputation,
    gain_appeal,
    gain_money,
    gain_x_tokens,
    pay,
    pay_x_tokens,
)

X_TOKEN_PRICE: Final = 5


class OneOf(Effect):
    decision: ClassVar[int] = 71
    fields = "effects"

    def __init__(self, effects: tuple[Effect, ...]) -> None:
        self.effects: Final = declared(effects)

    def label(self) -> str:
        return f"one-of-{len(self.effects)}"

    def reach(self, state: State, player: Player) -> int:
        reach = 0
        for effect in self.effects:
            reach |= effect.reach(state, player)
        return reach

    def moves(self, state: State, player: Player) -> list[Move]:
        return [named("choose", effect.label()) for effect in self.effects]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        effect = self.effects[self.moves(state, player).index(move)]
        if effect.after_finishing:
            state.pend(effect, state.source)
        else:
            state.effect = effect


def trade_moves(player: Player, reputation: bool) -> list[Move]:
    moves: list[Move] = []
    reputation = reputation and can_gain_reputation(player)
    if player.x_tokens:
        moves += [SELL_X_TOKEN, X_TOKEN_FOR_REPUTATION] if reputation else [SELL_X_TOKEN]
    if player.money >= X_TOKEN_PRICE:
        if player.x_tokens < MOST_X_TOKENS:
            moves.append(BUY_X_TOKEN)
        if reputation:
            moves.append(MONEY_FOR_REPUTATION)
    return moves


def trade_refusal(player: Player, move: Move) -> Refusal | None:
    if move is SELL_X_TOKEN or move is X_TOKEN_FOR_REPUTATION:
        if not player.x_tokens:
            return Refusal("x-tokens", 1)
    elif player.money < X_TOKEN_PRICE:
        return Refusal("money", X_TOKEN_PRICE - player.money)
    if move is BUY_X_TOKEN:
        return Refusal("x-tokens-full") if player.x_tokens == MOST_X_TOKENS else None
    stuck = move is not SELL_X_TOKEN and not can_gain_reputation(player)
    return Refusal("reputation-limit") if stuck else None


def trade(state: State, player: Player, move: Move) -> None:
    if move is SELL_X_TOKEN or move is X_TOKEN_FOR_REPUTATION:
        pay_x_tokens(state, player, 1)
    else:
        pay(state, player, X_TOKEN_PRICE)
    if move is SELL_X_TOKEN:
        gain_money(state, player, X_TOKEN_PRICE)
    elif move is BUY_X_TOKEN:
        gain_x_tokens(state, player, 1)
    else:
        gain_reputation(state, player, 1)


class Trade(Effect):
    """Once, give 1 X-token for 5 money or the other way round."""

    decision: ClassVar[int] = 72

    def reach(self, state: State, player: Player) -> int:
        return SPENDS_X_TOKENS

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*trade_moves(player, False), DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            trade(state, player, move)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return trade_refusal(player, move) if move is SELL_X_TOKEN or move is BUY_X_TOKEN else None


class BuyAppeal(Effect):
    """One may pay `price` for 1 appeal."""

    decision: ClassVar[int] = 63
    fields = "price"

    def __init__(self, price: int) -> None:
        self.price: Final = price

    def reach(self, state: State, player: Player) -> int:
        return RAISES_APPEAL

    def moves(self, state: State, player: Player) -> list[Move]:
        return [PAY, DONE] if player.money >= self.price else ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is PAY:
            pay(state, player, self.price)
            gain_appeal(state, player, 1)
