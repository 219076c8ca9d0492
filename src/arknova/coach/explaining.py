"""The reasons for a plan: what it does in every deal, and why it takes or gives up each card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from arknova.bots.evaluation.prospects import Known
from arknova.coach import purposes
from arknova.coach.plans import GIVING_UP, TAKING, carry_out, is_own_turn, names_a_card
from arknova.coach.reasons import Reason, reasons
from arknova.engine.model.cards import Card
from arknova.engine.model.moves import Move
from arknova.engine.model.state import State
from arknova.engine.rules import piles
from arknova.engine.rules.flow import loop
from arknova.engine.views.redeal import redeal

DEALS: Final = 4
# A card that comes into the display can wash others away, which few deals show.
DEALS_AFTER_A_REFILL: Final = 16
# Decisions that only choose among cards or maps. What else happens then would happen anyway.
_SELECTIONS: Final = ("opening-hand", "hand-limit", "final-card", "choose-map", "draft-map")
# A break pays whatever is decided in it.
_ANYWAY_IN_A_BREAK: Final = ("money", "price", "income", "venom")
# For an event, the facts that then depend on hidden cards or on a rival, and what is said instead.
_UNCERTAIN: Final = {
    "reveal": (("cards",), "search"),
    "pilfer-money": (("cards", "money", "price", "venom", "hand"), "pilfering"),
    "pilfer-card": (("cards", "money", "price", "venom", "hand"), "pilfering"),
}


@dataclass(frozen=True, slots=True)
class Explained:
    """`moves` are those of the plan that could be played in every deal."""

    moves: list[Move]
    reasons: tuple[Reason, ...]


def explain(start: State, seat: int, plan: Sequence[str], seen: Known) -> Explained:
    if is_selection(start, seat):
        legal = {move.text: move for move in loop.moves_of(start, seat)}
        moves = [legal[move] for move in plan if move in legal]
        return Explained(moves, tuple(selection_reasons(start, seat, moves)))
    found = []
    for deal in range(DEALS_AFTER_A_REFILL):
        state = redeal(start, seat, deal)
        state.events = []
        moves = carry_out(state, seat, plan, seen)
        found.append(
            Explained(
                moves, _certain(state, seat, turn_reasons(start, state, seat, moves, seen), seen)
            )
        )
        refilled = any(event["kind"] == "refill" for event in state.events)
        if state.reveals == start.reveals or (deal + 1 >= DEALS and not refilled):
            break
    first, *others = found
    facts = [fact for fact in first.reasons if all(fact in each.reasons for each in others)]
    moves = [move for move in first.moves if all(move in each.moves for each in others)]
    return Explained(moves, tuple(facts) or (Reason("gains", "nothing"),))


def is_selection(state: State, seat: int) -> bool:
    return state.step().kind in _SELECTIONS or not state.turn


def turn_reasons(
    before: State, after: State, seat: int, moves: Sequence[Move], seen: Known
) -> list[Reason]:
    """The facts about `moves`, which have led from one state to the other."""
    facts = list(reasons(before, after, seat, seen))
    if before.in_break:
        facts = [f for f in facts if f.what not in _ANYWAY_IN_A_BREAK and f.kind != "denies"]
    elif not is_own_turn(before, seat) and len(after.players[seat].hand) < len(
        before.players[seat].hand
    ):
        facts = [fact for fact in facts if fact.what != "cards"] + [Reason("costs", "random-card")]
    cards = {card.number: card for card in _at_hand(before, seat)}
    hand = [card for card in after.players[seat].hand if seen[card.number]]
    for move in moves:
        card = cards.get(move.value) if names_a_card(move) else None
        if card is not None and move.verb in TAKING and card in hand:
            facts += purposes.uses(after, seat, card, hand)
        elif (
            card in before.players[seat].hand
            and card
            and card not in hand
            and move.verb in GIVING_UP
        ):
            facts += purposes.faults(after, seat, card, hand)
    return facts


def selection_reasons(state: State, seat: int, moves: Sequence[Move]) -> Iterator[Reason]:
    player = state.players[seat]
    yield from (Reason("keeps", "map", name=m.text.split()[1]) for m in moves if m.verb == "map")
    drafted = (move.text.split()[1] for move in moves if move.verb == "draft")
    yield from (Reason("keeps", "action-card", name=each) for each in drafted)
    gone = [move.value for move in moves if move.verb == "discard"]
    among = player.final_cards if state.step().kind == "final-card" else player.hand
    kept = [card for card in among if card.number not in gone]
    for card in kept if gone else ():
        yield from purposes.uses(state, seat, card, kept)
    for card in among:
        if card.number in gone:
            yield from purposes.faults(state, seat, card, kept)


def _at_hand(state: State, seat: int) -> list[Card]:
    offer = state.offer if state.active == seat else ()
    return [
        *state.players[seat].hand,
        *piles.displayed(state),
        *offer,
        *state.unused_projects,
        *(entry.card for entry in piles.discard_entries(state)),
    ]


def _certain(state: State, seat: int, facts: list[Reason], seen: Known) -> tuple[Reason, ...]:
    for event in state.events or ():
        found = event["kind"] == "take" and not all(seen[card] for card in event["cards"])
        kind = "reveal" if found else event["kind"]
        if kind in _UNCERTAIN and event["seat"] == seat:
            doubtful, instead = _UNCERTAIN[kind]
            facts = [fact for fact in facts if fact.what not in doubtful or fact.kind == "keeps"]
            facts.append(Reason("gains", instead))
    return tuple(dict.fromkeys(facts))
