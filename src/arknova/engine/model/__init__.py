"""The state of a game, and the types of its cards, maps and editions."""
