"""Foreign names appear here only as header text sent to the application in this process."""

import logging
import socket
from types import SimpleNamespace

import psutil
import pytest

from arknova.tables import Limits
from arknova.web import addresses, quota
from arknova.web.context import Guest, Links
from arknova.web.guards import COOKIE
from tests.api.kit import PLAIN, seated, serving

SOLO = {"seats": [{"name": "Ada"}]}
PAGE = {"Accept": "text/html"}


@pytest.mark.parametrize(
    "host",
    [
        "other.example",
        "localhost.other.example",
        "other.example@localhost",
        "192.0.2.7",
        "",
        "[",
        "localhost:port",
        "localhost/x",
    ],
)
def test_a_loopback_server_answers_to_no_foreign_host(client, host):
    for method in ("GET", "POST"):
        answer = client.request(method, "/api/tables", json=SOLO, headers={"Host": host})
        assert (answer.status_code, answer.json()["key"]) == (403, "foreign_host")


@pytest.mark.parametrize(
    ("listening", "public_url", "host", "status"),
    [
        ("127.0.0.1", None, "localhost:8000", 200),
        ("127.0.0.1", None, "[::1]:8000", 200),
        ("127.0.0.1", "https://Zoo.example/", "zoo.example", 200),
        ("0.0.0.0", None, "192.0.2.7:8000", 200),
        ("0.0.0.0", None, f"{socket.gethostname()}:8000", 200),
        ("0.0.0.0", None, "other.example", 403),
    ],
)
def test_a_server_answers_to_its_own_names(client_with, listening, public_url, host, status):
    answer = client_with(listening, public_url).post(
        "/api/tables", json=SOLO, headers={"Host": host}
    )
    assert answer.status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://127.0.0.1:8000", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "https://zoo.example"}, 200),
    ],
)
def test_only_our_own_pages_can_act(client_with, headers, status):
    client = client_with(public_url="https://zoo.example:443")
    answer = client.post("/api/tables", json=SOLO, headers=headers)
    assert answer.status_code == status
    assert "access-control-allow-origin" not in answer.headers


@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/tables/x", "/static/art/icons.svg"])
def test_every_answer_carries_the_policy(client, path):
    headers = client.get(path, headers=PAGE).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "same-origin"
    assert headers["cache-control"] == ("no-cache" if "static" in path else "no-store")


def test_static_files_are_compressed_and_cached(client):
    answer = client.get("/static/art/icons.svg?v=1")
    assert answer.headers["content-encoding"] == "gzip"
    assert "immutable" in answer.headers["cache-control"]
    again = client.get("/static/art/icons.svg", headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304
    for path in ("%2e%2e/app.py", "%00", "x" * 5000):
        assert client.get(f"/static/{path}").status_code == 404


def test_the_cookie_lasts_and_scripts_cannot_read_it(client):
    @client.app.get("/test/who")
    def who(visitor: Guest):
        return visitor.secret

    client.cookies.set(COOKIE, "short", domain="127.0.0.1")
    first = client.get("/test/who", headers=PAGE)
    assert len(first.json()) == 43 and first.json() == client.get("/test/who").json()
    assert all(
        part in first.headers["set-cookie"] for part in ("HttpOnly", "SameSite=Lax", "Max-Age")
    )
    assert "Secure" not in first.headers["set-cookie"]
    assert "Secure" in client.get("https://127.0.0.1/test/who", headers=PAGE).headers["set-cookie"]
    client.cookies.clear()
    embedded = client.get("/test/who", headers={"Sec-Fetch-Site": "cross-site"})
    assert "set-cookie" not in embedded.headers


def test_a_body_has_a_limit_whether_or_not_it_gives_its_length(client):
    for content in (b" " * 70_000, iter([b" " * 70_000])):
        answer = client.post("/api/tables", content=content)
        assert (answer.status_code, answer.json()["values"]) == (413, {"kilobytes": 64})
    assert client.post("/api/import", content=b" " * 70_000).json()["key"] == "file_empty"
    assert client.post("/api/import", content=b" " * 9_000_000).status_code == 413


def test_a_body_that_never_arrives_is_given_up(tmp_path):
    with serving(tmp_path, Limits(body_seconds=0.05)) as server:
        address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
        with socket.create_connection(address, timeout=60) as line:
            line.sendall(
                b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
            )
            assert line.recv(12) == b"HTTP/1.1 408"


def test_one_address_makes_only_so_many_tables_an_hour(client_with, monkeypatch):
    client = client_with(tables_per_hour=2)
    ada, _ = seated(client, position=PLAIN)
    answers = [client.post("/api/tables", json=SOLO) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429]
    assert "retry-after" in answers[1].headers
    assert ada.play("build").status_code == 200
    later = quota.time.monotonic() + quota.HOUR
    monkeypatch.setattr(quota, "time", SimpleNamespace(monotonic=lambda: later))
    assert client.post("/api/tables", json=SOLO).status_code == 200


def test_a_households_ipv6_addresses_count_as_one():
    one, same, other = (
        quota.client_of({"client": (address, 1)})
        for address in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    )
    assert one == same != other


def test_a_crash_is_logged_without_secrets_and_answered_in_words(client, monkeypatch, caplog):
    ada, _ = seated(client)
    monkeypatch.setattr(client.app.state.tables, "look", lambda *_: 1 / 0)
    with caplog.at_level(logging.DEBUG, "arknova"):
        answer = ada.request("GET")
    assert (answer.status_code, answer.json()["key"]) == (500, "crash")
    assert "ZeroDivisionError" in caplog.text and ada.token not in caplog.text


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.0.9", "wlan0": "10.0.0.5"}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in found.items()
    }
    stats = {name: SimpleNamespace(isup=name != "eth0") for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


@pytest.mark.parametrize(
    ("listening", "public_url", "base", "reachable"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:8000", False),
        ("0.0.0.0", None, "http://10.0.0.5:8000", True),
        ("127.0.0.1", "https://zoo.example/", "https://zoo.example", True),
    ],
)
def test_links_use_an_address_that_guests_can_open(
    client_with, interfaces, listening, public_url, base, reachable
):
    client = client_with(listening, public_url)

    @client.app.get("/test/links")
    def links(links: Links):
        return links.base, links.reachable

    assert client.get("/test/links").json() == [base, reachable]


@pytest.mark.parametrize(
    "url", ["zoo.example", "ftp://zoo.example", "https://zoo.example/ark", "http://z:x"]
)
def test_a_public_url_must_be_an_origin(url):
    with pytest.raises(ValueError):
        addresses.checked_public_url(url)
