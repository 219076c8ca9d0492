"""The guided game's lessons, and the moments at which each matters.

The page remembers which it has shown, so a lesson may apply for as long as it likes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from arknova.engine.model.names import ACTIONS, Json
from arknova.engine.rules.tracks import MOST_REPUTATION_ON_SIDE_1, SOLO_ROUNDS
from arknova.tables import Sight


@dataclass(frozen=True, slots=True)
class Moment:
    """`plan` is what the guide suggests for the rest of the turn."""

    view: Json
    legal: Sequence[str]
    plan: Sequence[str]

    @property
    def zoo(self) -> Json:
        zoo: Json = self.view["players"][0]
        return zoo

    def asks(self, *kinds: str) -> bool:
        return self.view["decision"] is not None and self.view["decision"]["kind"] in kinds

    def offers(self, start: str) -> bool:
        return any(move.startswith(start) for move in self.legal)

    def suggests(self, start: str) -> bool:
        return any(move.startswith(start) for move in self.plan[:1])

    def uses(self, action: str, side: int) -> bool:
        """Whether that action is being carried out, or suggested, on that side of its card."""
        under_way = self.view["action"] and self.view["action"]["card"] == action
        suggested = any(move.partition("+")[0] == action for move in self.plan[:1])
        return (under_way or suggested) and (action in self.zoo["upgraded"]) == (side == 2)

    def builds(self, *buildings: str) -> bool:
        placed = (self.view["decision"] or {}).get("building")
        return any(placed == each or self.suggests(f"building {each}") for each in buildings)


@dataclass(frozen=True, slots=True)
class Lesson:
    """Its words are `guide.lesson.NAME`. A `lasting` one is about the zoo, not the decision."""

    name: str
    icon: str
    matters: Callable[[Moment], object]
    lasting: bool = False


def _asked(name: str, icon: str, *kinds: str) -> Lesson:
    return Lesson(name, icon, lambda now: now.asks(*kinds))


def _action(action: str, side: int) -> Lesson:
    return Lesson(f"{action}-{side}", f"action-{action}", lambda now: now.uses(action, side))


def _task(name: str, icon: str, move: str, taken: Callable[[Json], object]) -> Lesson:
    return Lesson(
        name, icon, lambda now: now.suggests(move) or (now.asks("end-turn") and taken(now.zoo))
    )


def _zoo(name: str, icon: str, reached: Callable[[Json], object]) -> Lesson:
    return Lesson(name, icon, lambda now: now.view["turn"] and reached(now.zoo), lasting=True)


_ABILITIES: Final = (
    "keep-cards", "sun-bathing", "pouch", "digging", "assertion", "dominance", "clever", "boost",
    "copy-bonus", "special-assignment", "extra-small-animal", "sponsor-for-money",
    "snap-small-animal",
)  # fmt: skip

# Where several are new at once, they come in this order.
LESSONS: Final = (
    Lesson("end", "trophy", lambda now: now.view["over"]),
    _asked("goal", "appeal", "opening-hand"),
    _asked("score", "trophy", "opening-hand"),
    _asked("zoo-cards", "card", "opening-hand"),
    _asked("card-face", "card", "opening-hand"),
    _asked("opening-hand", "card", "opening-hand"),
    _asked("action-row", "strength-plain", "choose-action"),
    *(_action(action, side) for action in ACTIONS for side in (1, 2)),
    Lesson("x-token-action", "x-token", lambda now: now.suggests("x-token")),
    Lesson("x-tokens", "x-token", lambda now: now.asks("choose-action") and now.zoo["x_tokens"]),
    _asked("enclosures", "enclosure", "choose-building"),
    _asked("free-building", "enclosure", "free-building"),
    Lesson("kiosk", "kiosk", lambda now: now.builds("kiosk") or now.asks("choose-building")),
    Lesson("pavilion", "pavilion", lambda now: now.builds("pavilion")),
    Lesson("petting-zoo", "petting-zoo", lambda now: now.builds("petting-zoo")),
    Lesson("houses", "reptile-house", lambda now: now.builds("reptile-house", "aviary")),
    _asked("unique-building", "unique-building", "unique-building"),
    _asked("placing", "enclosure", "place-building", "unique-building"),
    _asked("placement-bonus", "instant", "place-building", "unique-building"),
    _asked("moving-in", "reptile-house", "move-animals", "empty-enclosure"),
    _asked("conditions", "any-animal", "choose-animal"),
    _asked("housing", "enclosure", "house-animal"),
    _asked("workers", "worker", "choose-task"),
    _task("partner-zoo", "partner-zoo", "partner-zoo", lambda zoo: zoo["partner_zoos"]),
    _task("university", "university", "university", lambda zoo: zoo["universities"]),
    _task("reputation", "reputation", "reputation", lambda zoo: zoo["reputation"] > 1),
    Lesson("support", "project", lambda now: now.offers("support")),
    Lesson("donation", "donation", lambda now: now.offers("donate")),
    _asked("bonus-partner", "partner-zoo", "partner-zoo", "university"),
    _asked("left-edge", "income", "uncover-bonus"),
    _asked("release", "project", "release-animal"),
    Lesson("sponsor-money", "money", lambda now: now.offers("break")),
    _asked("discard", "card", "discard-card"),
    _asked("display", "reputation", "take-card"),
    Lesson("snap", "snap", lambda now: now.offers("snap")),
    _asked("order", "instant", "order-effects", "after-finishing"),
    _asked("ability", "instant", *_ABILITIES),
    _asked("further-action", "determination", "determination", "extra-action"),
    _asked("multiplier", "multiplier", "multiplier", "repeat-action"),
    _asked("upgrade", "upgrade", "upgrade", "upgrade-or-worker"),
    _asked("bonus-tile", "conservation", "bonus-tile"),
    _asked("final-card", "final-card", "final-card"),
    _asked("hand-limit", "hand-limit", "hand-limit"),
    _asked("end-turn", "undo", "end-turn"),
    Lesson("break", "break", lambda now: now.view["turn"] >= 1, lasting=True),
    Lesson("last-turns", "end-game", lambda now: now.view["turn"] > SOLO_ROUNDS[-2], lasting=True),
    Lesson("explain", "info", lambda now: True, lasting=True),
    Lesson("projects", "project", lambda now: now.view["turn"] >= 2, lasting=True),
    Lesson("levels", "project", lambda now: now.view["turn"] >= 3, lasting=True),
    _zoo("appeal", "appeal", lambda zoo: zoo["animals"]),
    _zoo("icons", "any-continent", lambda zoo: zoo["animals"]),
    _zoo("sponsor-effects", "sponsor", lambda zoo: zoo["sponsors"]),
    _zoo("conservation", "conservation", lambda zoo: zoo["conservation"]),
    _zoo(
        "reputation-limit",
        "reputation",
        lambda zoo: zoo["reputation"] >= MOST_REPUTATION_ON_SIDE_1 - 1,
    ),
    Lesson("final-cards", "final-card", lambda now: now.view["turn"] >= 4, lasting=True),
)


def lessons_for(sight: Sight, plan: Sequence[str]) -> list[Lesson]:
    assert sight.view is not None
    now = Moment(sight.view, sight.moves, plan)
    return [
        lesson for lesson in (LESSONS[:1] if now.view["over"] else LESSONS) if lesson.matters(now)
    ]
