"""The helpers that every page's templates have. A room adds its own with `COMMON.extended`."""

from collections.abc import Callable
from inspect import isfunction
from types import SimpleNamespace
from typing import Final

from jinja2 import Environment, pass_environment

from arknova import wording
from arknova.drawing import abilities, areas, art, emblems, maps, terrain, tiles
from arknova.drawing.emblems import icon
from arknova.drawing.pictures import picture
from arknova.web.assets import static_url
from arknova.web.cards import face, rich
from arknova.web.sitters import LEVELS
from arknova.web.templating import (
    Templates,
    language_of,
    words_for,
)
from arknova.wording import LANGUAGES, Words

__all__ = ["COMMON", "language_of", "page", "words_for"]


def _in_template_language(function: Callable[..., object]) -> Callable[..., object]:
    @pass_environment
    def bound(environment: Environment, *arguments: object, **named: object) -> object:
        return function(environment.globals["words"], *arguments, **named)

    return bound


def _sayings() -> SimpleNamespace:
    """The functions of `arknova.wording`, without their first argument."""
    named = {name: getattr(wording, name) for name in wording.__all__ if name != "negotiate"}
    return SimpleNamespace(
        **{name: _in_template_language(each) for name, each in named.items() if isfunction(each)}
    )


COMMON: Final = Templates(
    languages={each: Words(each)("common.language") for each in LANGUAGES},
    LEVELS=LEVELS,
    static=static_url,
    say=_sayings(),
    rich=rich,
    card_face=face,
    icon=icon,
    icon_url=art.icon_url,
    picture=picture,
    picture_url=art.picture_url,
    bonus_name=emblems.bonus_name,
    emblem=emblems.emblem,
    portrait=emblems.portrait,
    action_icon=emblems.action_icon,
    university_emblems=emblems.university_emblems,
    shape=tiles.shape,
    map_picture=maps.map_picture,
    draw=SimpleNamespace(
        terrain=terrain.terrain,
        printed=terrain.printed,
        cell_bonuses=terrain.cell_bonuses,
        bonus_spot=terrain.bonus_spot,
        left_edge=terrain.left_edge,
        socket_bonuses=terrain.socket_bonuses,
        features=abilities.features,
        areas=areas.areas,
        sign=abilities.sign,
        tiles=tiles.tiles,
        resident_spot=tiles.resident_spot,
        tile_label=tiles.tile_label,
    ),
)
page: Final = COMMON.page
