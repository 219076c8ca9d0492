import os
import signal
import socket
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

import arknova
from arknova import cli
from tests.api.kit import client_for, seated, server_process


def run(*arguments):
    return CliRunner().invoke(cli.app, [str(each) for each in arguments])


def test_the_version_says_whether_the_engine_is_compiled():
    assert run("--version").output.endswith(
        "(compiled)\n" if arknova.COMPILED else "(uncompiled)\n"
    )


def test_starting_the_command_imports_nothing_slow():
    code = "import sys, arknova.cli; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {"fastapi", "pydantic", "numpy", "jinja2", "babel"}.isdisjoint(loaded.stdout.split())


@pytest.mark.parametrize(
    ("given", "meant"),
    [([], ["serve"]), (["--port", "1"], ["serve", "--port", "1"]), (["--help"], ["--help"])],
)
def test_without_a_command_it_serves(monkeypatch, given, meant):
    calls = []
    monkeypatch.setattr(cli, "app", lambda arguments, **_: calls.append(arguments))
    cli.main(given)
    assert calls == [meant]


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C as a signal")
def test_it_says_where_it_is_logs_no_secret_and_stops_quietly(tmp_path):
    def interruptible():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with (
        server_process(tmp_path, stderr=subprocess.STDOUT, preexec_fn=interruptible) as server,
        client_for(server.url) as client,
    ):
        ada, _ = seated(client, {"name": "Ada"}, {"bot": "random"})
        assert ada.play("fly").status_code == 422
        with client.stream("GET", f"/api/tables/{ada.table}/events"):
            server.process.send_signal(signal.SIGINT)
            said = server.process.stdout.read().splitlines()
        assert server.process.wait() == 0
    assert said[:2] == [
        "Only this computer can open it; --host 0.0.0.0 lets friends in.",
        f"Games are kept in {tmp_path}",
    ]
    assert ["uncompiled" in line for line in said[2:]] == ([] if arknova.COMPILED else [True])


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port, "--data", tmp_path)
    assert result.exit_code == 1 and f"cannot listen on 127.0.0.1, port {port}" in result.output
    assert "running already" in result.output


def test_a_bad_public_url_or_database_ends_in_one_line(tmp_path):
    result = run("serve", "--public-url", "zoo.example", "--data", tmp_path)
    assert result.exit_code == 1 and "https://" in result.output
    (tmp_path / "arknova.sqlite").write_text("no database " * 100)
    result = run("serve", "--port", 0, "--data", tmp_path)
    assert (result.exit_code, result.output.count("\n")) == (1, 1) and "damaged" in result.output


def test_no_help_shows_a_type_beside_a_flag():
    for command in ("serve", "restore", "simulate"):
        said = run(command, "--help").output
        assert "--help" in said and "<bool>" not in said


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals to a process group")
@pytest.mark.parametrize("signals", [[signal.SIGINT] * 6, [signal.SIGTERM]])
def test_it_stops_quietly_while_bots_start_and_a_request_is_under_way(tmp_path, signals):
    with (
        server_process(tmp_path, stderr=subprocess.STDOUT, start_new_session=True) as server,
        client_for(server.url) as client,
        socket.create_connection(("127.0.0.1", client.base_url.port)) as slow,
    ):
        if signal.SIGINT in signals:
            slow.sendall(
                b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
            )
        seated(client, {"bot": "expert"}, {"bot": "expert"})
        for each in signals:
            os.killpg(server.process.pid, each)
            time.sleep(0.05)
        said = server.process.stdout.read().splitlines()
    assert [line for line in said[2:] if "uncompiled" not in line] == []
