"""The deal of a guided game: by chance, but with cards that the first lessons can use."""

from collections.abc import Callable
from typing import Final

from arknova import Game
from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.tables import keys

EASY_ANIMALS: Final = 3
DEAREST: Final = 16
LARGEST: Final = 3


def is_easy(card: Card) -> bool:
    """Whether an animal can be played within the first few turns."""
    return (
        isinstance(card, Animal)
        and not card.conditions
        and card.cost <= DEAREST
        and 1 <= card.size <= LARGEST
    )


def gentle_seed(new_game: Callable[[int], Game]) -> int:
    while True:
        seed = keys.new_seed()
        game = new_game(seed)
        hand = [game.edition.cards[number] for number in game.view(0)["players"][0]["hand"]]
        has_sponsor = any(isinstance(card, Sponsor) and not card.conditions for card in hand)
        if has_sponsor and sum(map(is_easy, hand)) >= EASY_ANIMALS:
            return seed
