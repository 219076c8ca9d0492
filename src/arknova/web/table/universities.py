"""The universities on the association board, where one tile may stand for several."""

from collections.abc import Iterable

from arknova.engine.model.edition import Edition
from arknova.engine.model.names import Json
from arknova.engine.model.tiles import UniversityTile
from arknova.web.table.speech import Speech


def universities_behind(edition: Edition, view: Json, tile: UniversityTile) -> list[str]:
    """Those that `tile` stands for and nobody has."""
    taken = {name for player in view["players"] for name in player["universities"]}
    behind = [each.name for each in edition.universities.values() if each.via == tile.index]
    return [name for name in behind if name not in taken]


def university_moves(names: Iterable[str]) -> list[str]:
    return [f"university {name}" for name in names]


def still_free(say: Speech, names: Iterable[str]) -> str:
    lines = [say.name(f"university:{name}") for name in names]
    return "\n".join([say.words("table.association.still_free"), *lines]) if lines else ""
