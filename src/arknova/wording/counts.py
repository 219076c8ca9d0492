"""What cards count, and how much they give for it."""

from dataclasses import replace
from typing import Final

from arknova.engine.model.names import Json
from arknova.wording.catalogue import Words
from arknova.wording.text import Symbol, Text, Value, symbol, tell, text

# The fields that choose among a count's wordings.
_VARIANTS: Final = ("kinds", "size")
# These are amounts already: no "1 per ..." stands before them.
_AMOUNTS: Final = ("appeal-income", "kiosk-income", "empty-areas")


def counted(words: Words, count: Json, *, several: bool, short: bool = False) -> Text:
    """The things counted, without their number: "small animals in your zoo"."""
    number = 2 if several else 1
    values: dict[str, Value] = {"count": number}
    if "icon" in count:
        values["icon"] = symbol(words, count["icon"], several=several)
    if "cells" in count:
        form = "short-cells" if short else "cells"
        values["cells"] = tell(words, f"counts.{form}.{count['cells']}", count=number)
    if "least" in count:
        values["least"] = count["least"]
    if "building" in count:
        values["size"] = words.edition.buildings[count["building"]].size
    key = ".".join([count["kind"], *(count[field] for field in _VARIANTS if field in count)])
    return tell(words, f"counts.{'short' if short else 'long'}.{key}", **values)


def _numbered(number: str, things: Text) -> Text:
    first, *rest = things
    if isinstance(first, Symbol):
        return text(replace(first, amount=number), *rest)
    return text(f"{number} ", things)


def earnings(words: Words, resource: str, count: Json, *, short: bool = False) -> Text:
    """How much of `resource` a count gives: "2 money per research icon in your zoo"."""
    scale = "counts.short-scale" if short else "counts.scale"
    kind = count["kind"]
    if kind in _AMOUNTS:
        unit, one = symbol(words, resource), symbol(words, resource, 1)
        return tell(words, f"{scale}.{kind}", unit=unit, gain=one, every=count.get("every", 1))
    if kind == "ladder":
        needs, amounts = ("/".join(map(str, row)) for row in zip(*count["rungs"], strict=True))
        things = counted(words, count["count"], several=needs != "1", short=short)
        gain = symbol(words, resource, amounts)
        return tell(words, f"{scale}.ladder", gain=gain, counted=_numbered(needs, things))
    if kind == "if-none":
        gain, inner = symbol(words, resource, count["amount"]), count["count"]
        own = f"{scale}.no-{inner['kind']}-{inner.get('cells')}"
        things = counted(words, inner, several=True, short=short)
        return tell(words, own if own in words else f"{scale}.if-none", gain=gain, counted=things)
    if kind != "each":
        count = {"amount": 1, "count": count, "every": 1, "most": 0}
    things = counted(words, count["count"], several=count["every"] > 1, short=short)
    if count["every"] > 1:
        things = _numbered(str(count["every"]), things)
    gain = symbol(words, resource, count["amount"])
    each = tell(words, f"{scale}.each", gain=gain, count=count["every"], counted=things)
    if not count["most"]:
        return each
    return tell(words, f"{scale}.most", each=each, most=symbol(words, resource, count["most"]))
