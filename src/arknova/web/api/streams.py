"""Server-sent events. A stream carries only version numbers, so it has no secret to keep."""

import asyncio
from collections import Counter
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from arknova.tables import Tables, Visitor
from arknova.tables.errors import Busy, Unidentified
from arknova.web.quota import client_of

PING_SECONDS = 15.0
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"x-accel-buffering", b"no"),
]


class Streams:
    """The open streams of one server. Used from its event loop only."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._open: set[EventStream] = set()
        self._clients: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._open)

    def admit(self, stream: "EventStream", client: str) -> None:
        limits = self.tables.limits
        if len(self._open) >= limits.streams:
            raise Busy("too_many_streams", limit=limits.streams)
        if self._clients[client] >= limits.streams_per_address:
            raise Busy("too_many_streams", limit=limits.streams_per_address)
        self._open.add(stream)
        self._clients[client] += 1

    def release(self, stream: "EventStream", client: str) -> None:
        self._open.remove(stream)
        self._clients[client] -= 1
        if not self._clients[client]:
            del self._clients[client]

    def close(self) -> None:
        """End every stream, so that the server can stop; browsers come back by themselves."""
        for stream in self._open:
            stream.end()


class EventStream(Response):
    """A slow reader gets the latest version and skips those between, so nothing queues up.

    While the stream is open, the seat of its `token` counts as looking.
    """

    media_type = "text/event-stream"

    def __init__(
        self, streams: Streams, table_id: str, token: str | None = None, status_code: int = 200
    ) -> None:
        super().__init__(status_code=status_code)
        self._streams, self._table_id, self._token = streams, table_id, token
        self._seats: tuple[int, ...] = ()
        self._signals: set[str] = set()
        self._news = asyncio.Event()
        self._version = -1
        self._gone = self._ended = False

    def end(self) -> None:
        self._ended = True
        self._news.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client, tables, loop = client_of(scope), self._streams.tables, asyncio.get_running_loop()

        def tell(version: int | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._hear, version)

        def signal(name: str) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._hear_signal, name)

        self._streams.admit(self, client)
        # Watch before reading, or a move in between would be missed.
        stop_watching = tables.watch(self._table_id, tell)
        stop_listening = tables.listen(self._table_id, signal)
        listener = asyncio.create_task(self._until_disconnect(receive))
        try:
            self._hear(await run_in_threadpool(self._read_version))
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await self._speak(send)
        finally:
            listener.cancel()
            stop_watching()
            stop_listening()
            self._streams.release(self, client)

    def _read_version(self) -> int:
        tables = self._streams.tables
        if self._token:
            with suppress(Unidentified):
                self._seats = tables.standing(self._table_id, Visitor(token=self._token)).seats
        return tables.table(self._table_id).version

    def _hear_signal(self, name: str) -> None:
        self._signals.add(name)
        self._news.set()

    def _hear(self, version: int | None) -> None:
        if version is None:
            self._gone = True
        else:
            self._version = max(self._version, version)
        self._news.set()

    async def _until_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.end()

    async def _speak(self, send: Send) -> None:
        said, text = -1, "retry: 2000\n"
        while not (self._ended or self._gone):
            self._news.clear()
            if self._version > said:
                said = self._version
                text += f'event: version\ndata: {{"version": {said}}}\n\n'
            while self._signals:
                text += f"event: {self._signals.pop()}\ndata: {{}}\n\n"
            if self._seats:
                self._streams.tables.presence.mark(self._table_id, self._seats)
            if text:
                await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
            try:
                async with asyncio.timeout(PING_SECONDS):
                    await self._news.wait()
                text = ""
            except TimeoutError:
                text = "event: ping\ndata: {}\n\n"
        last = b"event: gone\ndata: {}\n\n" if self._gone else b""
        await send({"type": "http.response.body", "body": last})
