"""The earlier name of `Coach`, until the tests of the API have switched."""

from typing import Any

from arknova.tables import Sight
from arknova.web.coach.service import Coach


class Desk(Coach):
    def __init__(self, **options: Any) -> None:
        super().__init__(_Unwatched(), **options)  # type: ignore[arg-type]

    def advice(self, sight: Sight) -> Any:
        return self.hints.advice(sight)


class _Unwatched:
    def watch(self, *_: object) -> object:
        return lambda: None
