"""All that one seat may know, built up from what it can see."""

from __future__ import annotations

from arknova.engine.formats import writing
from arknova.engine.model.cards import Card, FinalScoringCard, Project
from arknova.engine.model.names import ACTIONS, ICONS, Json, spell_source
from arknova.engine.model.perks import SLOTS
from arknova.engine.model.player import Player
from arknova.engine.model.state import EVERYONE, NOBODY, State
from arknova.engine.model.step import Pending
from arknova.engine.rules import piles
from arknova.engine.rules.actions.extra import BorrowAction
from arknova.engine.rules.effects.association_work import donation_price
from arknova.engine.rules.flow.scoring import (
    end_scoring,
    final_card_worth,
    sponsor_scoring,
    tracks_before_scoring,
)
from arknova.engine.rules.flow.turn import venom_due
from arknova.engine.rules.housing import capacity
from arknova.engine.rules.tracks import RANGE, SOLO_ROUNDS, score, target_number
from arknova.engine.views import outlook
from arknova.engine.views.redeal import looks_through_discard


def view(state: State, seat: int) -> Json:
    """`seat` is `NOBODY` for a spectator."""
    options = state.options
    shown = piles.displayed(state) if state.turn else []
    own = [] if seat == NOBODY else state.players[seat].hand
    sees_offer = state.offer_open or seat == state.active
    if seat != NOBODY:
        own = own + list(state.players[seat].stored)
    if seat == state.active:
        own = own + [card for card in state.offer if not isinstance(card, FinalScoringCard)]
    return {
        **writing.public_table(state),
        "seat": None if seat == NOBODY else seat,
        "deciding": [] if state.over else state.step().deciders(state),
        "decision": None
        if state.over
        else {**state.step().describe(), "source": spell_source(state.source)},
        "offer": [card.number if sees_offer else None for card in state.offer],
        "action": _action(state),
        "borrowed_outlook": _borrowed_outlook(state),
        "pending": [_waiting(entry) for entry in state.pending],
        "after_finishing": [_waiting(entry) for entry in state.after_finishing],
        "display": writing.display(state) if state.turn else [None] * len(state.display),
        "deck_size": len(state.deck) - state.drawn,
        "discard_size": len(piles.discard_entries(state)),
        "discard_seen": _discard_seen(state, seat),
        "final_deck_size": len(state.final_deck),
        "break_length": None if options.solo else options.break_length,
        "in_break": state.in_break,
        "harbor_used": "harbor" in state.used,
        "free_verbs": [free.verb for free in state.players[state.active].perks.free_moves],
        "free_moves_used": list(state.used),
        "venom_due": 0 if state.in_break else venom_due(state, state.players[state.to_move]),
        "solo": _solo(state.turn) if options.solo else None,
        "blocked": {str(p.card.number): p.blocked for p in state.base_projects if p.blocked >= 0},
        "project_limit": options.project_limit,
        "donation_price": donation_price(state),
        "donation_prices": list(options.donation_prices),
        "low_appeal": options.low_appeal,
        "cards": {}
        if seat == NOBODY
        else {
            str(card.number): outlook.card_outlook(state, state.players[seat], card)
            for card in own + shown
        },
        "players": [_player(state, player, seat, own + shown) for player in state.players],
        "score_sheet": score_sheet(state) if state.over else None,
    }


def _discard_seen(state: State, seat: int) -> list[int | None]:
    """The pile from the bottom up, with None for each card that `seat` did not see go there."""
    seats, whole = EVERYONE if seat == NOBODY else 1 << seat, looks_through_discard(state, seat)
    return [
        entry.card.number if whole or entry.seen_by & seats == seats else None
        for entry in piles.discard_entries(state)
    ]


def _expansion_keys(player: Player, mine: bool) -> Json:
    zoo_map = player.map
    return writing.unless_empty(
        {
            "stored": [card.number if mine else None for card in player.stored],
            "draft_offer": [card.id for card in player.draft_offer if mine],
            "drafted": [card.id for card in player.drafted if mine],
            "reef": [animal.number for animal in player.animals if animal.reef is not None],
            "camouflage": player.camouflage,
            "strength_bonus": player.strength_bonus,
            "areas_covered": [
                name for name, cells in zoo_map.areas.items() if not cells & ~player.covered
            ],
            "slot_strengths": []
            if player.perks.slot_strengths == SLOTS
            else list(player.perks.slot_strengths),
        }
    )


def _action(state: State) -> Json | None:
    if not state.strength:
        return None
    return {
        "card": ACTIONS[state.action],
        "strength": state.strength,
        "side": state.action_side,
        "owner": state.action_owner,
        "outlook": outlook.action_outlook(
            state, state.players[state.active], state.side(), state.strength
        ),
    }


def _borrowed_outlook(state: State) -> Json | None:
    step = None if state.over else state.step()
    if not isinstance(step, BorrowAction):
        return None
    return outlook.actions_outlook(state, state.players[state.active], state.players[step.target])


def _waiting(entry: Pending) -> Json:
    return {
        "move": entry.move().text,
        "effect": entry.effect.describe(),
        "source": spell_source(entry.source),
    }


def _solo(turn: int) -> Json:
    finished = len([last for last in SOLO_ROUNDS if last < turn])
    return {"round": finished + 1, "turns_left": SOLO_ROUNDS[finished] - max(turn, 1) + 1}


def _player(state: State, player: Player, seat: int, in_sight: list[Card]) -> Json:
    mine = player.seat == seat
    sees_final = mine or state.over
    hand: list[int | None] = [card.number for card in (player.hand if mine else player.known)]
    projects = [project.card for project in state.base_projects + state.projects]
    projects += [card for card in in_sight if isinstance(card, Project)]
    public = writing.public_player(state, player)
    for described, building in zip(public["buildings"], player.buildings, strict=True):
        described.update(
            {"holds": capacity(player, building), "rock": building.rock, "water": building.water}
        )
    return {
        **public,
        **_expansion_keys(player, mine),
        "hand": hand + [None] * (len(player.hand) - len(hand)),
        "final_cards": [card.number if sees_final else None for card in player.final_cards],
        "pouched": writing.pouched(player, mine),
        "icons": {name: player.icons[ICONS.index(name)] for name in state.options.edition.icons},
        "target": target_number(player.conservation),
        "range": RANGE[player.reputation],
        "hand_limit": player.hand_limit(),
        "income": outlook.income_outlook(state, player),
        "strengths": {name: player.strength(action) for action, name in enumerate(ACTIONS)},
        "outlook": outlook.actions_outlook(state, player, player),
        "tasks": outlook.tasks_outlook(player),
        "progress": {str(card.number): outlook.progress(state, player, card) for card in projects},
        "final_worth": {
            str(card.number): final_card_worth(state, player, card)
            for card in player.final_cards
            if sees_final
        },
        "sponsor_worth": {
            str(number): {"resource": resource, "amount": amount}
            for number, resource, amount in sponsor_scoring(state, player)
        },
        "map_active": player.map.works(player.covered, player.map_bonuses),
        "donation_cost": outlook.donation_outlook(state, player),
        "if_ended": outlook.if_ended(state, player, sees_final),
        "map_offer": [offered.id for offered in player.map_offer],
        "owed": player.owed,
    }


def score_sheet(state: State) -> list[Json]:
    return [
        {
            "projects": [
                {"card": project, "conservation": points} for project, points in player.supported
            ],
            "end_scoring": [
                {"card": number, "resource": resource, "amount": amount}
                for number, resource, amount in end_scoring(state, player)
            ],
            "before": dict(
                zip(("appeal", "conservation"), tracks_before_scoring(state, player), strict=True)
            ),
            "appeal": player.appeal,
            "conservation": player.conservation,
            "target": target_number(player.conservation),
            "score": score(player),
        }
        for player in state.players
    ]
