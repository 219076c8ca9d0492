"""Installs the package as users would, each time into an empty environment outside the checkout.

    clone    `make run` and `make test` in a fresh clone whose path has a space
    lowest   the wheel of `make test`, with the lowest versions that pyproject.toml admits
    sdist    the source distribution, without a C compiler

Each install must serve a game in which `expert` answers. `clone` takes what is committed.
"""

import argparse
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import tomllib
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 180
OURS = ("PYTHONPATH", "ARKNOVA_COMPILE", "MAKEFLAGS")
CLEAN = {name: value for name, value in os.environ.items() if name not in OURS}
# What leans on the dependencies, and what those tests need besides.
LIBRARY_TESTS = (
    "api",
    "cli",
    "env",
    "groups",
    "site",
    "lab/test_standings.py",
    "tables/test_files.py",
)
TEST_TOOLS = ("pytest", "httpx", "hypothesis", "pillow")


def ask(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(url, data, headers), timeout=PATIENCE) as answer:
        text = answer.read().decode()
    return json.loads(text) if "/api/" in url else text


def wait_for_start_page(address: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            assert "<html" in ask(address)
            break
        except OSError:
            assert time.monotonic() < deadline, "the server did not start"
            time.sleep(0.2)


def play_against_expert(address: str) -> None:
    deadline = time.monotonic() + PATIENCE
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


@contextmanager
def serving(command: Callable[[str], list[Any]], folder: Path, **variables: str) -> Iterator[str]:
    """Run `command(options)` until its start page opens, yield its address, and press Ctrl+C."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    line = command(f"serve --no-browser --port {port} --data games")
    with (folder / "server.log").open("w") as log:
        server = subprocess.Popen(
            line, cwd=folder, env=CLEAN | variables, stdout=log, stderr=log, process_group=0
        )
    try:
        wait_for_start_page(f"http://127.0.0.1:{port}")
        yield f"http://127.0.0.1:{port}"
    finally:
        os.killpg(server.pid, signal.SIGINT)
        server.wait()
        said = (folder / "server.log").read_text()
        # A bot that fails is replaced by a legal move, which only the log shows.
        assert "Traceback" not in said, said


def output(command: list[Any], folder: Path, **variables: str) -> str:
    done = subprocess.run(
        command, cwd=folder, env=CLEAN | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-6000:]}{done.stderr[-3000:]}"
    return done.stdout


def install_and_play(python: str, folder: Path, wanted: list[str], **variables: str) -> str:
    """Return what `arknova --version` says."""
    output([python, "-m", "venv", folder], folder)
    output([folder / "bin/pip", "install", "--no-compile", *wanted], folder, **variables)
    assert next(folder.rglob("arknova/py.typed"), None), "py.typed is missing"
    with serving(lambda options: [folder / "bin/arknova", *options.split()], folder) as address:
        play_against_expert(address)
    return output([folder / "bin/arknova", "--version"], folder)


def clone(python: str, scratch: Path) -> str:
    folder = scratch / "board games"
    output(["git", "clone", ROOT, folder], scratch)

    def make_run(options: str) -> list[str]:
        return ["make", "--silent", "run", f"PYTHON={python}", f"ARGS={options}"]

    start = time.monotonic()
    # `make test` has checked the optimised build, which takes several times as long.
    with serving(make_run, folder, MYPYC_OPT_LEVEL="0", PIP_NO_CACHE_DIR="1") as address:
        seconds = time.monotonic() - start
        assert "uncompiled" in (folder / "server.log").read_text(), "it waited for the compiler"
        play_against_expert(address)

    play = folder / ".venv-play"
    while not any(path.suffix != ".part" for path in play.glob("compiled/*")):
        assert not (play / "compile.failed").exists(), (play / "compile.log").read_text()[-6000:]
        assert time.monotonic() < start + 1200, "the compiled engine did not arrive"
        time.sleep(1)
    with (folder / "src/arknova/web/static/css/base.css").open("a") as sheet:
        sheet.write("/* changed */")
    with serving(make_run, folder, PIP_NO_INDEX="1") as address:
        assert ask(f"{address}/static/css/base.css").endswith("/* changed */")
        play_against_expert(address)
    assert "(compiled)" in output(make_run("--version"), folder)

    test = ["make", "test", f"PYTHON={python}", "ARGS=-n0 tests/test_packaging.py"]
    output(test, folder, ARKNOVA_COMPILE="0")
    return f"the start page opened after {seconds:.0f} s, and the next start was compiled"


def lowest(_: str, scratch: Path) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = project["dependencies"] + project["optional-dependencies"]["env"]
    pins = [each.replace(">=", "==") for each in declared]
    wheel = str(next((ROOT / "dist").glob("*.whl")))
    assert "(compiled)" in install_and_play(sys.executable, scratch, [wheel, *pins, *TEST_TOOLS])
    tests = [path for name in LIBRARY_TESTS if (path := ROOT / "tests" / name).exists()]
    pytest = [scratch / "bin/python", "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    return output(pytest, ROOT).splitlines()[-1]


def sdist(python: str, scratch: Path) -> str:
    output([sys.executable, "-m", "build", "--sdist", "--no-isolation", "-o", scratch], ROOT)
    archive = str(next(scratch.glob("*.tar.gz")))
    assert "(uncompiled)" in install_and_play(python, scratch, [archive], CC="no-compiler")
    return "it plays uncompiled"


def main() -> None:
    checks = {check.__name__: check for check in (clone, lowest, sdist)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--python", default=sys.executable, help="for clone and sdist")
    parser.add_argument("--only", choices=checks)
    arguments = parser.parse_args()

    def run(name: str) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            print(f"{name}: {checks[name](arguments.python, Path(scratch))}", flush=True)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run, [arguments.only] if arguments.only else checks))


if __name__ == "__main__":
    main()
