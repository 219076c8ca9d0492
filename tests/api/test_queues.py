import asyncio
import socket
import threading

import pytest

from arknova.tables import Limits
from arknova.tables.errors import Busy
from arknova.web.queues import RequestQueues
from tests.api.kit import PLAIN, client_for, seated, serving

LOG, MOVES = "/api/tables/t/log", "/api/tables/t/moves"


class Server:
    """An application that answers a request only when it is told to."""

    def __init__(self, **limits):
        self.queues, self.begun, self.answers = RequestQueues(self, Limits(**limits)), [], []

    async def __call__(self, scope, receive, send):
        self.begun.append((scope["name"], (await receive())["body"]))
        self.answers.append(answer := asyncio.Event())
        await answer.wait()
        await send({"type": "http.response.start"})

    async def ask(self, name, path, address="192.0.2.1"):
        """The request's task, and a function that hangs up."""
        path, _, query = path.partition("?")
        scope = {"type": "http", "path": path, "query_string": query.encode(), "name": name}
        scope |= {"client": (address, 1), "headers": [(b"authorization", name.encode())]}
        messages = asyncio.Queue()
        messages.put_nowait({"type": "http.request", "body": b"body"})
        task = asyncio.create_task(self.queues(scope, messages.get, lambda _: asyncio.sleep(0)))
        await settled()
        return task, lambda: messages.put_nowait({"type": "http.disconnect"})

    async def answer_all(self):
        await settled()
        while self.answers:
            self.answers.pop(0).set()
            await settled()
        assert not self.queues._queues and all(body == b"body" for _, body in self.begun)
        return [name for name, _ in self.begun]


async def settled():
    for _ in range(20):
        await asyncio.sleep(0)


def in_a_loop(test):
    return lambda: asyncio.run(test())


@in_a_loop
async def test_a_caller_waits_behind_its_own_long_requests_and_nobody_else_does():
    server = Server()
    for _ in range(5):
        await server.ask("Ada", LOG)
    await server.ask("Ben", "/tables/t/board?log=all")
    await server.ask("Cem", LOG, "192.0.2.2")
    await server.ask("move", MOVES)
    assert await server.answer_all() == ["Ada", "Cem", "move", "Ben", "Ada", "Ada", "Ada", "Ada"]


@in_a_loop
async def test_a_request_that_nobody_waits_for_is_dropped():
    server = Server()
    for _, hang_up in [await server.ask("Ada", LOG) for _ in range(20)]:
        hang_up()
    await server.ask("Ada", LOG)
    assert await server.answer_all() == ["Ada", "Ada"]


@in_a_loop
async def test_past_the_limit_only_that_caller_or_address_is_refused():
    server = Server(requests_per_caller=3, requests_per_address=4)
    for name, limit in [("Ada", None)] * 3 + [("Ada", 3), ("Ben", None), ("Cem", 4)]:
        task, _ = await server.ask(name, MOVES)
        if limit:
            with pytest.raises(Busy, match=f"{limit} of your requests"):
                await task
    await server.ask("Dan", MOVES, "192.0.2.2")
    assert await server.answer_all() == ["Ada", "Ada", "Ben", "Dan", "Ada"]


def test_a_real_server_skips_abandoned_requests_and_serves_a_move_meanwhile(tmp_path):
    worked, go_on = [], threading.Event()
    with serving(tmp_path) as server, client_for(server.url) as client:
        ada, _ = seated(client, position=PLAIN)
        server.tables.log = lambda *_: (worked.append(1), go_on.wait(60), [])[-1]
        request = f"GET /api/tables/{ada.table}/log HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        for _ in range(100):
            with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
                connection.sendall(request)
        assert ada.play("build").status_code == 200
        go_on.set()
        assert ada.request("GET", "/log").status_code == 200
    assert len(worked) <= 3
