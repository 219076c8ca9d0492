"""A fixed number for every move, for agents that learn."""

from __future__ import annotations

from typing import Final

from arknova.engine.content.base.catalogue import BUILDINGS, CARDS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.content.base.tiles import TILES
from arknova.engine.model import moves
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.grid import CELLS, indices
from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.state import State

# A `resolve` move belongs to the longest of these that its effect's name begins with.
EFFECTS: Final[tuple[str, ...]] = (
    "appeal", "assertion", "bonus-tile", "boost", "clever", "conservation", "constriction",
    "counted-hunter", "determination", "digging", "discard-final-cards", "dominance", "enclosure",
    "extra-action", "full-throated", "hire-worker", "hunter", "hypnosis", "kiosk", "money",
    "move-animals", "multiplier", "multiplier-on", "partner-zoo", "pavilion", "peacocking",
    "perception", "pilfering", "posturing", "pouch", "reptile-house", "reputation", "resistance",
    "scavenging", "search-sponsor", "snapping", "special-assignment", "sponsor",
    "sponsor-for-token", "sponsor-magnet", "sprint", "sun-bathing", "take-card", "university",
    "upgrade", "upgrade-or-worker", "venom", "x-tokens", "copy-bonus",
)  # fmt: skip
OTHER_EFFECT: Final = len(EFFECTS)
# For the effects of no family, and for a family's second and later ones.
SPARE_EFFECTS: Final = 32
PLAIN: Final[tuple[str, ...]] = (
    "end-turn", "done", "draw", "refill", "flock", "reputation", "donate", "break", "hire",
    "money", "pay", "give-card", "small", "large",
)  # fmt: skip
ALL_CARDS: Final[list[Card]] = [CARDS[number] for number in sorted(CARDS)]


def _card_moves() -> list[str]:
    held = [card for card in ALL_CARDS if not isinstance(card, FinalScoringCard)]
    animals = [card for card in ALL_CARDS if isinstance(card, Animal)]
    texts = [f"play {card.number}" for card in held if isinstance(card, Animal | Sponsor)]
    for verb in ("take", "snap", "sell", "harbor", "pouch", "dig"):
        texts += [f"{verb} {card.number}" for card in held]
    for verb in ("keep", "discard"):
        texts += [f"{verb} {card.number}" for card in ALL_CARDS]
    for verb in ("move", "release"):
        texts += [f"{verb} {card.number}" for card in animals]
    for card in held:
        if isinstance(card, Project):
            texts += [move.text for move in card.support]
    return texts


def _places() -> list[str]:
    found: dict[str, tuple[int, list[int]]] = {}
    for building in BUILDINGS.values():
        for rotation in building.rotations():
            for move in rotation.moves:
                if move is not DONE:
                    found[move.text] = (building.size, indices(move.value))
    return sorted(found, key=lambda text: found[text])


def _names() -> list[str]:
    names = [move.text for by_tokens in moves.USE_ACTION for move in by_tokens]
    names += [move.text for move in moves.X_TOKEN]
    names += PLAIN
    for group in (
        moves.UPGRADE, moves.MULTIPLY, moves.TO_SLOT_1, moves.TO_SLOT_5,
        moves.PARTNER_ZOO, moves.UNIVERSITY, moves.UNCOVER,
    ):  # fmt: skip
        names += [move.text for move in group]
    names += [f"tile {name}" for name in TILES]
    names += [f"map {name}" for name in MAPS]
    names += [f"building {name}" for name, building in BUILDINGS.items() if building.index >= 0]
    names += [f"target +{seats}" for seats in (1, 2, 3)]
    names += [f"resolve {family}" for family in EFFECTS]
    names += [f"resolve #{spare}" for spare in range(SPARE_EFFECTS)]
    for verb in ("house", "empty", "bonus"):
        names += [f"{verb} {cell}" for cell in CELLS]
    return names + _card_moves() + _places()


NAMES: Final[tuple[str, ...]] = tuple(_names())
COUNT: Final = len(NAMES)
_NUMBERS: Final = {name: number for number, name in enumerate(NAMES)}
_FIRST_TARGET: Final = _NUMBERS["target +1"]
_FIRST_EFFECT: Final = _NUMBERS[f"resolve {EFFECTS[0]}"]
_FIRST_SPARE: Final = _NUMBERS["resolve #0"]
_FAMILIES: Final[dict[str, int]] = {}


def family(move: Move) -> int:
    """The place in `EFFECTS` of a `resolve` move's effect, or `OTHER_EFFECT`."""
    found = _FAMILIES.get(move.text)
    if found is None:
        label = f"{move.text.split()[1]}-"
        fitting = [name for name in EFFECTS if label.startswith(f"{name}-")]
        found = EFFECTS.index(max(fitting, key=len)) if fitting else OTHER_EFFECT
        _FAMILIES[move.text] = found
    return found


def numbered_moves(state: State) -> dict[int, Move]:
    """The legal moves of `state.seat` by their numbers."""
    numbered: dict[int, Move] = {}
    spare = 0
    for move in state.legal:
        if move.verb == "resolve":
            effect = family(move)
            number = _FIRST_EFFECT + effect
            if effect == OTHER_EFFECT or number in numbered:
                if spare == SPARE_EFFECTS:
                    continue  # it gets a number once another effect has been resolved
                number = _FIRST_SPARE + spare
                spare += 1
        elif move.verb == "target":
            number = _FIRST_TARGET + (move.value - state.seat - 1) % len(state.players)
        else:
            number = _NUMBERS[move.text]
        numbered[number] = move
    return numbered


def mask(numbered: dict[int, Move]) -> bytearray:
    allowed = bytearray(COUNT)
    for number in numbered:
        allowed[number] = 1
    return allowed
