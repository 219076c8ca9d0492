"""Where on the table a decision is answered, worked out from its legal moves.

A move hangs on its subject: a card, an action card or a building. One that has neither a subject
nor a place of its own is a button in the prompt, so every decision of every pack can be answered.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from arknova.engine.model.grid import INDEX
from arknova.engine.model.names import ACTIONS, Json

TASK_VERBS: Final = frozenset({"reputation", "partner-zoo", "university", "support", "donate"})
WORKER_VERBS: Final = ("take-back", "extra-shift")
DRAFT: Final = "draft"
# The verbs that have a place of their own, with the phone's tab that holds it. The prompt and the
# action cards are in sight on every tab.
_PLACES: Final = {
    **dict.fromkeys(("action", "resolve", "done", "end-turn"), ""),
    **dict.fromkeys(("building", "place", "bonus", "uncover"), "zoo"),
    **dict.fromkeys((*TASK_VERBS, *WORKER_VERBS), "association"),
    **dict.fromkeys(("map", DRAFT), "cards"),
}
# What follows these verbs only looks like a card's number or a building's cell.
_WITHOUT_SUBJECT: Final = frozenset(
    {"place", "bonus", "uncover", "map", "target", "resolve", "choose", "extra-workers", "put-back"}
)
# In an action's own step these are asked about even while none of them is legal.
_ALWAYS_ABOUT: Final = {
    "choose-task": TASK_VERBS,
    "choose-animal": {"play"},
    "choose-sponsor": {"play"},
}
# A special Sponsors card offers these beside its sponsors. They give up a card, so they are made
# only when they are asked for, like free moves.
_ADDITIONS: Final = {"choose-sponsor": ("sell", "exchange", "discard-to-play")}
# Cards for these are selected first and confirmed together.
_PICKED: Final = ("discard", "keep", "sell", "pouch", DRAFT)


@lru_cache(maxsize=8192)
def verb_of(move: str) -> str:
    first = move.partition(" ")[0].partition("+")[0]
    return "action" if first in ACTIONS else first


@lru_cache(maxsize=8192)
def subject_of(move: str) -> str:
    """The card, action card or building (by its first cell) that a move is about, if any."""
    verb = verb_of(move)
    if verb == "action":
        return move.partition("+")[0]
    word = "" if verb in _WITHOUT_SUBJECT else [*move.split(), ""][1]
    return word if word.isdigit() or word in ACTIONS or word in INDEX else ""


def is_option(move: str) -> bool:
    """Whether it is a button in the prompt."""
    return verb_of(move) not in _PLACES and not subject_of(move)


@dataclass(frozen=True, slots=True)
class Pick:
    """Select from `least` to `most` cards; with `others`, the move is made with all the rest."""

    verb: str
    least: int
    most: int
    others: bool = False


@dataclass(frozen=True, slots=True)
class Asking:
    """How a decision is put to the person.

    `verbs` are the moves that it is about: a thing with such a move that is not legal is dimmed
    and says why. `cards` gives the same for each place where cards lie. `free_moves` may be made
    on the side. `staged` cards are laid out large. `tab` opens by itself on a phone.
    """

    kind: str = ""
    verbs: Collection[str] = ()
    cards: dict[str, str] = field(default_factory=dict)
    free_moves: Sequence[str] = ()
    staged: Sequence[int] = ()
    pick: Pick | None = None
    tab: str = ""


def asking(view: Json, legal: Sequence[str]) -> Asking:
    """`legal` are the moves of the seat whose view it is."""
    if not legal:
        return Asking()
    kind, player = view["decision"]["kind"], view["players"][view["seat"]]
    on_the_side = (*view["free_verbs"], *_ADDITIONS.get(kind, ()))
    free = [move for move in legal if verb_of(move) in on_the_side]
    moves = [move for move in legal if move not in free and move != "done"]
    verbs = set(map(verb_of, moves))
    if "x-token" in verbs:
        verbs.add("action")
    verbs.update(_ALWAYS_ABOUT.get(kind, ()))
    staged = _staged(view, player, moves)
    for_display = [
        verb for verb in ("play", "take", "snap", "mark", "attack") if verb in verbs and not staged
    ]
    cards: dict[str, str] = {"display": for_display[0]} if for_display else {}
    if "play" in verbs:
        cards["hand"] = "play"
    tabs = ["cards"] if staged else [_tab(player, move) for move in moves]
    tab = (
        "association" if kind == "choose-task" else next(filter(None, tabs), "cards" * bool(cards))
    )
    return Asking(
        kind, verbs, cards, free, staged, _pick(view, player, moves, "done" in legal), tab
    )


def _tab(player: Json, move: str) -> str:
    subject = subject_of(move)
    if subject.isdigit():
        return "zoo" if int(subject) in player["animals"] + player["sponsors"] else "cards"
    return (
        "zoo" if subject in INDEX or verb_of(move) == "put-back" else _PLACES.get(verb_of(move), "")
    )


def _staged(view: Json, player: Json, moves: Sequence[str]) -> list[int]:
    """The cards on offer, the opening hand, and whichever cards have no other large place."""
    if view["offer"]:
        return list(filter(None, view["offer"]))
    named = dict.fromkeys(int(each) for each in map(subject_of, moves) if each.isdigit())
    lying = {*view["display"], *view["base_projects"], *view["projects"]}
    lying.update(player["hand"], player["animals"], player["sponsors"])
    return [number for number in named if number not in lying or not view["turn"]]


def _pick(view: Json, player: Json, moves: Sequence[str], optional: bool) -> Pick | None:
    verbs = set(map(verb_of, moves))
    if len(verbs) != 1 or (verb := verbs.pop()) not in _PICKED:
        return None
    count = min(player["owed"] or view["decision"].get("cards", 0), len(moves))
    if verb == "discard" and not view["turn"]:
        return Pick("keep", len(moves) - count, len(moves) - count, others=True)
    if not count or (verb == "keep" and count == 1):
        return None
    return Pick(verb, 1 if optional else count, count)
