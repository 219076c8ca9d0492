"""A conservation project as it lies on the association board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from arknova import wording
from arknova.drawing.emblems import bonus_name
from arknova.engine.model.cards import Project
from arknova.engine.model.names import ICONS, SIZES, Json
from arknova.wording import Words


@dataclass(frozen=True, slots=True)
class LevelTile:
    need: str
    rewards: tuple[str, ...]
    label: str
    holder: int | None
    blocked: bool
    met: bool


@dataclass(frozen=True, slots=True)
class ProjectTile:
    icon: str
    have: int | None
    levels: tuple[LevelTile, ...]
    standings: tuple[int | bool, ...]
    """Each seat's count; where nothing is counted, whether it could support the project."""


def _project(words: Words, number: int) -> Project:
    card = words.edition.cards[number]
    assert isinstance(card, Project)
    return card


def _icon(project: Project) -> str:
    if project.count is None:
        return ICONS[max(project.releases, project.breeds)]
    counted = project.count.describe()
    if "kinds" in counted:
        return "any-continent" if counted["kinds"] == "continents" else "any-animal"
    return str(counted.get("icon") or f"{counted['size']}-animal")


@cache
def level_text(words: Words, number: int, index: int) -> str:
    """What a level asks for and gives."""
    project = _project(words, number)
    level = project.levels[index]
    gains = [words("table.project.conservation", count=level.conservation)]
    if level.reputation:
        gains.append(words("table.project.reputation", count=level.reputation))
    if level.effect:
        gains.append(str(wording.effect(words, level.effect)))
    what = str(wording.project_need(words, number))
    if project.count is not None:
        return words("table.project.count", count=level.need, what=what, gains=gains)
    if project.releases >= 0:
        what = str(wording.release_need(words, number, index))
    return words("table.project.once", what=what, gains=gains)


def project_tile(
    words: Words, view: Json, names: Sequence[str], seat: int, number: int
) -> ProjectTile:
    """`seat` is the one whose progress is shown."""
    project, key = _project(words, number), str(number)
    progress = view["players"][seat]["progress"][key]
    holders = view["supporters"].get(key, [None] * 3)
    levels = []
    for index, level in enumerate(project.levels):
        holder, blocked = holders[index], view["blocked"].get(key) == index
        met = progress["refusals"][index] is None
        label = level_text(words, number, index)
        if holder is not None:
            label = words("table.project.held", level=label, name=names[holder])
        elif blocked:
            label = words("table.project.blocked", level=label)
        elif project.count is not None and progress["count"] < level.need:
            label = words("table.project.short", level=label, count=level.need - progress["count"])
        elif met:
            label = words("table.project.met", level=label)
        need = ""
        if project.count is not None:
            need = str(level.need)
        elif project.releases >= 0:
            need = words(f"table.project.sizes.{SIZES[level.need]}")
        rewards = [f"conservation-{level.conservation}"]
        rewards += [f"reputation-{level.reputation}"] if level.reputation else []
        rewards += [bonus_name(level.effect.describe())] if level.effect else []
        levels.append(LevelTile(need, tuple(rewards), label, holder, blocked, met))
    have = None if project.count is None else progress["count"]
    everyone = [player["progress"][key] for player in view["players"]]
    standings = tuple(any(each["met"]) if have is None else each["count"] for each in everyone)
    return ProjectTile(_icon(project), have, tuple(levels), standings)
