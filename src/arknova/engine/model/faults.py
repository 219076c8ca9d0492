"""What is wrong with a position, a saved game or an argument."""

from __future__ import annotations

import math
from typing import Any, Final

# For each key, the message for programmers. The catalogues have the same keys in every language.
MESSAGES: Final[dict[str, str]] = {
    "unknown_key": "unknown key",
    "required": "this key is required",
    "not_whole": "{value} is not a whole number",
    "not_flag": "{value} is not true or false",
    "not_list": "{value} is not a list",
    "not_object": "{value} is not an object",
    "not_one_of": "{value} is not one of {choices}",
    "out_of_range": "{value} is not from {least} to {most}",
    "negative": "{value} is less than 0",
    "too_many": "has {found} entries, and at most {most} are possible",
    "twice": "{value} is there twice",
    "not_card": "{value} is not a card",
    "not_zoo_card": "{value} is not an animal, sponsor or project",
    "not_animal": "{value} is not an animal",
    "not_sponsor": "{value} is not a sponsor",
    "not_project": "{value} is not a project",
    "not_base_project": "{value} is not a base project",
    "not_final_card": "{value} is not a final scoring card",
    "card_twice": "card {card} is also in {place}",
    "not_in_hand": "card {card} is not in this hand",
    "too_few_cards": "there are not enough cards left to deal",
    "challenge_players": "the solo challenge is for one player",
    "challenge_deals": "a solo challenge deals its own maps",
    "challenge_maps": "each game uses two maps",
    "map_count": "{found} given for {players} players",
    "too_few_maps": "these sets have {found} maps, and this game needs {needed}",
    "not_saved_game": 'this is not a saved game, whose format is "{format}"',
    "saved_game": "this is a saved game, not a position",
    "newer_game": "this game was saved by a newer release",
    "newer_position": "this position was written by a newer release",
    "damaged": "damaged ({detail})",
    "checksum": "damaged (it does not match its checksum)",
    "move_entry": "an entry is a seat and a move",
    "illegal": "{move} is not a legal move of seat {seat}",
    "solo_null": "must be null in a solo game",
    "project_absent": "that project is not in play",
    "three_levels": "needs an entry for each of the three levels",
    "tile_twice": "a tile lies beside both spaces",
    "five_actions": "must hold each of the five action cards",
    "no_variant": "this game has no action card {value}",
    "tokens": "a card holds at most one venom and one constriction token",
    "no_pouch": 'is neither "map" nor a card that this player has played',
    "sponsor_absent": "is not a sponsor that this player has played",
    "partner_zoos": "a zoo has at most {most}",
    "workers": "more than the {hired} workers hired",
    "other_map": "only map {map} has this",
    "not_rescuable": "{value} cannot be rescued",
    "not_markable": "card {card} is not an animal in the display",
    "marked_twice": "card {card} is marked twice",
    "support_entry": "an entry is a project and the conservation it gave",
    "cells": "a {building} covers {size} cells",
    "overlap": "another building already covers {cell}",
}


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, int) and abs(value) > 10**100:
        return f"~10^{int(math.log10(abs(value)))}"  # Python refuses to write very long numbers
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def fault(field: str, key: str, **values: object) -> Fault:
    # Compiled code would drop a value that is named like a parameter, even a positional one.
    return Fault(field, key, values)


class Fault(ValueError):
    """`place` names the field, as in `players[0].money`; `key` and `values` say what is wrong."""

    @property
    def place(self) -> str:
        return str(self.args[0])

    @property
    def key(self) -> str:
        return str(self.args[1])

    @property
    def values(self) -> dict[str, Any]:
        return dict(self.args[2])

    def __str__(self) -> str:
        return f"{self.place}: {MESSAGES[self.key].format(**self.values)}"
