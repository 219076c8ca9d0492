"""Writing a position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from arknova.engine.editions import further_packs
from arknova.engine.model.cards import Card, FinalScoringCard
from arknova.engine.model.edition import Edition
from arknova.engine.model.grid import cell_names
from arknova.engine.model.names import ACTIONS, CONTINENTS, TASKS, Json, spell_set
from arknova.engine.model.options import BASE_MAPS
from arknova.engine.model.player import UNDER_THE_MAP, Player
from arknova.engine.model.state import NO_SUPPORTERS, NOBODY, NOT_TRIGGERED, State
from arknova.engine.rules.flow.scoring import winners
from arknova.engine.rules.piles import discard_entries
from arknova.engine.rules.tracks import score

POSITION_VERSION: Final = 1
SAVED_GAME: Final = "arknova-game"


def numbers(cards: Sequence[Card]) -> list[int]:
    return [card.number for card in cards]


def unless_empty(keys: Json) -> Json:
    """Keys that were added after the first release are left out while they have their default."""
    return {key: value for key, value in keys.items() if value}


def edition_keys(edition: Edition) -> Json:
    return unless_empty(
        {"marine_worlds": edition.marine_worlds, "packs": list(further_packs(edition))}
    )


def map_sets_key(map_sets: tuple[str, ...]) -> Json:
    return {} if map_sets == BASE_MAPS else {"map_sets": list(map_sets)}


def public_table(state: State) -> Json:
    """The keys of a position that everyone may know."""
    options, challenge = state.options, state.options.challenge
    universities = options.edition.universities.values()
    return {
        **edition_keys(options.edition),
        "rules": options.rules,
        "peaceful": options.peaceful,
        "start_appeal": options.start_appeal,
        "turn_limit": options.turn_limit,
        "challenge": None
        if challenge is None
        else {
            "scores": list(challenge.scores),
            "maps": list(challenge.maps),
            "tiles": list(challenge.tiles),
            **map_sets_key(challenge.map_sets),
        },
        "turn": state.turn,
        "to_move": state.to_move,
        "break_in": None if options.solo else state.break_in,
        "last_turns": None if state.last_turns == NOT_TRIGGERED else state.last_turns,
        "over": state.over,
        "winners": winners(state),
        "out_of_play": numbers(state.out_of_play),
        "final_cards_chosen": state.final_cards_chosen,
        "base_projects": [project.card.number for project in state.base_projects],
        "projects": [project.card.number for project in state.projects],
        "supporters": {
            str(project.card.number): [None if s == NOBODY else s for s in project.supporters]
            for project in state.base_projects + state.projects
            if project.supporters != NO_SUPPORTERS
        },
        "bonus_tiles": {
            "5": [tile.name for tile in state.tiles_at_5],
            "8": [tile.name for tile in state.tiles_at_8],
            **unless_empty({"reputation": [tile.name for tile in state.tiles_at_15]}),
        },
        "partner_zoos": spell_set(CONTINENTS, state.partner_zoos),
        "universities": [one.name for one in universities if state.universities >> one.index & 1],
        "donations": state.donations,
    }


def _tokens(player: Player, action: int) -> list[str]:
    return (
        ["multiplier"] * player.multipliers[action]
        + ["venom"] * (player.venom >> action & 1)
        + ["constriction"] * (player.constriction >> action & 1)
    )


def public_player(state: State, player: Player) -> Json:
    edition = state.options.edition
    return {
        "map": None if player.map_offer else player.map.id,
        "money": player.money,
        "appeal": player.appeal,
        "conservation": player.conservation,
        "reputation": player.reputation,
        "x_tokens": player.x_tokens,
        "score": score(player),
        "actions": [ACTIONS[action] for action in player.actions],
        "upgraded": spell_set(ACTIONS, player.upgraded),
        "tokens": {
            name: _tokens(player, action)
            for action, name in enumerate(ACTIONS)
            if _tokens(player, action)
        },
        "known": numbers(player.known),
        "animals": numbers(player.animals),
        "sponsors": numbers(player.sponsors),
        "counters": {str(card): count for card, count in player.counters.items() if count},
        "buildings": [
            {"type": one.type.name, "cells": cell_names(one.cells), "filled": one.filled}
            for one in player.buildings
        ],
        "partner_zoos": [CONTINENTS[continent] for continent in player.partner_zoos],
        "universities": [
            edition.universities[university].name for university in player.universities
        ],
        "workers": player.workers,
        "workers_out": {TASKS[task]: out for task, out in enumerate(player.workers_out) if out},
        "map_bonuses": list(player.map_bonuses),
        "supported": [[project, points] for project, points in player.supported],
        **unless_empty(
            {
                "variants": {
                    ACTIONS[c.action]: c.variant for c in player.action_cards if c.variant
                },
                "marks": numbers(player.marks),
                "kept_tiles": [tile.name for tile in player.kept_tiles],
                "donated": player.donated if edition.marine_worlds else 0,
                "rescued": numbers(player.rescued),
                "continents_claimed": [CONTINENTS[one] for one in player.continents_claimed],
                "before_scoring": dict(
                    zip(("appeal", "conservation"), player.before_scoring, strict=False)
                ),
            }
        ),
    }


def pouched(player: Player, visible: bool) -> Json:
    under: Json = {}
    for holder, card in player.pouched:
        key = "map" if holder == UNDER_THE_MAP else str(holder)
        under.setdefault(key, []).append(card.number if visible else None)
    return under


def display(state: State) -> list[int | None]:
    return [None if card is None else card.number for card in state.display]


def _zoo_cards(cards: tuple[Card, ...]) -> list[int]:
    return [card.number for card in cards if not isinstance(card, FinalScoringCard)]


def _final_cards(cards: tuple[Card, ...]) -> list[int]:
    return [card.number for card in cards if isinstance(card, FinalScoringCard)]


def write_position(state: State) -> Json:
    """Cards on offer count as in the hand, and cards put aside as on their pile."""
    entries = discard_entries(state)
    discard = [entry.card.number for entry in entries]
    seen_by = [entry.seen_by for entry in entries]
    final_deck = numbers(state.final_deck)
    for player in state.in_turn_order(state.active):
        discard += _zoo_cards(player.aside)
        seen_by += [1 << player.seat] * len(_zoo_cards(player.aside))
        final_deck += _final_cards(player.aside)
    players: list[Json] = []
    for player in state.players:
        offer = state.offer if player.seat == state.active else ()
        players.append(
            {
                **public_player(state, player),
                "hand": numbers(player.hand) + _zoo_cards(offer),
                "final_cards": numbers(player.final_cards) + _final_cards(offer),
                "pouched": pouched(player, True),
                **unless_empty({"stored": numbers(player.stored)}),
            }
        )
    return {
        "version": POSITION_VERSION,
        **public_table(state),
        "seed": state.seed,
        "deck": numbers(state.deck[state.drawn :]),
        "discard": discard,
        "discard_seen_by": seen_by,
        "display": display(state),
        "final_deck": final_deck,
        "players": players,
    }
