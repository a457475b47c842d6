"""Whether each part is set up, and the fix where it is not."""

import asyncio

from sqlalchemy import text

from adapters.platforms import check_platforms
from bot.settings import Settings
from bot.wiring import open_engine, open_sandbox
from engine.errors import Refusal
from engine.grading.local import LocalGrader

Finding = tuple[bool, str]


async def examine(settings: Settings) -> list[Finding]:
    parts = (_platforms, _store_and_model, _grader, _sandbox, _redis)
    return [
        finding
        for findings in await asyncio.gather(*(part(settings) for part in parts))
        for finding in findings
    ]


async def _platforms(settings: Settings) -> list[Finding]:
    return await check_platforms(settings) or [
        (True, "No chat token is set, so only the terminal is in use.")
    ]


async def _store_and_model(settings: Settings) -> list[Finding]:
    try:
        async with open_engine(settings) as engine:
            async with engine.database.write() as connection:
                await connection.execute(text("DELETE FROM jobs WHERE 1 = 0"))
            panel = engine.services.panel
            model = (
                await panel.check()
                if panel
                else [(True, "HOTSEAT_MODEL is not set, so the written probes are used.")]
            )
            return [(True, f"The database is up to date: {engine.database.url.database}"), *model]
    except Refusal as refusal:
        return [(False, f"{refusal} Check HOTSEAT_DATABASE_URL and HOTSEAT_DATA_DIR.")]


async def _grader(settings: Settings) -> list[Finding]:
    if await LocalGrader(settings.cache_dir).prepare(show_progress=True):
        return [(True, "The local grader is ready.")]
    fix = f"Let this machine reach huggingface.co, and make sure that {settings.cache_dir} can be written."
    return [(False, f"The local grader's models cannot be had, so answers will not be assessed. {fix}")]


async def _sandbox(settings: Settings) -> list[Finding]:
    sandbox = open_sandbox(settings)
    try:
        return await sandbox.describe()
    finally:
        await sandbox.close()


async def _redis(settings: Settings) -> list[Finding]:
    if settings.redis_url is None:
        return []
    from redis.exceptions import RedisError

    from engine.queue.on_redis import RedisCommons

    try:
        commons = RedisCommons(settings.redis_url.get_secret_value())
    except Refusal as refusal:
        return [(False, str(refusal))]
    try:
        await commons.redis.ping()
    except (RedisError, OSError) as error:
        return [
            (False, f"Redis does not answer ({type(error).__name__}). Start it, or check HOTSEAT_REDIS_URL.")
        ]
    finally:
        await commons.close()
    return [(True, "Redis answers. Run at least one `hotseat worker` beside `hotseat serve`.")]
