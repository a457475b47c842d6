"""`hotseat quiz`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import with_engine

app = typer.Typer()


@app.command()
def quiz(
    topic: Annotated[str | None, typer.Option(help="A topic or tag, such as databases.")] = None,
    level: Annotated[int | None, typer.Option(min=1, max=5, help="The first question's difficulty.")] = None,
    count: Annotated[int, typer.Option(min=1, max=20, help="How many questions.")] = 5,
    pack: Annotated[Path | None, typer.Option(metavar="FILE", help="Ask only this file's questions.")] = None,
) -> None:
    """Answer multiple-choice questions that adapt to you. With piped input, each line is one letter."""
    from adapters.terminal.quiz import play
    from engine.quiz.items import Wish

    with_engine(lambda engine: play(engine, Wish(topic=topic, level=level, count=count)), pack)
