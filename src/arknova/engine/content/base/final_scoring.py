"""The final scoring cards."""

from typing import Final

from arknova.engine.model.cards import FinalScoringCard
from arknova.engine.model.names import (
    LARGE,
    ROCK,
    SCIENCE,
    SMALL,
    WATER,
)
from arknova.engine.rules.effects.counts import (
    Animals,
    CategoriesAhead,
    Icons,
    ProjectsSupported,
    ReputationReached,
    SponsorsPlayed,
)
from arknova.engine.rules.effects.map_counts import (
    BUILDING_CELLS,
    BuildingGoals,
    Uncovered,
)

FINAL_SCORING: Final = [
    FinalScoringCard(
        1, "Large Animal Zoo", "Großtierzoo",
        Animals(LARGE), needs=(1, 2, 4, 5),
    ),
    FinalScoringCard(
        2, "Small Animal Zoo", "Kleintierzoo",
        Animals(SMALL), needs=(3, 6, 8, 10),
    ),
    FinalScoringCard(
        3, "Research Zoo", "Forschungszoo",
        Icons(SCIENCE), needs=(3, 4, 5, 6),
    ),
    FinalScoringCard(
        4, "Architectural Zoo", "Architektenzoo",
        BuildingGoals(), needs=(1, 2, 3, 4),
    ),
    FinalScoringCard(
        5, "Conservation Zoo", "Artenschützerzoo",
        ProjectsSupported(), needs=(3, 4, 5, 6),
    ),
    FinalScoringCard(
        6, "Naturalists' Zoo", "Naturalistenzoo",
        Uncovered(BUILDING_CELLS), needs=(6, 12, 18, 24),
    ),
    FinalScoringCard(
        7, "Favorite Zoo", "Lieblingszoo",
        ReputationReached(), needs=(6, 9, 12, 15),
    ),
    FinalScoringCard(
        8, "Sponsored Zoo", "Sponsorenzoo",
        SponsorsPlayed(), needs=(3, 6, 8, 10),
    ),
    FinalScoringCard(
        9, "Diverse Species Zoo", "Artenvielfaltszoo",
        CategoriesAhead(), needs=(1, 2, 3, 4), in_solo=False,
    ),
    FinalScoringCard(
        10, "Climbing Park", "Kletterpark",
        Icons(ROCK), needs=(1, 3, 5, 7),
    ),
    FinalScoringCard(
        11, "Aquatic Park", "Wasserpark",
        Icons(WATER), needs=(2, 4, 6, 8),
    ),
]  # fmt: skip
