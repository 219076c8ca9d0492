"""What a turn gains, costs, prepares and denies: the difference between two views of the table.

Each fact is read from the rules. The bots' estimates only choose which facts are worth saying.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, Literal

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import NONE_KNOWN, Known, card_prospect
from arknova.engine.model.names import Json
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.rules import piles
from arknova.engine.views.view import view

MOST_OF_A_KIND: Final = 3
# In points: from here on, a card is one that its taker would really want.
WANTED: Final = 1.5
# From 10 conservation on, where nearly every zoo ends.
POINTS_A_CONSERVATION: Final = 3
NEAR: Final = 2
NEARLY_STRONGEST: Final = 4
# The facts that are amounts, and so can be set against each other.
AMOUNTS: Final = (
    "conservation", "appeal", "reputation", "money", "x-tokens", "income", "final-scoring", "cards",
)  # fmt: skip
_CONDITIONS: Final = ("condition", "banned-size")
_NOT_THE_HOME: Final = (*_CONDITIONS, "money", "side-2", "out-of-range")


@dataclass(frozen=True, slots=True)
class Reason:
    """One fact about a turn. docs/coach.md lists each `what`, and which other fields it uses."""

    kind: Literal["gains", "costs", "prepares", "denies", "keeps", "drops"]
    what: str
    amount: int = 0
    card: int | None = None
    name: str | None = None
    rival: int | None = None
    target: int | None = None


def reasons(before: State, after: State, seat: int, seen: Known) -> tuple[Reason, ...]:
    """Every fact, the weightier first within each kind. Only `seen` cards are named."""
    was, now = view(before, seat), view(after, seat)
    facts = [*_amounts(was, now, after, seen), *_holdings(was, now, after, seen)]
    zoo, left = before.players[seat], after.players[seat].animals
    facts += (
        Reason("costs", "animal", min(animal.appeal, zoo.appeal), animal.number)
        for animal in zoo.animals
        if animal not in left
    )
    if clock.turns_left(after, after.players[seat]):
        facts += (*_for_cards(was, now, after, seen), *_for_projects(was, now), *_for_zoo(was, now))
    if after.turn == before.turn:
        facts += _denied(was, now, before, after)
    return tuple(dict.fromkeys(facts))


def brief(facts: Iterable[Reason]) -> tuple[Reason, ...]:
    """The first few of what is prepared and denied. One enclosure is one home, so one is named."""
    told: Counter[str] = Counter()
    kept = []
    for fact in facts:
        if fact.what == "home" and fact.kind == "prepares":
            if told["home"]:
                continue
            told["home"] += 1
        told[fact.kind] += 1
        if fact.kind not in ("prepares", "denies") or told[fact.kind] <= MOST_OF_A_KIND:
            kept.append(fact)
    return tuple(kept)


def signed(what: str, amount: int) -> Iterator[Reason]:
    if amount:
        yield Reason("gains" if amount > 0 else "costs", what, abs(amount))


def income(zoo: Json) -> int:
    """The money that a break would pay."""
    return sum(source.get("money", 0) for source in zoo["income"])


def lacks(outlook: Json) -> set[str]:
    """Which of `conditions`, `money` and `home` keep a card from being played."""
    return {
        "conditions" if reason in _CONDITIONS else reason if reason in _NOT_THE_HOME else "home"
        for reason in (refusal["reason"] for refusal in outlook["refusals"])
    }


def shortfall(progress: Json) -> int | None:
    """What a zoo lacks for the nearest open level of a project that counts something."""
    missing = [
        refusal["missing"] if refusal else 0
        for refusal in progress["refusals"]
        if refusal is None or refusal["reason"] == "project-need"
    ]
    return min(missing, default=None)


def best_level(progress: Json) -> int | None:
    """The leftmost level of a project that the zoo could support."""
    return next((level for level, why in enumerate(progress["refusals"]) if why is None), None)


def _own(table: Json) -> Json:
    zoo: Json = table["players"][table["seat"]]
    return zoo


def _final_scoring(zoo: Json) -> int:
    """The points that the sponsors and the best final scoring card would bring now."""
    points: int = POINTS_A_CONSERVATION * max(zoo["final_worth"].values(), default=0)
    for worth in zoo["sponsor_worth"].values():
        points += worth["amount"] * (1 if worth["resource"] == "appeal" else POINTS_A_CONSERVATION)
    return points


def _amounts(before: Json, after: Json, state: State, seen: Known) -> Iterator[Reason]:
    was, now = _own(before), _own(after)
    for what in ("conservation", "appeal", "reputation", "money", "x-tokens"):
        key = what.replace("-", "_")
        yield from signed(what, now[key] - was[key])
    if after["over"]:
        return
    if clock.breaks_left(state, clock.turns_left(state, state.players[after["seat"]])):
        yield from signed("income", income(now) - income(was))
    if now["final_cards"] == was["final_cards"]:
        yield from signed("final-scoring", _final_scoring(now) - _final_scoring(was))
    yield from signed("cards", sum(not seen[card] for card in now["hand"]))
    if after["venom_due"] and after["to_move"] == after["seat"] and after["turn"] == before["turn"]:
        yield Reason("costs", "venom", after["venom_due"])


def _holdings(before: Json, after: Json, state: State, seen: Known) -> Iterator[Reason]:
    was, now = _own(before), _own(after)

    def new(key: str) -> list[str]:
        return list(Counter(now.get(key, ())) - Counter(was.get(key, ())))

    for name in new("upgraded"):
        yield Reason("gains", "upgrade", name=name)
    for name in new("kept_tiles"):
        yield Reason("gains", "tile", name=name)
    for name, tokens in now["tokens"].items():
        if tokens.count("multiplier") > was["tokens"].get(name, []).count("multiplier"):
            yield Reason("gains", "multiplier", name=name)
    if now["workers"] > was["workers"]:
        yield Reason("gains", "worker", now["workers"] - was["workers"])
    if now["hand_limit"] > was["hand_limit"]:
        yield Reason("gains", "hand-limit", now["hand_limit"])
    for sponsor in state.players[after["seat"]].sponsors:
        if sponsor.ongoing and seen[sponsor.number] and sponsor.number not in was["sponsors"]:
            yield Reason("gains", "ongoing", card=sponsor.number)
    for card in now["hand"]:
        if seen[card] and card not in was["hand"]:
            yield Reason("gains", "card", card=card)
    if not before["solo"] and after["break_in"] == 0 < before["break_in"]:
        yield Reason("gains", "break")


def _for_cards(before: Json, after: Json, state: State, seen: Known) -> Iterator[Reason]:
    """What the turn does for the cards that stay in the hand, the most promising card first."""
    player = state.players[after["seat"]]
    turns = clock.turns_left(state, player)
    held = [card for card in player.hand if card.number in _own(before)["hand"]]
    for card in sorted(
        held, key=lambda card: -card_prospect(state, player, card, seen, turns).worth
    ):
        then, now = before["cards"][str(card.number)], after["cards"][str(card.number)]
        if str(card.number) in _own(after)["progress"]:
            continue
        mended, number = lacks(then) - lacks(now), card.number
        if "home" in mended and "level" not in now:
            yield Reason("prepares", "home", card=number)
        if "conditions" in mended:
            yield Reason("prepares", "conditions", card=number)
        if now["price"] < then["price"]:
            yield Reason("prepares", "discount", then["price"] - now["price"], number)
        elif "money" in mended and "conditions" not in lacks(now):
            yield Reason("prepares", "price", card=number)


def _for_projects(before: Json, after: Json) -> Iterator[Reason]:
    was, now = _own(before), _own(after)
    for number in (*after["base_projects"], *after["projects"], *now["hand"]):
        then, progress = was["progress"].get(str(number)), now["progress"].get(str(number))
        if then is None or progress is None:
            continue
        level, earlier, short = best_level(progress), best_level(then), shortfall(progress)
        if level is not None and (earlier is None or level < earlier):
            yield Reason("prepares", "project", card=number)
        elif short and short <= NEAR and progress["count"] > then["count"]:
            yield Reason("prepares", "project-nearer", short, number)


def _for_zoo(before: Json, after: Json) -> Iterator[Reason]:
    was, now = _own(before), _own(after)
    built = [building["cells"] for building in was["buildings"]]
    for building in now["buildings"]:
        empty = building["type"].startswith("enclosure-") and not building["filled"]
        if empty and building["cells"] not in built:
            beside = [terrain for terrain in ("water", "rock") if building[terrain]]
            yield Reason("prepares", "room", building["holds"], name=next(iter(beside), None))
    if now["range"] > was["range"]:
        yield Reason("prepares", "range", now["range"])
    risen = [name for name in now["actions"] if now["strengths"][name] > was["strengths"][name]]
    if risen and now["strengths"][risen[-1]] >= NEARLY_STRONGEST:
        yield Reason("prepares", "strength", now["strengths"][risen[-1]], name=risen[-1])


def _denied(was: Json, now: Json, before: State, after: State) -> Iterator[Reason]:
    if before.last_turns == NOT_TRIGGERED != clock.last_turns(after):
        yield Reason("denies", "time")
    for rival in before.players:
        if rival.seat != was["seat"] and clock.turns_left(after, after.players[rival.seat]):
            yield from _denied_to(rival.seat, was, now, before)


def _denied_to(rival: int, before: Json, after: Json, state: State) -> Iterator[Reason]:
    was, now, them, left = (
        _own(before),
        _own(after),
        before["players"][rival],
        after["players"][rival],
    )
    for number in (*before["base_projects"], *before["projects"]):
        level, remains = (
            best_level(them["progress"][str(number)]),
            left["progress"].get(str(number)),
        )
        if level is not None and (remains is None or best_level(remains) != level):
            yield Reason("denies", "project", card=number, rival=rival)
    taken = {*now["hand"], *now["animals"], *now["sponsors"]}
    turns = clock.turns_left(state, state.players[rival])
    for card in piles.displayed(state, them["range"]):
        wanted = card_prospect(state, state.players[rival], card, NONE_KNOWN, turns).worth >= WANTED
        if wanted and card.number in taken:
            yield Reason("denies", "card", card=card.number, rival=rival)
    if after["break_in"] == 0:
        surplus = len(left["hand"]) - left["hand_limit"]
        if surplus > 0 and before["break_in"]:
            yield Reason("denies", "hand", surplus, rival=rival)
        return
    for token in ("venom", "constriction"):
        if _count(left["tokens"], token) > _count(them["tokens"], token):
            yield Reason("denies", "token", name=token, rival=rival)
    for what, key in (("partner-zoo", "partner_zoos"), ("university", "universities")):
        if left["tasks"][what]["refusal"] is None:
            for name in now[key]:
                if name in before[key] and name not in (*after[key], *was[key], *left[key]):
                    yield Reason("denies", what, name=name, rival=rival)


def _count(tokens: Json, token: str) -> int:
    return sum(on_card.count(token) for on_card in tokens.values())
