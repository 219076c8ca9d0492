"""`arknova report`."""

from pathlib import Path
from typing import Annotated

import typer

from arknova.cli.common import fail

app = typer.Typer()


@app.command()
def report(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="What `arknova simulate --out` wrote.")
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="PAGE", help="By default FILE with the ending .html.")
    ] = None,
    language: Annotated[str, typer.Option(metavar="L", help="en or de.")] = "en",
) -> None:
    """Write an HTML page on what each card, map, seat and opening was worth in a simulation."""
    from arknova.lab.report import draw_report, study
    from arknova.wording import Words

    try:
        Words(language)
        if not file.is_file():
            fail(f"there is no file {file}; `arknova simulate --out {file}` writes one")
        page = out or file.with_suffix(".html")
        if page.exists() and page.samefile(file):
            fail(f"the page would replace {file}; name another with --out")
        page.write_text(draw_report(study(file), language), encoding="utf-8")
    except ValueError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or file}: {error.strerror}")
    typer.echo(f"Wrote {page}")
