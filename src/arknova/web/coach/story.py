"""The story of a reviewed game in words: its result, its swings and the habit to change."""

from collections.abc import Sequence

from arknova.coach import Cause, Review, Swing
from arknova.coach.verdicts import FAULTS
from arknova.engine.rules.tracks import target_number
from arknova.tables import Table
from arknova.web.coach.narrator import Narrator
from arknova.web.coach.words import plan, reasons
from arknova.wording import Text
from arknova.wording.names import card, player
from arknova.wording.text import capitalised, joined, listed, symbol, text


def opening(narrator: Narrator, review: Review, table: Table) -> list[Text]:
    """Three sentences: the result, what decided it, and the habit to change."""
    assert table.result is not None
    won = review.seat in table.result.winners
    told = [
        _result(narrator, review, table),
        _turning_point(narrator, review, won),
        _habit(narrator, review),
    ]
    return [capitalised(each) for each in told if each]


def _result(narrator: Narrator, review: Review, table: Table) -> Text:
    result, seat, zoos = table.result, review.seat, review.zoos
    assert result is not None
    if table.seats[seat].resigned:
        return narrator.tell("story.resigned")
    if result.by_resignation:
        return narrator.tell("story.others_resigned")
    if len(zoos) == 1:
        key = "story.solo_won" if result.winners else "story.solo_lost"
        return narrator.tell(key, count=abs(result.scores[0]), **_zoo(zoos[0], ""))
    # The rival who matters is the winner, or else the runner-up.
    rival = max(
        (other for other in range(len(zoos)) if other != seat),
        key=lambda other: (other in result.winners, result.scores[other]),
    )
    lead, won = result.scores[seat] - result.scores[rival], seat in result.winners
    name = player(narrator.words, rival, narrator.names)
    if not lead or (lead > 0) != won:
        return narrator.tell("story.level_won" if won else "story.level_lost", rival=name)
    ahead, behind = (zoos[seat], zoos[rival]) if won else (zoos[rival], zoos[seat])
    by_conservation = target_number(behind["conservation"]) - target_number(ahead["conservation"])
    track = "conservation" if by_conservation > ahead["appeal"] - behind["appeal"] else "appeal"
    values = {**_zoo(zoos[seat], ""), **_zoo(zoos[rival], "their_")}
    how = narrator.tell(f"story.by_{track}", **values)
    means = "projects" if track == "conservation" else "animals"
    if ahead[means] > behind[means]:
        how = joined(", ", [how, narrator.tell(f"story.with_{means}", **values)])
    return narrator.tell("story.won" if won else "story.lost", count=abs(lead), rival=name, how=how)


def _zoo(figures: dict[str, int], prefix: str) -> dict[str, int]:
    return {prefix + key: figures[key] for key in ("appeal", "conservation", "animals", "projects")}


def _turning_point(narrator: Narrator, review: Review, won: bool) -> Text:
    towards = [each for each in review.swings if (each.after > each.before) == won and each.causes]
    if not towards:
        if not review.verdicts:
            return Text()
        luck = narrator.words.number(review.luck, signed=True, digits=0)
        return narrator.tell("story.no_turning_point", luck=luck)
    swing = max(towards, key=lambda each: abs(each.after - each.before))
    main = max(swing.causes, key=lambda each: abs(each.change))
    percent = narrator.words.percent
    return narrator.tell(
        "story.turning_point",
        before=percent(swing.before),
        after=percent(swing.after),
        cause=_cause(narrator, review, main, short=True),
    )


def _habit(narrator: Narrator, review: Review) -> Text:
    habit = review.habit
    if habit is None:
        return narrator.tell("story.no_habit") if review.verdicts else Text()
    return narrator.tell(
        "story.habit",
        advice=narrator.tell(f"habit.{habit.theme}"),
        count=len(habit.verdicts),
        points=round(habit.loss),
        where=narrator.place(max(habit.verdicts, key=lambda each: each.loss), "in"),
    )


def explained(narrator: Narrator, review: Review, swing: Swing) -> list[tuple[Cause, Text]]:
    return [(each, text(capitalised(_cause(narrator, review, each)), ".")) for each in swing.causes]


def _cause(narrator: Narrator, review: Review, cause: Cause, *, short: bool = False) -> Text:
    words, mover = narrator.words, cause.seat
    good_for_mover = (cause.change > 0) == (mover == review.seat)
    turn, where = narrator.turn(cause.turn, mover), narrator.turn(cause.turn, mover, "in")
    cards = listed(words, [card(words, each) for each in cause.cards]) if cause.cards else Text()
    if cause.kind == "draw":
        return narrator.tell(
            f"cause.draw_{'good' if good_for_mover else 'bad'}", mover, cards=cards, where=where
        )
    if cause.kind == "display":
        return narrator.tell(
            "cause.display" if cards else "cause.unknown", cards=cards, where=where
        )
    if cause.kind == "break":
        paid = [symbol(words, "money", amount) for amount in cause.amounts]
        return narrator.tell("cause.break", amounts=_by_seat(narrator, paid), where=where)
    if cause.kind == "end":
        points = [narrator.tell("cause.points", count=amount) for amount in cause.amounts]
        return narrator.tell("cause.end", amounts=_by_seat(narrator, points))
    if not cause.moves:
        return narrator.tell("cause.unknown", where=where)
    if not short:
        turn = text(turn, " (", plan(words, cause.moves, narrator.names), ")")
    if good_for_mover:
        gains = reasons(words, cause.reasons, narrator.names, capitals=False).get("gains")
        return narrator.tell(
            "cause.brought" if gains else "cause.strong", gains=gains or Text(), turn=turn
        )
    verdict = next((each for each in review.verdicts if each.turn == cause.turn), None)
    if verdict is None:
        return narrator.tell("cause.weak", turn=turn)
    if verdict.grade in FAULTS:
        return narrator.tell("cause.mistake", count=round(verdict.loss), turn=turn)
    return narrator.tell("cause.overrated", turn=turn)


def _by_seat(narrator: Narrator, amounts: Sequence[Text]) -> Text:
    return joined(
        ", ", [narrator.tell("cause.for", seat, amount=each) for seat, each in enumerate(amounts)]
    )
