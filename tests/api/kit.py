"""Real servers on the loopback address, and tables made through the API."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace

import httpx

from arknova.tables import Tables
from arknova.web import server
from arknova.web.app import create_app

PLAIN = {"players": [{}, {}]}


@contextmanager
def serving(folder, limits=None, bot_workers=0):
    """A server in a thread of this process, with its `url`, `tables`, `app` and `stop`."""
    tables = Tables(folder, limits, bot_workers)
    app, ready = create_app(tables), threading.Event()
    running = server.Server(app, ready.set)

    def stop():
        running.should_exit = True
        thread.join()

    with server.listen("127.0.0.1", [0]) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        try:
            assert ready.wait(60), "the server did not start"
            yield SimpleNamespace(url=url, tables=tables, app=app, stop=stop)
        finally:
            stop()


@contextmanager
def server_process(folder, *arguments, **options):
    """`arknova serve` as a process of its own, with its `url` and `process`."""
    command = ["serve", "--port", "0", "--no-browser", "--data", str(folder), *arguments]
    with subprocess.Popen(
        [sys.executable, "-m", "arknova", *command],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        **options,
    ) as process:
        try:
            line = process.stdout.readline()
            assert "http://" in line, "the server did not start"
            yield SimpleNamespace(url=re.search(r"http://\S+", line)[0], process=process)
        finally:
            process.kill()


def client_for(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=60)


@dataclass
class Seat:
    """One seat's side of a table; without a token, a spectator's."""

    client: httpx.Client
    table: str
    token: str | None = None

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= options.pop("headers", {})
        return self.client.request(
            method, f"/api/tables/{self.table}{path}", headers=headers, **options
        )

    def state(self):
        return self.request("GET").raise_for_status().json()

    def play(self, move, version=None):
        version = self.state()["version"] if version is None else version
        return self.request("POST", "/moves", json={"version": version, "move": move})


def seated(client, *seats, **options):
    """A table of these seats (Ada and Ben by default), and a `Seat` for each."""
    body = {"seats": seats or [{"name": "Ada"}, {"name": "Ben"}], "shuffle_seats": False, **options}
    made = client.post("/api/tables", json=body).raise_for_status().json()
    return [Seat(client, made["id"], seat.get("token")) for seat in made["seats"]]
