"""`hotseat practice`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.common import with_engine
from engine.errors import Refusal

app = typer.Typer()


@app.command()
def practice(
    track: Annotated[
        Literal["mix", "algorithms", "fundamentals", "design", "experience"] | None,
        typer.Option(case_sensitive=False, help="What kind of questions.  [default: mix]"),
    ] = None,
    topic: Annotated[str | None, typer.Option(help="A topic or tag, such as databases.")] = None,
    role: Annotated[str | None, typer.Option(help="A role, such as backend.")] = None,
    level: Annotated[int | None, typer.Option(min=1, max=5, help="The first question's difficulty.")] = None,
    minutes: Annotated[int | None, typer.Option(min=1, max=120, help="The length.  [default: 30]")] = None,
    untimed: Annotated[bool, typer.Option("--untimed", help="No clock, and no time score.")] = False,
    style: Annotated[
        Literal["friendly", "neutral", "tough"] | None,
        typer.Option(case_sensitive=False, help="The interviewer's manner.  [default: neutral]"),
    ] = None,
    language: Annotated[str | None, typer.Option(help="The starter code's language. Remembered.")] = None,
    focus: Annotated[
        str | None, typer.Option(help="A stack or a job description. Remembered, until you give 'none'.")
    ] = None,
    pack: Annotated[Path | None, typer.Option(metavar="FILE", help="Ask only this file's questions.")] = None,
    question: Annotated[list[str] | None, typer.Option(metavar="ID", help="Ask just this question.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, even if one is unfinished.")] = False,
) -> None:
    """Take an interview here. Ctrl-C pauses it, and running this again resumes it.

    With piped input, each line or fenced block is one message, there is no clock, and the end of input
    ends the interview.
    """
    from pydantic import ValidationError

    from adapters.terminal.practice import practise, unfinished_pack
    from adapters.terminal.screen import ME
    from engine.app import Engine
    from engine.interview.options import Options

    given = {"track": track, "topic": topic, "role": role, "level": level, "minutes": minutes, "style": style}
    given |= {"language": language, "focus": focus}
    chosen = {name: value for name, value in given.items() if value is not None}
    is_bare = not (chosen or question or pack or untimed)

    async def run(engine: Engine, pack: Path | None) -> Path | None:
        if (
            is_bare
            and not new
            and pack is None
            and (needed := await unfinished_pack(engine))
            and needed.is_file()
        ):
            return needed
        last = await engine.interviews.last_options(ME)
        remembered = {"language": last.language, "focus": last.focus} if last else {}
        fixed = {
            "questions": question or (),
            "timed": sys.stdin.isatty() and not untimed,
            "private": True,
            "pack_file": pack and str(pack),
        }
        try:
            options = Options.model_validate(remembered | chosen | fixed)
        except ValidationError as error:
            problem = error.errors()[0]
            raise Refusal(f"--{problem['loc'][0]}: {problem['msg']}.") from None
        await practise(engine, options, resume=False if new else is_bare or None)
        return None

    file = pack and pack.resolve()
    if needed := with_engine(partial(run, pack=file), file):
        with_engine(partial(run, pack=needed), needed)
