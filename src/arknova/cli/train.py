"""`arknova train`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from arknova.cli.common import fail

app = typer.Typer()


@app.command()
def train(
    folder: Annotated[
        Path, typer.Option(file_okay=False, help="Where checkpoints, curve and weights go.")
    ] = Path("runs", "training"),
    games: Annotated[
        int, typer.Option(min=0, help="Games from whose results and forks the teacher learns.")
    ] = 20_000,
    fork_games: Annotated[
        int, typer.Option(min=0, help="Games with many forks after those, for a student.")
    ] = 4_000,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other games.")] = 0,
    start: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Weights to go on from, not nothing."),
    ] = None,
    keep: Annotated[
        float,
        typer.Option(
            min=0, max=1, metavar="SHARE", help="Mix so much of --start into what is learnt."
        ),
    ] = 0.0,
    jobs: Annotated[int | None, typer.Option(help="Processes; by default one a core.")] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster.")
    ] = None,
) -> None:
    """Learn the bots' weights from self-play. The same command goes on where it stopped."""
    if keep and start is None:
        fail("--keep needs weights to keep: give them with --start")
    if find_spec("torch") is None:
        fail("training needs an extra: pip install 'arknova[train]'")
    from zipfile import BadZipFile

    from rich.progress import MofNCompleteColumn, Progress

    from arknova.lab.errors import LabError
    from arknova.lab.training.run import Run
    from arknova.lab.training.settings import Settings
    from arknova.lab.training.sharpening import sharpen
    from arknova.lab.workers import Workers

    try:
        settings = Settings(games, fork_games, seed, start, keep)
        settings.identity()
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        fail(f"{start} does not hold weights that this release can use ({error})")
    try:
        run = Run(folder, settings)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Workers(jobs, ray) as workers, Progress(*columns) as display:
            task = display.add_task("Teacher", total=games, completed=run.games)
            for point in run.rounds(workers):
                display.update(task, completed=point.games)
                display.print(
                    f"{point.games:>7} games   solo gain {point.solo_gain}   "
                    f"turns in a duel {point.duel_turns}   error {point.error}"
                )
            task = display.add_task("Student", total=fork_games)
            for done in sharpen(folder, settings, run.teacher(), workers):
                display.update(task, completed=done)
    except (LabError, OSError) as error:
        fail(str(error))
    typer.echo(
        f"The weights are in {folder / 'weights.npz'}, the curve in curve.jsonl beside them."
    )
