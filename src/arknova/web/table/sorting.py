"""The orders in which the cards in hand can be sorted."""

from arknova.engine.model.cards import Animal, Card, Sponsor


def sort_keys(card: Card) -> str:
    """A card's rank by price, by continent and by size. Animals come first, projects last."""
    if isinstance(card, Animal):
        return f"{card.cost} {card.continent % 100} {card.size}"
    rank = 200 + card.level if isinstance(card, Sponsor) else 300
    return f"{rank} {rank} {rank}"
