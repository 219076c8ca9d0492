"""The coach's pages: replay, review and puzzles, and hints and the guide on the live table."""

from fastapi import APIRouter

from arknova.web.coach import continuation, hints, play_on, puzzles, replay, review
from arknova.web.coach.live import live_extras
from arknova.web.coach.puzzles import record_section
from arknova.web.coach.service import Coach

router = APIRouter()
for _part in (continuation, hints, play_on, puzzles, replay, review):
    router.include_router(_part.router)

__all__ = ["Coach", "live_extras", "record_section", "router"]
