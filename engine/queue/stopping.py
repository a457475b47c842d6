"""Ending tasks that run for ever."""

import asyncio
from collections.abc import Iterable

_ASK_AGAIN_SECONDS = 3.0


async def cancel_all(tasks: Iterable["asyncio.Task[None]"]) -> None:
    """On Python 3.11 `wait_for`, which redis-py uses, can swallow a cancellation, so it is repeated."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=_ASK_AGAIN_SECONDS)
