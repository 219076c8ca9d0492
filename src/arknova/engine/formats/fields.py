"""Reading JSON-like data with errors that name the field."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from typing import Any, Final, final

from arknova.engine.model.faults import Fault, fault, shown
from arknova.engine.model.names import Json
from arknova.engine.model.options import check_range

LARGEST_NUMBER: Final = 1_000_000


def whole_number(field: str, value: Any) -> int:
    if not isinstance(value, bool):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise fault(field, "not_whole", value=shown(value))


def number(field: str, value: Any, least: int, most: int) -> int:
    whole = whole_number(field, value)
    check_range(field, whole, least, most)
    return whole


def flag(field: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise fault(field, "not_flag", value=shown(value))
    return value


def name_index(field: str, value: Any, names: tuple[str, ...]) -> int:
    if not isinstance(value, str) or value not in names:
        choices = ", ".join(names) if len(names) <= 12 else f"{names[0]} ... {names[-1]}"
        raise fault(field, "not_one_of", value=shown(value), choices=choices)
    return names.index(value)


def items(field: str, value: Any, most: int = 300) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise fault(field, "not_list", value=shown(value))
    if len(value) > most:
        raise fault(field, "too_many", found=len(value), most=most)
    return list(value)


def distinct(field: str, values: list[int], spelled: list[Any]) -> tuple[int, ...]:
    for index, value in enumerate(values):
        if value in values[:index]:
            raise fault(field, "twice", value=shown(spelled[index]))
    return tuple(values)


def name_indices(field: str, value: Any, names: tuple[str, ...]) -> tuple[int, ...]:
    listed = items(field, value)
    return distinct(field, [name_index(field, item, names) for item in listed], listed)


def bits(indices: tuple[int, ...]) -> int:
    return sum([1 << index for index in indices])


@final
class Fields:
    """An object with known keys. `prefix` says where it lies, as in `players[0].`."""

    def __init__(self, prefix: str, value: Any, keys: tuple[str, ...] | None = None) -> None:
        if not isinstance(value, Mapping):
            raise fault(prefix[:-1] or "position", "not_object", value=shown(value))
        self.prefix: Final = prefix
        self.data: Final[Json] = {str(key): item for key, item in value.items()}
        for key in self.data:
            if keys is not None and key not in keys:
                raise fault(prefix + key[:40], "unknown_key")

    def get(self, key: str, default: object = None) -> Any:
        return self.data.get(key, default)

    def number(self, key: str, default: int, least: int, most: int = LARGEST_NUMBER) -> int:
        return number(self.prefix + key, self.get(key, default), least, most)

    def flag(self, key: str) -> bool:
        return flag(self.prefix + key, self.get(key, False))

    def items(self, key: str, most: int = 300) -> list[Any]:
        return items(self.prefix + key, self.get(key, []), most)

    def names(self, key: str, names: tuple[str, ...], default: object = ()) -> tuple[int, ...]:
        return name_indices(self.prefix + key, self.get(key, default), names)

    def chosen(self, key: str, names: tuple[str, ...], default: object = ()) -> tuple[str, ...]:
        return tuple([names[index] for index in self.names(key, names, default)])

    def listed(self, key: str, names: tuple[str, ...], most: int, repeats: bool) -> tuple[int, ...]:
        """As `names`, but with at most so many, and with `repeats` a name may come twice."""
        if not repeats:
            self.names(key, names)
        return tuple([name_index(self.prefix + key, item, names) for item in self.items(key, most)])

    def child(self, key: str, keys: tuple[str, ...] | None = None) -> Fields:
        return Fields(f"{self.prefix}{key}.", self.get(key, {}), keys)

    def error(self, field: str, key: str, **values: object) -> Fault:
        return Fault(self.prefix + field, key, values)
