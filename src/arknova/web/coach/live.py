"""What the coach adds to the live table: hints, the guide, and the ways to replay and review."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from fastapi import Request

from arknova.tables import Sight
from arknova.web.coach.errors import CoachBusy
from arknova.web.coach.hint_jobs import HintJobs
from arknova.web.coach.lessons import lessons_for
from arknova.web.coach.parts import names_at, part
from arknova.web.coach.service import client_key, coach_of
from arknova.web.rendering import words_for
from arknova.web.table import Extras
from arknova.wording import Words

# The guide suggests at every decision, so it thinks for this part of a hint's time.
GUIDE_HASTE: Final = 4


def live_extras(request: Request, sight: Sight) -> Extras:
    words, table = words_for(request), sight.table
    extras = Extras(menu=part(words, "menu_links", sight))
    if table.over:
        extras = replace(extras, afterwards=part(words, "afterwards", sight))
    if table.options.guided and len(table.seats) == 1 and sight.seat is not None:
        return _guided(extras, coach_of(request).hints, client_key(request), sight, words)
    if sight.moves and table.hints_allowed:
        return _hinted(extras, coach_of(request).hints, sight, words)
    return extras


def _hinted(extras: Extras, jobs: HintJobs, sight: Sight, words: Words) -> Extras:
    assert sight.view is not None
    if len(sight.moves) > 1:
        extras = replace(extras, steps=part(words, "hint_button"))
    advice = jobs.advice(sight)
    following = advice.following(sight.view) if advice else None
    if advice is None or not (following or advice.is_about(sight.view)):
        return extras
    if following and following.done and following.ahead == ("end-turn",):
        return extras
    advice.watchdog.renew()
    # Read once: the job may finish between any two questions.
    hints = advice.hints if following else []
    return replace(
        extras,
        panel=part(words, "hints", sight, names_at(words, sight), hints, following, advice.failed),
        hinted=following.marks(sight.moves) if following else (),
    )


def _guided(extras: Extras, jobs: HintJobs, client: str, sight: Sight, words: Words) -> Extras:
    assert sight.view is not None
    following, thinking = None, False
    if len(sight.moves) > 1:
        advice = jobs.advice(sight)
        if not (advice and (advice.is_about(sight.view) or advice.following(sight.view))):
            advice = None
            with suppress(CoachBusy):
                advice = jobs.advise(client, sight, 1, GUIDE_HASTE)
        if advice:
            advice.watchdog.renew()
            following = advice.following(sight.view)
        thinking = following is None and not (advice and advice.failed)
    lessons = lessons_for(sight, following.ahead if following else ())
    only_move = sight.moves if len(sight.moves) == 1 else ()
    return replace(
        extras,
        banner=part(words, "guide", sight, names_at(words, sight), lessons, following, thinking),
        # A newcomer would take the frame of a later step for something to choose now.
        hinted=following.step if following else only_move,
    )
