"""Effects, lasting effects and conditions in words, composed from their descriptions.

The catalogue `effects` has a short name and a whole rule for each kind of record, and the record's
fields are their placeholders.
"""

from typing import Any, Final

from arknova.engine.content.base.catalogue import BUILDINGS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.model.names import Json
from arknova.engine.model.record import Record
from arknova.engine.rules.actions import animals, cards
from arknova.wording import names
from arknova.wording.catalogue import Words
from arknova.wording.counts import counted, earnings
from arknova.wording.text import Text, Value, joined, listed, symbol, tell, text

LOW_APPEAL: Final = 25
# The first of these fields that a record has chooses between singular and plural.
_NUMBERS: Final = ("cards", "times", "tokens", "victims", "amount", "number")
_GAINS: Final = ("gain", "earn")


def described(record: Record | Json) -> Json:
    return record.describe() if isinstance(record, Record) else record


def effect(words: Words, record: Record | Json) -> Text:
    """Name an effect or a lasting effect in a few words: "Hunter 4", "5 money"."""
    return _told(words, described(record), short=True)


def effect_rule(words: Words, record: Record | Json) -> Text:
    """Say all that an effect or a lasting effect does."""
    return _told(words, described(record), short=False)


def printed_rule(words: Words, record: Record | Json) -> Text:
    """The rule as a card prints it, where a plain gain needs no verb."""
    fields = described(record)
    if fields["kind"] in _GAINS:
        return text(_gain(words, fields, short=False), ".")
    return effect_rule(words, fields)


def _told(words: Words, fields: Json, *, short: bool) -> Text:
    kind = fields["kind"]
    if fields.get("for_token"):
        kind = "sponsor-for-token"
    values = {field: _value(words, field, value, short) for field, value in fields.items()}
    if kind in _GAINS:
        values["gain"] = _gain(words, fields, short=short)
    elif kind == "share-research":
        values["gain"] = earnings(words, "conservation", fields["count"], short=short)
    elif kind == "counted-hunter":
        values["counted"] = counted(words, fields["count"], several=False, short=short)
    elif kind == "perception":
        values["keep"] = fields["cards"] // 2
    elif kind == "unique-building":
        values["needs"] = _placement_needs(words, fields["building"])
    elif kind == "when-building-beside":
        values["cell"] = tell(words, f"counts.cells.{fields['icon']}", count=1)
        values["terrain"] = tell(words, f"counts.short-cells.{fields['icon']}", count=1)
    values["count"] = next((fields[field] for field in _NUMBERS if field in fields), 1)
    return tell(words, f"effects.{'short' if short else 'rule'}.{kind}", **values)


def _value(words: Words, field: str, value: Any, short: bool) -> Value:
    match field:
        case "icon":
            return symbol(words, value)
        case "action":
            return names.name(words, value, "action") if short else names.action(words, value)
        case "size":
            return words(f"names.animals.{value}", count=2)
        case "project":
            return names.card_name(words, value) if short else names.card(words, value)
        case "building":
            return names.name(words, value, "building") if short else names.a_building(words, value)
        case "buildings" if short:
            return listed(words, [text(names.name(words, one, "building")) for one in value], "or")
        case "buildings":
            return listed(words, [names.a_building(words, one) for one in value], "or")
        case "effect":
            return _consequence(words, [value], short)
        case "effects":
            return _consequence(words, value, short)
    return value if isinstance(value, int) else ""


def _gain(words: Words, fields: Json, *, short: bool) -> Text:
    if fields["kind"] == "gain":
        return symbol(words, fields["resource"], fields["amount"])
    return earnings(words, fields["resource"], fields["count"], short=short)


def _consequence(words: Words, effects: list[Json], short: bool) -> Text:
    if short:
        return joined(" ", [effect(words, each) for each in effects])
    gains = [_gain(words, each, short=False) for each in effects if each["kind"] in _GAINS]
    others = [effect_rule(words, each) for each in effects if each["kind"] not in _GAINS]
    return joined(" ", [text(listed(words, gains), ".") if gains else Text(), *others])


def _placement_needs(words: Words, name: str) -> Text:
    building = BUILDINGS[name]
    needs = {"rock": building.rock, "water": building.water, "border": building.border}
    said = [tell(words, f"effects.place.{need}", count=n) for need, n in needs.items() if n]
    if building.stands_apart:
        said.append(tell(words, "effects.place.apart"))
    return text(" ", joined(", ", said)) if said else Text()


def condition(words: Words, record: Record | Json, low_appeal: int | None = None) -> Text:
    """Say what a condition asks for: "2 research icons". A solo game has its own `low_appeal`."""
    fields = described(record)
    kind, number = fields["kind"], fields.get("number", 1)
    values: dict[str, Value] = {"count": number, "most": low_appeal or LOW_APPEAL}
    if "icon" in fields:
        values["icons"] = symbol(words, fields["icon"], number)
        values["name"] = names.name(words, fields["icon"])
    if "action" in fields:
        values["action"] = names.action(words, fields["action"])
    if kind == "has-low-appeal" and low_appeal is None:
        kind = "has-low-appeal-in-any-game"
    return tell(words, f"effects.condition.{kind}", **values)


def map_ability(words: Words, map_id: str) -> Text:
    """Say what is special about a map."""
    zoo_map = MAPS[map_id]
    rules = [effect_rule(words, each) for each in zoo_map.always]
    # The map's own sentence says where its feature is and when it works.
    if f"effects.map.{map_id}" in words:
        rules.append(tell(words, f"effects.map.{map_id}"))
    rules += [effect_rule(words, each) for each in zoo_map.ability]
    rules += [tell(words, "effects.income", rule=printed_rule(words, e)) for e in zoo_map.income]
    return joined(" ", rules)


def action_rule(
    words: Words, action: str, strength: int, side: int, rules: str = "published"
) -> Text:
    """Say what an action card does at that strength, on side 1 or 2: "Draw 3, discard 1"."""
    side_2 = side == 2
    if strength < 1:
        return tell(words, "effects.action.too-weak")
    if action == "cards":
        step = cards.first_step(strength, side_2)
        drawing = tell(words, "effects.action.draw", count=step.draw)
        discard = tell(words, "effects.action.discard") if step.discard else Text()
        return text(drawing, discard, tell(words, "effects.action.snap") if step.snap else Text())
    if action == "animals":
        most = animals.most_animals(strength, side_2)
        if side_2 and strength >= animals.REPUTATION_FROM_STRENGTH:
            return tell(words, "effects.action.animals-and-reputation", most=most)
        return tell(words, "effects.action.animals", count=most)
    if action == "build":
        return tell(words, f"effects.action.build-{side}", count=strength)
    if action == "association":
        if strength < 2:
            return tell(words, "effects.action.too-weak")
        key = "association-2" if side_2 else f"task-{min(strength, 5)}"
        return tell(words, f"effects.action.{key}", strength=strength)
    kurzregel = rules == "kurzregel"
    reward = symbol(words, "x-token" if kurzregel else "money", strength * side)
    levels = strength + 1 if side_2 and not kurzregel else strength
    return tell(words, f"effects.action.sponsors-{side}", levels=levels, reward=reward)
