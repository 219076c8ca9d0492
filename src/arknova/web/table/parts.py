"""Caches the table's drawn parts, and sends only those that changed."""

import marshal
import secrets
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable
from hashlib import blake2b
from threading import Lock
from typing import Any, Final, Generic, TypeVar

from markupsafe import Markup

# A page may hold parts that another release drew from the same inputs.
_THIS_RUN: Final = secrets.token_bytes(16)
_Value = TypeVar("_Value")


class Recent(Generic[_Value]):
    """The values that were asked for last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: OrderedDict[Hashable, _Value] = OrderedDict()
        self._lock = Lock()

    def recall(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        value = make()
        with self._lock:
            self._values[key] = value
            if len(self._values) > self._most:
                self._values.popitem(last=False)
        return value


_DRAWN: Final = Recent[str](1024)
_FRAGMENTS: Final = Recent[str](4096)


def mark_of(inputs: Any) -> str:
    """A short name for plain values. Version 2 of `marshal` writes equal values alike."""
    return blake2b(marshal.dumps(inputs, 2), digest_size=8, salt=_THIS_RUN).hexdigest()


def stand_in(element_id: str) -> str:
    """Tells a page to keep the element that it has."""
    return f'<i id="{element_id}" data-same></i>'


def part(element_id: str, inputs: object, draw: Callable[[], str], held: Collection[str]) -> Markup:
    """The element that `draw` makes, or a stand-in if its mark is among those that the page holds.

    `inputs` is all that the drawing depends on, or None to draw it every time.
    """
    html = str(draw()) if inputs is None else ""
    mark = mark_of(html.encode() or (element_id, inputs))
    if mark in held:
        return Markup(stand_in(element_id))
    html = html or _DRAWN.recall(mark, lambda: str(draw()))
    return Markup(html.replace(' id="', f' data-drawn="{mark}" id="', 1))


def fragment(inputs: object, draw: Callable[[], str]) -> Markup:
    """A piece of a part that outlasts most changes of the part; None draws it every time."""
    if inputs is None:
        return Markup(draw())
    return Markup(_FRAGMENTS.recall(mark_of(inputs), lambda: str(draw())))
