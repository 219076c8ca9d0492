"""The host's commands for stored games. All but `restore` are safe while the server runs."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from arknova.cli.common import DEFAULT_PORT, Data, data_folder, explained, fail

if TYPE_CHECKING:
    from arknova.tables import Seat, Tables
    from arknova.web.addresses import Addresses

app = typer.Typer()

TableId = Annotated[
    str, typer.Argument(metavar="TABLE", help="Its id or address; see `arknova games`.")
]
Url = Annotated[
    str, typer.Option("--public-url", metavar="URL", help="The server's address, for the link.")
]
LOCAL = f"http://127.0.0.1:{DEFAULT_PORT}"


def _database(data: Path | None) -> Path:
    from arknova.tables.storage.database import FILE_NAME

    folder = data_folder(data)
    if not any((folder / name).exists() for name in (FILE_NAME, f"{FILE_NAME}-wal")):
        fail(f"no games are stored in {folder}; name their folder with --data")
    return folder / FILE_NAME


@contextmanager
def _opened(data: Path | None, may_be_new: bool = False) -> Iterator["Tables"]:
    from arknova.groups import Groups
    from arknova.tables import Tables

    with explained():
        folder = data_folder(data) if may_be_new else _database(data).parent
        with Tables(folder, bot_workers=0, run_bots=False) as tables:
            Groups(tables)  # game files carry messages and notes
            yield tables


def _id(table: str) -> str:
    parts = urlsplit(table.strip()).path.split("/")
    return parts[2] if len(parts) > 2 else table.strip()


def _links(url: str) -> "Addresses":
    from arknova.web.addresses import Addresses, checked_public_url

    try:
        return Addresses(checked_public_url(url), reachable=True)
    except ValueError as error:
        fail(f"--public-url: {error}")


def _who(seat: "Seat") -> str:
    return seat.name or f"({seat.bot or 'open'})"


@app.command()
def games(
    data: Data = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="How many.")] = 50,
) -> None:
    """List the stored games, the most recently played first."""
    with _opened(data) as tables:
        for table_id, table in tables.latest_by_id(limit).items():
            if table is None:
                typer.echo(f"{table_id}  damaged")
                continue
            when = datetime.fromtimestamp(table.updated).strftime("%Y-%m-%d %H:%M")
            state = f"turn {table.turn}" if table.status == "running" else table.status
            typer.echo(f"{table.id}  {when}  {state:8}  {', '.join(map(_who, table.seats))}")


@app.command()
def export(
    table: TableId,
    file: Annotated[
        Path | None, typer.Argument(dir_okay=False, help="Standard output if left out.")
    ] = None,
    data: Data = None,
) -> None:
    """Write one game as a JSON file. An unfinished one is marked as assisted."""
    with _opened(data) as tables:
        if file is None:
            sys.stdout.buffer.write(tables.export_as_host(_id(table)))
            return
        if file.exists():
            fail(f"{file} exists already")
        tables.table(_id(table))
        # Opened first: a file that cannot be written must not mark the game.
        with file.open("xb") as output:
            try:
                output.write(tables.export_as_host(_id(table)))
                output.flush()
            except BaseException:
                output.close()
                file.unlink()
                raise
    typer.echo(f"Wrote {file}")


@app.command("import")
def import_game(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="An exported game.")],
    data: Data = None,
    public_url: Url = LOCAL,
) -> None:
    """Store an exported game, and print a personal link for each person in it."""
    from arknova.tables import Visitor

    links = _links(public_url)
    with _opened(data, may_be_new=True) as tables:
        table_id = tables.import_game(Visitor(), file.read(tables.limits.file_bytes + 1))
        typer.echo(f"Imported as {links.table(table_id)}")
        for index, seat in enumerate(tables.table(table_id).seats):
            if seat.name:
                typer.echo(f"{seat.name}: {links.personal(tables.issue_key(table_id, index))}")


@app.command()
def backup(
    # Not a Path, which would drop the slash that marks a folder.
    file: Annotated[str, typer.Argument(help="The copy, or a folder/ for one named by the time.")],
    data: Data = None,
) -> None:
    """Copy all games to one file and check it, also while the server runs."""
    from arknova.tables.storage.backup import back_up

    with explained():
        database, target = _database(data), Path(file).expanduser()
        if target.is_dir() or file.endswith(("/", "/.", os.sep)):
            if target.exists() and not target.is_dir():
                fail(f"{target} is a file, not a folder")
            target.mkdir(mode=0o700, exist_ok=True)
            target /= f"arknova-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite"
        back_up(database, target)
    typer.echo(f"Wrote {target}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    data: Data = None,
    with_damaged_games: Annotated[
        bool, typer.Option("--with-damaged-games", help="Go on if single games in it are damaged.")
    ] = False,
) -> None:
    """Check a backup and put it in place. The server must be stopped."""
    from arknova.tables.storage import backup

    folder = data_folder(data)
    with explained():
        kept = backup.restore(file, folder, with_damaged_games)
    typer.echo(f"Restored {file} to {folder}")
    if kept:
        typer.echo(f"What was there before is in {kept}")


@app.command()
def link(
    table: TableId,
    player: Annotated[str, typer.Argument(help="Their name, or their seat's number from 0.")],
    data: Data = None,
    public_url: Url = LOCAL,
) -> None:
    """Issue a personal link to someone who lost theirs. It opens all their games."""
    links = _links(public_url)
    with _opened(data) as tables:
        seats = tables.table(_id(table)).seats
        people = {index: seat.name for index, seat in enumerate(seats) if seat.name}
        found = [index for index, name in people.items() if name.casefold() == player.casefold()]
        if len(found) != 1:
            found = [index for index in people if str(index) == player]
        if not found:
            listed = ", ".join(f"{index} {name}" for index, name in people.items()) or "nobody"
            fail(f"name one of the people at this table, or their number: {listed}")
        typer.echo(links.personal(tables.issue_key(_id(table), found[0])))
