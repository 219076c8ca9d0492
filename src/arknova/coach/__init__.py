"""Winning chances, hints and reviews, from the expert's judgement.

Everything is judged by what the seat may know at that moment, and never depends on the clock.
"""

from arknova.coach.contrast import Contrast
from arknova.coach.futures import Consequence, Continuation, Outlook
from arknova.coach.hinting import Hint, follow, hints
from arknova.coach.reasons import Reason
from arknova.coach.reviewing import Review, Standing, review
from arknova.coach.story import Habit
from arknova.coach.swings import Cause, Swing
from arknova.coach.verdicts import Verdict
from arknova.coach.winning import chances

__all__ = [
    "Cause",
    "Consequence",
    "Continuation",
    "Contrast",
    "Habit",
    "Hint",
    "Outlook",
    "Reason",
    "Review",
    "Standing",
    "Swing",
    "Verdict",
    "chances",
    "follow",
    "hints",
    "review",
]
