"""The coach's pages: replay, playing on, review, and hints and the guide on the live table."""

from fastapi import APIRouter

from arknova.web.coach import continuation, hints, play_on, replay, review
from arknova.web.coach.live import live_extras
from arknova.web.coach.service import Coach, lifespan

router = APIRouter(lifespan=lifespan)
for _part in (continuation, hints, play_on, replay, review):
    router.include_router(_part.router)

__all__ = ["Coach", "live_extras", "router"]
