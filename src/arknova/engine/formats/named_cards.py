"""The cards that a position names, each in one place only."""

from __future__ import annotations

from typing import Any, Final, final

from arknova.engine.formats.fields import Fields, whole_number
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import fault, shown
from arknova.engine.model.player import Player

# What a pile may hold, as the key of the fault for any other card.
ANY: Final = "not_card"
ZOO: Final = "not_zoo_card"
ANIMAL: Final = "not_animal"
SPONSOR: Final = "not_sponsor"
PROJECT: Final = "not_project"
BASE_PROJECT: Final = "not_base_project"
FINAL: Final = "not_final_card"


def _belongs(card: Card, kind: str) -> bool:
    return {
        ANY: True,
        ZOO: not isinstance(card, FinalScoringCard),
        ANIMAL: isinstance(card, Animal),
        SPONSOR: isinstance(card, Sponsor),
        PROJECT: isinstance(card, Project),
        BASE_PROJECT: card.is_base(),
        FINAL: isinstance(card, FinalScoringCard),
    }[kind]


def card_of(edition: Edition, field: str, value: Any, kind: str) -> Card:
    whole = whole_number(field, value)
    card = edition.cards.get(whole)
    if card is None or not _belongs(card, kind):
        raise fault(field, kind, value=shown(whole))
    return card


@final
class Named:
    """Where each card has been named so far, and the places in hands that name none."""

    def __init__(self, edition: Edition) -> None:
        self.edition: Final = edition
        self.places: Final[dict[int, str]] = {}
        self.gaps: Final[list[tuple[Player, str, int]]] = []

    def card(self, field: str, value: Any, kind: str) -> Card:
        card = card_of(self.edition, field, value, kind)
        if card.number in self.places:
            raise fault(field, "card_twice", card=card.number, place=self.places[card.number])
        self.places[card.number] = field
        return card

    def pile(self, fields: Fields, key: str, kind: str, most: int = 300) -> list[Card]:
        return [self.card(fields.prefix + key, value, kind) for value in fields.items(key, most)]

    def held(self, fields: Fields, key: str, kind: str, player: Player) -> list[Card]:
        """As `pile`, but None is a card that `fill_gaps` deals."""
        cards: list[Card] = []
        for index, value in enumerate(fields.items(key)):
            if value is None:
                self.gaps.append((player, key, index))
            else:
                cards.append(self.card(fields.prefix + key, value, kind))
        return cards

    def fill_gaps(self, key: str, unnamed: list[Card]) -> None:
        for player, gap_key, index in self.gaps:
            if gap_key != key:
                continue
            if not unnamed:
                raise fault(f"players[{player.seat}].{key}", "too_few_cards")
            if key == "hand":
                player.hand.insert(index, unnamed.pop())
            else:
                held = player.final_cards
                player.final_cards = (*held[:index], unnamed.pop(), *held[index:])

    def rest(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.number not in self.places]
