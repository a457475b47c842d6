"""The long-running processes: one that does everything or, on Redis, one that talks and some that work."""

import asyncio
import ctypes
import gc
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from bot.logs import start_logging
from bot.monitoring import monitoring
from bot.settings import Settings
from bot.wiring import open_engine
from engine.app import Engine
from engine.errors import Refusal
from engine.grading.local import LocalGrader
from engine.queue.stopping import cancel_all

if TYPE_CHECKING:
    from engine.queue.on_redis import RedisCommons

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_RETURNED_BYTES = 1 << 20


async def serve(settings: Settings, announce: Callable[[str], None]) -> None:
    from adapters.chat import service
    from adapters.features import load_features
    from adapters.platforms import configured_platforms

    start_logging()
    stop, platforms = _stop_on_signal(), configured_platforms(settings, announce)
    async with (
        _redis(settings) as redis,
        open_engine(settings, grader=_grader(settings), commons=redis) as engine,
        monitoring(settings, engine),
    ):
        beside = asyncio.create_task(redis.hear_rings() if redis else _warm(engine))
        timers = _nothing if redis else engine.worker.run
        try:
            await service.serve(engine, platforms, load_features(), stop=stop, once_caught_up=timers)
        finally:
            await cancel_all([beside])


async def work(settings: Settings) -> None:
    start_logging()
    stop = _stop_on_signal()
    async with _redis(settings) as redis:
        if redis is None:
            raise Refusal(
                "A worker needs HOTSEAT_REDIS_URL. Without Redis, `hotseat serve` does the work itself."
            )
        async with (
            open_engine(settings, grader=_grader(settings), commons=redis) as engine,
            monitoring(settings, engine),
            asyncio.TaskGroup() as group,
        ):
            duties = (_warm(engine), engine.worker.run(), redis.take_work(engine.sandbox))
            tasks = [group.create_task(duty) for duty in duties]
            await stop.wait()
            await cancel_all(tasks)


def _grader(settings: Settings) -> LocalGrader:
    return LocalGrader(settings.cache_dir, in_spare_time=bool(settings.model))


async def _warm(engine: Engine) -> None:
    await engine.warm()
    # A full collection stops every interview, so it leaves out the libraries' objects and comes seldom.
    gc.freeze()
    gc.set_threshold(5000)
    # Left to itself, glibc keeps a chart's megabytes for each thread that has ever drawn one.
    with suppress(AttributeError):
        for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, _RETURNED_BYTES)


@asynccontextmanager
async def _redis(settings: Settings) -> AsyncIterator["RedisCommons | None"]:
    if settings.redis_url is None:
        yield None
        return
    from engine.queue.on_redis import RedisCommons

    commons = RedisCommons(settings.redis_url.get_secret_value())
    try:
        yield commons
    finally:
        await commons.close()


def _stop_on_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _nothing() -> None:
    """The workers keep the timers."""
