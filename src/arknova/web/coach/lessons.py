"""The guided game's lessons, and the moments at which each is needed or worth a word.

The page remembers which it has shown, and holds a suggestion back until its rules have been read.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from arknova.coach import Reason
from arknova.engine.editions import edition_of
from arknova.engine.model.cards import Animal, Project, Sponsor
from arknova.engine.model.names import ACTIONS, Json
from arknova.engine.rules.tracks import MOST_REPUTATION_ON_SIDE_1, SOLO_ROUNDS

# The guide names these gains beside a suggestion. Its other reasons are there on request.
_PLAIN_GAINS: Final = (
    "appeal",
    "conservation",
    "reputation",
    "money",
    "x-tokens",
    "upgrade",
    "cards",
)


def is_plain_gain(reason: Reason) -> bool:
    return reason.kind == "gains" and reason.what in _PLAIN_GAINS


@dataclass(frozen=True, slots=True)
class Moment:
    """`plan` is the guide's suggestion for the rest of the turn, and `gains` what it promises."""

    view: Json
    legal: Sequence[str]
    plan: Sequence[str]
    gains: Sequence[Reason] = ()

    @property
    def zoo(self) -> Json:
        zoo: Json = self.view["players"][0]
        return zoo

    @property
    def turn(self) -> int:
        return int(self.view["turn"])

    def asks(self, *kinds: str) -> bool:
        return self.view["decision"] is not None and self.view["decision"]["kind"] in kinds

    def offers(self, start: str) -> bool:
        return any(move.startswith(start) for move in self.legal)

    def suggests(self, *starts: str) -> bool:
        return any(move.startswith(starts) for move in self.plan)

    def promises(self, what: str) -> bool:
        return any(gain.what == what for gain in self.gains)

    def uses(self, action: str, side: int) -> bool:
        """Whether that action is being carried out, or suggested, on that side of its card."""
        under_way = self.view["action"] and self.view["action"]["card"] == action
        suggested = any(move.partition("+")[0] == action for move in self.plan)
        return (under_way or suggested) and (action in self.zoo["upgraded"]) == (side == 2)

    def builds(self, *buildings: str) -> bool:
        placed = (self.view["decision"] or {}).get("building")
        return any(placed == each or self.suggests(f"building {each}") for each in buildings)

    def plays(self, kind: type) -> bool:
        return any(isinstance(card, kind) for card in self._cards("play"))

    @property
    def projects(self) -> list[Project]:
        """Those that the guide suggests to support."""
        return [card for card in self._cards("support") if isinstance(card, Project)]

    @property
    def held_projects(self) -> list[Project]:
        cards = edition_of(self.view).cards
        return [card for number in self.zoo["hand"] if isinstance(card := cards[number], Project)]

    def _cards(self, verb: str) -> list[object]:
        cards = edition_of(self.view).cards
        return [cards[int(move.split()[1])] for move in self.plan if move.startswith(f"{verb} ")]


Test = Callable[[Moment], object]


def _never(now: Moment) -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Lesson:
    """Its words are `guide.lesson.NAME`. One that `fits` is shown when none is `needed`."""

    name: str
    icon: str
    needed: Test = _never
    fits: Test = _never


def _asked(name: str, icon: str, *kinds: str, moves: tuple[str, ...] = ()) -> Lesson:
    return Lesson(name, icon, lambda now: now.asks(*kinds) or now.suggests(*moves))


def _action(action: str, side: int) -> Lesson:
    return Lesson(f"{action}-{side}", f"action-{action}", lambda now: now.uses(action, side))


def _task(name: str, taken: Callable[[Json], object]) -> Lesson:
    return Lesson(
        name, name, lambda now: now.suggests(name) or now.promises(name), lambda now: taken(now.zoo)
    )


def _supports(now: Moment) -> bool:
    return now.suggests("support")


def _brings_a_project(now: Moment) -> bool:
    in_play = (*now.view["base_projects"], *now.view["projects"])
    return any(project.number not in in_play for project in now.projects)


def _from_turn(turn: int) -> Test:
    return lambda now: now.turn >= turn


_ABILITIES: Final = (
    "keep-cards", "sun-bathing", "pouch", "digging", "assertion", "dominance", "clever", "boost",
    "copy-bonus", "special-assignment", "extra-small-animal", "sponsor-for-money",
    "snap-small-animal",
)  # fmt: skip

END: Final = Lesson("end", "trophy")

# Where several are new at once, they come in this order.
LESSONS: Final = (
    _asked("goal", "appeal", "opening-hand"),
    _asked("zoo-cards", "card", "opening-hand"),
    _asked("card-face", "card", "opening-hand"),
    _asked("opening-hand", "card", "opening-hand"),
    _asked("action-row", "strength-plain", "choose-action"),
    *(_action(action, side) for action in ACTIONS for side in (1, 2)),
    _asked("x-token-action", "x-token", moves=("x-token",)),
    Lesson(
        "x-tokens",
        "x-token",
        lambda now: (
            any("+" in move for move in now.plan)
            or now.suggests("x-token")
            or now.promises("x-tokens")
        ),
        lambda now: now.zoo["x_tokens"],
    ),
    _asked("enclosures", "enclosure", "choose-building", moves=("building enclosure",)),
    _asked("free-building", "enclosure", "free-building"),
    Lesson(
        "kiosk", "kiosk", lambda now: now.builds("kiosk"), lambda now: now.asks("choose-building")
    ),
    Lesson("pavilion", "pavilion", lambda now: now.builds("pavilion")),
    Lesson("petting-zoo", "petting-zoo", lambda now: now.builds("petting-zoo")),
    Lesson("houses", "reptile-house", lambda now: now.builds("reptile-house", "aviary")),
    _asked("unique-building", "unique-building", "unique-building"),
    _asked("placing", "enclosure", "place-building", "unique-building"),
    _asked("placement-bonus", "instant", "place-building", "unique-building"),
    Lesson("conditions", "any-animal", lambda now: now.asks("choose-animal") or now.plays(Animal)),
    _asked("housing", "enclosure", "house-animal"),
    _asked("workers", "worker", "choose-task", moves=("association", "hire")),
    _task("partner-zoo", lambda zoo: zoo["partner_zoos"]),
    _task("university", lambda zoo: zoo["universities"]),
    _task("reputation", lambda zoo: zoo["reputation"] > 1),
    Lesson("explain", "info", fits=_from_turn(1)),
    Lesson(
        "break",
        "break",
        lambda now: now.view["in_break"] or now.suggests("break") or now.turn in SOLO_ROUNDS,
        _from_turn(1),
    ),
    Lesson("projects", "project", _supports, _from_turn(2)),
    Lesson("icons", "any-continent", _supports, lambda now: now.zoo["animals"]),
    Lesson("levels", "project", _supports, _from_turn(3)),
    Lesson(
        "support", "project", lambda now: _supports(now) or now.offers("support"), _from_turn(5)
    ),
    Lesson(
        "project-card",
        "project",
        _brings_a_project,
        lambda now: now.turn >= (3 if now.held_projects else 9),
    ),
    Lesson(
        "release",
        "project",
        lambda now: now.asks("release-animal") or any(each.releases >= 0 for each in now.projects),
        lambda now: (
            now.turn >= (3 if any(each.releases >= 0 for each in now.held_projects) else 11)
        ),
    ),
    Lesson(
        "breeding",
        "partner-zoo",
        lambda now: any(each.breeds >= 0 for each in now.projects),
        _from_turn(14),
    ),
    _asked("left-edge", "income", "uncover-bonus"),
    _asked("moving-in", "reptile-house", "move-animals", "empty-enclosure", moves=("move ",)),
    Lesson("donation", "donation", lambda now: now.offers("donate") or now.suggests("donate")),
    Lesson(
        "conservation",
        "conservation",
        lambda now: now.promises("conservation"),
        lambda now: now.zoo["conservation"],
    ),
    _asked("bonus-partner", "partner-zoo", "partner-zoo", "university"),
    Lesson("sponsor-money", "money", lambda now: now.offers("break") or now.suggests("break")),
    Lesson(
        "sponsor-effects",
        "sponsor",
        lambda now: now.plays(Sponsor),
        lambda now: now.zoo["sponsors"],
    ),
    _asked("discard", "card", "discard-card"),
    _asked("display", "reputation", "take-card", moves=("take ", "snap")),
    Lesson("snap", "snap", lambda now: now.offers("snap") or now.suggests("snap")),
    _asked("order", "instant", "order-effects", "after-finishing"),
    _asked("ability", "instant", *_ABILITIES, moves=("sell", "pouch", "dig", "keep", "slot-")),
    _asked("further-action", "determination", "determination", "extra-action"),
    _asked("multiplier", "multiplier", "multiplier", "repeat-action", moves=("multiplier",)),
    Lesson(
        "upgrade",
        "upgrade",
        lambda now: (
            now.asks("upgrade", "upgrade-or-worker")
            or now.suggests("upgrade", "hire")
            or now.promises("upgrade")
        ),
    ),
    _asked("bonus-tile", "conservation", "bonus-tile", moves=("tile", "money")),
    Lesson("final-cards", "final-card", lambda now: now.asks("final-card"), _from_turn(4)),
    _asked("final-card", "final-card", "final-card"),
    _asked("hand-limit", "hand-limit", "hand-limit"),
    _asked("end-turn", "undo", "end-turn"),
    Lesson("score", "trophy", fits=_from_turn(2)),
    Lesson("appeal", "appeal", fits=lambda now: now.zoo["animals"]),
    Lesson("last-turns", "end-game", lambda now: now.turn > SOLO_ROUNDS[-2]),
    Lesson(
        "reputation-limit",
        "reputation",
        fits=lambda now: now.zoo["reputation"] >= MOST_REPUTATION_ON_SIDE_1 - 1,
    ),
)


def lessons_at(now: Moment) -> list[tuple[Lesson, bool]]:
    """The lessons of this moment, each with whether it is needed. Those come first."""
    if now.view["over"]:
        return [(END, True)]
    needed = [lesson for lesson in LESSONS if lesson.needed(now)]
    fitting = [lesson for lesson in LESSONS if lesson not in needed and lesson.fits(now)]
    return [*((lesson, True) for lesson in needed), *((lesson, False) for lesson in fitting)]
