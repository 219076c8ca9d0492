"""For each kind of decision: where on the table it is answered."""

from dataclasses import dataclass, field
from typing import Final


@dataclass(frozen=True, slots=True)
class Asking:
    """`tabs` hold its controls on a phone; the first opens by itself.

    `verbs` are the moves that it is about: a thing with such a move that is not legal is dimmed
    and says why. `cards` gives the same for each place where cards lie. With `pick`, cards are
    selected first and confirmed together.
    """

    tabs: tuple[str, ...]
    verbs: tuple[str, ...] = ()
    cards: dict[str, str] = field(default_factory=dict)
    pick: str | None = None
    kind: str = ""


ZOO: Final = ("zoo",)
CARDS: Final = ("cards",)
ASSOCIATION: Final = ("association",)
# Answered in the prompt or on the action cards, which are in sight on every tab.
ANYWHERE: Final[tuple[str, ...]] = ()

_ACTION: Final = Asking(ANYWHERE, ("action",))
_BUILDING: Final = Asking(ZOO, ("building",))
_PLAYING: Final = Asking(CARDS, cards={"hand": "play", "display": "play"})
_TAKING: Final = Asking(CARDS, cards={"display": "take"})
_SNAPPING: Final = Asking(CARDS, cards={"display": "snap"})
_IN_PROMPT: Final = Asking(ANYWHERE)

ASKING: Final[dict[str, Asking]] = {
    "choose-map": Asking(CARDS),
    "draft-map": Asking(CARDS),
    "opening-hand": Asking(CARDS, pick="discard"),
    "hand-limit": Asking(CARDS, pick="discard"),
    "final-card": Asking(CARDS, pick="discard"),
    "choose-action": _ACTION,
    "determination": _ACTION,
    "extra-action": _ACTION,
    "borrow-action": _ACTION,
    "repeat-action": _ACTION,
    "order-effects": _IN_PROMPT,
    "after-finishing": _IN_PROMPT,
    "end-turn": _IN_PROMPT,
    "draw-cards": _TAKING,
    "discard-card": Asking(CARDS),
    "choose-building": _BUILDING,
    "place-building": Asking(ZOO),
    "free-building": _BUILDING,
    "unique-building": Asking(ZOO),
    "move-animals": Asking(ZOO),
    "empty-enclosure": Asking(ZOO),
    "choose-animal": _PLAYING,
    "extra-small-animal": Asking(CARDS, cards={"hand": "play"}),
    "house-animal": Asking(ZOO, ("house",)),
    "choose-task": Asking(
        ASSOCIATION, ("reputation", "partner-zoo", "university", "support", "donate")
    ),
    "uncover-bonus": Asking(ZOO),
    "release-animal": Asking(ZOO),
    "choose-sponsor": _PLAYING,
    "sponsor-for-money": Asking(CARDS, cards={"hand": "play"}),
    "take-card": _TAKING,
    "snapping": _SNAPPING,
    "snap-small-animal": _SNAPPING,
    "keep-cards": Asking(CARDS, cards={"stage": "keep"}, pick="keep"),
    "sun-bathing": Asking(CARDS, pick="sell"),
    "pouch": Asking(CARDS, pick="pouch"),
    "digging": Asking(CARDS),
    "assertion": Asking(CARDS),
    "dominance": Asking(CARDS),
    "upgrade": _IN_PROMPT,
    "upgrade-or-worker": _IN_PROMPT,
    "bonus-tile": _IN_PROMPT,
    "partner-zoo": Asking(ASSOCIATION, ("partner-zoo",)),
    "university": Asking(ASSOCIATION, ("university",)),
    "multiplier": _IN_PROMPT,
    "clever": _IN_PROMPT,
    "boost": _IN_PROMPT,
    "copy-bonus": Asking(ZOO),
    "special-assignment": _IN_PROMPT,
    "pilfering": _IN_PROMPT,
    "pilfering-second": _IN_PROMPT,
    "hypnosis": _IN_PROMPT,
    "pilfered": _IN_PROMPT,
}

# The moves that belong to no thing on the table are buttons in the prompt, with these icons.
OPTIONS: Final = {
    "draw": "card",
    "refill": "card",
    "break": "break",
    "flock": "herbivore",
    "hire": "worker",
    "money": "",
    "tile": "",
    "small": "small-animal",
    "large": "large-animal",
    "target": "",
    "pay": "",
    "give-card": "card",
}
