"""What a card is for in a zoo, or why it is of little use there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Final, Literal

from arknova.bots.evaluation import clock
from arknova.coach.reasons import Reason, best_level, lacks, shortfall
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.effects.gains import Earn
from arknova.engine.rules.effects.icons import change_icons
from arknova.engine.rules.effects.ongoing import WhenYouPlay
from arknova.engine.rules.flow.scoring import final_card_worth
from arknova.engine.views.outlook import card_outlook, progress

STRONGEST: Final = 5
MOST_USES: Final = 6
MOST_FAULTS: Final = 2
# In money: from here on, a price is out of reach for a few turns.
FAR_TOO_DEAR: Final = 5

Kind = Literal["keeps", "drops"]


def uses(state: State, seat: int, card: Card, hand: Sequence[Card]) -> list[Reason]:
    """Why to have `card`, beside the other cards of `hand`."""
    player = state.players[seat]
    if isinstance(card, Animal | Sponsor):
        facts = [*_offers(state, player, card), *_counts_for(state, player, card, hand)]
        unmet = [
            replace(each, kind="keeps")
            for each in _obstacles(state, player, card, hand)
            if each.what in ("conditions", "banned")
        ]
        return [*facts[:MOST_USES], *unmet]
    return list(_standing("keeps", state, player, card))


def faults(state: State, seat: int, card: Card, hand: Sequence[Card]) -> list[Reason]:
    """Why to give `card` up. Where nothing is wrong with it, the reason says that."""
    player = state.players[seat]
    if isinstance(card, FinalScoringCard):
        return list(_standing("drops", state, player, card))
    if not clock.turns_left(state, player):
        return [Reason("drops", "late", card=card.number)]
    if isinstance(card, Animal | Sponsor):
        found = list(islice(_obstacles(state, player, card, hand), MOST_FAULTS))
        return found or [Reason("drops", "weaker", card=card.number)]
    return list(_standing("drops", state, player, card))


def _offers(state: State, player: Player, card: Animal | Sponsor) -> Iterator[Reason]:
    outlook, number = card_outlook(state, player, card), card.number
    if isinstance(card, Animal):
        yield Reason("keeps", "animal", outlook["price"], number)
        replaced = bool(card.solo) and not state.options.interactive
        if card.abilities:
            yield Reason("keeps", "solo-ability" if replaced else "ability", card=number)
        if not lacks(outlook):
            yield Reason("keeps", "playable", card=number)
        elif "home" not in lacks(outlook):
            yield Reason("keeps", "home", card=number)
        return
    yield Reason("keeps", "sponsor", outlook["level"], number)
    if card.at_once:
        yield Reason("keeps", "ability", card=number)
    lasting = {"income": card.income, "ongoing": card.ongoing, "end": card.end}
    yield from islice((Reason("keeps", what, card=number) for what in lasting if lasting[what]), 2)


def _counts_for(
    state: State, player: Player, card: Animal | Sponsor, hand: Sequence[Card]
) -> Iterator[Reason]:
    """The open projects, cards in hand and final scoring cards that playing `card` would help."""
    after = state.copy()
    grown = after.players[player.seat]
    change_icons(grown, card.all_icons, 1)
    if isinstance(card, Animal):
        grown.animals = (*grown.animals, card)
    else:
        grown.sponsors = (*grown.sponsors, card)

    projects = [each.card for each in (*state.base_projects, *state.projects)]
    for project in (*projects, *(each for each in hand if isinstance(each, Project))):
        then, now = progress(state, player, project), progress(after, grown, project)
        if any(why and why["reason"] == "project-need" for why in then["refusals"]):
            if now["count"] > then["count"]:
                yield Reason("keeps", "project", card=card.number, target=project.number)
        elif best_level(then) is None and best_level(now) is not None:
            yield Reason("keeps", "project", card=card.number, target=project.number)
    for other in (*hand, *player.sponsors):
        if other is not card and _gains_from(card, other, state, after, player.seat):
            yield Reason("keeps", "feeds", card=card.number, target=other.number)
    for other in hand:
        waits = other is not card and isinstance(other, Animal | Sponsor)
        if waits and _missing(after, grown, other) < _missing(state, player, other):
            yield Reason("keeps", "unlocks", card=card.number, target=other.number)
    for goal in player.final_cards:
        assert isinstance(goal, FinalScoringCard)
        if goal.count.of(state, player) < min(goal.count.of(after, grown), goal.needs[-1]):
            yield Reason("keeps", "goal", card=card.number, target=goal.number)


def _gains_from(
    card: Animal | Sponsor, other: Card, before: State, after: State, seat: int
) -> bool:
    """Whether `other` counts something that `card` adds, or is set off by one of its icons."""
    effects: list[object] = []
    if isinstance(other, Animal):
        effects += other.abilities
    elif isinstance(other, Sponsor):
        in_hand = other not in before.players[seat].sponsors
        effects += (*other.income, other.end, *(other.at_once if in_hand else ()))
        if any(
            isinstance(each, WhenYouPlay) and each.icon in card.all_icons for each in other.ongoing
        ):
            return True
    return any(
        each.count.of(after, after.players[seat]) > each.count.of(before, before.players[seat])
        for each in effects
        if isinstance(each, Earn)
    )


def _missing(state: State, player: Player, card: Card) -> int:
    assert isinstance(card, Animal | Sponsor)
    return sum(condition.missing(state, player) for condition in card.conditions)


def _obstacles(
    state: State, player: Player, card: Animal | Sponsor, hand: Sequence[Card]
) -> Iterator[Reason]:
    outlook, number = card_outlook(state, player, card), card.number
    if any(refusal["reason"] == "banned-size" for refusal in outlook["refusals"]):
        yield Reason("drops", "banned", card=number)
    elif "conditions" in lacks(outlook):
        yield Reason("drops", "conditions", _missing(state, player, card), number)
    if isinstance(card, Sponsor):
        if outlook["level"] >= STRONGEST:
            yield Reason("drops", "level", outlook["level"], number)
    elif outlook["price"] - player.money >= FAR_TOO_DEAR:
        yield Reason("drops", "price", outlook["price"] - player.money, number)
    if "home" in lacks(outlook) and (state.turn or not isinstance(card, Animal) or not card.size):
        yield Reason("drops", "homeless" if isinstance(card, Animal) else "no-place", card=number)
    helps = {each.what for each in _counts_for(state, player, card, hand)}
    if isinstance(card, Animal) and "project" not in helps:
        yield Reason("drops", "no-project", card=number)


def _standing(kind: Kind, state: State, player: Player, card: Card) -> Iterator[Reason]:
    """Where the zoo stands on a project or a final scoring card."""
    number = card.number
    if isinstance(card, FinalScoringCard):
        yield Reason(kind, "worth", final_card_worth(state, player, card), number)
        count = card.count.of(state, player)
        if clock.turns_left(state, player) and count < card.needs[-1]:
            yield Reason(kind, "next", min(n for n in card.needs if n > count) - count, number)
        return
    assert isinstance(card, Project)
    found = progress(state, player, card)
    level, short = best_level(found), shortfall(found)
    if level is not None:
        yield Reason(kind, "support", card.levels[level].conservation, number)
        if kind == "drops":
            yield Reason(kind, "weaker", card=number)
    elif short is not None:
        yield Reason(kind, "short", short, number)
    elif found["refusals"][-1]["reason"] == "no-player-token":
        yield Reason(kind, "no-token", card=number)
    else:
        yield Reason(kind, "no-animal", card=number)
