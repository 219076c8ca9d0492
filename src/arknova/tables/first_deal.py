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


def _opening_hand(game: Game) -> list[Card]:
    # The map and the action cards are chosen first, and those choices change no hand.
    while not (hand := game.view(0)["players"][0]["hand"]):
        game.play(game.moves()[0])
    return [game.edition.cards[number] for number in hand]


def gentle_seed(new_game: Callable[[int], Game]) -> int:
    while True:
        seed = keys.new_seed()
        hand = _opening_hand(new_game(seed))
        has_sponsor = any(isinstance(card, Sponsor) and not card.conditions for card in hand)
        if has_sponsor and sum(map(is_easy, hand)) >= EASY_ANIMALS:
            return seed
