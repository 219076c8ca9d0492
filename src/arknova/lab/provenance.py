"""Which code made a result: the commit, and a digest of all that decides a bot's game."""

from __future__ import annotations

import hashlib
import subprocess
from functools import cache
from pathlib import Path

import arknova

PACKAGE = Path(arknova.__file__).parent
PLAYING = ("engine/**/*.py", "game.py", "bots/**/*.py", "bots/*.c", "bots/*.npz", "bots/*.json")


def current_commit() -> str | None:
    """That of the clone in which the command runs, with `-dirty` if its files have changed."""
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None


@cache
def code_digest(*further: str, package: Path = PACKAGE) -> str:
    """It changes with the rules, the search, the weights, and the `further` files."""
    digest = hashlib.sha256()
    for pattern in (*PLAYING, *further):
        for path in sorted(package.glob(pattern)):
            digest.update(path.relative_to(package).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]
