"""The `arknova` command.

A group of commands is a module with a Typer `app`, named in `GROUPS`. It imports what is slow
inside its commands, so that `--help` and every other command start at once.
"""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

GROUPS = (
    "serve",
    "stored",
    "train",
    "strength",
    "simulate",
    "report",
    "coach",
)

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _group in GROUPS:
    app.add_typer(import_module(f"{__name__}.{_group}").app)


def _show_version(asked: bool) -> None:
    if asked:
        from arknova import COMPILED, __version__

        typer.echo(f"arknova {__version__} ({'compiled' if COMPILED else 'uncompiled'})")
        raise typer.Exit


@app.callback()
def _arknova(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """The board game Ark Nova, as an unofficial fan project. Without a command: serve."""


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show
    arguments = sys.argv[1:] if arguments is None else arguments
    first = arguments[0] if arguments else "--"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="arknova")
