"""Server-sent events. A stream carries only version numbers, so it has no secret to keep."""

import asyncio
from collections import Counter
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from arknova.tables import Tables
from arknova.tables.errors import Busy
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
    """A slow reader gets the latest version and skips those between, so nothing queues up."""

    media_type = "text/event-stream"

    def __init__(self, streams: Streams, table_id: str, status_code: int = 200) -> None:
        super().__init__(status_code=status_code)
        self._streams, self._table_id = streams, table_id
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

        self._streams.admit(self, client)
        # Watch before reading, or a move in between would be missed.
        stop_watching = tables.watch(self._table_id, tell)
        listener = asyncio.create_task(self._until_disconnect(receive))
        try:
            self._hear((await run_in_threadpool(tables.table, self._table_id)).version)
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await self._speak(send)
        finally:
            listener.cancel()
            stop_watching()
            self._streams.release(self, client)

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
