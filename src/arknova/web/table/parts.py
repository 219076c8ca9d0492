"""Most of the table is the same after a move, and is neither drawn nor sent again."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Collection
from hashlib import blake2b
from threading import Lock
from typing import Final

from markupsafe import Markup

MOST_REMEMBERED: Final = 1024

# A page may hold parts that another release drew from the same inputs.
_THIS_RUN: Final = secrets.token_bytes(16)
_remembered: Final[OrderedDict[str, str]] = OrderedDict()
_lock: Final = Lock()


def _mark(text: str) -> str:
    return blake2b(text.encode(), digest_size=8, salt=_THIS_RUN).hexdigest()


def _recalled(mark: str, draw: Callable[[], str]) -> str:
    with _lock:
        if mark in _remembered:
            _remembered.move_to_end(mark)
            return _remembered[mark]
    html = str(draw())
    with _lock:
        _remembered[mark] = html
        if len(_remembered) > MOST_REMEMBERED:
            _remembered.popitem(last=False)
    return html


def part(element_id: str, inputs: object, draw: Callable[[], str], held: Collection[str]) -> Markup:
    """The element that `draw` makes, or a stand-in if its mark is among those that the page holds.

    `inputs` is all that the drawing depends on, or None to draw it every time.
    """
    html = str(draw()) if inputs is None else ""
    mark = _mark(html or repr((element_id, inputs)))
    if mark in held:
        return Markup(f'<i id="{element_id}" data-same></i>')
    html = html or _recalled(mark, draw)
    return Markup(html.replace(' id="', f' data-drawn="{mark}" id="', 1))
