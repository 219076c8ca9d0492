"""A push service and a chat on the loopback address, and devices that subscribe to them."""

import base64
import json
import os
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from arknova.groups.alerts.push import Subscription
from arknova.tables import Options
from tests.tables.kit import ADA, PEOPLE


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server.mock
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        mock.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        mock.asked.set()
        mock.may_answer.wait(60)
        self.send_response(mock.status)
        self.send_header("Location", f"{mock.origin}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


@contextmanager
def mock_service():
    """Collects `requests` and answers each with `status`, once `may_answer` is set."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.mock = mock = SimpleNamespace(
            origin=f"http://127.0.0.1:{server.server_port}",
            apprise_url=f"json://127.0.0.1:{server.server_port}/hook",
            requests=[],
            status=200,
            asked=threading.Event(),
            may_answer=threading.Event(),
        )
        mock.may_answer.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield mock
        finally:
            mock.may_answer.set()
            server.shutdown()


def chat_lines(mock):
    return [json.loads(request.body)["message"] for request in mock.requests]


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Device:
    """A browser's side of Web Push: its keys, and what it can decrypt."""

    def __init__(self, service):
        self._service, self._path = service, f"/push/{os.urandom(8).hex()}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = service.origin + self._path
        self.keys = {"p256dh": _encoded(point), "auth": _encoded(self._auth)}

    def subscription(self, language="en"):
        return Subscription(self.endpoint, **self.keys, language=language, site="https://zoo.test")

    @property
    def notices(self):
        return [
            json.loads(http_ece.decrypt(each.body, private_key=self._key, auth_secret=self._auth))
            for each in list(self._service.requests)
            if each.path == self._path
        ]

    @property
    def titles(self):
        return [notice["title"] for notice in self.notices]


def send_due(groups, after=10):
    """Deliver all that is due so many seconds from now."""
    for worker in groups.sender.send_due(time.time() + after):
        worker.join()


def club_of(groups, *names):
    """Ada's club, which these people have joined."""
    club = groups.clubs.club(groups.clubs.found(ADA, "Tuesday Zoo", "Ada"), ADA)
    for name in names:
        groups.clubs.join(club.id, PEOPLE[name], club.invitation, name)
    return club.id


def ask(groups, club_id, *names, **options):
    """A table to which Ada has invited these members."""
    club = groups.clubs.club(club_id, ADA)
    guests = [member.id for member in club.members if member.name in names]
    return groups.club_tables.start(club, ADA, guests, Options(shuffle_seats=False, **options))


def club_table(groups, club_id, *names, **options):
    table = ask(groups, club_id, *names, **options)
    for name in names:
        groups.club_tables.accept(table, PEOPLE[name])
    return table
