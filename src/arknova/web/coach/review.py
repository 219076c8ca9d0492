"""The review of a finished game for one seat, and its first findings while it is worked out."""

from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from arknova.coach import Review, Verdict
from arknova.coach.figures import usual
from arknova.coach.verdicts import FAULTS
from arknova.engine.model.names import Json
from arknova.tables.errors import NotFound
from arknova.web.coach import story
from arknova.web.coach.charts import Chart
from arknova.web.coach.narrator import Narrator
from arknova.web.coach.parts import PRIVATE, TEMPLATES, finished, names_at, words_at
from arknova.web.coach.play_on import sitters_for
from arknova.web.coach.replay import Address
from arknova.web.coach.review_jobs import ReviewJob
from arknova.web.coach.service import Client, Coaching
from arknova.web.context import Guest, Service

MOST_MISTAKES: Final = 5

router = APIRouter(prefix="/tables/{table_id}/review")


class Reading:
    """A visitor at the review of one seat."""

    def __init__(
        self,
        request: Request,
        tables: Service,
        visitor: Guest,
        coach: Coaching,
        client: Client,
        table_id: str,
        seat: Annotated[int | None, Query(ge=0, le=3)] = None,
    ) -> None:
        self.request, self.tables, self.visitor = request, tables, visitor
        self.sight = sight = finished(tables, table_id, visitor)
        seats = sight.table.seats
        if seat is None:
            seat = (sight.mine or [at for at, each in enumerate(seats) if not each.bot] or [0])[0]
        if seat >= len(seats):
            raise NotFound("no_person_there")
        self.seat: int = seat
        self.words = words_at(request, sight)
        self.names = names_at(self.words, sight)
        reader = sight.mine[0] if len(sight.mine) == 1 else None
        self.narrator = Narrator(self.words, self.names, seat, reader)
        self._coach, self._client = coach, client

    @property
    def address(self) -> str:
        return f"/tables/{self.sight.table.id}/review"

    def job(self) -> ReviewJob:
        return self._coach.reviews.review(self._client, self.sight, self.seat, self.visitor)

    def context(self) -> dict[str, object]:
        return {
            "table": self.sight.table,
            "seat": self.seat,
            "names": self.names,
            "narrator": self.narrator,
            "page": _Page(self, self.sight.view or {}, sitters_for(self.sight, self.seat)),
        }


Read = Annotated[Reading, Depends()]


@dataclass(frozen=True, slots=True)
class _Page:
    """What a verdict's card needs beside the verdict."""

    reading: Reading
    view: Json
    sitters: list[str]

    def replay(self, turn: int) -> Address:
        return Address(self.reading.sight.table.id, turn, seat=self.reading.seat)

    def shown(self, verdict: Verdict) -> Address:
        """The replay at the decision, with the better way marked."""
        marks = verdict.better.moves if verdict.better else ()
        table, seat = self.reading.sight.table.id, self.reading.seat
        return Address(table, verdict.turn, verdict.step, seat, marks=marks)

    def continuation(self, verdict: Verdict, way: str) -> str:
        place = f"{verdict.turn}/{verdict.step}/{way}"
        return f"{self.reading.address}/continuation/{place}?seat={self.reading.seat}"


def _charts(review: Review) -> dict[str, Chart]:
    course = review.course
    turns, players = [standing.turn for standing in course], len(review.zoos)
    return {
        "chances": Chart(turns, players, [standing.chances for standing in course], 1.0),
        "appeal": Chart.of(turns, players, [standing.appeal for standing in course], 20),
        "conservation": Chart.of(turns, players, [each.conservation for each in course], 10),
    }


def _so_far(job: ReviewJob) -> list[Verdict]:
    return [verdict for verdict in job.verdicts if verdict.grade in FAULTS]


@router.get("")
def review_page(reading: Read) -> Response:
    job, context, narrator = reading.job(), reading.context(), reading.narrator
    review = job.review
    if review is None:
        template, context = "coach/reviewing.html", {**context, "job": job, "found": _so_far(job)}
    else:
        template = "coach/review.html"
        context |= {
            "review": review,
            "story": story.opening(narrator, review, reading.sight.table),
            "swings": [(each, story.explained(narrator, review, each)) for each in review.swings],
            "mistakes": review.mistakes[:MOST_MISTAKES],
            "verdicts": job.verdicts,
            "charts": _charts(review),
            "usual": usual(len(reading.names)),
        }
    response = TEMPLATES.page(reading.request, template, context)
    response.headers.update(PRIVATE)
    return response


@router.post("/retry")
def retry(reading: Read, coach: Coaching) -> Response:
    coach.reviews.retry(reading.sight.table.id, reading.seat)
    return RedirectResponse(f"{reading.address}?seat={reading.seat}", 303)


@router.get("/progress")
def progress(reading: Read, shown: Annotated[int, Query(ge=0)] = 0) -> Response:
    """With the mistakes found so far, if they are not the `shown` number."""
    job = reading.job()
    found = _so_far(job)
    answer: Json = {"done": job.done, "of": job.total, "failed": job.failed, "found": len(found)}
    if len(found) != shown:
        context = {**reading.context(), "found": found}
        answer["html"] = TEMPLATES.render("coach/found.html", reading.words.language, **context)
    return JSONResponse(answer, headers=PRIVATE)
