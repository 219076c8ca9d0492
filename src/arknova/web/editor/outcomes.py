"""What a draft leads to: the final scoring as it stands, and the game that a hint is about."""

from dataclasses import dataclass

from arknova import Game
from arknova.engine.model.names import APPEAL, CONSERVATION
from arknova.engine.rules.flow.scoring import best_seats, end_scoring
from arknova.engine.rules.tracks import MOST_APPEAL, MOST_CONSERVATION, target_number
from arknova.game import state_of
from arknova.web.editor.draft import TABLE, Change, Draft


@dataclass(frozen=True, slots=True)
class Total:
    """`scoring` is each card's number, resource and amount; `discarded` does not count."""

    scoring: list[tuple[int, str, int]]
    discarded: int | None
    unknown_cards: int
    appeal: int
    conservation: int

    @property
    def score(self) -> int:
        return self.appeal - target_number(self.conservation)


def totals(draft: Draft) -> list[Total]:
    """Each player's result if the game ended now. Unknown final scoring cards give nothing."""
    state = state_of(_without_unknown_cards(draft, draft.seats).done().game)
    found = []
    for player in state.players:
        scoring, discarded = end_scoring(state, player), None
        held = draft.get(player.seat, "final_cards")
        unknown = held.count(None)
        if not state.final_cards_chosen and len(held) > 1:
            if unknown:
                unknown -= 1
            else:
                discarded = min((row for row in scoring if row[0] in held), key=lambda r: r[2])[0]
        # The tracks of a finished game include its final scoring.
        counted = [] if state.over else [row for row in scoring if row[0] != discarded]
        appeal = player.appeal + sum(row[2] for row in counted if row[1] == APPEAL)
        points = player.conservation + sum(row[2] for row in counted if row[1] == CONSERVATION)
        appeal, points = min(appeal, MOST_APPEAL), min(points, MOST_CONSERVATION)
        found.append(Total(scoring, discarded, unknown, appeal, points))
    return found


def leaders(draft: Draft, results: list[Total]) -> list[int]:
    projects = [len(draft.get(seat, "map_bonuses")) for seat in draft.seats]
    return best_seats([total.score for total in results], projects)


def game_to_advise(draft: Draft) -> Game:
    """The game in which the player to move knows just what the board shows.

    A hint must not rest on a card that chance put into their hand or into the display.
    """
    mover = draft.get(TABLE, "to_move")
    change = _without_unknown_cards(draft, range(mover, mover + 1))
    display = draft.get(TABLE, "display")
    change.put(TABLE, "display", display + [None] * (len(draft.view["display"]) - len(display)))
    for seat in draft.seats:
        if seat != mover:
            change.put(seat, "known", [card for card in draft.get(seat, "hand") if card])
    return change.done().game


def _without_unknown_cards(draft: Draft, seats: range) -> Change:
    change = Change(draft)
    for seat in seats:
        for key in ("hand", "final_cards"):
            change.put(seat, key, [card for card in draft.get(seat, key) if card])
    return change
