import json
import re
from html import unescape
from pathlib import Path

from arknova.web.editor.draft import Draft
from arknova.web.editor.edits import Board, edited

# Turn 41 of a game between two bots, as the first player knows it.
MID_GAME = json.loads((Path(__file__).parent / "mid_game.json").read_text(encoding="utf-8"))


def after(*edits, position=None):
    board = Board(Draft(position) if position else Draft.blank())
    for edit in edits:
        board = edited(board, edit)
    return board


def attribute(html, name):
    return unescape(re.search(f' data-{name}="([^"]*)"', html)[1])
