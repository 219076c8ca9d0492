"""The Sponsors action."""

from __future__ import annotations

from typing import ClassVar, Final, cast

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.cards import Sponsor
from arknova.engine.model.moves import BREAK, DONE, Move
from arknova.engine.model.names import MONEY, X_TOKENS, Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.choices import trade, trade_moves, trade_refusal
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.effects.gains import gain
from arknova.engine.rules.effects.sponsors import (
    level_of,
    play_sponsor,
    playable_for_money,
    sponsor_refusal,
)
from arknova.engine.rules.tracks import RANGE, advance_break, gain_money


def most_levels(state: State, strength: int, side_2: bool) -> int:
    return strength + 1 if side_2 and not state.options.kurzregel else strength


def break_reward(state: State, strength: int, side_2: bool) -> tuple[str, int]:
    return X_TOKENS if state.options.kurzregel else MONEY, 2 * strength if side_2 else strength


def sponsors_side(state: State) -> SponsorsSide:
    return cast(SponsorsSide, state.side())


class ChooseSponsor(Step):
    """`levels` is what the sponsors still to be played may add up to.

    `played` holds once a sponsor or the break alternative has been, and `broke` for the latter.
    """

    fields = "levels side_2 played"
    optional = "broke addition_used"
    decision: ClassVar[int] = 27
    always_asked = True
    between_effects = True

    def __init__(
        self,
        levels: int,
        side_2: bool,
        played: bool,
        broke: bool = False,
        addition_used: bool = False,
    ) -> None:
        self.levels: Final = levels
        self.side_2: Final = side_2
        self.played: Final = played
        self.broke: Final = broke
        self.addition_used: Final = addition_used

    def _may_play(self, side: SponsorsSide) -> bool:
        if self.broke or (self.played and not self.side_2):
            return False
        return not (side.plays_for_money and self.addition_used)  # that needs the break alternative

    def _playable(self, state: State, player: Player, lowered: int) -> list[Sponsor]:
        found: list[Sponsor] = []
        for card in player.hand:
            if (
                isinstance(card, Sponsor)
                and level_of(player, card) - lowered <= self.levels
                and sponsor_refusal(state, player, card, 0) is None
            ):
                found.append(card)
        if self.side_2:
            for index in range(RANGE[player.reputation]):
                shown = state.display[index]
                if isinstance(shown, Sponsor) and (
                    self._no(state, player, shown, index + 1, lowered) is None
                ):
                    found.append(shown)
        return found

    def _additions(self, state: State, player: Player, side: SponsorsSide) -> list[Move]:
        moves = trade_moves(player, side.trades_for_reputation) if side.trades else []
        sponsors = [card for card in player.hand if isinstance(card, Sponsor)]
        if side.sells_for:
            moves += [c.move("sell") for c in player.hand if side.sells_any or c in sponsors]
        if side.exchanges and any([isinstance(card, Sponsor) for card in state.display]):
            moves += [card.move("exchange") for card in sponsors]
        paid_with_card: list[Sponsor] = []
        if side.lowering and self._may_play(side):
            paid_with_card = self._playable(state, player, side.lowering)
        elif side.plays_for_money and (self.broke or not self.played):
            paid_with_card = playable_for_money(state, player)
        for sponsor in paid_with_card:
            if len(player.hand) > int(sponsor in player.hand):
                moves.append(sponsor.move("discard-to-play"))
        return moves

    def moves(self, state: State, player: Player) -> list[Move]:
        side = sponsors_side(state)
        moves = (
            [one.play for one in self._playable(state, player, 0)] if self._may_play(side) else []
        )
        if side.has_addition and not self.addition_used:
            moves += self._additions(state, player, side)
        moves.append(DONE if self.played else BREAK)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        side, used = sponsors_side(state), self.addition_used
        if move is BREAK:
            if side.has_addition:
                state.stack.append(ChooseSponsor(0, self.side_2, True, True, used))
            advance_break(state, player, state.strength)
            resource, amount = break_reward(state, state.strength, self.side_2)
            gain(state, player, resource, amount)
        elif move.verb == "play":
            sponsor = cast(Sponsor, piles.in_sight(state, player, move.value))
            if self.side_2 or side.has_addition:
                levels = self.levels - level_of(player, sponsor)
                state.stack.append(ChooseSponsor(levels, self.side_2, True, False, used))
            play_sponsor(state, player, sponsor, piles.folder_of(state, move.value))
        elif move is not DONE:
            self._use_addition(state, player, side, move)

    def _use_addition(self, state: State, player: Player, side: SponsorsSide, move: Move) -> None:
        levels, played = self.levels, self.played
        if move.verb == "trade":
            trade(state, player, move)
        elif move.verb == "sell":
            piles.discard_from_hand(state, player, move.value)
            gain_money(state, player, side.sells_for)
        elif move.verb == "exchange":
            piles.discard_from_hand(state, player, move.value)
            state.effect = SnapSponsor()
        else:
            sponsor = cast(Sponsor, piles.in_sight(state, player, move.value))
            piles.announce(player, sponsor)
            price = level_of(player, sponsor)
            if side.lowering:
                levels, played = levels - max(0, price - side.lowering), True
                price = piles.folder_of(state, move.value)
            state.effect = DiscardToPlay(sponsor, price)
        state.stack.append(ChooseSponsor(levels, self.side_2, played, self.broke, True))

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        side = sponsors_side(state)
        if move.verb == "trade" and side.trades and not self.addition_used:
            return trade_refusal(player, move)
        if move.verb != "play" or not self._may_play(side):
            return None
        card, folder = piles.in_sight(state, player, move.value), piles.folder_of(state, move.value)
        if card is None:
            return Refusal("not-in-hand")
        if not isinstance(card, Sponsor):
            return None
        if folder and not self.side_2:
            return Refusal("side-2", "sponsors")
        return range_refusal(state, player, move.value) or self._no(state, player, card, folder, 0)

    def _no(
        self, state: State, player: Player, sponsor: Sponsor, folder: int, lowered: int
    ) -> Refusal | None:
        missing = level_of(player, sponsor) - lowered - self.levels
        if missing > 0:
            return Refusal("strength", state.strength + missing)
        return sponsor_refusal(state, player, sponsor, folder)


class SnapSponsor(Step):
    decision: ClassVar[int] = 60

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.snap for card in piles.displayed(state) if isinstance(card, Sponsor)]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        piles.take_from_display(state, player, move.value)


class DiscardToPlay(Step):
    """Discard another card, and play `card` for `price`."""

    decision: ClassVar[int] = 61
    fields = "card price"
    always_asked = True

    def __init__(self, card: Sponsor, price: int) -> None:
        self.card: Final = card
        self.price: Final = price

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.discard for card in player.hand if card is not self.card]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        piles.discard_from_hand(state, player, move.value)
        play_sponsor(state, player, self.card, self.price)


class SponsorsSide(ActionSide):
    """`more_money` comes with the action's first money. The others can be used once in it.

    It `trades` X-tokens, `sells_for` so much a sponsor (or any card), or `exchanges` a sponsor for
    one in the display. For a discard it plays a sponsor with its level `lowering`, or it
    `plays_for_money` beside the break alternative.
    """

    fields = "side_2 after"
    optional = (
        "more_money trades trades_for_reputation sells_for sells_any exchanges lowering "
        "plays_for_money"
    )

    def __init__(
        self,
        side_2: bool,
        *,
        after: tuple[Effect, ...] = (),
        more_money: int = 0,
        trades: bool = False,
        trades_for_reputation: bool = False,
        sells_for: int = 0,
        sells_any: bool = False,
        exchanges: bool = False,
        lowering: int = 0,
        plays_for_money: bool = False,
    ) -> None:
        super().__init__(side_2, after)
        self.more_money: Final = more_money
        self.trades: Final = trades
        self.trades_for_reputation: Final = trades_for_reputation
        self.sells_for: Final = sells_for
        self.sells_any: Final = sells_any
        self.exchanges: Final = exchanges
        self.lowering: Final = lowering
        self.plays_for_money: Final = plays_for_money
        self.has_addition: Final = (
            trades or exchanges or plays_for_money or more_money + sells_for + lowering > 0
        )

    def begin(self, state: State, player: Player, strength: int) -> None:
        state.money_bonus = self.more_money
        levels = most_levels(state, strength, self.side_2)
        state.stack.append(ChooseSponsor(levels, self.side_2, False))

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        resource, amount = break_reward(state, strength, self.side_2)
        levels = most_levels(state, strength, self.side_2)
        return {"levels": levels, resource.replace("-", "_"): amount}
