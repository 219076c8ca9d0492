"""The points of the line that shows a member's rating from game to game."""

from dataclasses import dataclass

from arknova.groups.clubs.standings import FIRST_RATING, Standing


@dataclass(frozen=True, slots=True)
class Course:
    """Places are percentages from the top left. The first point is the rating before any game."""

    points: list[tuple[float, float]]
    lowest: int
    highest: int

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def course_chart(standing: Standing) -> Course:
    ratings = [FIRST_RATING, *(rating for _, rating in standing.course)]
    lowest, highest = min(ratings), max(ratings)
    width, height = max(1, len(ratings) - 1), max(1, highest - lowest)
    points = [
        (round(100 * index / width, 1), round(100 * (highest - rating) / height, 1))
        for index, rating in enumerate(ratings)
    ]
    return Course(points, lowest, highest)
