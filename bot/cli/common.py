"""What several commands share."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from engine.errors import Refusal

if TYPE_CHECKING:
    from bot.settings import Settings
    from engine.app import Engine
    from engine.bank.schema import Question

T = TypeVar("T")
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def with_engine(work: Callable[["Engine"], Awaitable[T]], pack: Path | None = None) -> T:
    import asyncio

    from bot.settings import load_settings
    from bot.wiring import open_engine

    async def run() -> T:
        async with open_engine(load_settings(), pack=pack) as engine:
            return await work(engine)

    return asyncio.run(run())


def find_question(settings: "Settings", question_id: str, pack: Path | None) -> "Question":
    import asyncio

    from bot.wiring import open_engine

    async def find() -> "Question | None":
        async with open_engine(settings, pack=pack) as engine:
            return await engine.bank.get("terminal", question_id)

    question = asyncio.run(find())
    if question is None:
        raise Refusal(f"There is no question called {question_id} in {pack or 'the bank'}.")
    return question
