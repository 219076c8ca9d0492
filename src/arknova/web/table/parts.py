"""Most of the table is the same after a move, and is neither drawn nor sent again."""

from collections import OrderedDict
from collections.abc import Callable, Collection
from hashlib import blake2b
from threading import Lock
from typing import Final

from markupsafe import Markup

MOST_REMEMBERED: Final = 1024

_remembered: Final[OrderedDict[bytes, tuple[str, Markup]]] = OrderedDict()
_lock: Final = Lock()


def _marked(html: str) -> tuple[str, Markup]:
    mark = blake2b(html.encode(), digest_size=6).hexdigest()
    return mark, Markup(str(html).replace(' id="', f' data-drawn="{mark}" id="', 1))


def _recalled(inputs: object, draw: Callable[[], str]) -> tuple[str, Markup]:
    key = blake2b(repr(inputs).encode(), digest_size=16).digest()
    with _lock:
        if key in _remembered:
            _remembered.move_to_end(key)
            return _remembered[key]
    drawn = _marked(draw())
    with _lock:
        _remembered[key] = drawn
        if len(_remembered) > MOST_REMEMBERED:
            _remembered.popitem(last=False)
    return drawn


def part(element_id: str, inputs: object, draw: Callable[[], str], held: Collection[str]) -> Markup:
    """The element that `draw` makes, or a stand-in if its mark is among those that the page holds.

    `inputs` is all that the drawing depends on, or None to draw it every time.
    """
    mark, html = _marked(draw()) if inputs is None else _recalled((element_id, inputs), draw)
    return Markup('<i id="{}" data-same></i>').format(element_id) if mark in held else html
