"""Every page around the table: starting and finding games, inviting, and looking things up."""

from fastapi import APIRouter

from arknova.web.site import (
    cards,
    devices,
    files,
    games,
    lobby,
    new_game,
    preferences,
    rules,
    score_pad,
)
from arknova.web.site.errors import error_page

__all__ = ["error_page", "router"]

router = APIRouter(include_in_schema=False)
for _pages in (games, new_game, lobby, files, devices, preferences, cards, rules, score_pad):
    router.include_router(_pages.router)
