"""The score, reputation and break tracks."""

from dataclasses import dataclass
from typing import Final

from arknova import wording
from arknova.drawing.emblems import bonus_name
from arknova.engine.model.names import Json
from arknova.engine.rules.effects.gains import CONSERVATION_BONUSES, REPUTATION_BONUSES
from arknova.engine.rules.tracks import MOST_REPUTATION_ON_SIDE_1, RANGE, SOLO_ROUNDS, target_number
from arknova.wording import Words

MILESTONES: Final = tuple(CONSERVATION_BONUSES)
# Above each folder: its reputation spaces, their bonuses, and whether they need Cards on side II.
FOLDER_SPACES: Final = [
    [
        (
            space,
            bonus_name(REPUTATION_BONUSES[space].describe()) if space in REPUTATION_BONUSES else "",
            space > MOST_REPUTATION_ON_SIDE_1,
        )
        for space, reach in enumerate(RANGE)
        if reach == folder
    ]
    for folder in range(1, max(RANGE) + 1)
]


def along(appeal: int) -> float:
    """How far along the score track an appeal lies, in percent."""
    return round(100 * appeal / target_number(0), 1)


def solo_round_length(number: int) -> int:
    return SOLO_ROUNDS[number - 1] - (0, *SOLO_ROUNDS)[number - 1]


def milestone_rewards(view: Json, space: int) -> list[tuple[str, str]]:
    """The bonuses beside a conservation space, each with the move that takes it."""
    kind = CONSERVATION_BONUSES[space].kind
    if kind == "bonus-tile":
        tiles = view["bonus_tiles"].get(str(space), [])
        return [*((tile, f"tile {tile}") for tile in tiles), ("money-5", "money")]
    if kind == "upgrade-or-worker":
        return [("upgrade", ""), ("worker", "")]
    return [] if view["final_cards_chosen"] else [("final-card", "")]


@dataclass(frozen=True, slots=True)
class BreakPay:
    money: int
    bonuses: list[str]
    details: str


def break_pay(words: Words, player: Json) -> BreakPay:
    """What a break would pay now: the money, the other bonuses, and each with its source."""
    income = player["income"]
    lines = [
        words(
            "table.tracks.income_line",
            source=str(wording.source(words, entry["source"])),
            gain=words("table.tracks.money", count=entry["money"])
            if "money" in entry
            else str(wording.effect(words, entry["effect"])),
        )
        for entry in income
        if entry.get("money") != 0
    ]
    return BreakPay(
        sum(entry.get("money", 0) for entry in income),
        [bonus_name(entry["effect"]) for entry in income if "money" not in entry],
        "\n".join([words("table.tracks.income"), *lines]),
    )
