import asyncio


async def until(condition):
    async with asyncio.timeout(60):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return result


async def started_ahead(sandbox, language):
    """The id of the container that the next submission will get."""
    await sandbox.warm(language)
    return (await until(lambda: sandbox.runners.pool and sandbox.runners.pool.ready_ids(language)))[0]
