"""`hotseat worker`."""

import typer

app = typer.Typer()


@app.command()
def worker() -> None:
    """Run interviews' steps from Redis, beside `hotseat serve`. Start as many as you need."""
    import uvloop

    from bot.processes import work
    from bot.settings import load_settings

    uvloop.run(work(load_settings()))
