"""`hotseat grade`: the interviews' own grader, run over a file of answers."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from engine.grading.rows import Row

app = typer.Typer()

ROWS_AT_ONCE = 4


@app.command()
def grade(
    file: Annotated[
        Path, typer.Argument(help="JSON lines of id, question, answer, and reference or key_points.")
    ],
) -> None:
    """Grade a file of answers from 0 to 1. Where rows carry a score, report agreement with it."""
    import asyncio

    from engine.grading.rows import read_rows

    rows = read_rows(file)
    scores = asyncio.run(_grade_rows(rows))
    if any(row.score is not None for row in rows):
        typer.echo(_agreement(rows, scores), err=True)


async def _grade_rows(rows: Sequence["Row"]) -> list[float | None]:
    import asyncio
    from collections import Counter

    from rich.console import Console
    from rich.progress import Progress

    from bot.settings import load_settings
    from bot.wiring import open_grader
    from engine.grading.credit import answer_score

    scores: list[float | None] = []
    reasons: Counter[str] = Counter()
    graders: Counter[str] = Counter()
    console = Console(stderr=True)
    # On a terminal the scores print above the bar; piped, they must stay on standard output.
    bar = Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=sys.stdout.isatty()
    )
    async with open_grader(load_settings()) as grader:
        with bar:
            task = bar.add_task("Grading", total=len(rows))
            for start in range(0, len(rows), ROWS_AT_ONCE):
                batch = [(row, row.as_question()) for row in rows[start : start + ROWS_AT_ONCE]]
                grades = await asyncio.gather(
                    *(grader.grade(asked, row.as_utterances()) for row, asked in batch)
                )
                for (row, question), judged in zip(batch, grades, strict=True):
                    score = answer_score(question, judged)
                    scores.append(None if score is None else round(score, 4))
                    print(json.dumps({"id": row.id, "score": scores[-1]}), flush=True)
                    if judged.not_assessed:
                        reasons[judged.not_assessed] += 1
                    else:
                        graders[judged.grader] += 1
                bar.advance(task, len(batch))
    for name, count in graders.items():
        typer.echo(f"{count} of {len(rows)} graded by: {name}", err=True)
    for reason, count in reasons.items():
        typer.echo(f"{count} of {len(rows)} not assessed: {reason}", err=True)
    return scores


def _agreement(rows: Sequence["Row"], scores: Sequence[float | None]) -> str:
    from statistics import correlation

    pairs = zip((row.score for row in rows), scores, strict=True)
    compared = [(given, ours) for given, ours in pairs if given is not None and ours is not None]
    given, ours = [pair[0] for pair in compared], [pair[1] for pair in compared]
    if len(set(given)) < 2 or len(set(ours)) < 2:
        return "Agreement cannot be measured: it needs rows whose scores differ."
    return f"Agreement: Pearson's r = {correlation(given, ours):.3f} over {len(given)} rows."
