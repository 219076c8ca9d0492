"""Gains of money, appeal, conservation, reputation and X-tokens, with the tracks' bonuses."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.counts import Count, CountedGain
from arknova.engine.model.moves import Move
from arknova.engine.model.names import (
    APPEAL,
    BEAR,
    CARDS,
    CONSERVATION,
    FROM_CONSERVATION,
    FROM_REPUTATION,
    MONEY,
    PET,
    PREDATOR,
    PRIMATE,
    REPUTATION,
    X_TOKENS,
)
from arknova.engine.model.perks import reach_of_free_moves
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import (
    CHAIN,
    COMPARES,
    RAISES_APPEAL,
    READS_APPEAL,
    SPENDS_X_TOKENS,
    UPGRADES,
    Effect,
)
from arknova.engine.rules.effects.counts import (
    AppealIncome,
    Each,
    Icons,
    IconsInAllZoos,
    Ladder,
    icon_sources,
)
from arknova.engine.rules.effects.drawing import TakeCard
from arknova.engine.rules.effects.rewards import (
    BonusTile,
    HireWorker,
    ReputationTile,
    Upgrade,
    UpgradeOrWorker,
)
from arknova.engine.rules.effects.together import DiscardFinalCards
from arknova.engine.rules.tracks import (
    MOST_CONSERVATION,
    MOST_REPUTATION,
    MOST_REPUTATION_ON_SIDE_1,
    MOST_X_TOKENS,
    advance_break,
    gain_appeal,
    gain_money,
    gain_x_tokens,
    note_gain,
    reputation_after,
)


def gain(state: State, player: Player, resource: str, amount: int) -> None:
    if resource == MONEY:
        gain_money(state, player, amount)
    elif resource == APPEAL:
        gain_appeal(state, player, amount)
    elif resource == X_TOKENS:
        gain_x_tokens(state, player, amount)
    elif resource == REPUTATION:
        gain_reputation(state, player, amount)
    else:
        gain_conservation(state, player, amount)


def gain_conservation(state: State, player: Player, amount: int) -> None:
    before = player.conservation
    player.conservation = min(before + amount, MOST_CONSERVATION)
    note_gain(state, player, CONSERVATION, player.conservation - before, amount)
    for bonus in _passed(CONSERVATION_BONUSES, before, player.conservation):
        if not (isinstance(bonus, DiscardFinalCards) and state.final_cards_chosen):
            state.pend(bonus, FROM_CONSERVATION)


def gain_reputation(state: State, player: Player, amount: int) -> None:
    before = player.reputation
    player.reputation = reputation_after(player, amount)
    surplus = _surplus_reputation(player, before + amount)
    note_gain(state, player, REPUTATION, player.reputation - before, amount - surplus)
    for bonus in _passed(REPUTATION_BONUSES, before, player.reputation):
        state.pend(bonus, FROM_REPUTATION)
    if surplus and state.tiles_at_15:
        state.pend(ReputationTile(), FROM_REPUTATION)
        surplus -= 1
    if surplus:
        state.pend(Gain(APPEAL, surplus), FROM_REPUTATION)


def _surplus_reputation(player: Player, total: int) -> int:
    return max(0, total - MOST_REPUTATION) if player.on_side_2(CARDS) else 0


def _passed(bonuses: dict[int, Effect], before: int, after: int) -> list[Effect]:
    return [bonuses[space] for space in range(before + 1, after + 1) if space in bonuses]


def _pending_reputation(state: State) -> int:
    total = 0
    for entry in state.pending:
        effect = entry.effect
        if isinstance(effect, Gain) and effect.resource == REPUTATION:
            total += effect.amount
    return total


def _reach(state: State, player: Player, resource: str, amount: int) -> int:
    """A gain reaches as far as the bonuses that it may pass."""
    if resource == APPEAL:
        return RAISES_APPEAL
    reach = 0
    if resource == CONSERVATION:
        now = player.conservation
        for bonus in _passed(CONSERVATION_BONUSES, now, now + amount):
            reach |= bonus.reach(state, player)
    elif resource == REPUTATION:
        now = player.reputation
        for bonus in _passed(REPUTATION_BONUSES, now, reputation_after(player, amount)):
            reach |= bonus.reach(state, player)
        if _surplus_reputation(player, now + amount):
            reach |= ReputationTile().reach(state, player)
    return reach


def _waits_for(state: State, player: Player, resource: str, amount: int) -> int:
    """The only cases in which a gain can be better, or different, for coming later."""
    if resource == APPEAL:
        if player.appeal <= state.options.low_appeal < player.appeal + amount:
            # A sponsor that asks for low appeal might yet be played.
            return COMPARES | READS_APPEAL | icon_sources(state, player)
        return COMPARES | READS_APPEAL
    if resource == CONSERVATION:
        return COMPARES
    if resource == X_TOKENS:
        return SPENDS_X_TOKENS if player.x_tokens + amount > MOST_X_TOKENS else 0
    if resource == REPUTATION and not player.on_side_2(CARDS):
        # Which of several gains is cut off at the limit is the player's choice too.
        total = player.reputation + max(amount, _pending_reputation(state))
        return UPGRADES | CHAIN if total > MOST_REPUTATION_ON_SIDE_1 else 0
    return 0


class Gain(Effect):
    fields = "resource amount"

    def __init__(self, resource: str, amount: int) -> None:
        self.resource: Final = resource
        self.amount: Final = amount

    def label(self) -> str:
        return f"{self.resource}-{self.amount}"

    def reach(self, state: State, player: Player) -> int:
        return _reach(state, player, self.resource, self.amount)

    def waits_for(self, state: State, player: Player) -> int:
        return _waits_for(state, player, self.resource, self.amount)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        gain(state, player, self.resource, self.amount)


class Earn(CountedGain):
    """A gain whose amount is counted when it is resolved."""

    fields = "resource count"
    tied_to_source = True

    def label(self) -> str:
        return self.resource

    def reach(self, state: State, player: Player) -> int:
        if isinstance(self.count, AppealIncome):
            return READS_APPEAL
        return _reach(state, player, self.resource, self.count.of(state, player))

    def waits_for(self, state: State, player: Player) -> int:
        if len(state.pending) == 1 and not reach_of_free_moves(state, player):
            return 0
        waits = self.count.changed_by(state, player)
        if self.resource == MONEY:
            return waits
        return waits | _waits_for(state, player, self.resource, self.count.of(state, player))

    def resolve(self, state: State, player: Player, move: Move) -> None:
        gain(state, player, self.resource, self.count.of(state, player))


def conservation_for(count: Count, at_least: int) -> Earn:
    return Earn(CONSERVATION, Ladder(count, ((at_least, 1),)))


class ShareResearch(Earn):
    """Earn conservation; every other player gains 2 money for each point."""

    fields = "count"

    def __init__(self, count: Count) -> None:
        super().__init__(CONSERVATION, count)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        points = self.count.of(state, player)
        gain_conservation(state, player, points)
        for other in state.players:
            if other is not player:
                gain_money(state, other, 2 * points)


class Pack(Earn):
    fields = ""

    def __init__(self) -> None:
        super().__init__(APPEAL, Icons(PREDATOR))


class PettingZooAnimal(Earn):
    fields = ""

    def __init__(self) -> None:
        super().__init__(APPEAL, Each(3, Icons(PET)))


class IconicAnimal(Earn):
    fields = "icon"

    def __init__(self, icon: int) -> None:
        super().__init__(APPEAL, Each(1, IconsInAllZoos(icon), most=8))
        self.icon: Final = icon


class Inventive(Gain):
    fields = "amount"

    def __init__(self, amount: int) -> None:
        super().__init__(X_TOKENS, amount)


class InventiveBears(Earn):
    fields = ""

    def __init__(self) -> None:
        super().__init__(X_TOKENS, Each(1, IconsInAllZoos(BEAR), most=3))


class InventivePrimates(Earn):
    fields = ""

    def __init__(self) -> None:
        super().__init__(X_TOKENS, Ladder(Icons(PRIMATE), ((1, 1), (3, 2), (5, 3))))


class Jumping(Gain):
    """Advance the break token and gain as much money."""

    fields = "amount"

    def __init__(self, amount: int) -> None:
        super().__init__(MONEY, amount)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        advance_break(state, player, self.amount)
        gain_money(state, player, self.amount)


def pend_printed(
    state: State, source: int, appeal: int, conservation: int, reputation: int
) -> None:
    if appeal:
        state.pend(Gain(APPEAL, appeal), source)
    if conservation:
        state.pend(Gain(CONSERVATION, conservation), source)
    if reputation:
        state.pend(Gain(REPUTATION, reputation), source)


CONSERVATION_BONUSES: Final[dict[int, Effect]] = {
    2: UpgradeOrWorker(),
    5: BonusTile(5),
    8: BonusTile(8),
    10: DiscardFinalCards(),
}
REPUTATION_BONUSES: Final[dict[int, Effect]] = {
    5: Upgrade(),
    8: HireWorker(),
    10: TakeCard(1),
    11: Gain(CONSERVATION, 1),
    12: Gain(X_TOKENS, 1),
    13: TakeCard(1),
    14: Gain(CONSERVATION, 1),
    15: Gain(X_TOKENS, 1),
}
