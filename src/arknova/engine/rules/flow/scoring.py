"""The final scoring, and who has won."""

from __future__ import annotations

from arknova.engine.model.cards import Card, FinalScoringCard
from arknova.engine.model.counts import Count
from arknova.engine.model.moves import Move
from arknova.engine.model.names import APPEAL, CONSERVATION, FROM_TURN
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Step
from arknova.engine.rules.effects.together import DiscardFinalCards
from arknova.engine.rules.tracks import (
    MOST_APPEAL,
    MOST_CONSERVATION,
    gain_appeal,
    note_gain,
    score,
)


def begin_final_scoring(state: State) -> None:
    state.active = state.to_move
    state.source = state.stack_source = FROM_TURN
    state.stack.append(FinalScoring())
    state.effect = DiscardFinalCards()


def final_card_worth(state: State, player: Player, card: Card) -> int:
    assert isinstance(card, FinalScoringCard)
    return card.conservation_for(card.count.of(state, player))


def _appeal_for_last_count(state: State, player: Player) -> int:
    """The appeal after all final scoring but that which compares appeal."""
    if state.over and not player.before_scoring:
        return player.appeal
    appeal = player.before_scoring[0] if player.before_scoring else player.appeal
    for sponsor in player.sponsors:
        end = sponsor.end
        if end is not None and end.resource == APPEAL and not end.count.scored_last:
            appeal += end.count.of(state, player)
    return min(appeal, MOST_APPEAL)


def _end_amount(state: State, player: Player, count: Count) -> int:
    if not count.scored_last:
        return count.of(state, player)
    later = state.copy()
    for anyone in later.players:
        anyone.appeal = _appeal_for_last_count(state, anyone)
    return count.of(later, later.players[player.seat])


def sponsor_scoring(state: State, player: Player) -> list[tuple[int, str, int]]:
    """For each sponsor that scores at the end: its number, the resource and the amount now."""
    return [
        (sponsor.number, sponsor.end.resource, _end_amount(state, player, sponsor.end.count))
        for sponsor in player.sponsors
        if sponsor.end is not None
    ]


def end_scoring(state: State, player: Player) -> list[tuple[int, str, int]]:
    """The same with the final scoring cards."""
    return sponsor_scoring(state, player) + [
        (card.number, CONSERVATION, final_card_worth(state, player, card))
        for card in player.final_cards
    ]


def total_of(entries: list[tuple[int, str, int]], resource: str) -> int:
    return sum([amount for _, name, amount in entries if name == resource])


def tracks_before_scoring(state: State, player: Player) -> tuple[int, int]:
    if player.before_scoring:
        return player.before_scoring[0], player.before_scoring[1]
    entries = end_scoring(state, player)
    return (
        max(0, player.appeal - total_of(entries, APPEAL)),
        max(0, player.conservation - total_of(entries, CONSERVATION)),
    )


def _cannot_be_counted_back(player: Player, entries: list[tuple[int, str, int]]) -> bool:
    return (
        player.appeal + total_of(entries, APPEAL) > MOST_APPEAL
        or player.conservation + total_of(entries, CONSERVATION) > MOST_CONSERVATION
        or any([one.end is not None and one.end.count.scored_last for one in player.sponsors])
    )


class FinalScoring(Step):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.note("final-scoring", player)
        scorings = [end_scoring(state, anyone) for anyone in state.players]
        if any([_cannot_be_counted_back(one, scorings[one.seat]) for one in state.players]):
            for anyone in state.players:
                anyone.before_scoring = (anyone.appeal, anyone.conservation)
        for anyone in state.players:
            for source, resource, amount in scorings[anyone.seat]:
                state.source = source
                if resource == APPEAL:
                    gain_appeal(state, anyone, amount)
                else:
                    gained = min(amount, MOST_CONSERVATION - anyone.conservation)
                    anyone.conservation += gained
                    note_gain(state, anyone, CONSERVATION, gained, amount)
        state.source = FROM_TURN
        state.over = True
        state.note("game-over", player)


def best_seats(scores: list[int], projects: list[int]) -> list[int]:
    """Who wins with these scores and so many projects supported. Alone, it takes 0 or more."""
    if len(scores) == 1:
        return [0] if scores[0] >= 0 else []
    ranks = list(zip(scores, projects, strict=True))
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def winners(state: State) -> list[int]:
    if not state.over:
        return []
    scores = [score(player) for player in state.players]
    return best_seats(scores, [len(player.map_bonuses) for player in state.players])
