"""Log, replay and record: what has happened, as one seat or visitor may know it."""

from dataclasses import replace
from sqlite3 import Connection

from arknova import events_for
from arknova.engine.model.edition import Edition
from arknova.tables.errors import NotFound
from arknova.tables.model import Json, Listed, LoggedTurn, Outcome, Table
from arknova.tables.sight import Frame, PlayedTurn, Sight, present_view
from arknova.tables.storage import rows
from arknova.tables.turns import Entry, Turn, agrees, stored_game


def _known(entry: Entry, seat: int | None, all_open: bool = False) -> list[Json]:
    return entry.events if all_open else events_for(entry.events, seat)


def log(connection: Connection, sight: Sight, turns: int | None) -> list[LoggedTurn]:
    last = sight.table.turn
    first = 0 if turns is None else last - turns + 1
    logged = []
    for turn in rows.turns(connection, sight.table.id, first, last, starts=False):
        entries = [entry for entry in turn.entries if entry.version <= sight.version]
        events = [
            {**event, "version": entry.version}
            for entry in entries
            for event in _known(entry, sight.seat)
        ]
        moves = sum(entry.move is not None for entry in entries)
        logged.append(LoggedTurn(turn.number, turn.seat, moves, events))
    return logged


def frame(connection: Connection, present: Sight, number: int, step: int, all_open: bool) -> Frame:
    table, seat = present.table, present.seat
    turns = []
    if 0 <= number <= table.turn:
        turns = rows.turns(connection, table.id, number, number + 1)
    if not turns or turns[0].number != number or not 0 <= step <= len(turns[0].moves):
        raise NotFound("no_turn")
    turn, steps = turns[0], len(turns[0].moves)
    after = turns[1].start if turns[1:] else None
    if after is None and table.over:
        after = rows.ending(connection, table.id)
    whole = turn.repeat()
    exact = whole is not None and (after is None or agrees(whole, after))
    game = (whole if step == steps else turn.repeat(step)) if exact else None
    game = game or turn.opening()

    at_the_end = table.over and number == table.turn and step == steps
    if at_the_end and not exact and after and after["over"]:
        game = stored_game(after)
    view = present_view(table, game, seat) if at_the_end else game.view(seat)
    if all_open:
        view["players"] = [game.view(each)["players"][each] for each in range(len(table.seats))]
        view["offer"] = (
            view["offer"] or (None if game.over else game.view(game.seat)["offer"]) or []
        )
    sight = Sight(table, seat, present.mine, view, _truth=game)
    return Frame(sight, number, step, steps, _events_until(turn, step, seat, all_open), exact)


def _events_until(turn: Turn, step: int, seat: int | None, all_open: bool) -> list[Json]:
    events: list[Json] = []
    done = 0
    for entry in turn.entries:
        done += entry.move is not None
        if done > step:
            break
        marks = {"step": done, "version": entry.version}
        events += [{**event, **marks} for event in _known(entry, seat, all_open)]
    return events


def history(connection: Connection, table: Table) -> list[PlayedTurn]:
    return [
        PlayedTurn(
            turn.number,
            turn.seat,
            turn.start if turn.number else None,
            [(entry.seat or 0, str(entry.move)) for entry in turn.moves],
            [event for entry in turn.entries for event in entry.events],
        )
        for turn in rows.turns(connection, table.id, 0, table.turn)
    ]


def outcome(listed: Listed) -> Outcome | None:
    table, result = listed.table, listed.table.result
    if result is None or len(listed.mine) != 1 or table.origin == "import":
        return None
    (seat,) = listed.mine
    if not table.counts_for(seat):
        return None
    own = table.seats[seat]
    others = (each for index, each in enumerate(table.seats) if index != seat)
    return Outcome(
        table=table.id,
        finished=table.updated,
        score=None if own.resigned or result.by_resignation else result.scores[seat],
        won=seat in result.winners,
        opponents=tuple(each.bot or "person" for each in others),
        solo_level=table.options.start_appeal if len(table.seats) == 1 else None,
        assisted=table.assisted_for(seat) or (own.was_stood_in and not own.resigned),
        seat=seat,
        cards_open=table.cards_open,
    )


def tell(turn: Turn, edition: Edition) -> None:
    """Word the turn's events, which fails if one of them makes no sense."""
    from arknova.wording import Words, events

    recorded = [event for entry in turn.moves for event in entry.events]
    events.log(Words("en", edition), recorded)


def back_to(connection: Connection, table: Table, number: int) -> Turn:
    """Turn `number` without its moves, and with the notes of all that followed."""
    turns = rows.turns(connection, table.id, number, table.turn)
    notes = [entry for turn in turns for entry in turn.entries if entry.move is None]
    return replace(turns[0], entries=tuple(notes))
