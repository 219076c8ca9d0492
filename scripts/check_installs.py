"""Install the package as users would, each time into an empty environment outside the checkout.

From a wheel, from a git URL, and from an sdist without a C compiler. Each install must then serve
a game in which `expert` answers. With `--python PATH`, that interpreter is used.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 120


def ask(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(url, data, headers), timeout=PATIENCE) as answer:
        text = answer.read().decode()
    return json.loads(text) if "/api/" in url else text


def play_against_expert(address: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            assert "<html" in ask(address)
            break
        except urllib.error.URLError:
            assert time.monotonic() < deadline, "the server did not start"
            time.sleep(0.2)
    seats = [{"name": "Ada"}, {"bot": "expert"}]
    made = ask(f"{address}/api/tables", {"seats": seats, "shuffle_seats": False})
    table, token = f"{address}/api/tables/{made['id']}", made["seats"][0]["token"]
    while (seen := ask(table, token=token))["view"]["turn"] < 3:
        assert time.monotonic() < deadline, "the bot did not answer"
        if seen["moves"]:
            ask(f"{table}/moves", {"version": seen["version"], "move": seen["moves"][0]}, token)
        time.sleep(0.1)
    for page in (f"/tables/{made['id']}", "/cards", "/rules"):
        assert "<html" in ask(address + page)


def check(python: str, source: str, folder: Path, build: str, variables: dict[str, str]) -> None:
    environment = {
        k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "ARKNOVA_COMPILE")
    }
    subprocess.run([python, "-m", "venv", folder], check=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    install = [programs / "pip", "install", "--quiet", "--no-cache-dir", source]
    subprocess.run(install, check=True, cwd=folder, env=environment | variables)
    version = subprocess.check_output(
        [programs / "arknova", "--version"], env=environment, text=True
    )
    assert f"({build})" in version, version
    assert next(folder.rglob("arknova/py.typed"), None), "py.typed is missing"
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    serve = [programs / "arknova", "serve", "--no-browser", "--port", port, "--data", "games"]
    with (folder / "log").open("w+") as log:
        server = subprocess.Popen(serve, cwd=folder, env=environment, stdout=log, stderr=log)
        try:
            play_against_expert(f"http://127.0.0.1:{port}")
        finally:
            server.terminate()
            server.wait()
    # A bot that fails is replaced by a legal move, which only the log shows.
    assert "Traceback" not in (folder / "log").read_text(), (folder / "log").read_text()
    print(f"{source}: {version.strip()} serves a game against expert")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--only", choices=["wheel", "git", "sdist"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if arguments.only in (None, "wheel"):
            wheel = next((ROOT / "dist").glob("*.whl"))  # made by `make test`
            check(sys.executable, str(wheel), scratch / "wheel", "compiled", {})
        if arguments.only in (None, "git"):
            check(arguments.python, f"git+{ROOT.as_uri()}", scratch / "git", "compiled", {})
        if arguments.only in (None, "sdist"):
            build = [sys.executable, "-m", "build", "--sdist", "--no-isolation", "-o", name, ROOT]
            subprocess.run(build, check=True, capture_output=True)
            sdist = str(next(scratch.glob("*.tar.gz")))
            check(arguments.python, sdist, scratch / "sdist", "uncompiled", {"CC": "no-compiler"})


if __name__ == "__main__":
    main()
