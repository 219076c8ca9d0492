"""The base of everything that declarations and turns are made of."""

from __future__ import annotations

import re
from typing import Final

from arknova.engine.model.names import ACTIONS, ICONS, SIZES, Json

# Fields with these names hold an index into these words.
SPELLINGS: Final[dict[str, tuple[str, ...]]] = {"icon": ICONS, "action": ACTIONS, "size": SIZES}

_KINDS: Final[dict[str, str]] = {}


def kind_of(class_name: str) -> str:
    if class_name not in _KINDS:
        _KINDS[class_name] = re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()
    return _KINDS[class_name]


class Record:
    """A small immutable value. `fields` names its attributes, which are also its arguments."""

    fields = ""

    @property
    def kind(self) -> str:
        """The class's name as formats spell it: `SunBathing` is `sun-bathing`."""
        return kind_of(type(self).__name__)

    def describe(self) -> Json:
        """The record as JSON-ready data, from which wording and saved games are made."""
        described: Json = {"kind": self.kind}
        for field in self.fields.split():
            value = getattr(self, field)
            described[field] = SPELLINGS[field][value] if field in SPELLINGS else _plain(value)
        return described

    def reference(self) -> object:
        """How another record's description mentions this one."""
        return self.describe()


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return value.reference()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value
