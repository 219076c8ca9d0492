"""A played turn beside a better one: only what differs, at once and in what follows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from arknova.coach.futures import Continuation, Outlook, typical
from arknova.coach.reasons import AMOUNTS, Reason, brief
from arknova.coach.study import Option, Study

# These facts alone do not explain why a turn is better.
_TOO_SLIGHT: Final = (
    "strength", "x-tokens", "cards", "search", "nothing", "break", "range", "room", "weaker", "map",
    "action-card",
)  # fmt: skip
_HIDES: Final = {"search": ("cards",), "pilfering": ("cards", "money")}


@dataclass(frozen=True, slots=True)
class Contrast:
    """An amount is listed for the turn that ends with more of it, as the difference."""

    better: tuple[Reason, ...]
    """What only the better turn has."""
    played: tuple[Reason, ...]
    """What only the played turn has."""
    outlook: Outlook
    """What differs later: `this` is after the better turn, `other` after the played one."""
    continuations: tuple[Continuation, ...]
    """How the better and the played turn go on in one typical deal. Empty without rollouts."""

    @property
    def explains(self) -> bool:
        """Whether any of it says why the better turn is better."""
        return (
            any(each.in_favour for each in self.outlook.consequences)
            or any(_speaks_for(fact) for fact in self.better)
            or any(fact.kind == "costs" for fact in self.played)
        )


def _speaks_for(fact: Reason) -> bool:
    return fact.kind != "costs" and fact.what not in _TOO_SLIGHT


def contrast(
    study: Study, played: Option, of_better: Sequence[Reason], of_played: Sequence[Reason]
) -> Contrast:
    these, others = study.best.futures, played.futures
    found = study.outlook(study.best, played)
    deals = [typical(these, others, found)] if found.deals else []
    # An amount that the better turn leaves to chance cannot be compared.
    unknown = [what for fact in of_better for what in _HIDES.get(fact.what, ())]
    return Contrast(
        _only(of_better, of_played, unknown),
        _only(of_played, of_better, unknown),
        found,
        tuple(side[deal].continuation for deal in deals for side in (these, others)),
    )


def _only(
    these: Sequence[Reason], others: Sequence[Reason], unknown: list[str]
) -> tuple[Reason, ...]:
    gaps = {what: _net(these, what) - _net(others, what) for what in AMOUNTS if what not in unknown}
    more = [Reason("gains", what, gap) for what, gap in gaps.items() if gap > 0]
    # Of a card that both turns keep or give up, nothing needs saying.
    shared = {
        (fact.kind, fact.card) for fact in others if fact.kind in ("keeps", "drops") and fact.card
    }
    rest = [
        fact
        for fact in these
        if not _is_amount(fact) and fact.what != "nothing"
        if fact not in others and (fact.kind, fact.card) not in shared
    ]
    return brief([*more, *rest])


def _is_amount(fact: Reason) -> bool:
    return fact.what in AMOUNTS and fact.kind in ("gains", "costs")


def _net(facts: Sequence[Reason], what: str) -> int:
    return sum(
        fact.amount if fact.kind == "gains" else -fact.amount
        for fact in facts
        if fact.what == what and _is_amount(fact)
    )
