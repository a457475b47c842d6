"""`hotseat serve` and `hotseat slack-manifest`."""

import typer

app = typer.Typer()


@app.command()
def serve() -> None:
    """Hold interviews on every chat platform that has a token."""
    import uvloop

    from bot import processes
    from bot.settings import load_settings

    uvloop.run(processes.serve(load_settings(), typer.echo))


@app.command()
def slack_manifest() -> None:
    """Print the manifest from which to create the Slack app."""
    import json

    from adapters.chat.commands import commands_of
    from adapters.features import load_features
    from adapters.slack.manifest import manifest

    typer.echo(json.dumps(manifest(commands_of(load_features())), indent=2, ensure_ascii=False))
