"""The file of a simulation: JSON Lines, a game a line, in the order of their numbers."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, Final, Self

from arknova.engine.content.base.catalogue import CARDS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.model.names import ACTIONS, Json
from arknova.lab.errors import LabError

VERSION: Final = 1
LONGEST_LINE: Final = 1 << 20
_BEGINNING: Final = b'{"version":'
_BYTE_ORDER_MARK: Final = b"\xef\xbb\xbf"


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < 10**6


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_card(value: object) -> bool:
    return type(value) is int and value in CARDS


def _list_of(fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(fits, value))


_BY_SEAT: Final[dict[str, Callable[[Any], bool]]] = {
    "bots": _is_text,
    "scores": _is_number,
    "turns": _is_number,
    "maps": lambda name: isinstance(name, str) and name in MAPS,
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
}


def read_results(path: str | os.PathLike[str]) -> Iterator[Json]:
    """The games in a file, one at a time. A last line that was cut short is passed over.

    Raises LabError, naming the line, for anything that a simulation does not write.
    """
    with Path(path).open("rb") as file:
        yield from _records(file, os.fspath(path))


def _records(file: BinaryIO, name: str) -> Iterator[Json]:
    """This leaves `file` at the end of its last whole game."""
    number = 0
    while raw := file.readline(LONGEST_LINE):
        number += 1
        line = raw.removeprefix(_BYTE_ORDER_MARK)
        if line.isspace():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            if _is_cut_short(line):
                file.seek(-len(raw), os.SEEK_CUR)
                return
            raise LabError(f"{name}, line {number}: not a game from `arknova simulate`") from None
        fault = _fault(record)
        if fault:
            raise LabError(f"{name}, line {number}: {fault}")
        yield record


def _is_cut_short(line: bytes) -> bool:
    if line.endswith(b"\n") or len(line) >= LONGEST_LINE - len(_BYTE_ORDER_MARK):
        return False
    # After a power cut, some file systems show zeros in place of the last write.
    return _BEGINNING.startswith(line.rstrip(b"\0")[: len(_BEGINNING)])


def _fault(record: Any) -> str | None:
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        return "not a game from `arknova simulate`"
    if record["version"] > VERSION:
        return "written by a newer release of arknova; upgrade to read it"
    if not isinstance(record.get("match"), dict) or "bots" not in record:
        return "not a game from `arknova simulate`"
    seats = len(record["bots"]) if isinstance(record["bots"], list) else 0
    for key, fits in _BY_SEAT.items():
        if not (1 <= seats <= 4 and _list_of(fits)(record.get(key)) and len(record[key]) == seats):
            return f"{key!r} is missing or damaged"
    if not _list_of(lambda seat: seat in range(seats))(record.get("winners")):
        return "'winners' is missing or damaged"
    for key in ("game", "seed"):
        if type(record.get(key)) is not int:
            return f"{key!r} is missing or damaged"
    for key, fits in _MATCH.items():
        if not fits(record["match"].get(key)):
            return f"{key!r} of 'match' is missing or damaged"
    return None


class ResultsFile:
    """The file of one match. Go through `stored()` to its end, then `append` the rest."""

    def __init__(self, path: str | os.PathLike[str], match: Json) -> None:
        self._name = os.fspath(path)
        self._match = match
        if Path(path).exists() and not Path(path).is_file():
            raise LabError(f"{self._name} is not a regular file")
        self._file = Path(path).open("a+b")  # noqa: SIM115
        self._size = 0
        self._opening = b""

    def stored(self) -> Iterator[Json]:
        """Raises LabError, and changes nothing, if the file holds anything else."""
        file = self._file
        file.seek(0)
        for number, record in enumerate(_records(file, self._name)):
            self._check(number, record)
            yield record
        self._size = file.tell()
        if file.read(1):
            file.truncate(self._size)
        if self._size:
            file.seek(self._size - 1)
            self._opening = b"" if file.read(1) == b"\n" else b"\n"

    def append(self, record: Json) -> None:
        """One write for a whole line, so that no interruption leaves half a game."""
        if os.fstat(self._file.fileno()).st_size != self._size:
            raise LabError(f"another program is writing to {self._name}; choose another file")
        line = self._opening + json.dumps(record, separators=(",", ":")).encode() + b"\n"
        self._file.write(line)
        self._file.flush()
        self._size += len(line)
        self._opening = b""

    def _check(self, number: int, record: Json) -> None:
        for key, wanted in self._match.items():
            found = record["match"].get(key)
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
