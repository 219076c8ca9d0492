"""Why a move is refused, in words."""

from arknova.engine.model.names import Json
from arknova.engine.model.refusals import Refusal
from arknova.wording.catalogue import Words
from arknova.wording.effects import condition
from arknova.wording.names import a_building, action
from arknova.wording.text import Text, Value, listed, tell, text


def refusal(words: Words, why: Refusal | Json, low_appeal: int | None = None) -> Text:
    """Say why a rule says no, to the player who asked."""
    fields = why.describe() if isinstance(why, Refusal) else why
    reason = fields["reason"]
    values: dict[str, Value] = {
        field: value for field, value in fields.items() if isinstance(value, int)
    }
    values["count"] = next(
        (fields[f] for f in ("missing", "needed", "cells", "spaces") if f in fields), 1
    )
    if "action" in fields:
        values["action"] = action(words, fields["action"])
    if "building" in fields:
        values["building"] = a_building(words, fields["building"])
    if isinstance(fields.get("size"), str):
        values["animals"] = words(f"names.animals.{fields['size']}", count=2)
    if "rock" in fields:
        beside = [
            tell(words, f"effects.place.{kind}", count=fields[kind])
            for kind in ("rock", "water")
            if fields[kind]
        ]
        values["beside"] = text(" ", listed(words, beside)) if beside else Text()
    if reason == "condition":
        values["condition"] = condition(words, fields["condition"], low_appeal)
    return tell(words, f"refusals.{reason}", **values)
