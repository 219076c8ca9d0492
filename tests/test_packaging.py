import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
DECLARED = {
    canonicalize_name(requirement.name): requirement
    for lines in (PROJECT["dependencies"], *EXTRAS.values())
    for requirement in map(Requirement, lines)
}


def pinned(name):
    lines = (ROOT / "requirements" / name).read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if line and not line.startswith("#")]


def imported_distributions():
    modules = set()
    for path in (ROOT / "src" / "arknova").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    providers = packages_distributions()
    # Only the compiler reads `mypy_extensions`, under `if TYPE_CHECKING`.
    foreign = modules - sys.stdlib_module_names - {"arknova", "mypy_extensions"}
    return {canonicalize_name(providers.get(module, [module])[0]) for module in foreign}


def test_what_is_imported_is_declared():
    imported = imported_distributions()
    assert {"starlette", "torch"} <= imported
    assert imported - set(DECLARED) == set()


def test_the_tests_run_on_a_pinned_version_of_all_that_is_declared():
    pins = pinned("dev.txt") + pinned("full.txt")
    assert set(DECLARED) <= {canonicalize_name(pin.name) for pin in pins}
    for pin in pins:
        if declared := DECLARED.get(canonicalize_name(pin.name)):
            assert next(iter(pin.specifier)).version in declared.specifier
            assert pin.extras == declared.extras


def test_the_large_extras_are_checked_at_their_lowest_bounds():
    pins = {pin.name: str(pin.specifier) for pin in pinned("full.txt")}
    for each in map(Requirement, EXTRAS["ray"] + EXTRAS["train"]):
        assert pins[each.name] == str(each.specifier).replace(">=", "==") + ".0"


@pytest.mark.skipif(sys.platform == "win32", reason="imitates Python with a shell script")
@pytest.mark.parametrize("target", ["run", "test"])
def test_an_old_python_is_named_as_the_cause_and_leaves_nothing_behind(tmp_path, target):
    for name in ("Makefile", "pyproject.toml", "setup.py"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    old = tmp_path / "old python"
    old.write_text('#!/bin/sh\n[ "$1" = -V ] && echo Python 3.9.6\n')
    old.chmod(0o755)
    done = subprocess.run(
        ["make", target, f"PYTHON={old}"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode
    assert re.search(
        r"needs Python 3\.11 or later, but .*old python is Python 3\.9\.6", done.stderr
    )
    assert not list(tmp_path.glob(".venv*"))


def test_the_full_check_fails_on_every_kind_of_skip(tmp_path):
    skips = {
        "marked": "@pytest.mark.skip\ndef test(): pass",
        "running": "def test(): pytest.skip()",
        "whole": "pytest.importorskip('no_such_module')",
    }
    for name, code in skips.items():
        (tmp_path / f"test_{name}.py").write_text(f"import pytest\n{code}\n")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.no_skips", "--no-skips"]
    command += ["--continue-on-collection-errors", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stdout.splitlines()[-1].startswith("1 failed, 2 errors"), done.stdout
