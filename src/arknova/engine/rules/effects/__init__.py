"""The vocabulary that cards, bonuses and maps are made of."""
