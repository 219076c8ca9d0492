"""The new final scoring cards, and six reprints with other steps."""

from typing import Final

from arknova.engine.model.cards import FinalScoringCard
from arknova.engine.model.names import LARGE, ROCK, SCIENCE, WATER
from arknova.engine.rules.effects.counts import (
    CATEGORY_KINDS,
    CONTINENT_KINDS,
    Animals,
    BestIcon,
    ConditionsInZoo,
    ContinentsAhead,
    Icons,
    ProjectsSupported,
    SponsorsPlayed,
)
from arknova.engine.rules.effects.map_counts import KioskPavilionPairs, Shapes

MARINE_FINAL_SCORING: Final = [
    FinalScoringCard(
        1, "Large Animal Zoo", "Großtierzoo",
        Animals(LARGE), needs=(1, 2, 3, 4),
    ),
    FinalScoringCard(
        3, "Research Zoo", "Forschungszoo",
        Icons(SCIENCE), needs=(3, 4, 5, 7),
    ),
    FinalScoringCard(
        5, "Conservation Zoo", "Artenschützerzoo",
        ProjectsSupported(), needs=(2, 3, 4, 5),
    ),
    FinalScoringCard(
        8, "Sponsored Zoo", "Sponsorenzoo",
        SponsorsPlayed(), needs=(3, 5, 7, 9),
    ),
    FinalScoringCard(
        10, "Climbing Park", "Kletterpark",
        Icons(ROCK), needs=(1, 3, 5, 6),
    ),
    FinalScoringCard(
        11, "Aquatic Park", "Wasserpark",
        Icons(WATER), needs=(2, 4, 6, 7),
    ),
    FinalScoringCard(
        12, "Designer Zoo", "Designerzoo",
        Shapes(), needs=(4, 6, 7, 8),
    ),
    FinalScoringCard(
        13, "Specialized Habitat Zoo", "Spezialisierter Geozoo",
        BestIcon(CONTINENT_KINDS), needs=(3, 4, 5, 6),
    ),
    FinalScoringCard(
        14, "Specialized Species Zoo", "Spezialisierter Artenzoo",
        BestIcon(CATEGORY_KINDS), needs=(3, 4, 5, 6),
    ),
    FinalScoringCard(
        15, "Catered Picnic Areas", "Bratwursteck",
        KioskPavilionPairs(), needs=(2, 3, 4, 5),
    ),
    FinalScoringCard(
        16, "Accessible Zoo", "Barrierefreier Zoo",
        ConditionsInZoo(), needs=(4, 7, 10, 12),
    ),
    FinalScoringCard(
        17, "International Zoo", "Internationaler Zoo",
        ContinentsAhead(), needs=(1, 2, 3, 4), in_solo=False,
    ),
]  # fmt: skip
