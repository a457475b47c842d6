"""`hotseat plan`."""

import sys
from typing import Annotated

import typer

from bot.cli.common import Json, with_engine
from engine.errors import Refusal

app = typer.Typer()


@app.command()
def plan(
    date: Annotated[
        str | None,
        typer.Option(
            help="Your real interview's date, such as '14 March'. Remembered, until you give 'none'."
        ),
    ] = None,
    start: Annotated[bool, typer.Option("--start", help="Take the first day's questions now.")] = False,
    as_json: Json = False,
) -> None:
    """Show what to practise for the next three days, or up to an interview date."""
    from adapters.terminal.practice import practise
    from adapters.terminal.screen import ME, show
    from engine.app import Engine
    from engine.interview.options import Options
    from engine.learning.learner import Learner
    from engine.learning.plan import describe_plan, make_plan, options_for

    if start and as_json:
        raise Refusal("--start holds an interview, so it cannot print JSON. Leave one of them out.")

    async def run(engine: Engine) -> None:
        if date is not None:
            await engine.learning.set_goal(ME, date)
        learner = await Learner.read(engine.learning, ME)
        preferred = await engine.interviews.last_options(ME) or Options()
        made = make_plan(learner, preferred)
        if as_json:
            print(made.model_dump_json(indent=2))
        elif start and made.days:
            cards = [learner.cards[question.id] for question in made.days[0].questions]
            await practise(
                engine, options_for(cards, preferred.model_copy(update={"timed": sys.stdin.isatty()}))
            )
        else:
            show(describe_plan(made, learner, made.days))
            if made.days:
                show("To take the first day's questions: `hotseat plan --start`")

    with_engine(run)
