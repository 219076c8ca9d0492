"""What a zoo holds besides its cards: kept tiles, and the state of its map's ability."""

from collections.abc import Iterator
from dataclasses import dataclass

from arknova import wording
from arknova.drawing import terrain
from arknova.engine.model.names import CONTINENTS, Json
from arknova.engine.rules.effects.map_abilities import MOST_RESCUED, MOST_STORED
from arknova.wording import Words


@dataclass(frozen=True, slots=True)
class Holding:
    """It is explained by the glossary's `term` or by `tip`, and used by moves with `verb`."""

    sign: str
    text: str
    term: str = ""
    tip: str = ""
    verb: str = ""
    spent: bool = False


def holdings(words: Words, view: Json, seat: int) -> list[Holding]:
    player = view["players"][seat]
    found = list(_of_the_map(words, view, seat)) if player["map"] else []
    for name in player.get("kept_tiles", ()):
        found.append(Holding(name, wording.name(words, name, "tile"), f"tile:{name}", verb=name))
    if count := player.get("camouflage"):
        found.append(
            Holding("camouflage", words("table.holdings.camouflage", count=count), "camouflage")
        )
    return found


def _of_the_map(words: Words, view: Json, seat: int) -> Iterator[Holding]:
    player = view["players"][seat]
    zoo_map = words.edition.maps[player["map"]]
    bonuses = terrain.cell_bonuses(zoo_map.id, words.edition).values()

    def state(sign: str, key: str, spent: bool = False, **values: object) -> Holding:
        ability = str(wording.map_ability(words, zoo_map.id))
        return Holding(sign, words(f"table.holdings.{key}", **values), tip=ability, spent=spent)

    if "rescue" in bonuses:
        yield state("rescue", "rescued", count=len(player.get("rescued", ())), most=MOST_RESCUED)
    if "store" in bonuses:
        yield state("store", "stored", count=len(player.get("stored", ())), most=MOST_STORED)
    if set(zoo_map.areas) == set(CONTINENTS):
        left = len(CONTINENTS) - len(player.get("continents_claimed", ()))
        yield state("continent-marker", "markers", not left, count=left)
    elif zoo_map.areas:
        covered = len(player.get("areas_covered", ()))
        yield state("area", "areas", count=covered, most=len(zoo_map.areas))
    if strengths := player.get("slot_strengths"):
        yield state("conceal", "strengths", strengths=" ".join(map(str, strengths)))
    if zoo_map.edge_space >= 0:
        used = seat == view["to_move"] and "strengthen" in view["free_moves_used"]
        key = "locked" if not player["map_active"] else "used" if used else "ready"
        yield state("discard-for-strength", f"strengthen_{key}", key != "ready")
