import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from arknova import Game
from arknova.cli import app
from arknova.lab import read_results, simulate
from tests.lab.bots import Raising

ROOT = Path(__file__).parents[2]
SHORT = ["--turn-limit", "2", "--jobs", "0"]


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_simulation_ends_with_a_table_and_its_file_makes_a_report(tmp_path):
    out = tmp_path / "games.jsonl"
    ended = run(
        "simulate", "--bots", "easy,random", "--games", 4, "--maps", "3,5", "--out", out, *SHORT
    )
    assert ended.exit_code == 0
    heading, _, *rows = ended.stdout.splitlines()
    assert heading.split() == ["bot", "wins", "95%", "interval", "rating", "score", "turns"]
    assert {row.split()[0] for row in rows[:2]} == {"easy", "random"}
    assert [record["maps"] for record in read_results(out)] == [["3", "5"]] * 4
    assert run("report", out, "--language", "de").exit_code == 0
    assert "4 Partien" in (tmp_path / "games.html").read_text(encoding="utf-8")


def test_a_failing_bot_leaves_its_traceback_and_a_saved_game(tmp_path):
    out = tmp_path / "games.jsonl"
    ended = run("simulate", "--bots", "tests.lab.bots:Raising,random", "--out", out, *SHORT)
    [saved] = tmp_path.glob("failed-*.json")
    assert ended.exit_code == 1
    assert 'raise KeyError("no plan")' in ended.stderr
    assert f"seed {next(read_results(out))['seed']}" in ended.stderr
    assert str(saved) in ended.stderr.splitlines()[-1]
    with pytest.raises(KeyError):
        Raising().choose(Game.from_json(saved.read_bytes()))


@pytest.mark.parametrize(
    ("arguments", "way_out"),
    [
        ("simulate --bots expret,easy", "did you mean expert"),
        ("simulate --bots easy --maps 99", "maps"),
        ("simulate --bots easy --jobs -1", "from 0 to"),
        ("simulate --bots easy --out nowhere/games", "nowhere"),
        ("simulate --bots easy --out notes.html", "not a game"),
        ("report missing.jsonl", "arknova simulate --out"),
        ("report notes.html", "would replace"),
        ("report notes.html --out page.html", "line 1"),
        ("report notes.html --language fr", "en or de"),
    ],
)
def test_a_mistake_gets_one_line(arguments, way_out, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.html").write_text("mine")
    ended = run(*arguments.split())
    [line] = ended.stderr.splitlines()
    assert (ended.exit_code, way_out in line) == (1, True), line
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("notes.html", "mine")]


def test_without_ray_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert "arknova[ray]" in run("simulate", "--bots", "easy", "--ray", "auto").stderr


def test_a_wrong_ray_address_is_refused_before_ray_is_started(monkeypatch):
    class Unstarted:
        is_initialized = staticmethod(lambda: False)

    monkeypatch.setitem(sys.modules, "ray", Unstarted)
    assert "HOST:PORT" in run("simulate", "--bots", "easy", "--ray", "local").stderr
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "no Ray cluster" in run("simulate", "--bots", "easy", "--ray", address).stderr


def test_the_table_fits_a_console_that_knows_only_ascii():
    command = [sys.executable, "-m", "arknova", "simulate", "--bots", "random", "--games", "2"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert b"+-" in subprocess.check_output([*command, *SHORT], env=environment)


@pytest.mark.parametrize("how", ["interrupted", "killed"])
def test_a_stopped_simulation_leaves_a_whole_file_and_no_process_and_goes_on(how, tmp_path):
    if how == "interrupted" and sys.platform == "win32":
        pytest.skip("Windows cannot send Ctrl+C to one process")
    bots, out = "tests.lab.bots:Slow,random", tmp_path / "games.jsonl"
    arguments = ["simulate", "--bots", bots, "--turn-limit", "2", "--out", str(out)]
    process = psutil.Popen(
        [sys.executable, "-m", "arknova", *arguments, "--games", "100000", "--jobs", "2"],
        cwd=ROOT,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background has inherited the ignoring of Ctrl+C.
        preexec_fn=None
        if how == "killed"
        else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        while not out.exists() or out.read_bytes().count(b"\n") < 3:
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT) if how == "interrupted" else process.kill()
        # The workers hold this pipe too, so it ends only when they all have.
        _, said = process.communicate(timeout=120)
    finally:
        if process.poll() is None:
            process.kill()
    if how == "interrupted":
        assert (process.returncode, "Traceback" in said) == (130, False)
        assert "The same command goes on" in said
    assert out.read_bytes().endswith(b"\n")
    games = len(list(read_results(out))) + 2
    assert run(*arguments, "--games", games, "--jobs", 0).exit_code == 0
    assert list(read_results(out)) == list(simulate(bots, games, jobs=0, turn_limit=2))
