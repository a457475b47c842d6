"""Runs platforms against the engine, from connecting to a clean stop."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from adapters.chat.commands import Feature
from adapters.chat.hub import Hub
from adapters.chat.platform import Platform
from adapters.chat.tasks import Tasks

if TYPE_CHECKING:
    from engine.app import Engine

GRACE_SECONDS = 5.0
_LONGEST_CATCH_UP_SECONDS = 60.0


async def serve(
    engine: "Engine",
    platforms: Sequence[Platform],
    features: Sequence[Feature],
    *,
    stop: asyncio.Event,
    once_caught_up: Callable[[], Coroutine[Any, Any, None]],
) -> None:
    """Until `stop` is set or a connection fails for good. Timers belong in `once_caught_up`: they must not
    take for silence an answer that is still waiting in its thread.
    """
    hubs = [Hub(engine, platform, features) for platform in platforms]
    tasks = Tasks()

    async def send(hub: Hub) -> None:
        await hub.intake.behind.wait()  # set by the first connection
        tasks.start(hub.intake.run())
        await hub.courier.run()

    async def work() -> None:
        for hub in hubs:
            with suppress(TimeoutError):
                await asyncio.wait_for(hub.intake.caught_up.wait(), _LONGEST_CATCH_UP_SECONDS)
            for feature in features:
                if feature.background:
                    tasks.start(feature.background(hub))
        await once_caught_up()
        await stop.wait()

    for hub in hubs:
        tasks.start(send(hub))
        tasks.start(hub.intake.report())
    vital = [asyncio.create_task(hub.platform.run(hub)) for hub in hubs]
    vital += [asyncio.create_task(work()), asyncio.create_task(_until(stop))]
    try:
        done, _ = await asyncio.wait(vital, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in vital:
            task.cancel()
        await asyncio.gather(*vital, return_exceptions=True)
        await tasks.close()
        await asyncio.gather(*map(_close, hubs))


async def _until(stop: asyncio.Event) -> None:
    await stop.wait()


async def _close(hub: Hub) -> None:
    await hub.tasks.close(GRACE_SECONDS)
    await hub.courier.close(GRACE_SECONDS)
    await hub.platform.close()
