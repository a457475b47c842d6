"""`hotseat review`."""

from typing import Annotated

import typer

from bot.cli.common import Json, with_engine

app = typer.Typer()


@app.command()
def review(
    sooner: Annotated[bool, typer.Option("--sooner", help="Include points that are not due yet.")] = False,
    as_json: Json = False,
) -> None:
    """Go over the points that you missed, when they are due.

    With piped input, each line is one answer. With --json it lists them, and asks nothing.
    """
    import json

    from adapters.terminal.review import review as go_over
    from adapters.terminal.screen import ME
    from engine.app import Engine
    from engine.learning.review import Reviews

    async def run(engine: Engine) -> None:
        reviews = Reviews(engine.learning, ME, sooner=sooner)
        queue = reviews.queue(await reviews.learner())
        if as_json:
            listed = [
                {
                    "question": miss.source.question,
                    "topic": miss.source.topic,
                    "interview": miss.source.interview,
                    "due": miss.due.isoformat(),
                }
                for miss in queue
            ]
            print(json.dumps({"reviews": listed}, indent=2))
            return
        if any(miss.source.interview for miss in queue) and not engine.services.grader.is_downloaded:
            await engine.services.grader.prepare(show_progress=True)
        await go_over(reviews)

    with_engine(run)
