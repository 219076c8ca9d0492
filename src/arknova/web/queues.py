"""Lets each caller wait behind its own requests, and drops those that nobody waits for."""

import asyncio
import re
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arknova.tables import Limits
from arknova.tables.errors import Busy
from arknova.web.guards import COOKIE
from arknova.web.quota import client_of

# Requests whose cost grows with the length of a game.
_LONG = re.compile(r"/(log|export|import|position|replay|review|play-on)\b|[?&]log=")
_UNQUEUED = re.compile(r"^/static/|/events$")


@dataclass(slots=True)
class _Queue:
    turn: asyncio.Semaphore
    length: int = 0


@dataclass(frozen=True, slots=True)
class _Stage:
    """A queue that a request passes: `at_once` are worked on, and past `limit` it is refused."""

    key: Hashable
    at_once: int
    limit: int | None = None


class RequestQueues:
    """ASGI middleware. A request queues with those of its token or cookie, then with those of its
    address, and a long one with all long ones. It gives up its places when its answer begins.

    Each queue lets only a few through to the next, so nobody finds a crowd in front of them.
    """

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._queues: dict[Hashable, _Queue] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or _UNQUEUED.search(scope["path"]):
            return await self._app(scope, receive, send)
        stages = self._stages(Request(scope))
        received: list[Message] = []

        async def receive_again() -> Message:
            return received.pop(0) if received else await receive()

        async with AsyncExitStack() as places:

            async def send_and_leave(message: Message) -> None:
                await places.aclose()
                await send(message)

            queues = [await places.enter_async_context(self._counted(each)) for each in stages]
            for queue in queues:
                if not await _wait_for_turn(queue.turn, receive, received):
                    return None
                places.callback(queue.turn.release)
            return await self._app(scope, receive_again, send_and_leave)

    def _stages(self, request: Request) -> list[_Stage]:
        address, limits = client_of(request.scope), self._limits
        caller = request.headers.get("authorization") or request.cookies.get(COOKIE)
        asked = f"{request.scope['path']}?{'&'.join(f'{key}=' for key in request.query_params)}"
        if _LONG.search(asked):
            return [
                _Stage(("long", address, caller), 1, limits.long_requests_per_caller),
                _Stage(("long", address), 1, limits.long_requests_per_address),
                _Stage("long", 2),
            ]
        return [
            _Stage(("short", address, caller), 2, limits.requests_per_caller),
            _Stage(("short", address), 8, limits.requests_per_address),
        ]

    @asynccontextmanager
    async def _counted(self, stage: _Stage) -> AsyncIterator[_Queue]:
        queue = self._queues.get(stage.key) or _Queue(asyncio.Semaphore(stage.at_once))
        if stage.limit is not None and queue.length >= stage.limit:
            raise Busy("too_many_requests", limit=stage.limit)
        self._queues[stage.key] = queue
        queue.length += 1
        try:
            yield queue
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[stage.key]


async def _wait_for_turn(
    turn: asyncio.Semaphore, receive: Receive, received: list[Message]
) -> bool:
    """Acquire `turn`, or return False once the caller has hung up."""
    if not turn.locked():
        return await turn.acquire()

    async def listen() -> None:
        while (message := await receive())["type"] != "http.disconnect":
            received.append(message)
        waiting.reschedule(0)

    try:
        async with asyncio.timeout(None) as waiting:
            listener = asyncio.create_task(listen())
            try:
                return await turn.acquire()
            finally:
                listener.cancel()
    except TimeoutError:
        return False
