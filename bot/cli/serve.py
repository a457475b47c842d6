"""`hotseat serve` and `hotseat slack-manifest`."""

import typer

app = typer.Typer()


@app.command()
def serve() -> None:
    """Hold interviews on every chat platform that has a token."""
    import asyncio

    asyncio.run(_serve())


async def _serve() -> None:
    import asyncio
    import signal
    from contextlib import suppress

    from adapters.chat import service
    from adapters.features import load_features
    from adapters.platforms import configured_platforms
    from bot.settings import load_settings
    from bot.wiring import open_engine

    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the server instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    settings = load_settings()
    async with open_engine(settings) as engine:
        platforms = configured_platforms(settings, typer.echo)

        async def work() -> None:
            # Loading the grader now spares the first candidate the wait.
            await asyncio.gather(engine.worker.run(), engine.services.grader.prepare(show_progress=True))

        await service.serve(engine, platforms, load_features(), stop=stop, once_caught_up=work)


@app.command()
def slack_manifest() -> None:
    """Print the manifest from which to create the Slack app."""
    import json

    from adapters.chat.commands import commands_of
    from adapters.features import load_features
    from adapters.slack.manifest import manifest

    typer.echo(json.dumps(manifest(commands_of(load_features())), indent=2, ensure_ascii=False))
