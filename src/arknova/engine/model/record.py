"""The base of everything that declarations and turns are made of."""

from __future__ import annotations

import re
from typing import Final

from arknova.engine.model.grid import CELLS
from arknova.engine.model.names import ACTIONS, ICONS, SIZES, TASKS, Json

# Fields with these names hold an index, or several, into these words.
SPELLINGS: Final[dict[str, tuple[str, ...]]] = {
    "icon": ICONS,
    "action": ACTIONS,
    "size": SIZES,
    "task": TASKS,
    "from_supply": TASKS,
    "cell": CELLS,
    "at": CELLS,
}

_KINDS: Final[dict[str, str]] = {}


def kind_of(class_name: str) -> str:
    if class_name not in _KINDS:
        _KINDS[class_name] = re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()
    return _KINDS[class_name]


class Record:
    """A small immutable value. `fields` names its attributes, which are also its arguments.

    The `optional` ones are left out of its description while they are empty or 0.
    """

    fields = ""
    optional = ""

    @property
    def kind(self) -> str:
        """The class's name as formats spell it: `SunBathing` is `sun-bathing`."""
        return kind_of(type(self).__name__)

    def describe(self) -> Json:
        """The record as JSON-ready data, from which wording and saved games are made."""
        described: Json = {"kind": self.kind}
        for field in self.fields.split():
            described[field] = _plain(field, getattr(self, field))
        for field in self.optional.split():
            if getattr(self, field):
                described[field] = _plain(field, getattr(self, field))
        return described

    def reference(self) -> object:
        """How another record's description mentions this one."""
        return self.describe()


def _plain(field: str, value: object) -> object:
    if isinstance(value, Record):
        return value.reference()
    if isinstance(value, tuple):
        return [_plain(field, item) for item in value]
    return SPELLINGS[field][value] if field in SPELLINGS and isinstance(value, int) else value
