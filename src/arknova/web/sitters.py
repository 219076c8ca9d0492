"""Who can be put into a seat by a form."""

from typing import Final, Literal, get_args

Level = Literal["easy", "medium", "hard", "expert"]
# A friend is invited by a link, and a person sits at the same screen.
Sitter = Literal[Level, "friend", "person"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
