"""The coach's hints and reasons in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from arknova.coach import Reason
from arknova.engine.model.cards import Animal, Sponsor
from arknova.engine.model.names import ACTIONS, Json
from arknova.wording.actions import action_addition, action_name
from arknova.wording.cards import printed_gains
from arknova.wording.catalogue import Words
from arknova.wording.effects import condition, effect, map_ability
from arknova.wording.moves import move_label, turn_in_words
from arknova.wording.names import action, card, map_name, name, player
from arknova.wording.text import Text, Value, capitalised, joined, listed, symbol, tell, text

KINDS: Final = ("gains", "costs", "prepares", "denies", "keeps", "drops")
_RESOURCES: Final = ("money", "appeal", "conservation", "reputation", "x-tokens")
# A plan in words names these only where they are the very decision.
_DETAILS: Final = (
    "done",
    "end-turn",
    "resolve",
    "place",
    "house",
    "empty",
    "uncover",
    "extend",
    "put-back",
)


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
    verbs = [move.split()[0] for move in moves]
    verb = verbs[0]
    if {*verbs} - {*_DETAILS} == {"discard"} and verb == "discard":
        gone = [card(words, int(move.split()[1])) for move in moves if move.startswith("discard ")]
        return tell(words, "coach.discard", cards=listed(words, gone))
    if verb.partition("+")[0] == "cards" and not {"draw", "take", "snap"} & {*verbs}:
        moves = [moves[0], "draw", *moves[1:]]  # where there is no choice, the rules do not ask
    if verb == "x-token" or verb.partition("+")[0] in ACTIONS:
        return turn_in_words(words, moves, names)
    if marked and f"coach.marked.{verb}" in words:
        first = tell(words, f"coach.marked.{verb}")
    else:
        first = move_label(words, moves[0], view, names)
    rest = [move for move in moves[1:] if move.split()[0] not in _DETAILS]
    later = turn_in_words(words, rest, names)
    return tell(words, "coach.then", first=first, rest=later) if later else first


def reasons(
    words: Words,
    facts: Sequence[Reason],
    names: Sequence[str],
    *,
    compared: bool = False,
    capitals: bool = True,
) -> dict[str, Text]:
    """For each of `KINDS` that has any, the reasons as one line.

    If they are `compared` with another turn's, an amount is by how much it is more.
    """
    lines = {}
    for kind in KINDS:
        own = [fact for fact in facts if fact.kind == kind]
        if kind in ("keeps", "drops"):
            about = groupby(own, lambda fact: fact.card or fact.name)
            lines[kind] = joined("\n", [_about(words, list(group)) for _, group in about])
        else:
            lines[kind] = joined(", ", [_reason(words, fact, names, compared) for fact in own])
    return {kind: capitalised(line) if capitals else line for kind, line in lines.items() if line}


def named(words: Words, what: str, term: str) -> Text:
    """What the `name` of a reason or a consequence is called."""
    if term in ACTIONS:
        return action(words, term)
    return text(name(words, term, what if what in ("university", "tile") else None))


def _reason(words: Words, fact: Reason, names: Sequence[str], compared: bool) -> Text:
    if fact.what in _RESOURCES:
        amount = symbol(words, fact.what, fact.amount)
        return tell(words, "coach.reason.more", amount=amount) if compared else amount
    values: dict[str, Value] = {"count": fact.amount}
    if fact.card is not None:
        values["card"] = card(words, fact.card)
    if fact.rival is not None:
        values["rival"] = player(words, fact.rival, names)
    if fact.name is not None:
        values["name"] = named(words, fact.what, fact.name)
    what = "room-beside" if fact.what == "room" and fact.name else fact.what
    keys = [f"coach.reason.{kind}.{what}" for kind in ("compared", fact.kind, "gains")]
    return tell(words, next(key for key in keys[not compared :] if key in words), **values)


def _about(words: Words, facts: Sequence[Reason]) -> Text:
    """One sentence on a card or a map: "Cheetah: has a home, counts for Africa."."""
    first = facts[0]
    if first.what == "action-card":
        drafted = words.edition.action_cards[first.name or ""]
        action, variant = ACTIONS[drafted.action], drafted.variant
        one, two = (action_addition(words, action, variant, side) for side in (1, 2))
        later = tell(words, "coach.reason.side_2", rule=two) if two != one else Text()
        return joined(": ", [text(action_name(words, action, variant)), joined(" ", [one, later])])
    if first.card is None:
        assert first.name is not None
        ability = map_ability(words, first.name) or tell(words, "coach.reason.plain_map")
        return joined(": ", [text(map_name(words, first.name)), ability])
    subject = words.edition.cards[first.card]
    clauses = []
    for what, group in groupby(facts, lambda fact: fact.what):
        alike = list(group)
        values: dict[str, Value] = {"count": alike[0].amount}
        if targets := [card(words, fact.target) for fact in alike if fact.target]:
            values["targets"] = listed(words, targets)
        if what in ("animal", "sponsor") and isinstance(subject, Animal | Sponsor):
            gains = [symbol(words, *gain) for gain in printed_gains(subject).items() if gain[1]]
            what = what if gains else f"{what}-without-gains"
            values["gains"] = listed(words, gains) if gains else Text()
        if what.endswith("ability") and isinstance(subject, Animal | Sponsor):
            own = (
                subject.at_once
                if isinstance(subject, Sponsor)
                else subject.abilities
                if what == "ability"
                else subject.solo
            )
            what, values["effects"] = (
                "ability",
                listed(words, [effect(words, each) for each in own]),
            )
        if what == "conditions" and isinstance(subject, Animal | Sponsor):
            asked = dict.fromkeys(condition(words, each) for each in subject.conditions)
            values["conditions"] = listed(words, asked)
        clauses.append(tell(words, f"coach.reason.card.{what}", **values))
    return text(card(words, first.card), ": ", joined(", ", clauses), ".")
