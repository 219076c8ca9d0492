"""Runs the `arknova` command from a clone, as `make run` does. It needs only Python itself.

It installs the dependencies into `.venv-play` and starts at once. The engine is compiled in the
background and used from the next start on. A compiled engine is filed under a digest of its
source, so a changed source never runs on an old build. `--compile` only waits for that build.
"""

import filecmp
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-play"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
BUILDS = ENVIRONMENT / "compiled"
LOG = ENVIRONMENT / "compile.log"
FAILED = ENVIRONMENT / "compile.failed"

BUILD_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
# The compiled code and all that the import rules let it import.
COMPILER_INPUTS = ("engine/**/*.py", "bots/**/*.py", "bots/*.c", "game.py")
BINARIES = (".so", ".pyd")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def settings(root: Path) -> dict:
    return tomllib.loads((root / "pyproject.toml").read_text("utf-8"))


def install_dependencies() -> None:
    """Make `.venv-play` fit this Python and the project's dependencies, if it does not yet."""
    dependencies = settings(ROOT)["project"]["dependencies"]
    wanted = [f"{sys.base_prefix} {sys.hexversion}", *dependencies]
    record = ENVIRONMENT / "installed"
    present = record.read_text("utf-8").splitlines() if record.exists() and PYTHON.exists() else []
    if present == wanted:
        return
    say("Installing what arknova needs into .venv-play ...")
    if present[:1] != wanted[:1]:
        # The base interpreter, because this one may belong to the environment that is cleared.
        python = getattr(sys, "_base_executable", sys.executable)
        subprocess.run([python, "-m", "venv", "--clear", ENVIRONMENT], check=True)
    subprocess.run([*PIP, "install", "--quiet", "--no-compile", *dependencies], check=True)
    record.write_text("\n".join(wanted), "utf-8")


def digest(root: Path) -> str:
    """A name that changes whenever the compiled code of the project at `root` would."""
    package = root / "src" / "arknova"
    paths = sorted(path for pattern in COMPILER_INPUTS for path in package.glob(pattern))
    total = hashlib.sha256(repr(settings(root)["build-system"]).encode())
    for path in [root / "setup.py", *paths]:
        total.update(path.relative_to(root).as_posix().encode())
        total.update(hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:16]


def plain_files(package: Path) -> set[Path]:
    return {
        path.relative_to(package)
        for path in package.rglob("*")
        if path.is_file() and path.suffix not in (*BINARIES, ".pyc")
    }


def mirror(source: Path, target: Path) -> None:
    """Make `target` a copy of `source`, but for the compiled modules, which stay."""
    wanted, present = plain_files(source), plain_files(target)
    for name in present - wanted:
        (target / name).unlink()
    for name in wanted:
        if name not in present or not filecmp.cmp(source / name, target / name, shallow=False):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, target / name)


def build() -> None:
    """Compile a copy of the source, so that an edit in the meantime cannot get into the build."""
    with tempfile.TemporaryDirectory(prefix="arknova-") as name:
        copy = Path(name)
        mirror(ROOT / "src" / "arknova", copy / "src" / "arknova")
        for file in BUILD_FILES:
            shutil.copyfile(ROOT / file, copy / file)
        finished = BUILDS / digest(copy)
        if finished.exists():
            return
        FAILED.unlink(missing_ok=True)
        command = [*PIP, "wheel", "--no-deps", "--wheel-dir", name, name]
        with LOG.open("wb") as log:
            variables = {**os.environ, "ARKNOVA_COMPILE": "1"}
            if subprocess.run(command, env=variables, stdout=log, stderr=log).returncode:
                FAILED.touch()
                sys.exit(f"The engine could not be compiled: see {LOG}")
        # The newest of the older builds stays, since a running server may be using it.
        for old in sorted(BUILDS.glob("*"), key=os.path.getmtime)[:-1]:
            shutil.rmtree(old, ignore_errors=True)
        unfinished = finished.with_suffix(".part")
        with zipfile.ZipFile(next(copy.glob("*.whl"))) as wheel:
            wheel.extractall(unfinished, [n for n in wheel.namelist() if n.endswith(BINARIES)])
        unfinished.rename(finished)


def build_in_turn() -> None:
    """Build once every build that was started earlier has ended."""
    with (ENVIRONMENT / "compile.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            os.nice(10)
            fcntl.flock(lock, fcntl.LOCK_EX)
        build()


def build_in_background() -> None:
    if FAILED.exists():
        say(f"The engine could not be compiled last time: see {LOG}. Trying again meanwhile.")
    else:
        say("The engine is being compiled in the background, for the next start.")
    # In a process group of its own, the build outlives the Ctrl+C that stops the server.
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    else:
        apart = {"process_group": 0}
    silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.Popen([PYTHON, __file__, "--compile"], **silent, **apart)


def import_root() -> Path:
    """The folder to import `arknova` from: the fitting build if there is one, else the source."""
    compiled = BUILDS / digest(ROOT)
    if os.environ.get("ARKNOVA_COMPILE") == "0":
        return ROOT / "src"
    if not compiled.exists():
        build_in_background()
        return ROOT / "src"
    mirror(ROOT / "src" / "arknova", compiled / "arknova")
    return compiled


def run(arguments: list[str]) -> NoReturn:
    paths = [str(import_root()), *filter(None, [os.environ.get("PYTHONPATH")])]
    variables = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    command = [str(PYTHON), "-m", "arknova", *arguments]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command, env=variables))
    os.execve(PYTHON, command, variables)


def main() -> None:
    try:
        install_dependencies()
        if sys.argv[1:] == ["--compile"]:
            build_in_turn()
        else:
            run(sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit("Installing failed for the reason above. `make run` tries again.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
