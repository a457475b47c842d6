"""`hotseat sandbox build`: the Docker image that runs all five languages."""

from typing import Annotated

import typer

from engine.errors import Refusal

app = typer.Typer()
commands = typer.Typer(help="Set up the Docker sandbox.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(commands, name="sandbox")

_LINES_KEPT = 15


@commands.command()
def build(
    base: Annotated[
        str | None,
        typer.Option(
            metavar="IMAGE", help="The Debian 12 image to start from, instead of debian:bookworm-slim."
        ),
    ] = None,
    network: Annotated[
        str | None, typer.Option(metavar="MODE", help="The network for the build's downloads, such as host.")
    ] = None,
) -> None:
    """Build the image that runs Python, JavaScript, Java, C++ and Go. It takes a few minutes."""
    from collections import deque

    from rich.console import Console
    from rich.text import Text

    from bot.settings import load_settings
    from sandbox.runners.box import Unavailable
    from sandbox.runners.image import build_image, image_name

    settings, console = load_settings(), Console(stderr=True)
    latest: deque[str] = deque(maxlen=_LINES_KEPT)
    try:
        with console.status("Building") as status:
            for line in build_image(settings.docker_host, base or settings.sandbox_base_image, network):
                latest.append(line)
                shown = Text.from_ansi(line, no_wrap=True, overflow="ellipsis")
                if line.startswith("Step "):
                    console.print(shown, no_wrap=True, overflow="ellipsis")
                else:
                    status.update(shown)
    except Unavailable as error:
        for line in latest:
            console.print(Text.from_ansi(line))
        raise Refusal(str(error)) from error
    print(f"Built {image_name()}.")
