"""Winning chances, hints and reviews, from the expert's judgement.

Everything is judged by what the seat may know at that moment, and never depends on the clock.
"""

from arknova.coach.hinting import Hint, hints
from arknova.coach.reasons import Reason
from arknova.coach.reviewing import Review, Standing, review
from arknova.coach.verdicts import Verdict
from arknova.coach.winning import chances

__all__ = ["Hint", "Reason", "Review", "Standing", "Verdict", "chances", "hints", "review"]
