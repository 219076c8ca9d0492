"""The orders in which the cards in hand can be sorted."""

from arknova.engine.content.base.catalogue import CARDS
from arknova.engine.model.cards import Animal, Sponsor


def sort_keys(number: int) -> str:
    """A card's rank by price, by continent and by size. Animals come first, projects last."""
    card = CARDS[number]
    if isinstance(card, Animal):
        return f"{card.cost} {card.continent % 100} {card.size}"
    rank = 200 + card.level if isinstance(card, Sponsor) else 300
    return f"{rank} {rank} {rank}"
