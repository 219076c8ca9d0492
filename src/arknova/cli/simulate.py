"""`arknova simulate`."""

import sys
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from arknova.cli.common import fail

if TYPE_CHECKING:
    from arknova.lab import BotFailed, Standings
    from arknova.lab.intervals import Estimate

app = typer.Typer()

INTERRUPTED = 130


@app.command()
def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="A bot for each of 1 to 4 seats: random, easy, medium, hard, expert, or your own "
            "as package.module:Class.",
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, max=10**12, help="How many.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same games.")] = 0,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="J", help="Processes: one a core if left out; 0 plays in this one."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            dir_okay=False,
            help="Write a game a line, for `arknova report`. Goes on where this file ends.",
        ),
    ] = None,
    maps: Annotated[
        str,
        typer.Option(
            metavar="M",
            help="A map for all (A, 7, 2a, T1) or for each seat (3,5); random, deal or draft.",
        ),
    ] = "A",
    rules: Annotated[str, typer.Option(metavar="R", help="published or kurzregel.")] = "published",
    peaceful: Annotated[
        bool, typer.Option("--peaceful", help="Leave the interactive abilities out.")
    ] = False,
    start_appeal: Annotated[int, typer.Option(metavar="N", help="In a solo game.")] = 20,
    turn_limit: Annotated[
        int, typer.Option(metavar="N", help="Score a game after so many turns of each seat.")
    ] = 100,
    marine_worlds: Annotated[
        bool, typer.Option("--marine-worlds", help="Play with the expansion.")
    ] = False,
    map_sets: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="Where random, deal and draft get their maps: base, alternative, pack-1, pack-2, "
            "tournament.",
        ),
    ] = "base",
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this running Ray cluster.")
    ] = None,
) -> None:
    """Let computer players play each other, every deal with the seats rotated."""
    from arknova import lab

    # As with `python -m`, a bot may lie in the current folder.
    if ":" in bots:
        sys.path.insert(0, str(Path.cwd()))
    chosen = [name.strip() for name in maps.split(",")]
    standings, started = lab.Standings(), time.monotonic()
    try:
        records = lab.simulate(
            bots, games, seed, jobs=jobs, ray=ray, out=out,
            maps=chosen if len(chosen) > 1 else chosen[0],
            rules=rules, peaceful=peaceful, start_appeal=start_appeal, turn_limit=turn_limit,
            marine_worlds=marine_worlds, map_sets=map_sets,
        )  # fmt: skip
        with closing(records):
            _follow(records, games, standings)
    except KeyboardInterrupt:
        _show(standings, time.monotonic() - started)
        going_on = "The same command goes on from here." if out else "--out FILE would keep them."
        typer.echo(f"Stopped after {standings.games} of {games} games. {going_on}", err=True)
        raise typer.Exit(INTERRUPTED) from None
    except lab.BotFailed as failure:
        typer.echo(failure.trace, err=True, nl=False)
        fail(f"{failure}; {_save(failure, out)}")
    except lab.LabError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or out or 'simulate'}: {error.strerror or error}")
    _show(standings, time.monotonic() - started)


def _follow(records: Iterable[dict[str, Any]], games: int, standings: "Standings") -> None:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games"),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=games)
        for record in records:
            standings.add(record)
            bar.advance(task)


def _save(failure: "BotFailed", out: Path | None) -> str:
    folder = out.parent if out else Path()
    file = folder / f"failed-{failure.seed}-{failure.number}.json"
    try:
        file.write_text(failure.saved, encoding="utf-8")
    except OSError as error:
        return f"the game could not be saved as {file}: {error.strerror}"
    return f"the game is saved as {file}"


def _show(standings: "Standings", seconds: float) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = standings.rows()
    if not rows:
        return
    console = Console(highlight=False)
    sign = "±" if console.encoding.startswith("utf") else "+-"

    def spread(estimate: "Estimate | None") -> str:
        if estimate is None:
            return "-"
        known = estimate.margin < float("inf")
        return f"{estimate.value:.1f}" + (f" {sign}{estimate.margin:.1f}" if known else "")

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column("bot", overflow="fold")
    for heading in ("wins", "95% interval", "rating", "score", "turns"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        wins = row.win_rate
        table.add_row(
            Text(row.bot),
            f"{wins.value:.1%}",
            f"{wins.low:.1%} - {wins.high:.1%}",
            spread(row.rating),
            spread(row.score),
            f"{row.turns:.1f}",
        )
    console.print(table)
    console.print(f"\n{standings.games} game{'s' * (standings.games != 1)} in {seconds:.1f} s")
