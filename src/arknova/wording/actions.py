"""Action cards in words, composed from the declarations of their sides."""

from collections.abc import Callable
from typing import Final

from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.names import ACTIONS, Json
from arknova.engine.rules.actions.animals import REPUTATION_FROM_STRENGTH
from arknova.wording.catalogue import Words
from arknova.wording.effects import effect, effect_rule, printed_rule
from arknova.wording.names import a_building, name
from arknova.wording.text import Text, Value, capitalised, joined, symbol, tell, text

_STRONGEST: Final = 5
_TABLES: Final = ("most", "draw", "discard", "snap")
# The sentence for a field on the left includes the one on the right.
_TOLD_WITH: Final = {"extra": "extra_price", "sells_any": "sells_for"}


def _card(words: Words, action: str, variant: int) -> ActionCard:
    return words.edition.action_card(ACTIONS.index(action), variant)


def action_name(words: Words, action: str, variant: int = 0) -> str:
    """Return "Build" for the standard card, and its number and own name for any other."""
    standard = name(words, action, "action")
    if not variant:
        return standard
    own = _card(words, action, variant).names[words.language]
    return words("names.variant", action=standard, number=variant, name=own)


def action_card_name(words: Words, card_id: str) -> str:
    """The same for a card as moves and events spell it: "build-4"."""
    card = words.edition.action_cards[card_id]
    return action_name(words, ACTIONS[card.action], card.variant)


def action_rule(
    words: Words, action: str, strength: int, side: int, rules: str = "published", variant: int = 0
) -> Text:
    """Say what an action card does at that strength, on side 1 or 2: "Draw 3, discard 1"."""
    if strength < 1:
        return tell(words, "effects.action.too-weak")
    fields = _card(words, action, variant).side(side == 2).describe()
    at = min(strength, _STRONGEST) - 1
    now = {field: value[at] if field in _TABLES else value for field, value in fields.items()}
    return _AT_STRENGTH[fields["kind"]](words, now | {"strength": strength, "rules": rules})


def _animals(words: Words, side: Json) -> Text:
    if side["side_2"] and side["strength"] >= REPUTATION_FROM_STRENGTH:
        return tell(words, "effects.action.animals-and-reputation", most=side["most"])
    return tell(words, "effects.action.animals", count=side["most"])


def _association(words: Words, side: Json) -> Text:
    if side["strength"] < 2 and "lowering" not in side:
        return tell(words, "effects.action.too-weak")
    key = "association-2" if side["side_2"] else f"task-{min(side['strength'], _STRONGEST)}"
    return tell(words, f"effects.action.{key}", strength=side["strength"])


def _build(words: Words, side: Json) -> Text:
    cells = side["strength"] + side.get("more_cells", 0)
    return tell(words, f"effects.action.build-{1 + side['side_2']}", count=cells)


def _cards(words: Words, side: Json) -> Text:
    return text(
        tell(words, "effects.action.draw", count=side["draw"]),
        tell(words, "effects.action.discard") if side["discard"] else "",
        tell(words, "effects.action.snap", count=side["snap"]) if side["snap"] else "",
    )


def _sponsors(words: Words, side: Json) -> Text:
    number, strength, kurzregel = 1 + side["side_2"], side["strength"], side["rules"] == "kurzregel"
    reward = symbol(words, "x-token" if kurzregel else "money", strength * number)
    levels = strength + (side["side_2"] and not kurzregel)
    return tell(words, f"effects.action.sponsors-{number}", levels=levels, reward=reward)


_AT_STRENGTH: Final[dict[str, Callable[[Words, Json], Text]]] = {
    "animals-side": _animals,
    "association-side": _association,
    "build-side": _build,
    "cards-side": _cards,
    "sponsors-side": _sponsors,
}


def action_addition(
    words: Words, action: str, variant: int, side: int, *, short: bool = False
) -> Text:
    """Say how a side of this card differs from the standard card's. It is empty for that one."""
    own, standard = (_card(words, action, n).side(side == 2).describe() for n in (variant, 0))
    told_elsewhere = [_TOLD_WITH[field] for field in own if field in _TOLD_WITH]
    said = [
        _addition(words, field, own, short)
        for field, value in own.items()
        if value != standard.get(field) and field not in told_elsewhere
    ]
    addition = joined(", " if short else " ", said)
    return capitalised(addition) if addition else addition


def _addition(words: Words, field: str, side: Json, short: bool) -> Text:
    """The catalogue has an entry for each field of a side, and its value is the placeholder."""
    value, form = side[field], "short-addition" if short else "addition"
    if field == "after":
        told = [(effect if short else effect_rule)(words, each) for each in value]
        return joined(", " if short else " ", told)
    if field in _TABLES:
        if not any(value):
            return tell(words, f"effects.{form}.no-{field}")
        if field == "snap":
            return _snapping(words, value, form)
        return tell(words, f"effects.{form}.{field}", row="/".join(map(str, value)))
    values: dict[str, Value] = {key: each for key, each in side.items() if isinstance(each, int)}
    if isinstance(value, dict):
        values["effect"] = (effect if short else printed_rule)(words, value)
    elif isinstance(value, str):
        values["building"] = name(words, value, "building") if short else a_building(words, value)
    elif isinstance(value, list):
        values["tiles"] = words.join(words(f"names.tiles-of.{task}") for task in value)
    else:
        values["amount"] = int(value)
    own = f"effects.{form}.{side['kind']}.{field}"
    return tell(words, own if own in words else f"effects.{form}.{field}", **values)


def _snapping(words: Words, cards: list[int], form: str) -> Text:
    most = max(cards)
    first = next(strength for strength, count in enumerate(cards, 1) if count)
    return tell(words, f"effects.{form}.snap", count=most, first=first, full=cards.index(most) + 1)
