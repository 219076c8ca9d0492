"""Groups events into deeds, each with its price and its gains, so that one sentence tells one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from arknova.engine.model.names import Json

# Done card by card, and told as one.
_BY_CARD: Final = frozenset(
    {
        "draw",
        "take",
        "keep",
        "discard",
        "pouch",
        "discard-display",
        "discard-final",
        "draw-final",
        "reef",
        "under-deck",
    }
)
# A gain from the source named here belongs in the sentence of that kind of event.
_EARNS: Final = {
    "build": "pavilion",
    "donate": "donation",
    "university": "university",
    "uncover": "left-edge",
}
_EARNS_FROM_OWN_SOURCE: Final = frozenset(
    {
        "gain",
        "x-token-action",
        "task",
        "break-steps",
        "discard",
        "pouch",
        "cut-down",
        "send-away",
        "enlarge",
    }
)


@dataclass(slots=True)
class Deed:
    """An event with what was paid for it and what it brought."""

    event: Json
    index: int
    paid: Json | None = None
    gains: dict[str, int] = field(default_factory=dict)

    def earns(self, gain: Json) -> bool:
        kind = self.event["kind"]
        if self.event["seat"] != gain["seat"]:
            return False
        if kind in ("play", "support"):
            return gain["source"] in self.event["cards"]
        if kind == "break-called":
            return gain["name"] == "x-tokens" and not self.gains
        if kind in _EARNS_FROM_OWN_SOURCE:
            return bool(gain["source"] == self.event["source"])
        return bool(gain["source"] == _EARNS.get(kind))


def deeds_in(events: Sequence[Json], start: int, stop: int) -> list[Deed]:
    deeds: list[Deed] = []
    advance: Json | None = None  # buildings and projects are paid for first
    for index in range(start, stop):
        event, kind = events[index], events[index]["kind"]
        following = events[index + 1]["kind"] if index + 1 < stop else None
        if kind == "gain":
            _add_gain(deeds, event, index)
        elif kind == "pay" and deeds and _is_price_of(deeds[-1], event, index):
            deeds[-1].paid = event
        elif kind == "pay" and following in ("build", "support", "project-leaves"):
            advance = event
        elif kind in ("build", "support"):
            deeds.append(Deed(event, index, advance))
            advance = None
        elif kind == "under-deck":
            # A search names only the card that it finds: the others count as unknown again.
            deeds[:] = [deed for deed in deeds if not _passes_over(deed, event)]
            if not _add_cards(deeds, event):
                deeds.append(Deed(event, index))
        elif kind == "income" or (kind == "task" and event["name"] != "reputation"):
            continue  # what follows says it
        elif kind not in _BY_CARD or not _add_cards(deeds, event):
            deeds.append(Deed(event, index))
    return deeds


def _passes_over(deed: Deed, under_deck: Json) -> bool:
    revealed = deed.event["cards"] if deed.event["kind"] == "reveal" else []
    return under_deck["cards"][0] in revealed and alike(deed.event, under_deck, "source")


def _is_price_of(deed: Deed, payment: Json, index: int) -> bool:
    kinds = ("action",) if payment["name"] == "x-tokens" else ("play", "donate")
    event = deed.event
    return deed.index == index - 1 and event["kind"] in kinds and alike(event, payment, "source")


def alike(one: Json, other: Json, *keys: str) -> bool:
    return all(one.get(key) == other.get(key) for key in keys)


def _add_gain(deeds: list[Deed], gain: Json, index: int) -> None:
    for deed in reversed(deeds):
        if deed.earns(gain):
            deed.gains[gain["name"]] = deed.gains.get(gain["name"], 0) + gain["amount"]
            return
        if deed.event["kind"] not in ("gain", "waste", "uncover", "break-called", "reef", "claim"):
            break
    deeds.append(Deed(gain, index, gains={gain["name"]: gain["amount"]}))


def _add_cards(deeds: list[Deed], event: Json) -> bool:
    for deed in reversed(deeds):
        if alike(deed.event, event, "kind", "seat", "source", "seen_by"):
            deed.event = {**deed.event, "cards": [*deed.event["cards"], *event["cards"]]}
            return True
        # Where all discard at once, the others' discards come in between.
        if deed.event["kind"] != event["kind"]:
            break
    return False
