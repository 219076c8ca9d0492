"""Reading an exported game, and refusing a file that contradicts itself."""

import time
from collections.abc import Container
from dataclasses import replace
from sqlite3 import Connection

from pydantic import ValidationError

from arknova import Game, IllegalMove
from arknova.engine.events import KINDS
from arknova.game import replay
from arknova.tables import keys, making, past
from arknova.tables.errors import Invalid, Reason, input_reason
from arknova.tables.files.game_file import (
    VERSION,
    FileEntry,
    FileEvent,
    FileResult,
    GameFile,
)
from arknova.tables.files.reading import FORMAT, SAVED_GAME, read_json
from arknova.tables.model import BOTS, NOTES, STAND_IN, Json, Options, Result, Seat, SeatPlan, Table
from arknova.tables.state import TableState, is_given_up, maps_of, winners_of
from arknova.tables.storage import rows
from arknova.tables.turns import Entry, Turn

MOST_MOVES = 20_000
_HELP = ("table-hint", "table-take-back", "table-export")


def read(data: bytes, longest_name: int, seat: int | None) -> tuple[TableState, Json]:
    """The table in a file, not yet stored, and the file's `extras`.

    With `seat`, other people's seats in an unfinished game are left open.
    """
    file = _parsed(data)
    seats = _seats(file, longest_name, seat)
    options = _options(file)
    turns = _turns(file, options)
    last, now = turns[-1], time.time()
    game, result = _ending(file.result, last, seats, options)
    _check_help(file, turns)
    waiting = result is None and any(each.open for each in seats)
    challenge = last.opening().view(None)["challenge"]
    version = sum(len(turn.entries) for turn in turns)
    table = Table(
        id=keys.new_table_id(),
        options=options,
        seats=tuple(seats),
        status="over" if result else "waiting" if waiting else "running",
        created=file.created,
        updated=(file.finished or file.created) if result else now,
        version=version,
        turn=last.number,
        deciding=() if result or waiting else tuple(game.deciding),
        maps=maps_of(game),
        result=result,
        assisted=file.assisted or result is None,
        hinted=tuple(file.hinted) if result else (),
        origin="import",
        earlier_scores=tuple(challenge["scores"]) if options.challenge else (),
        since=((version, now),) * len(seats),
    )
    if table.challenge_goes_on:
        # Exporting marks a challenge that is not over, which is all that version 1 tells of it.
        table = replace(table, challenge_over=file.challenge_over or not file.assisted)

    def add(connection: Connection) -> None:
        for turn in turns:
            rows.add_turn(connection, table.id, turn)
        if result:
            rows.set_ending(connection, table, game.position())

    return TableState(table, game, last, [add]), file.extras


def _wrong(field: str, why: str | Exception, /, **values: object) -> Invalid:
    reason = Reason(why, **values) if isinstance(why, str) else why
    return Invalid("file_field", field=field[:120], reason=reason)


def _parsed(data: bytes) -> GameFile:
    content = read_json(data)
    if content.get("format") == SAVED_GAME:
        raise Invalid("file_is_saved_game")
    if content.get("format") != FORMAT:
        raise Invalid("file_is_position" if "players" in content else "file_not_a_game")
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Invalid("file_newer", found=str(version)[:20], known=VERSION)
    try:
        file = GameFile.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        raise _wrong(".".join(map(str, first["loc"])), input_reason(first)) from None
    if file.version < 1:
        raise _wrong("version", "no_version")
    if sum(len(turn.entries) for turn in file.turns) > MOST_MOVES:
        raise _wrong("turns", "too_many_moves", most=MOST_MOVES)
    return file


def _seats(file: GameFile, longest_name: int, own: int | None) -> list[Seat]:
    plans = [SeatPlan(each.name, each.bot) for each in file.seats]
    try:
        seats = making.checked_seats(plans, longest_name)
    except Invalid as error:
        raise _wrong("seats", error) from None
    if file.result and any(seat.open for seat in seats):
        raise _wrong("seats", "open_seat")
    if any(stored.resigned and not stored.name for stored in file.seats):
        raise _wrong("seats", "bot_resigned")
    if own is not None and not (0 <= own < len(seats) and seats[own].name):
        raise Invalid("no_person_there")
    for index, stored in enumerate(file.seats):
        seats[index] = replace(seats[index], was_stood_in=stored.was_stood_in)
        if stored.resigned:
            stand_in = None if file.result else STAND_IN
            seats[index] = replace(seats[index], resigned=True, stand_in=stand_in)
        elif file.result is None and own not in (None, index) and stored.name:
            seats[index] = Seat()
    return seats


def _options(file: GameFile) -> Options:
    values = file.options.model_dump()
    values |= {key: tuple(each) for key, each in values.items() if isinstance(each, list)}
    options = Options(**values)
    making.check_options(options, len(file.seats))
    return options


def _check_options(field: str, options: Options, game: Game) -> None:
    """The options must be those that this position of the game was played with."""
    position = game.position()
    played = making.options_in(position)
    if options.challenge:
        played["challenge"] = position["challenge"] is not None
    if isinstance(options.maps, tuple):
        played["maps"] = maps_of(game)
    for key, value in played.items():
        if getattr(options, key) != value:
            raise _wrong(field, "contradicts", other=f"options.{key}")


def _check_help(file: GameFile, turns: list[Turn]) -> None:
    notes = [entry.events[0] for turn in turns for entry in turn.entries if entry.move is None]
    helps = [note for note in notes if note["kind"] in _HELP]
    as_from_position = isinstance(file.options.maps, list) and not file.options.shuffle_seats
    if turns[0].number and not (file.assisted and as_from_position):
        raise _wrong("turns.0.number", "turn_missing", turn=0)
    if not file.assisted and (helps or file.options.guided):
        raise _wrong("assisted", "contradicts", other="turns")
    if file.hinted and set(file.hinted) != {note["seat"] for note in helps}:
        raise _wrong("hinted", "contradicts", other="turns")


def _turns(file: GameFile, options: Options) -> list[Turn]:
    turns: list[Turn] = []
    version, seats = 0, len(file.seats)
    cards = making.new_game(options, seats, seed=0).edition.cards
    for index, stored in enumerate(file.turns):
        field = f"turns.{index}"
        if turns and stored.number != turns[-1].number + 1:
            raise _wrong(f"{field}.number", "turn_missing", turn=turns[-1].number + 1)
        entries: list[Entry] = []
        for entry in stored.entries:
            version += 1
            events = [event.model_dump(exclude_unset=True) for event in entry.events]
            _check_entry(f"{field}.entries.{len(entries)}", entry, seats, cards)
            entries.append(Entry(version, entry.seat, entry.move, events))
        if stored.number == 0 and (stored.start.get("moves") or "position" in stored.start):
            raise _wrong(f"{field}.start", "not_set_up")
        try:
            # Unlike a stored position, one from a file must keep within the bounds.
            set_up = Turn(0, None, stored.start)
            game = Game.from_position(stored.start) if stored.number else set_up.opening()
        except ValueError as error:
            raise _wrong(f"{field}.start", error) from None
        if game.over or game.turn != stored.number or game.players != seats:
            raise _wrong(f"{field}.start", "foreign_turn")
        _check_options(f"{field}.start", options, game)
        turns.append(replace(Turn.starting(game), entries=tuple(entries)))
    afters = [*(turn.start for turn in turns[1:]), file.result.position if file.result else None]
    for index, (turn, after) in enumerate(zip(turns, afters, strict=True)):
        _check_length(f"turns.{index}.entries", turn, is_finished=after is not None)
        turns[index] = _tellable(f"turns.{index}.entries", turn, after)
    return turns


def _check_length(field: str, turn: Turn, is_finished: bool) -> None:
    """Where today's rules tell the moves as the file does, they must end the turn as it does."""
    game = turn.opening()
    try:
        if any(replay(game, str(e.move), e.seat, record=True) != e.events for e in turn.moves):
            return
    except IllegalMove:
        return
    ended = game.over or game.turn != turn.number
    if is_finished and not ended:
        raise _wrong(field, "moves_missing")
    if ended and not is_finished:
        raise _wrong(field, "sequel_missing")


def _tellable(field: str, turn: Turn, after: Json | None) -> Turn:
    """The turn with events that a page can show: the engine's own where it can repeat it."""
    if retold := turn.retold(after):
        return retold
    try:
        past.tell(turn, turn.opening().edition)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise _wrong(field, "senseless_event") from None
    return turn


def _check_entry(field: str, entry: FileEntry, seats: int, cards: Container[int]) -> None:
    if (entry.seat or 0) >= seats or (entry.move is not None and entry.seat is None):
        raise _wrong(f"{field}.seat", "no_seat")
    if entry.move is None and not (len(entry.events) == 1 and _is_note(entry.events[0])):
        raise _wrong(f"{field}.events", "bare_entry")
    for event in entry.events:
        if entry.move is not None and event.kind not in KINDS:
            raise _wrong(f"{field}.events", "unknown_event", kind=repr(event.kind))
        if max(event.seat or 0, event.other or 0, *(event.seen_by or ())) >= seats:
            raise _wrong(f"{field}.events", "no_seat")
        source = [event.source] if isinstance(event.source, int) else []
        if any(card not in cards for card in (*(event.cards or ()), *source)):
            raise _wrong(f"{field}.events", "no_card")


def _is_note(event: FileEvent) -> bool:
    values = event.model_dump(exclude_unset=True)
    if event.kind == "table-to-bot":
        values.pop("other", None)
        if values.pop("name", None) not in BOTS:
            return False
    by_someone = event.seat is not None or event.kind in ("table-export", "table-turn-restarted")
    plain = {"kind": event.kind, "seat": event.seat, "source": None}
    return event.kind in NOTES and by_someone and values == plain


def _ending(
    stored: FileResult | None, last: Turn, seats: list[Seat], options: Options
) -> tuple[Game, Result | None]:
    """The game as it stands. If today's rules refuse the open turn, loading it restarts that."""
    if is_given_up(seats) != (stored is not None and stored.position is None):
        raise _wrong("result", "result_seats")
    if stored is None:
        return last.resume() or last.opening(), None
    game = last.resume() if stored.position is None else _final(stored.position, last, options)
    if not len(stored.scores) == len(seats) > max(stored.winners, default=0):
        raise _wrong("result", "result_seats")
    if game and stored.scores != game.scores():
        raise _wrong("result.scores", "contradicts_ending")
    if game and tuple(stored.winners) != winners_of(game, seats):
        raise _wrong("result.winners", "contradicts_ending")
    game = game or last.opening()
    sheet = game.score_sheet() if game.over else None
    return game, Result(tuple(stored.scores), tuple(stored.winners), sheet, not game.over)


def _final(position: Json, last: Turn, options: Options) -> Game:
    try:
        game = Game.from_position(position)
    except ValueError as error:
        raise _wrong("result.position", error) from None
    if not game.over:
        raise _wrong("result.position", "not_over")
    if game.turn > last.number:
        raise _wrong("turns", "turn_missing", turn=last.number + 1)
    if game.turn < last.number or game.players != last.opening().players:
        raise _wrong("result.position", "foreign_turn")
    _check_options("result.position", options, game)
    return game
