"""How two lines go on in the same guessed deals, and what reliably differs between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean, stdev
from typing import Final

from arknova.bots.evaluation.prospects import Known
from arknova.engine.formats.writing import public_player
from arknova.engine.model.moves import Move
from arknova.engine.model.names import Json
from arknova.engine.model.state import State

FEWEST_DEALS: Final = 4
# A thing is named if this share of the deals more has it after one line than after the other.
CLEAR_SHARE: Final = 0.45
MOST_THINGS: Final = 2
MOST_AMOUNTS: Final = 2
# The least mean difference that is worth a word.
_AMOUNTS: Final = {"conservation": 0.6, "appeal": 2.0, "reputation": 1.5, "money": 6.0, "hand": 1.5}
_RIVAL_SCORE: Final = 3.0
# About what each thing is worth in points, to put the weightiest first.
_WEIGHTS: Final = {"support": 9, "animal": 6, "upgrade": 5, "sponsor": 4, "worker": 4}
_USUAL_WEIGHT: Final = 3
# What a rival can take away: for an event, and what the seat's own taking of it is called.
_CONTESTED: Final = {
    "support": "support", "take": "card", "play": "card", "tile": "tile",
    "partner-zoo": "partner-zoo", "university": "university",
}  # fmt: skip

# A `what`, with a card, a name and a rival's seat where they apply.
Thing = tuple[str, int | None, str | None, int | None]


@dataclass(frozen=True, slots=True)
class Consequence:
    """Something that differs a few turns later, after `this` line and after the `other`.

    For a thing, the two are numbers of deals. For an amount, they are means over the deals.
    """

    what: str
    this: float
    other: float
    card: int | None = None
    name: str | None = None
    rival: int | None = None

    @property
    def thing(self) -> Thing:
        return self.what, self.card, self.name, self.rival

    @property
    def is_amount(self) -> bool:
        return self.what in (*_AMOUNTS, "score")

    @property
    def in_favour(self) -> bool:
        """Whether it speaks for this line."""
        return (self.this > self.other) == (self.rival is None)


@dataclass(frozen=True, slots=True)
class Outlook:
    """The `consequences` in so many shared `deals`, after so many further `turns` of the seat.

    The game was over by then in `ended` of the deals, after either line.
    """

    deals: int
    turns: int
    ended: int
    consequences: tuple[Consequence, ...]


@dataclass(frozen=True, slots=True)
class Continuation:
    """`moves`, each with its seat, can be played on `game.redeal(seat, seed)`."""

    seed: int
    moves: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Future:
    """One line played on in one deal. `events` end before the seat's last turn."""

    seat: int
    seed: int
    value: float
    moves: list[tuple[int, Move]]
    events: list[Json]
    end: State

    @property
    def continuation(self) -> Continuation:
        return Continuation(self.seed, tuple((seat, move.text) for seat, move in self.moves))

    @cached_property
    def zoos(self) -> list[Json]:
        return [
            {**public_player(self.end, each), "hand": len(each.hand)} for each in self.end.players
        ]

    @cached_property
    def things(self) -> frozenset[Thing]:
        zoo = self.zoos[self.seat]
        things: set[Thing] = {("worker", None, str(n), None) for n in range(zoo["workers"] + 1)}
        for what, cards in (("animal", zoo["animals"]), ("sponsor", zoo["sponsors"])):
            things |= {(what, card, None, None) for card in cards}
        things |= {("support", card, None, None) for card, _ in zoo["supported"]}
        for what, key in _NAMED:
            things |= {(what, None, name, None) for name in zoo[key]}
        for event in self.events:
            what = _CONTESTED.get(event["kind"], "")
            if what and (event["seat"] != self.seat or what in ("card", "tile")):
                rival = None if event["seat"] == self.seat else event["seat"]
                things |= {(what, n, event.get("name"), rival) for n in event.get("cards", [None])}
        return frozenset(things)


_NAMED: Final = (
    ("upgrade", "upgraded"),
    ("partner-zoo", "partner_zoos"),
    ("university", "universities"),
)


def outlook(
    these: Sequence[Future], others: Sequence[Future], at_once: State, turns: int, seen: Known
) -> Outlook:
    """What speaks for the first line, the most telling first, and then the most against it.

    `at_once` is the table after the first line: what is there already tells less.
    """
    pairs = list(zip(these, others, strict=False))
    ended = sum(this.end.over or other.end.over for this, other in pairs)
    if len(pairs) < FEWEST_DEALS:
        return Outlook(len(pairs), turns, ended, ())
    things, amounts = _things(pairs, seen), _amounts(pairs)
    against = [each for each in (*things, *amounts) if not each.in_favour]
    if against:  # money and cards that the other line has spent on that are no advantage
        amounts = [each for each in amounts if each.what not in ("money", "hand")]
    there = replace(these[0], events=[], end=at_once).things
    favouring = [each for each in things if each.in_favour]
    named = [
        *[each for each in favouring if each.thing not in there][:MOST_THINGS],
        *[each for each in amounts if each.in_favour][:MOST_AMOUNTS],
        *[each for each in favouring if each.thing in there][:1],
    ]
    return Outlook(len(pairs), turns, ended, (*named, *against[:1]))


def typical(these: Sequence[Future], others: Sequence[Future], found: Outlook) -> int:
    """The deal that shows most of the consequences and, of those, is nearest to the mean."""
    leads = [this.value - other.value for this, other in zip(these, others, strict=False)]

    def shows(deal: int, each: Consequence) -> bool:
        more, fewer = (these, others) if each.this > each.other else (others, these)
        return each.thing in more[deal].things - fewer[deal].things

    def rank(deal: int) -> tuple[int, float]:
        return -sum(shows(deal, each) for each in found.consequences), abs(
            leads[deal] - fmean(leads)
        )

    return min(range(len(leads)), key=rank)


def _things(pairs: list[tuple[Future, Future]], seen: Known) -> list[Consequence]:
    this = Counter(thing for future, _ in pairs for thing in future.things)
    other = Counter(thing for _, future in pairs for thing in future.things)
    least = max(FEWEST_DEALS, CLEAR_SHARE * len(pairs))
    found = []
    for thing in sorted(this.keys() | other.keys(), key=repr):
        what, card, name, rival = thing
        if abs(this[thing] - other[thing]) < least or (card is not None and not seen[card]):
            continue
        if rival is None and what == "card":
            continue
        # A rival's gain is a consequence only if the seat takes the same thing in the other line.
        without = this if this[thing] < other[thing] else other
        if rival is None or without[what, card, name, None] >= least:
            found.append(Consequence(what, this[thing], other[thing], card, name, rival))
    return sorted(found, key=_weight, reverse=True)


def _weight(each: Consequence) -> float:
    return abs(each.this - each.other) * (
        _WEIGHTS.get(each.what, _USUAL_WEIGHT) + 2 * (each.rival is not None)
    )


def _amounts(pairs: list[tuple[Future, Future]]) -> list[Consequence]:
    def measured(what: str, seat: int, least: float) -> Iterator[Consequence]:
        these, others = (
            [future.zoos[seat][what] for future in side] for side in zip(*pairs, strict=True)
        )
        gaps = [this - other for this, other in zip(these, others, strict=True)]
        if abs(fmean(gaps)) >= max(least, 2 * stdev(gaps) / len(gaps) ** 0.5):
            rival = None if seat == own else seat
            yield Consequence(what, round(fmean(these), 1), round(fmean(others), 1), rival=rival)

    own, over = pairs[0][0].seat, any(future.end.over for pair in pairs for future in pair)
    # What is left in the purse and the hand counts for nothing at the end.
    whats = ("conservation", "appeal") if over else _AMOUNTS
    found = [each for what in whats for each in measured(what, own, _AMOUNTS[what])]
    for seat in range(len(pairs[0][0].zoos)):
        if seat != own:
            found += measured("score", seat, _RIVAL_SCORE)
    return found
