"""The coach's hints, spelled out for someone who makes the moves on cardboard."""

from dataclasses import dataclass

from arknova import Game
from arknova.coach import Hint
from arknova.drawing.outlines import outline
from arknova.web.coach import words as coach
from arknova.web.editor.page import Page
from arknova.wording import Text, move_label


@dataclass(frozen=True, slots=True)
class Advice:
    """`places` outlines the buildings to place or to use, on the player's map."""

    hint: Hint
    plan: Text
    reasons: dict[str, Text]
    steps: list[Text]
    places: list[str]


def told(page: Page, game: Game, hints: list[Hint]) -> list[Advice]:
    return [_told(page, game.copy(), hint) for hint in hints]


def _told(page: Page, game: Game, hint: Hint) -> Advice:
    words, names, seat = page.words, page.names, game.seat
    plan = coach.plan(words, hint.moves + hint.then, names, game.view(seat))
    steps, places = [], []
    for move in hint.moves:
        view, (verb, *cells) = game.view(seat), move.split()
        if verb == "place":
            places.append(outline(tuple(cells), 2.5))
        elif verb == "house":
            buildings = view["players"][seat]["buildings"]
            places += [outline(tuple(b["cells"]), 2.5) for b in buildings if cells[0] in b["cells"]]
        elif verb not in ("done", "end-turn", "resolve"):
            steps.append(move_label(words, move, view, names))
        game.play(move, seat)
    return Advice(hint, plan, coach.reasons(words, hint.reasons, names), steps, places)
