"""Remembers each table's events that house animals, so that a move reads only the last turns."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Final

from arknova.drawing.residents import Change, changes
from arknova.tables import LoggedTurn

MOST_REMEMBERED: Final = 4096

# A table's versions only grow, so a turn's last event stands for all that came before it.
_Moment = tuple[str, int, int, int]
_remembered: Final[OrderedDict[_Moment, tuple[Change, ...]]] = OrderedDict()
_lock: Final = Lock()


def housing(
    table_id: str, turns: Sequence[LoggedTurn], whole_log: Callable[[], Sequence[LoggedTurn]]
) -> tuple[Change, ...]:
    """The changes from the game's start to the end of `turns`, which may be just the last few."""
    if not turns:
        return ()
    *finished, now = turns
    for index in reversed(range(len(finished))):
        if (history := _remembered.get(_moment(table_id, finished[index]))) is not None:
            unread = finished[index + 1 :]
            break
    else:
        history = ()
        unread = [turn for turn in whole_log() if turn.number < now.number]
    for turn in unread:
        history += changes(turn.events)
    if unread:
        with _lock:
            _remembered[_moment(table_id, unread[-1])] = history
            if len(_remembered) > MOST_REMEMBERED:
                _remembered.popitem(last=False)
    return history + changes(now.events)


def _moment(table_id: str, turn: LoggedTurn) -> _Moment:
    version = turn.events[-1]["version"] if turn.events else 0
    return table_id, turn.number, len(turn.events), version
