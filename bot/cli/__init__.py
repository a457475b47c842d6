"""The `hotseat` command. Each module imports its heavy parts only when its command runs."""

import pkgutil
import sys
from importlib import import_module

import typer

from engine.errors import Refusal

app = typer.Typer(
    help="A mock technical interviewer for Discord, Slack and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _module in pkgutil.iter_modules(__path__):
    if _commands := getattr(import_module(f"{__name__}.{_module.name}"), "app", None):
        app.add_typer(_commands)


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        from engine.markup import as_text

        print(f"hotseat: {as_text(str(refusal))}", file=sys.stderr)
        sys.exit(2)
