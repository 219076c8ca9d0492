"""Composes editions. No other module imports a pack."""

from __future__ import annotations

import copyreg
from collections.abc import Mapping, Sequence
from typing import Any, Final

from arknova.engine.content.base.pack import PACK as BASE_PACK
from arknova.engine.model.edition import Edition, Pack

_PACKS: Final[dict[str, Pack]] = {}
_EDITIONS: Final[dict[tuple[str, ...], Edition]] = {}
OWN_PACKS: Final = (BASE_PACK,)


def register(pack: Pack) -> None:
    """Make a pack known to this process, so that games and files can name it in `packs`."""
    if _PACKS.setdefault(pack.name, pack) is not pack:
        raise ValueError(f"there is already a pack named {pack.name!r}")


def composed(packs: tuple[str, ...]) -> Edition:
    if packs not in _EDITIONS:
        _EDITIONS.setdefault(packs, Edition(tuple([_PACKS[name] for name in packs])))
    return _EDITIONS[packs]


def further_packs(of: Edition | None = None) -> tuple[str, ...]:
    """The packs that are not the project's own: those of one edition, or all that are known."""
    names = tuple(_PACKS) if of is None else of.packs
    return tuple([name for name in names if _PACKS[name] not in OWN_PACKS])


def edition(packs: Sequence[str] = ()) -> Edition:
    return composed((BASE_PACK.name, *packs))


def edition_of(table: Mapping[str, Any]) -> Edition:
    """An edition that has all that this view or position names."""
    return edition(packs=table.get("packs", ()))


def _pickled(one: Edition) -> tuple[Any, ...]:
    return composed, (one.packs,)


for _pack in OWN_PACKS:
    register(_pack)
copyreg.pickle(Edition, _pickled)
BASE: Final = edition()
