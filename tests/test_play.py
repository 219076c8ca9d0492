"""What `make run` starts. scripts/check_installs.py runs it with a real install and build."""

import importlib.util
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "scripts" / "play.py"
PROJECT = {
    "pyproject.toml": '[build-system]\nrequires = ["mypy==1"]\n[project]\ndependencies = ["a"]',
    "setup.py": "",
    "src/arknova/engine/model/state.py": "MONEY = 25",
    "src/arknova/bots/search/tree.py": "DEPTH = 1",
    "src/arknova/web/base.css": "old",
    "src/arknova/web/gone.css": "",
}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """The script in a small project with a finished build. It records what it would run."""
    monkeypatch.delenv("ARKNOVA_COMPILE", raising=False)
    write(tmp_path, {**PROJECT, "scripts/play.py": SCRIPT.read_text("utf-8")})
    spec = importlib.util.spec_from_file_location("play", tmp_path / "scripts" / "play.py")
    play = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(play)
    write(play.BUILDS / play.digest(tmp_path), {"arknova/engine/model/state.so": ""})
    play.ran = []
    for name in ("run", "Popen"):
        monkeypatch.setattr(play.subprocess, name, lambda command, **_: play.ran.append(command))
    return play


def test_a_changed_style_sheet_is_used_at_once_with_the_compiled_engine(play):
    play.import_root()
    write(play.ROOT, {"src/arknova/web/base.css": "new"})
    (play.ROOT / "src/arknova/web/gone.css").unlink()
    package = play.import_root() / "arknova"
    assert (package / "engine/model/state.so").exists()
    assert [path.read_text() for path in (package / "web").iterdir()] == ["new"]
    assert play.ran == []


@pytest.mark.parametrize(
    "change",
    [
        {"src/arknova/engine/model/state.py": "MONEY = 26"},
        {"src/arknova/engine/new.py": ""},
        {"src/arknova/bots/search/tree.py": "DEPTH = 2"},
        {"setup.py": "# other flags"},
        {"pyproject.toml": PROJECT["pyproject.toml"].replace("==1", "==2")},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_stale_build_is_never_run_and_a_new_one_is_started(play, change):
    write(play.ROOT, change)
    assert play.import_root() == play.ROOT / "src"
    assert [command[-1] for command in play.ran] == ["--compile"]


def test_a_failed_build_is_reported_at_the_next_start(play, capsys):
    write(play.ROOT, {"setup.py": "# new", ".venv-play/compile.failed": ""})
    play.import_root()
    assert "compile.log" in capsys.readouterr().err


def test_a_broken_environment_is_cleared_and_a_whole_one_is_left_alone(play):
    write(play.ROOT, {play.PYTHON: ""})
    play.install_dependencies()
    assert ["--clear" in command for command in play.ran] == [True, False]
    play.install_dependencies()
    assert len(play.ran) == 2
    write(play.ROOT, {"pyproject.toml": PROJECT["pyproject.toml"].replace('"a"', '"a", "b"')})
    play.install_dependencies()
    assert [command[-2:] for command in play.ran[2:]] == [["a", "b"]]
