import re
import subprocess
import sys
from pathlib import Path

import pytest

from arknova.lab import Standings, simulate

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"


def run(script, *arguments, folder=None):
    command = [sys.executable, str(script), *arguments]
    return subprocess.check_output(command, text=True, cwd=folder, timeout=900)


def test_the_twenty_line_bot_beats_random_play(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    rows = Standings(simulate("greedy:Greedy,random", 4, jobs=0, turn_limit=8)).rows()
    assert (rows[0].bot, rows[0].win_rate.value) == ("greedy:Greedy", 1)
    assert len([line for line in (EXAMPLES / "greedy.py").read_text().splitlines() if line]) <= 20


def test_the_start_player_question_is_answered():
    said = run(EXAMPLES / "start_player.py", "4", "random")
    assert re.fullmatch(r"The start player leads by [-+][\d.]+ points \(.+ to .+\)\.\n.+\n", said)


@pytest.mark.slow
def test_masked_ppo_runs():
    pytest.importorskip("sb3_contrib")
    assert "Mean score after" in run(EXAMPLES / "masked_ppo.py", "2048")
