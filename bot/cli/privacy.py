"""`hotseat export` and `hotseat forget`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import with_engine
from engine.errors import Refusal

app = typer.Typer()


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")] = Path("hotseat-export.zip"),
) -> None:
    """Save all of your terminal practice: reports, logs and learning record."""
    from adapters.terminal.screen import ME
    from engine.privacy.export import export

    archive = with_engine(lambda engine: export(engine.database, ME))
    try:
        with file.open("xb") as saved:
            saved.write(archive.content)
    except OSError as error:
        raise Refusal(f"{file} cannot be written: {error.strerror}.") from error
    print(f"Saved {file}.")


@app.command()
def forget(yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
    """Delete all of your terminal practice."""
    from adapters.terminal.screen import ME
    from engine.markup import counted
    from engine.privacy.erasure import forget

    if not yes:
        typer.confirm("Delete all your interviews, reports and learning record for good?", abort=True)
    interviews = with_engine(lambda engine: forget(engine, ME))
    print(f"Deleted {counted(interviews, 'interview')} and your learning record.")
