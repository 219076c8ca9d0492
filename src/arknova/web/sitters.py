"""Who can be put into a seat by a form."""

from typing import Final, Literal, get_args

from arknova.tables import SeatPlan
from arknova.wording import Words

Level = Literal["easy", "medium", "hard", "expert"]
# A friend is invited by a link, and a person sits at the same screen.
Sitter = Literal[Level, "friend", "person"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)


def seat_plan(words: Words, seat: int, sitter: Sitter, name: str = "") -> SeatPlan:
    """Only a person has a `name`, and without one is called by the seat's number."""
    if sitter == "person":
        return SeatPlan(name=name or words("site.seat.unnamed", number=seat + 1))
    return SeatPlan() if sitter == "friend" else SeatPlan(bot=sitter)
