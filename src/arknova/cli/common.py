"""What the commands that use the data folder share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="ARKNOVA_DATA",
        file_okay=False,
        help="The folder of the stored games, if not your usual data folder.",
    ),
]
DEFAULT_PORT = 8000


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen.expanduser() if chosen else user_data_path("arknova", appauthor=False)


def fail(message: str) -> NoReturn:
    typer.echo(f"arknova: {message}", err=True)
    raise typer.Exit(1)


@contextmanager
def explained() -> Iterator[None]:
    """End with one line, not a traceback, if the service refuses or a file cannot be used."""
    from arknova.tables import TableError

    try:
        yield
    except TableError as error:
        hint = " `arknova games` lists the stored ones." if error.name == "no_table" else ""
        fail(f"{error}{hint}")
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
