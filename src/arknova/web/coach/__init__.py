"""The coach's pages: replay, playing on, review, and hints and the guide on the live table."""

from fastapi import APIRouter

from arknova.web.coach import hinting, play_on, replay, review
from arknova.web.coach.desk import Desk, lifespan
from arknova.web.coach.live import live_extras

router = APIRouter(lifespan=lifespan)
for _part in (hinting, play_on, replay, review):
    router.include_router(_part.router)

__all__ = ["Desk", "live_extras", "router"]
