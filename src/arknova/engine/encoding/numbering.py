"""A fixed number for every move of an edition, for agents that learn."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model import moves
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.grid import CELLS, indices
from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.names import SEA_ANIMAL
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
FURTHER_EFFECTS: Final[tuple[str, ...]] = (
    "adapt", "animal-magnet", "area", "buy-appeal", "continent-marker", "cut-down", "donation",
    "enlarge", "expedition", "extra-shift", "find-person", "glide", "hunt-without-animal", "mark",
    "monkey-gang", "move-buildings", "one-of", "paid-clever", "person-sponsor",
    "reputation-tile", "rescue", "scuba-dive", "sea-animal-magnet", "search-deck", "search-discard",
    "shark-attack", "store", "symbiosis", "trade", "wave",
)  # fmt: skip
# The decisions of the first release. An edition with more has the further moves and fields too.
BASE_DECISIONS: Final = 52
MOST_CHOICES: Final = 5
# For the effects of no family, and for a family's second and later ones.
SPARE_EFFECTS: Final = 32
PLAIN: Final[tuple[str, ...]] = (
    "end-turn", "done", "draw", "refill", "flock", "reputation", "donate", "break", "hire",
    "money", "pay", "give-card", "small", "large",
)  # fmt: skip


def _card_moves(cards: list[Card]) -> list[str]:
    held = [card for card in cards if not isinstance(card, FinalScoringCard)]
    animals = [card for card in cards if isinstance(card, Animal)]
    texts = [f"play {card.number}" for card in held if isinstance(card, Animal | Sponsor)]
    for verb in ("take", "snap", "sell", "harbor", "pouch", "dig"):
        texts += [f"{verb} {card.number}" for card in held]
    for verb in ("keep", "discard"):
        texts += [f"{verb} {card.number}" for card in cards]
    for verb in ("move", "release"):
        texts += [f"{verb} {card.number}" for card in animals]
    for card in held:
        if isinstance(card, Project):
            texts += [move.text for move in card.support]
    return texts


def _places(edition: Edition) -> list[str]:
    found: dict[str, tuple[int, list[int]]] = {}
    for building in edition.buildings.values():
        for rotation in building.rotations():
            for move in rotation.moves:
                if move is not DONE:
                    found[move.text] = (building.size, indices(move.value))
    return sorted(found, key=lambda text: found[text])


def _names(edition: Edition, cards: list[Card], effects: tuple[str, ...]) -> list[str]:
    names = [move.text for by_tokens in moves.USE_ACTION for move in by_tokens]
    names += [move.text for move in moves.X_TOKEN]
    names += PLAIN
    for group in (
        moves.UPGRADE, moves.MULTIPLY, moves.TO_SLOT_1, moves.TO_SLOT_5,
        moves.PARTNER_ZOO, [one.move for one in edition.universities.values()], moves.UNCOVER,
    ):  # fmt: skip
        names += [move.text for move in group]
    names += [f"tile {name}" for name in edition.tiles]
    names += [f"map {name}" for name in edition.maps]
    names += [
        f"building {name}" for name, building in edition.buildings.items() if building.index >= 0
    ]
    names += [f"target +{seats}" for seats in (1, 2, 3)]
    names += [f"resolve {family}" for family in effects]
    names += [f"resolve #{spare}" for spare in range(SPARE_EFFECTS)]
    for verb in ("house", "empty", "bonus"):
        names += [f"{verb} {cell}" for cell in CELLS]
    return names + _card_moves(cards) + _places(edition)


def _further_names(edition: Edition, cards: list[Card]) -> list[str]:
    groups = [
        moves.TAKE_APPEAL, moves.SEARCH, moves.HUNT, moves.DIVE, moves.ALONE, moves.NOT_ALONE,
        moves.NO_TASK, moves.TAKE_CARD, moves.SELL_X_TOKEN, moves.BUY_X_TOKEN,
        moves.X_TOKEN_FOR_REPUTATION, moves.MONEY_FOR_REPUTATION,
        *moves.EXTRA_WORKERS, *moves.TAKE_BACK, *moves.EXTRA_SHIFT, *moves.CLAIM,
    ]  # fmt: skip
    names = [move.text for move in groups] + [card.move.text for card in edition.alternative_cards]
    names += [f"choose #{place}" for place in range(MOST_CHOICES)]
    for verb in ("extra-building", "repeat-building"):
        names += [f"{verb} {one.name}" for one in edition.buildable if not one.spaces]
    for verb in ("cut-down", "enlarge", "extend", "lift", "put-back"):
        names += [f"{verb} {cell}" for cell in CELLS]
    held = [card for card in cards if not isinstance(card, FinalScoringCard)]
    animals = [card for card in cards if isinstance(card, Animal)]
    for verb in ("glide", "store", "retrieve", "strengthen"):
        names += [f"{verb} {card.number}" for card in held]
    for verb in ("mark", "attack", "rescue"):
        names += [f"{verb} {card.number}" for card in animals]
    for verb in ("kept-sponsor", "send-away", "exchange", "discard-to-play"):
        names += [f"{verb} {card.number}" for card in cards if isinstance(card, Sponsor)]
    for animal in animals:
        if SEA_ANIMAL in animal.icons:
            names += [f"copy {animal.number} {index}" for index in range(len(animal.abilities))]
    return names


@final
class Numbering:
    """`names` has the move for each number."""

    def __init__(self, edition: Edition) -> None:
        self.cards: Final = [edition.cards[number] for number in sorted(edition.cards)]
        self.extended: Final = edition.decisions > BASE_DECISIONS
        self.effects: Final = EFFECTS + FURTHER_EFFECTS if self.extended else EFFECTS
        further = _further_names(edition, self.cards) if self.extended else []
        self.names: Final = tuple(_names(edition, self.cards, self.effects) + further)
        self.count: Final = len(self.names)
        self._numbers: Final = {name: number for number, name in enumerate(self.names)}
        self._first_target: Final = self._numbers["target +1"]
        self._first_effect: Final = self._numbers[f"resolve {self.effects[0]}"]
        self._first_spare: Final = self._numbers["resolve #0"]
        self._families: Final[dict[str, int]] = {}

    def family(self, move: Move) -> int:
        """The place in `effects` of a `resolve` move's effect, or the place after the last."""
        found = self._families.get(move.text)
        if found is None:
            label = f"{move.text.split()[1]}-"
            fitting = [name for name in self.effects if label.startswith(f"{name}-")]
            found = self.effects.index(max(fitting, key=len)) if fitting else len(self.effects)
            self._families[move.text] = found
        return found

    def numbered_moves(self, state: State) -> dict[int, Move]:
        """The legal moves of `state.seat` by their numbers."""
        numbered: dict[int, Move] = {}
        spare = 0
        for move in state.legal:
            if move.verb == "resolve":
                effect = self.family(move)
                number = self._first_effect + effect
                if effect == len(self.effects) or number in numbered:
                    if spare == SPARE_EFFECTS:
                        continue  # it gets a number once another effect has been resolved
                    number = self._first_spare + spare
                    spare += 1
            elif move.verb == "target":
                number = self._first_target + (move.value - state.seat - 1) % len(state.players)
            elif move.verb == "choose":
                number = self._numbers[f"choose #{len(numbered)}"]
            else:
                number = self._numbers[move.text]
            numbered[number] = move
        return numbered

    def mask(self, numbered: dict[int, Move]) -> bytearray:
        allowed = bytearray(self.count)
        for number in numbered:
            allowed[number] = 1
        return allowed


_NUMBERINGS: Final[dict[str, Numbering]] = {}


def numbering_of(edition: Edition) -> Numbering:
    if edition.id not in _NUMBERINGS:
        _NUMBERINGS[edition.id] = Numbering(edition)
    return _NUMBERINGS[edition.id]
