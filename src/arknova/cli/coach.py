"""`arknova check-coach`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arknova.cli.common import fail

if TYPE_CHECKING:
    from arknova.lab.coach_checks import Tally

app = typer.Typer()

INTERRUPTED = 130


@app.command()
def check_coach(
    games: Annotated[
        int,
        typer.Option(
            min=0, max=10**6, help="Games of the medium bot for the chances, for each of --players."
        ),
    ] = 2000,
    duels: Annotated[
        int, typer.Option(min=0, max=10**4, help="Games of two experts, both reviewed.")
    ] = 2,
    players: Annotated[
        list[int] | None,
        typer.Option(min=1, max=4, help="For the chances; may be repeated. By default 2."),
    ] = None,
    marine_worlds: Annotated[
        bool, typer.Option("--marine-worlds", help="Check the chances with the expansion.")
    ] = False,
    fit: Annotated[
        bool, typer.Option("--fit", help="Also print the correction that fits these games best.")
    ] = False,
    solos: Annotated[
        int,
        typer.Option(
            "--zoos",
            "--solos",
            min=0,
            max=10**4,
            help="For --usual: the expert's zoos alone, and in duels.",
        ),
    ] = 40,
    seed: Annotated[int, typer.Option(help="Another seed gives other games.")] = 0,
    folder: Annotated[
        Path, typer.Option(file_okay=False, help="Where the finished games are kept.")
    ] = Path("runs", "coach"),
    usual: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Write the expert's usual figures."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(help="Processes; by default one a core.")] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster.")
    ] = None,
) -> None:
    """Check the coach's chances and verdicts. The same command goes on where it stopped."""
    from rich.console import Console
    from rich.progress import track

    from arknova.lab.coach_calibration import Setting
    from arknova.lab.coach_checks import Plan, Tally, run
    from arknova.lab.errors import LabError
    from arknova.lab.workers import Workers

    if usual and not solos:
        fail("--usual needs at least one of --zoos")
    settings = tuple(Setting(count, marine_worlds) for count in sorted(set(players or [2])))
    plan = Plan(games, duels, solos if usual else 0, seed, settings=settings)
    tally, console = Tally(), Console(stderr=True)
    try:
        with Workers(jobs, ray) as workers:
            records, quiet = run(plan, folder, workers), not console.is_terminal
            for record in track(records, "Games", len(plan.jobs()), console=console, disable=quiet):
                tally.add(record)
        typer.echo("\n".join(_report(tally, fit)))
        if usual:
            usual.write_text(json.dumps(tally.usual(), indent=2) + "\n", encoding="utf-8")
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command goes on from here.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    except (LabError, OSError) as error:
        fail(str(error))
    if missed := [check for check, holds in tally.verdicts().items() if not holds]:
        fail(f"the coach misses: {', '.join(missed)}")


def _report(tally: "Tally", fit: bool) -> Iterator[str]:
    """Markdown, for the manual."""
    for setting, calibration in sorted(tally.calibrations.items()):
        yield f"Chances: {setting}\n"
        yield "| chance | positions | predicted | won (95% interval) | holds |"
        yield "| --- | ---: | ---: | ---: | --- |"
        for tenth in calibration.tenths():
            real = tenth.real
            yield (
                f"| {10 * tenth.index}-{10 * tenth.index + 10}% | {tenth.positions:,} "
                f"| {tenth.predicted:.1%} | {real.value:.1%} ({real.low:.1%} to {real.high:.1%}) "
                f"| {'yes' if tenth.holds else 'NO'} |"
            )
        brier, games = calibration.brier.estimate(), calibration.brier.groups
        yield f"\nBrier score: {brier.value:.3f} ± {brier.margin:.3f} in {games:,} games.\n"
        if fit:
            yield "Best fit: power {}, divisor {}.\n".format(*calibration.fit())
    if tally.found.count:
        found = tally.found.rate()
        yield (
            f"Planted turns named: {found.value:.1%} ({found.low:.1%} to {found.high:.1%}) "
            f"of {tally.found.count:,}, in {tally.found.groups} reviews.\n"
        )
        turns = tally.losses["expert"].count
        yield f"| bot | mean loss in {turns:,} turns | more than the next |"
        yield "| --- | ---: | ---: |"
        for name, losses in tally.losses.items():
            loss, step = losses.estimate(), tally.steps.get(name)
            more = f"{step.value:.2f} ± {step.estimate().margin:.2f}" if step else ""
            yield f"| `{name}` | {loss.value:.2f} ± {loss.margin:.2f} | {more} |"
