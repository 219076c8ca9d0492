"""`arknova strength`."""

from pathlib import Path
from typing import Annotated

import typer

from arknova.cli.common import fail

app = typer.Typer()


@app.command()
def strength(
    folder: Annotated[
        Path, typer.Option(file_okay=False, help="Where the games played so far are kept.")
    ] = Path("runs", "strength"),
    only: Annotated[
        list[str] | None, typer.Option(metavar="TRIAL", help="Such as expert-medium; repeatable.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="For each trial, in place of 100 or 200.")
    ] = None,
    summary: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, help="Put each trial's result into this JSON."
        ),
    ] = None,
    jobs: Annotated[int | None, typer.Option(help="Processes; by default one a core.")] = None,
) -> None:
    """Measure the computer players. It takes hours, and goes on where it stopped."""
    from rich import box
    from rich.progress import Progress
    from rich.table import Column, Table

    from arknova.lab.errors import LabError
    from arknova.lab.strength import TRIALS, add_to_summary, measure
    from arknova.lab.workers import Workers

    trials = {trial.name: trial for trial in TRIALS}
    for name in only or []:
        if name not in trials:
            fail(f"there is no trial {name!r}; choose from {', '.join(trials)}")
    headings = "trial", "games", "wins", "margin", "turns", "at limit", "s a turn", "target"
    columns = [Column(heading, overflow="fold") for heading in headings]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    try:
        with Workers(jobs) as workers, Progress(transient=True) as display:
            for trial in [trials[name] for name in only or trials]:
                task = display.add_task(trial.name, total=games or trial.games)
                for result in measure(trial, games or trial.games, folder, workers):
                    display.update(task, completed=result.games)
                if summary:
                    add_to_summary(summary, result)
                table.add_row(
                    trial.name,
                    str(result.games),
                    f"{result.wins.value:.0%} ({result.wins.low:.0%}-{result.wins.high:.0%})",
                    f"{result.margin.value:+.1f} ±{result.margin.margin:.1f}",
                    f"{result.turns.value:.1f} ±{result.turns.margin:.1f}",
                    str(result.at_turn_limit),
                    f"{result.seconds_a_turn:.2f}, at worst {result.longest_turn:.1f}",
                    trial.target,
                )
    except (LabError, OSError) as error:
        fail(str(error))
    display.console.print(table)
