"""Callbacks that are told of what happens at one table."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

News = TypeVar("News")


class Listeners(Generic[News]):
    def __init__(self) -> None:
        self._by_table: dict[str, list[Callable[[News], None]]] = {}
        self._lock = threading.Lock()

    def add(self, table_id: str, listener: Callable[[News], None]) -> Callable[[], None]:
        """The result removes the listener again."""

        def remove() -> None:
            with self._lock:
                self._by_table[table_id].remove(listener)
                if not self._by_table[table_id]:
                    del self._by_table[table_id]

        with self._lock:
            self._by_table.setdefault(table_id, []).append(listener)
        return remove

    def tell(self, table_id: str, news: News) -> None:
        with self._lock:
            listeners = list(self._by_table.get(table_id, ()))
        for listener in listeners:
            listener(news)
