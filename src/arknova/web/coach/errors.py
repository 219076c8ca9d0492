"""The coach's refusals."""

from arknova.tables import TableError


class CoachError(TableError):
    status = 409

    @property
    def key(self) -> str:
        return f"coach.error.{self.name}"


class CoachBusy(CoachError):
    status = 429
