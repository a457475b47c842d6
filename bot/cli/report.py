"""`hotseat report`, `replay`, `dispute` and `regrade`: commands about an interview that has been taken."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import Json, with_engine
from engine.errors import Refusal

if TYPE_CHECKING:
    from engine.app import Engine
    from engine.store.log import Seat

app = typer.Typer()
InterviewId = Annotated[str | None, typer.Argument(metavar="[ID]", help="By default, the latest.")]


async def _seat(engine: "Engine", interview: str | None) -> "Seat":
    seat = await engine.interviews.by_id(interview) if interview else await engine.interviews.latest()
    if seat is None:
        raise Refusal(
            f"There is no interview {interview}."
            if interview
            else "There is no interview yet. Try `hotseat practice`."
        )
    return seat


@app.command()
def report(interview: InterviewId = None, as_json: Json = False) -> None:
    """Show an interview's full report, with model answers."""
    import sys

    from adapters.terminal.screen import show
    from engine.interview.fold import replay
    from engine.report.build import build_report
    from engine.report.render import full

    async def run(engine: "Engine") -> None:
        state = replay(await engine.interviews.log((await _seat(engine, interview)).id))
        built = build_report(state)
        if as_json:
            print(built.as_json())
        elif sys.stdout.isatty():
            show(full(built, state))
        else:
            print(full(built, state), end="")

    with_engine(run)


@app.command()
def replay(interview: InterviewId = None, as_json: Json = False) -> None:
    """Show an interview's log: what was said, what was decided, and each model call."""
    import json
    from dataclasses import asdict

    from engine.markup import printable
    from engine.report.transcript import transcript
    from engine.roles.ledger import calls_of

    async def run(engine: "Engine") -> None:
        seat = await _seat(engine, interview)
        entries, calls = await engine.interviews.log(seat.id), await calls_of(engine.database, seat.id)
        if as_json:
            events = [entry.model_dump(mode="json") for entry in entries]
            print(
                json.dumps({"id": seat.id, "events": events, "model_calls": [asdict(call) for call in calls]})
            )
        else:
            print(printable("\n".join(transcript(entries, calls))))

    with_engine(run)


@app.command()
def dispute(
    fact: Annotated[str, typer.Argument(help="The fact's number in the report, such as F3.")],
    interview: InterviewId = None,
) -> None:
    """Have one point of your report judged again."""
    from engine.interview.intents import disputed_fact

    if not disputed_fact(f"dispute {fact}"):
        raise Refusal("Give a fact's number from the report, such as F3.")
    _say_afterwards(interview, f"dispute {fact}")


@app.command()
def regrade(interview: InterviewId = None) -> None:
    """Try again on what could not be assessed at the time."""
    _say_afterwards(interview, "regrade")


def _say_afterwards(interview: str | None, words: str) -> None:
    import secrets

    from adapters.terminal.practice import show_replies
    from adapters.terminal.screen import ME
    from engine.interview.inputs import Message

    async def run(engine: "Engine") -> None:
        seat = await _seat(engine, interview)
        if seat.person != ME or seat.ended_at is None:
            raise Refusal(f"Interview {seat.id} is not a finished one from this terminal.")
        await engine.interviews.say(seat, Message(id=secrets.token_hex(6), at=engine.now(), prose=words))
        await engine.worker.settle(seat.id)
        await show_replies(engine, seat)

    with_engine(run)
