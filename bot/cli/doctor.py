"""`hotseat doctor`."""

import typer

from bot.cli.common import Json

app = typer.Typer()


@app.command()
def doctor(as_json: Json = False) -> None:
    """Check the tokens, intents, scopes, model, grader, sandbox, Redis and database, and name each fix."""
    import asyncio
    import json

    from bot.doctor import examine
    from bot.settings import load_settings

    findings = asyncio.run(examine(load_settings()))
    if as_json:
        print(json.dumps([{"ok": ok, "message": message} for ok, message in findings], indent=2))
    else:
        print("\n".join(f"{'ok ' if ok else 'FIX'}  {message}" for ok, message in findings))
    raise typer.Exit(0 if all(ok for ok, _ in findings) else 1)
