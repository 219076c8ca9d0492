"""The file of a simulation: JSON Lines, a game a line, in the order of their numbers."""

from __future__ import annotations

import io
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Final, Self

from arknova.engine.editions import FULL, MAP_SETS
from arknova.engine.model.names import ACTIONS, Json
from arknova.lab.errors import LabError

VERSION: Final = 1
LONGEST_LINE: Final = 1 << 20
# The options that a match may leave out, with their defaults.
LATER_OPTIONS: Final[Json] = {"marine_worlds": False, "map_sets": ["base"]}
_BEGINNING: Final = '{"version":'
_NO_GAME: Final = "not a game from `arknova simulate`, which writes one JSON object a line"


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < 10**6


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_card(value: object) -> bool:
    return type(value) is int and value in FULL.cards


def _is_action_card(value: object) -> bool:
    return isinstance(value, str) and value in FULL.action_cards


def _list_of(fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(fits, value))


_BY_SEAT: Final[dict[str, Callable[[Any], bool]]] = {
    "bots": _is_text,
    "scores": _is_number,
    "turns": _is_number,
    "maps": lambda name: isinstance(name, str) and name in FULL.maps,
    "dealt": _list_of(_is_card),
    "played": _list_of(_is_card),
    "supported": _list_of(_is_card),
    "first_action": lambda name: name in (*ACTIONS, "x-token", None),
    "upgrades": _list_of(lambda name: name in ACTIONS),
}
_MATCH: Final[dict[str, Callable[[Any], bool]]] = {
    "bots": _list_of(_is_text),
    "seed": lambda seed: type(seed) is int,
    "maps": lambda maps: _is_text(maps) or _list_of(_is_text)(maps),
    "rules": _is_text,
    "peaceful": lambda flag: isinstance(flag, bool),
    "start_appeal": _is_number,
    "turn_limit": _is_number,
    "release": _is_text,
    "marine_worlds": lambda flag: isinstance(flag, bool),
    "map_sets": _list_of(lambda name: name in MAP_SETS),
}


def options_of(match: Json) -> Json:
    return LATER_OPTIONS | match


def read_results(path: str | os.PathLike[str]) -> Iterator[Json]:
    """The games in a file, one at a time. A last line that was cut short is passed over.

    Raises LabError, naming the line, for anything that a simulation does not write.
    """
    return _Reader(path).records()


class _Reader:
    """After `records` has ended, `tail` is what an interrupted write left behind the last game."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path)
        self.encoding = "utf-8"
        self.tail = ""
        self.ends_line = True

    def records(self) -> Iterator[Json]:
        with self._path.open("rb") as raw:
            self.encoding = json.detect_encoding(raw.peek(4)[:4].rstrip(b"\0"))
            with io.TextIOWrapper(raw, self.encoding, errors="replace", newline="") as file:
                for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
                    if (record := self._record(line, number)) is not None:
                        yield record

    def _record(self, line: str, number: int) -> Json | None:
        # After a power cut, some file systems show zeros in place of the last write.
        written = line.rstrip("\0")
        whole = line.endswith(("\n", "\r"))
        # Files that were joined may each begin with a byte order mark.
        text = written.lstrip("\ufeff").strip()
        fault: str | None = None
        record: Json | None = None
        if len(line) == LONGEST_LINE:
            fault = _NO_GAME
        elif text:
            try:
                record = json.loads(text)
                fault = _fault(record)
            except (ValueError, RecursionError):
                if not whole and _is_half_a_game(written):
                    self.tail = line
                    return None
                fault = "two games in one line" if text.count(_BEGINNING) > 1 else _NO_GAME
        if fault:
            raise LabError(f"{self._path}, line {number}: {fault}")
        self.tail = line[len(written) :]
        self.ends_line = whole if written else self.ends_line
        return record


def _is_half_a_game(text: str) -> bool:
    """Whether `text` is the beginning of one line as `append` writes it, and no more."""
    start = f'{_BEGINNING}{VERSION},"game":'
    if not (text.isascii() and start.startswith(text[: len(start)])):
        return False
    return text.count(_BEGINNING) <= 1 and text.count("}") < max(1, text.count("{"))


def _fault(record: Any) -> str | None:
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        return _NO_GAME
    if record["version"] > VERSION:
        return "written by a newer release of arknova; upgrade to read it"
    if not isinstance(record.get("match"), dict) or "bots" not in record:
        return _NO_GAME
    seats = len(record["bots"]) if isinstance(record["bots"], list) else 0
    for key, fits in _BY_SEAT.items():
        if not (1 <= seats <= 4 and _list_of(fits)(record.get(key)) and len(record[key]) == seats):
            return f"{key!r} is missing or damaged"
    if not _list_of(lambda seat: seat in range(seats))(record.get("winners")):
        return "'winners' is missing or damaged"
    drafted = record.get("action_cards", [[]] * seats)
    if not (_list_of(_list_of(_is_action_card))(drafted) and len(drafted) == seats):
        return "'action_cards' is damaged"
    for key in ("game", "seed"):
        if type(record.get(key)) is not int:
            return f"{key!r} is missing or damaged"
    for key, fits in _MATCH.items():
        if not fits(options_of(record["match"]).get(key)):
            return f"{key!r} of 'match' is missing or damaged"
    return None


class ResultsFile:
    """The file of one match. Read all of `stored()`, then `go_on`, then `append` the rest."""

    def __init__(self, path: str | os.PathLike[str], match: Json) -> None:
        self._name = os.fspath(path)
        self._match = options_of(match)
        if Path(path).exists() and not Path(path).is_file():
            raise LabError(f"{self._name} is not a regular file")
        self._file = Path(path).open("ab")  # noqa: SIM115
        self._reader = _Reader(path)
        self._size = self._games = 0
        self._opening = b""

    def stored(self) -> Iterator[Json]:
        """Raises LabError if the file holds anything else. It changes nothing."""
        self._size = os.fstat(self._file.fileno()).st_size
        for number, record in enumerate(self._reader.records()):
            self._check(number, record)
            self._games += 1
            yield record

    def go_on(self) -> None:
        """Remove half a game from the end, if there is one."""
        reader = self._reader
        if not reader.encoding.startswith("utf-8"):
            if not self._games:
                raise LabError(f"{self._name}, line 1: {_NO_GAME}")
            raise LabError(f"{self._name} is in {reader.encoding}; save it as UTF-8 to add games")
        self._check_size()
        self._size -= len(reader.tail)
        self._file.truncate(self._size)
        self._opening = b"" if reader.ends_line else b"\n"

    def append(self, record: Json) -> None:
        """One write for a whole line, so that no interruption leaves half a game."""
        self._check_size()
        line = self._opening + json.dumps(record, separators=(",", ":")).encode() + b"\n"
        self._file.write(line)
        self._file.flush()
        self._size += len(line)
        self._opening = b""

    def _check_size(self) -> None:
        if os.fstat(self._file.fileno()).st_size != self._size:
            raise LabError(f"another program is writing to {self._name}; choose another file")

    def _check(self, number: int, record: Json) -> None:
        for key, wanted in self._match.items():
            found = options_of(record["match"]).get(key)
            if found != wanted:
                raise LabError(
                    f"{self._name} holds another simulation ({key} {json.dumps(found)}, not "
                    f"{json.dumps(wanted)}); choose another file"
                )
        if record["game"] != number:
            raise LabError(f"{self._name} lacks game {number} in its place; choose another file")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()
