"""Which seats have lately shown that they are looking at their table. Kept in memory only."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterable

LOOKING_SECONDS = 25.0
_SEATS = range(4)


class Presence:
    def __init__(self) -> None:
        self._seen: OrderedDict[tuple[str, int], float] = OrderedDict()
        self._lock = threading.Lock()

    def mark(self, table_id: str, seats: Iterable[int]) -> None:
        """Count these seats as looking for the next `LOOKING_SECONDS`."""
        with self._lock:
            for seat in seats:
                self._seen[table_id, seat] = time.monotonic()
                self._seen.move_to_end((table_id, seat))
            self._forget_old()

    def looking(self, table_id: str) -> frozenset[int]:
        with self._lock:
            self._forget_old()
            return frozenset(seat for seat in _SEATS if (table_id, seat) in self._seen)

    def _forget_old(self) -> None:
        oldest = time.monotonic() - LOOKING_SECONDS
        while self._seen and next(iter(self._seen.values())) <= oldest:
            self._seen.popitem(last=False)
