"""The coach's hints and reasons in words."""

from collections.abc import Sequence
from typing import Final

from arknova.coach import Reason
from arknova.engine.model.names import ACTIONS, Json
from arknova.wording.catalogue import Words
from arknova.wording.moves import move_label, turn_in_words
from arknova.wording.names import action, card, name, player
from arknova.wording.text import Text, Value, capitalised, joined, listed, symbol, tell

KINDS: Final = ("gains", "costs", "prepares", "denies")
_RESOURCES: Final = ("money", "appeal", "conservation", "reputation", "x-tokens")
# A plan in words names these only where they are the very decision.
_DETAILS: Final = ("done", "end-turn", "resolve", "place", "house", "empty", "uncover")


def plan(
    words: Words,
    moves: Sequence[str],
    names: Sequence[str],
    view: Json | None = None,
    *,
    marked: bool = False,
) -> Text:
    """Sum up the rest of a turn. `view` is of the decision that the first move answers.

    If that move is `marked` on the table, its cells need no names.
    """
    if view and view["decision"]["kind"] == "opening-hand":
        hand = view["players"][view["seat"]]["hand"]
        kept = [card(words, number) for number in hand if f"discard {number}" not in moves]
        return tell(words, "coach.keep", cards=listed(words, kept))
    verb = moves[0].split()[0]
    if verb == "x-token" or verb.partition("+")[0] in ACTIONS:
        return turn_in_words(words, moves, names)
    if marked and f"coach.marked.{verb}" in words:
        first = tell(words, f"coach.marked.{verb}")
    else:
        first = move_label(words, moves[0], view, names)
    rest = [move for move in moves[1:] if move.split()[0] not in _DETAILS]
    later = turn_in_words(words, rest, names)
    return tell(words, "coach.then", first=first, rest=later) if later else first


def reasons(words: Words, facts: Sequence[Reason], names: Sequence[str]) -> dict[str, Text]:
    """For each of `KINDS` that has any, the reasons as one line."""
    lines = {
        kind: joined(", ", [_reason(words, fact, names) for fact in facts if fact.kind == kind])
        for kind in KINDS
    }
    return {kind: capitalised(line) for kind, line in lines.items() if line}


def _reason(words: Words, fact: Reason, names: Sequence[str]) -> Text:
    if fact.what in _RESOURCES:
        return symbol(words, fact.what, fact.amount)
    values: dict[str, Value] = {"count": fact.amount}
    if fact.card is not None:
        values["card"] = card(words, fact.card)
    if fact.rival is not None:
        values["rival"] = player(words, fact.rival, names)
    if fact.name is not None:
        group = "university" if fact.what == "university" else None
        is_action = fact.name in ACTIONS
        values["name"] = action(words, fact.name) if is_action else name(words, fact.name, group)
    kind = "gains" if fact.kind == "costs" else fact.kind
    return tell(words, f"coach.reason.{kind}.{fact.what}", **values)
