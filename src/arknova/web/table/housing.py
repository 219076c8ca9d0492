"""Remembers each table's events that house animals, so that a move reads only the last turns."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Final

from arknova.drawing.residents import Change, changes
from arknova.tables import LoggedTurn

MOST_REMEMBERED: Final = 4096
RECENT_TURNS: Final = 5

ReadLog = Callable[[int | None], Sequence[LoggedTurn]]

# A table's versions only grow, so a turn's last event stands for all that came before it.
_Moment = tuple[str, int, int, int]
_remembered: Final[OrderedDict[_Moment, tuple[Change, ...]]] = OrderedDict()
_lock: Final = Lock()


def housing_changes(
    table_id: str, turns: Sequence[LoggedTurn], earlier: ReadLog | None
) -> tuple[Change, ...]:
    """The changes from the game's start to the end of `turns`.

    `earlier` reads the last so many turns, or with None all. Without it, `turns` is all there is.
    """
    if not turns or earlier is None:
        return changes(event for turn in turns for event in turn.events)
    now = turns[-1]
    history, unread = _recalled(table_id, turns[:-1])
    for count in (RECENT_TURNS, None):
        if history is None:
            finished = [turn for turn in earlier(count) if turn.number < now.number]
            history, unread = _recalled(table_id, finished)
    history = (history or ()) + changes(event for turn in unread for event in turn.events)
    if unread:
        with _lock:
            _remembered[_moment(table_id, unread[-1])] = history
            if len(_remembered) > MOST_REMEMBERED:
                _remembered.popitem(last=False)
    return history + changes(now.events)


def _recalled(
    table_id: str, turns: Sequence[LoggedTurn]
) -> tuple[tuple[Change, ...] | None, Sequence[LoggedTurn]]:
    """The changes up to the newest of `turns` that is remembered, and the turns after it."""
    for index in reversed(range(len(turns))):
        if (history := _remembered.get(_moment(table_id, turns[index]))) is not None:
            return history, turns[index + 1 :]
    return None, turns


def _moment(table_id: str, turn: LoggedTurn) -> _Moment:
    version = turn.events[-1]["version"] if turn.events else 0
    return table_id, turn.number, len(turn.events), version
