"""Effects, lasting effects and conditions in words, composed from their descriptions.

The catalogue `effects` has a short name and a whole rule for each kind of record, and the record's
fields are their placeholders.
"""

from typing import Any, Final

from arknova.engine.model.grid import cell_names
from arknova.engine.model.names import Json
from arknova.engine.model.record import Record
from arknova.engine.model.zoo_map import ZooMap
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
    elif fields.get("may"):
        kind = f"may-{kind}"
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
    elif kind == "one-of":
        values["choices"] = _choices(words, fields)
    elif kind == "keep-tile":
        lasting = words.edition.tiles[fields["tile"]].lasting
        values["tile"] = joined(" ", [_told(words, e.describe(), short=short) for e in lasting])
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
        case "area":
            return words(f"names.area.{value}")
        case "reward" | "dive":
            return _choices(words, value)
        case "effect":
            return _consequence(words, [value], short)
        case "effects":
            return _consequence(words, value, short)
    return value if isinstance(value, int) else ""


def _choices(words: Words, fields: Json) -> Text:
    """The names of an effect's alternatives, or its own."""
    choices = fields["effects"] if fields["kind"] == "one-of" else [fields]
    return listed(words, [_choice(words, each) for each in choices], "or")


def _choice(words: Words, fields: Json) -> Text:
    if fields["kind"] != "free-building":
        return effect(words, fields)
    buildings = _value(words, "buildings", fields["buildings"], False)
    return tell(words, "effects.free-choice", buildings=buildings)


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
    building = words.edition.buildings[name]
    needs = {"rock": building.rock, "water": building.water, "border": building.border}
    said = [tell(words, f"effects.place.{need}", count=n) for need, n in needs.items() if n]
    if building.on_water:
        said.append(tell(words, "effects.place.on-water", count=building.size))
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
    zoo_map = words.edition.maps[map_id]
    opening = f"effects.map-opening.{map_id}"
    rules = [tell(words, opening)] if opening in words else []
    rules += [effect_rule(words, each) for each in zoo_map.always]
    # The map's own sentence says where its feature is and when it works.
    keys = [f"effects.map.{each}" for each in (map_id, zoo_map.version_of)]
    if own := next((key for key in keys if key in words), None):
        rules.append(tell(words, own))
    elif zoo_map.ability:
        rules.append(_feature(words, zoo_map))
    rules += [effect_rule(words, each) for each in zoo_map.ability]
    for income in zoo_map.income:
        rule = printed_rule(words, income)
        is_gain = income.kind in _GAINS
        rules.append(tell(words, "effects.income", rule=rule) if is_gain else rule)
    if any(zoo_map.pair_bonuses):
        rules.append(tell(words, "effects.map.pairs"))
    if not zoo_map.full_map_appeal:
        rules.append(tell(words, "effects.map.no-full-map"))
    return joined(" ", rules) or tell(words, "effects.map.plain")


def _feature(words: Words, zoo_map: ZooMap) -> Text:
    cells = [cell.upper() for cell in cell_names(zoo_map.feature)]
    key = "covered" if zoo_map.feature & zoo_map.land else "uncovered"
    return tell(words, f"effects.map.{key}", cells=words.join(cells), count=len(cells))
