"""Replies on standard output: rendered in a terminal, and plain when piped."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from engine.chat import Person
from engine.markup import as_text, printable

PLATFORM = "terminal"
ME = Person(tenant=PLATFORM, id="me")
_WIDEST = 100


class Interrupted(Exception):
    """Ctrl-C at the prompt. KeyboardInterrupt itself would tear through the event loop."""


def show(markdown: str) -> None:
    if not sys.stdout.isatty():
        print(as_text(printable(markdown)), end="\n\n", flush=True)
        return
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.padding import Padding

    console = Console()
    # Chat keeps a single line break, where Markdown would fold it away.
    rendered = Markdown(printable(markdown).replace("\n", "  \n"), code_theme="ansi_dark")
    console.print(Padding(rendered, (1, 0, 1, 2), expand=False), width=min(console.width, _WIDEST))


@contextmanager
def thinking() -> Iterator[None]:
    from rich.console import Console

    with Console().status("", spinner="simpleDots"):
        yield
