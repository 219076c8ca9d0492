"""The theme of each mistake, and the one habit whose mistakes cost most."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from arknova.coach.plans import GIVING_UP, TAKING
from arknova.coach.verdicts import FAULTS, Verdict
from arknova.engine.model.names import ACTIONS

THEMES: Final = (
    "passing", "late-project", "early-project", "late-animals", "early-animals", "late-build",
    "early-build", "late-cards", "early-cards", "late-sponsors", "early-sponsors",
    "late-association", "early-association", "x-tokens", "placing", "buildings", "keeping",
    "choices",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Habit:
    """The clear mistakes of one `theme`, in the order of the game."""

    theme: str
    verdicts: tuple[Verdict, ...]

    @property
    def loss(self) -> float:
        return sum(verdict.loss for verdict in self.verdicts)


def habit(verdicts: Iterable[Verdict]) -> Habit | None:
    """The theme under which most was lost. Each mistake counts under all of its themes."""
    by_theme: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in sorted(verdicts, key=lambda verdict: verdict.turn):
        for theme in themes(verdict) if verdict.grade in FAULTS else ():
            by_theme[theme].append(verdict)
    found = [Habit(theme, tuple(each)) for theme, each in by_theme.items()]
    return max(found, key=lambda each: each.loss, default=None)


def themes(verdict: Verdict) -> list[str]:
    """What kind of mistake it was. Another action is both one too late and one too early."""
    assert verdict.better is not None
    played = verdict.moves[verdict.kept :]
    better = (*verdict.better.moves, *verdict.better.then)
    if _has(better, "support") != _has(played, "support"):
        return ["late-project" if _has(better, "support") else "early-project"]
    one, other = next(
        (two for two in zip(played, better, strict=False) if two[0] != two[1]),
        (played[0], better[0]),
    )
    verbs = [move.split()[0] for move in (one, other)]
    used, wanted = (verb.partition("+")[0] for verb in verbs)
    if used == "x-token" != wanted:
        return ["passing"]
    if used in ACTIONS and used == wanted:
        return ["x-tokens"]
    if used in ACTIONS:
        return [*([f"late-{wanted}"] if wanted in ACTIONS else []), f"early-{used}"]
    if "building" in verbs:
        return ["buildings"]
    if used in ("place", "house"):
        return ["placing"]
    return ["keeping" if {*verbs} & {*TAKING, *GIVING_UP, "draw", "draft"} else "choices"]


def _has(moves: Sequence[str], verb: str) -> bool:
    return any(move.split()[0] == verb for move in moves)
