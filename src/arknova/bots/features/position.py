"""The network's inputs for a game between two turns.

They hold only what the seat may know. Weights are stored by the inputs' names, so inputs may be
added and reordered freely; one whose meaning changes needs a new name.
"""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import NONE_KNOWN, Known, card_prospect, times_among
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.features.contents import Contents
from arknova.bots.features.expansions import write_holdings, write_own_holdings
from arknova.bots.features.goals import write_goals
from arknova.bots.features.hand import write_hand
from arknova.bots.features.plans import write_plans
from arknova.bots.features.rivals import RecentZoos, leading_rival, write_rivals
from arknova.bots.features.writer import FeatureWriter, InputNames, Steps, numbers
from arknova.bots.features.zoos import (
    BREAK_STEPS,
    WITH_AND_WITHOUT_X_TOKENS,
    write_own_zoo,
    write_zoo,
)
from arknova.engine.model.cards import Animal, Project, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import ANIMALS, ASSOCIATION, SPONSORS
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.rules.effects.association_work import donation_price
from arknova.engine.rules.housing import has_home
from arknova.engine.rules.tracks import RANGE, SOLO_ROUNDS

TURN_STEPS: Final = Steps(1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 23, 27)
PLAYER_COUNTS: Final = numbers(1, 4)
UP_TO_3: Final = numbers(0, 3)
UP_TO_7: Final = numbers(0, 7)


@final
class Layout:
    """An edition's inputs: their names, and those of the sets that depend on the edition."""

    def __init__(self, state: State) -> None:
        self.contents: Final = Contents(state.options.edition)
        self.rivals = RecentZoos()
        names = InputNames()
        row = _Row(FeatureWriter(bytearray(), 0, names), state, 0, NONE_KNOWN)
        # The zoo that is written for the names alone must not be remembered.
        _write([row], self.contents, NONE_KNOWN, RecentZoos())
        self.names: Final = names.inputs
        self.sets: Final = names.sets


_LAYOUTS: Final[dict[Edition, Layout]] = {}


def layout_of(state: State) -> Layout:
    layout = _LAYOUTS.get(state.options.edition)
    if layout is None:
        layout = _LAYOUTS[state.options.edition] = Layout(state)
    return layout


def write_positions(states: list[State], seat: int, known: Known) -> tuple[bytearray, list[float]]:
    """For states of one edition: a row each, and the hand-made estimates of the final margin."""
    layout = layout_of(states[0])
    width = len(layout.names)
    data = bytearray(len(states) * width)
    rows = [
        _Row(FeatureWriter(data, index * width, None), state, seat, known)
        for index, state in enumerate(states)
    ]
    estimates = _write(rows, layout.contents, known, layout.rivals)
    for index, row in enumerate(rows):
        assert row.state.options.solo or row.writer.at == (index + 1) * width
    return data, estimates


@final
class _Row:
    def __init__(self, writer: FeatureWriter, state: State, seat: int, known: Known) -> None:
        player = state.players[seat]
        self.writer: Final = writer
        self.state: Final = state
        self.player: Final = player
        self.value: Final = Valuation(state, player, known, clock.turns_left(state, player), True)


def _write(rows: list[_Row], contents: Contents, known: Known, rivals: RecentZoos) -> list[float]:
    """Part by part, not row by row: the code of one part stays in the processor's cache."""
    for row in rows:
        _time(row.writer, contents, row.state, row.player, row.value.turns)
        _board(row.writer, contents, row.state, row.player, known, row.value.turns)
    for row in rows:
        write_plans(row.writer, row.state, row.player, row.value.prospects)
    for row in rows:
        write_zoo(row.writer, "own", row.state, row.player, row.value)
    for row in rows:
        write_own_zoo(row.writer, contents, row.state, row.player, row.value)
    for row in rows:
        write_hand(row.writer, contents, row.player, known, row.value)
    for row in rows:
        write_goals(row.writer, contents, row.state, row.player, row.value)
    if contents.expanded:
        for row in rows:
            write_holdings(row.writer, "own", contents, row.player, row.value)
            write_own_holdings(row.writer, contents, row.player, row.value)
    return [_write_rivals(row, contents, rivals) for row in rows]


def _write_rivals(row: _Row, contents: Contents, recent: RecentZoos) -> float:
    """They come last, so that a solo game can leave their inputs at zero."""
    state, player, total = row.state, row.player, row.value.total
    rival = leading_rival(state, player) if row.writer.names is None else player
    if rival is None:
        return total
    return write_rivals(row.writer, contents, state, player, rival, total, recent)


def _time(
    row: FeatureWriter, contents: Contents, state: State, player: Player, turns: float
) -> None:
    options, played = state.options, clock.turns_played(state)
    row.group("time")
    row.one_of("players", options.players - 1, PLAYER_COUNTS)
    row.flag("kurzregel", options.kurzregel)
    row.flag("interactive", options.interactive)
    row.points("turns_left", turns)
    row.steps("turns_left", int(turns), TURN_STEPS)
    row.put("rounds_played", min(50, played // options.players))
    row.one_of("turns_before", clock.turns_before(state, player), UP_TO_3)
    last = clock.last_turns(state)
    row.flag("end_triggered", last != NOT_TRIGGERED)
    row.put("last_turns", last)
    solo, to_break = options.solo, -1
    if solo:
        to_break = next(end for end in SOLO_ROUNDS if end >= state.turn) - played
        distance = 2 * to_break
    else:
        distance = 2 * state.break_in // options.players + min(1, state.break_in)
    row.put("solo_turns", int(turns) if solo else 0)
    row.put("solo_breaks", clock.solo_breaks_left(state) if solo else 0)
    row.one_of("solo_turns_to_break", to_break, UP_TO_7)
    row.flag("break_now", to_break == 0 and turns > 0 if solo else state.break_in == 0)
    row.steps("break_distance", distance, BREAK_STEPS)
    row.put("break_in", 0 if solo else state.break_in)
    if contents.expanded:
        marine_worlds = options.edition.marine_worlds
        row.flag("marine_worlds", marine_worlds)
        row.put("marine_turns_left", int(turns) if marine_worlds else 0)
        row.put("marine_solo_turns", int(turns) if marine_worlds and solo else 0)


def _board(
    row: FeatureWriter, contents: Contents, state: State, player: Player, known: Known, turns: float
) -> None:
    price = donation_price(state)
    row.group("board")
    row.steps("can_break", clock.can_break(state, player), WITH_AND_WITHOUT_X_TOKENS)
    row.put("donation_price", price)
    row.flag("cheap_donation", player.on_side_2(ASSOCIATION) and price <= min(7, player.money))
    row.put("tiles_at_5", len(state.tiles_at_5) if player.conservation < 5 else 0)
    row.put("tiles_at_8", len(state.tiles_at_8) if player.conservation < 8 else 0)
    for index, university in enumerate(contents.university_numbers):
        offered = state.universities >> university & 1
        if offered and not times_among(university, player.universities):
            row.mark(index)
    row.contents("university", contents.universities)
    best, in_range, playable = 0.0, 0.0, 0.0
    housed, project, sponsor = 0.0, 0.0, 0.0
    for index, card in enumerate(state.display):
        if card is not None and known[card.number]:
            prospect = card_prospect(state, player, card, NONE_KNOWN, turns)
            best = max(best, prospect.worth)
            reached = index < RANGE[player.reputation]
            if reached:
                in_range = max(in_range, prospect.worth)
            if prospect.missing:
                continue
            if isinstance(card, Project):
                project = max(project, prospect.points)
            elif isinstance(card, Sponsor):
                if reached and player.on_side_2(SPONSORS):
                    sponsor = max(sponsor, prospect.points)
            elif isinstance(card, Animal) and has_home(player, card):
                housed = max(housed, prospect.points)
                if reached and player.on_side_2(ANIMALS):
                    playable = max(playable, prospect.points)
    row.group("display")
    row.points("best", best)
    row.points("best_in_range", in_range)
    row.points("playable_animal", playable)
    row.points("housed_animal", housed)
    row.points("project", project)
    row.points("playable_sponsor", sponsor)
