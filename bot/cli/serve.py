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

    from adapters.chat import service
    from adapters.features import load_features
    from adapters.platforms import configured_platforms
    from bot.settings import load_settings
    from bot.wiring import open_engine

    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    settings = load_settings()
    platforms = configured_platforms(settings, typer.echo)
    async with open_engine(settings) as engine:
        await service.serve(engine, platforms, load_features(), stop=stop, once_caught_up=engine.worker.run)


@app.command()
def slack_manifest() -> None:
    """Print the manifest from which to create the Slack app."""
    import json

    from adapters.chat.commands import commands_of
    from adapters.features import load_features
    from adapters.slack.manifest import manifest

    typer.echo(json.dumps(manifest(commands_of(load_features())), indent=2, ensure_ascii=False))
