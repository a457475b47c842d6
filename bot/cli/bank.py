"""`hotseat bank`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import Json

if TYPE_CHECKING:
    from engine.bank.checking import Findings

app = typer.Typer()
bank = typer.Typer(help="The question bank, and your team's own packs.", no_args_is_help=True)
app.add_typer(bank, name="bank")


@bank.command()
def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders.  [default: the built-in bank]")
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Demand complete questions, as of the built-in bank.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Find the faults in packs. Exits with 1 if there are any."""
    import asyncio
    import json

    from bot.settings import load_settings
    from bot.wiring import open_sandbox
    from engine.bank import checking
    from engine.bank.library import BUILT_IN
    from engine.grading.local import LocalGrader
    from engine.markup import counted, printable

    async def run() -> "Findings":
        settings = load_settings()
        sandbox, grader = open_sandbox(settings), LocalGrader(settings.cache_dir)
        try:
            return await checking.check(
                paths or [BUILT_IN], grader, sandbox.runners, strict=strict or not paths
            )
        finally:
            await sandbox.close()

    findings = asyncio.run(run())
    if as_json:
        faults = [fault._asdict() for fault in findings.faults]
        print(json.dumps({"questions": findings.questions, "faults": faults, "notes": findings.notes}))
    else:
        for line in (*findings.faults, *findings.notes):
            print(printable(str(line)))
        print(f"{counted(findings.questions, 'question')} checked, {counted(len(findings.faults), 'fault')}.")
    raise typer.Exit(1 if findings.faults else 0)
