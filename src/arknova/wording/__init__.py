"""German and English for cards, moves, events, rules and pages."""

from arknova.wording.catalogue import LANGUAGES, Words, negotiate

__all__ = ["LANGUAGES", "Words", "negotiate"]
