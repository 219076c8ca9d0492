"""Composes editions. No other module imports a pack."""

from __future__ import annotations

import copyreg
from collections.abc import Mapping, Sequence
from typing import Any, Final

from arknova.engine.content.base.pack import PACK as BASE_PACK
from arknova.engine.content.marine_worlds.pack import PACK as MARINE_WORLDS
from arknova.engine.content.more_maps.pack import PACK as MORE_MAPS
from arknova.engine.content.more_maps.pack import WITH_AQUARIUMS
from arknova.engine.model.edition import Edition, Pack

_PACKS: Final[dict[str, Pack]] = {}
_EDITIONS: Final[dict[tuple[str, ...], Edition]] = {}
_MORE_NAMES: Final = {name for one in MORE_MAPS.maps for name in (one.id, one.set)}
OWN_PACKS: Final = (BASE_PACK, MARINE_WORLDS, MORE_MAPS, WITH_AQUARIUMS)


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


def edition(
    marine_worlds: bool = False,
    map_sets: Sequence[str] = (),
    packs: Sequence[str] = (),
    maps: Sequence[object] = (),
) -> Edition:
    """The smallest edition with these options, in which `maps` can be named."""
    more_maps = any([isinstance(name, str) and name in _MORE_NAMES for name in [*map_sets, *maps]])
    chosen = [BASE_PACK.name]
    if marine_worlds:
        chosen.append(MARINE_WORLDS.name)
    if more_maps:
        chosen.append(MORE_MAPS.name)
    if marine_worlds and more_maps:
        chosen.append(WITH_AQUARIUMS.name)
    return composed((*chosen, *packs))


def edition_of(table: Mapping[str, Any]) -> Edition:
    """An edition that has all that this view or position names."""
    maps: list[object] = []
    for player in table["players"]:
        maps += [player.get("map"), *player.get("map_offer", ())]
    map_sets = (table.get("challenge") or {}).get("map_sets", ())
    return edition(bool(table.get("marine_worlds")), map_sets, table.get("packs", ()), maps)


def _pickled(one: Edition) -> tuple[Any, ...]:
    return composed, (one.packs,)


for _pack in OWN_PACKS:
    register(_pack)
copyreg.pickle(Edition, _pickled)
BASE: Final = edition()
MAP_SETS: Final = tuple(dict.fromkeys([*BASE.map_sets, *[one.set for one in MORE_MAPS.maps]]))
FULL: Final = edition(marine_worlds=True, map_sets=MAP_SETS)
