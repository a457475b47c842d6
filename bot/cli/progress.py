"""`hotseat progress`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Json, with_engine
from engine.errors import Refusal

app = typer.Typer()


@app.command()
def progress(
    chart: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Also draw the chart into this file.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show your ability by topic and over time, what shows it, and your past reports."""
    from adapters.terminal.screen import ME, show
    from engine.learning.days import short_date
    from engine.learning.progress import describe_progress, read_progress
    from engine.markup import plain

    if chart and chart.suffix.lower() != ".png":
        raise Refusal("--chart needs a file name that ends in .png.")
    measured = with_engine(lambda engine: read_progress(engine, ME))
    if chart:
        from engine.learning.charts import progress_chart

        if measured.ability is None:
            raise Refusal("There is nothing to draw yet. Try `hotseat practice` or `hotseat quiz`.")
        try:
            chart.write_bytes(progress_chart(measured).content)
        except OSError as error:
            raise Refusal(f"The chart cannot be written: {error}") from error
    if as_json:
        print(measured.model_dump_json(indent=2))
        return
    show(describe_progress(measured, measured.topics))
    if len(measured.trend) > 1:
        show("**Over time**\n" + ", ".join(f"{short_date(m.day)}: {m.ability.value}" for m in measured.trend))
    if measured.reports:
        lines = [f"- {plain(str(report))} (`hotseat report {report.id}`)" for report in measured.reports]
        show("\n".join(["**Past reports**", *lines]))
