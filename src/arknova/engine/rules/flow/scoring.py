"""The final scoring, and who has won."""

from __future__ import annotations

from arknova.engine.model.cards import Card, FinalScoringCard
from arknova.engine.model.moves import Move
from arknova.engine.model.names import APPEAL, CONSERVATION, FROM_TURN
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Step
from arknova.engine.rules.effects.together import DiscardFinalCards
from arknova.engine.rules.tracks import MOST_CONSERVATION, gain_appeal, note_gain, score


def begin_final_scoring(state: State) -> None:
    state.active = state.to_move
    state.source = state.stack_source = FROM_TURN
    state.stack.append(FinalScoring())
    state.effect = DiscardFinalCards()


def final_card_worth(state: State, player: Player, card: Card) -> int:
    assert isinstance(card, FinalScoringCard)
    count = card.count.of(state, player)
    return len([need for need in card.needs if count >= need])


def sponsor_scoring(state: State, player: Player) -> list[tuple[int, str, int]]:
    """For each sponsor that scores at the end: its number, the resource and the amount now."""
    return [
        (sponsor.number, sponsor.end.resource, sponsor.end.count.of(state, player))
        for sponsor in player.sponsors
        if sponsor.end is not None
    ]


def end_scoring(state: State, player: Player) -> list[tuple[int, str, int]]:
    """The same with the final scoring cards. None of it depends on appeal or conservation."""
    return sponsor_scoring(state, player) + [
        (card.number, CONSERVATION, final_card_worth(state, player, card))
        for card in player.final_cards
    ]


class FinalScoring(Step):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.note("final-scoring", player)
        for anyone in state.players:
            for source, resource, amount in end_scoring(state, anyone):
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
