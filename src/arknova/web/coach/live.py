"""What the coach adds to the live table: hints, the guide, and the ways to replay and review."""

from dataclasses import replace
from typing import Final

from fastapi import Request

from arknova.tables import Sight
from arknova.web.coach import puzzles
from arknova.web.coach.advice import Advice
from arknova.web.coach.errors import CoachBusy
from arknova.web.coach.hint_jobs import HintJobs
from arknova.web.coach.lessons import Moment, is_plain_gain, lessons_at
from arknova.web.coach.narrator import Narrator
from arknova.web.coach.parts import names_at, part, words_at
from arknova.web.coach.service import client_key, coach_of
from arknova.web.table import Extras
from arknova.wording import Words

# The guide, and a hint that goes on after a draw, think for this part of a hint's time.
HASTE: Final = 4


def live_extras(request: Request, sight: Sight) -> Extras:
    words, table = words_at(request, sight), sight.table
    extras = Extras(
        head=part(words, "head"),
        menu=part(words, "menu_links", sight),
        banner=puzzles.banner(request, sight, words),
    )
    if table.over:
        extras = replace(extras, afterwards=part(words, "afterwards", sight))
    jobs, client = coach_of(request).hints, client_key(request)
    if table.options.guided and len(table.seats) == 1 and sight.seat is not None:
        return _guided(extras, jobs, client, sight, words)
    if sight.moves and table.hints_allowed:
        return _hinted(extras, jobs, client, sight, words)
    return extras


def _current(jobs: HintJobs, sight: Sight) -> Advice | None:
    """The advice that is about this decision, or leads through it."""
    advice, view = jobs.advice(sight), sight.view
    if advice is None or view is None or not (advice.is_about(view) or advice.following(view)):
        return None
    advice.watchdog.renew()
    return advice


def _think(jobs: HintJobs, client: str, sight: Sight) -> Advice | None:
    try:
        return jobs.advise(client, sight, 1, HASTE)
    except CoachBusy:
        return None


def _hinted(extras: Extras, jobs: HintJobs, client: str, sight: Sight, words: Words) -> Extras:
    assert sight.view is not None and sight.seat is not None
    if len(sight.moves) > 1:
        extras = replace(extras, steps=part(words, "hint_button"))
    advice, earlier = _current(jobs, sight), jobs.advice(sight)
    cut_short = earlier.interrupted(sight) if earlier and not advice else None
    if cut_short and (advice := _think(jobs, client, sight)):
        advice.meanwhile = tuple(move for move in cut_short.rest if move in sight.moves)[:1]
    if advice is None:
        return extras
    following = advice.following(sight.view)
    if following and following.done and following.ahead == ("end-turn",):
        return extras
    # Read once: the job may finish between any two questions.
    hints, names = advice.hints if following else [], names_at(words, sight)
    why = (
        Narrator(words, names, sight.seat, sight.seat).why(hints[0].outlook, "second")
        if hints
        else None
    )
    return replace(
        extras,
        banner=extras.banner + part(words, "hint_line", sight, names, following, advice.failed),
        panel=part(words, "hints", sight, names, hints, following, why, advice),
        hinted=following.marks(sight.moves) if following else advice.meanwhile or (),
    )


def _guided(extras: Extras, jobs: HintJobs, client: str, sight: Sight, words: Words) -> Extras:
    assert sight.view is not None
    following, thinking = None, False
    if len(sight.moves) > 1:
        advice = _current(jobs, sight) or _think(jobs, client, sight)
        following = advice.following(sight.view) if advice else None
        thinking = following is None and not (advice and advice.failed)
    only_move = sight.moves if len(sight.moves) == 1 else ()
    gains = (
        [each for each in following.hint.reasons if is_plain_gain(each)]
        if following and not following.done
        else []
    )
    lessons = lessons_at(
        Moment(sight.view, sight.moves, following.plan if following else only_move, gains)
    )
    return replace(
        extras,
        banner=part(
            words, "guide", sight, names_at(words, sight), lessons, following, gains, thinking
        ),
        # A newcomer would take the frame of a later step for something to choose now.
        hinted=following.step if following else only_move,
    )
