"""From settings to a running engine, and back down again."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from bot.settings import Settings
from engine.app import Engine
from engine.bank.library import Bank
from engine.coordinator.services import Services
from engine.errors import Refusal
from engine.grading.local import LocalGrader
from engine.grading.model import Grader
from engine.groups import settings as server_settings
from engine.learning.record import LearningRecord
from engine.queue.commons import Commons
from engine.roles.model import Caller
from engine.store.database import Database, sqlite_url
from sandbox.service import Sandbox


def open_sandbox(settings: Settings) -> Sandbox:
    return Sandbox(settings, settings.cache_dir, settings.docker_host)


def open_database(settings: Settings) -> Database:
    if settings.database_url:
        return Database(settings.database_url.get_secret_value())
    try:
        # Transcripts are other people's words, so the folder is its owner's alone.
        settings.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise Refusal(f"HOTSEAT_DATA_DIR cannot be used: {error}") from error
    return Database(sqlite_url(settings.data_dir / "hotseat.db"))


@asynccontextmanager
async def open_engine(
    settings: Settings,
    *,
    pack: Path | None = None,
    grader: LocalGrader | None = None,
    commons: Commons | None = None,
    now: Callable[[], float] = time.time,
) -> AsyncIterator[Engine]:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings))
        grader = grader or LocalGrader(settings.cache_dir)
        bank = Bank(settings.cache_dir, database, grader, pack)
        sandbox = open_sandbox(settings)
        stack.push_async_callback(sandbox.close)
        panel = None
        if settings.model:
            from engine.roles.panel import ModelPanel

            panel = ModelPanel(settings, database, bank, sandbox, grader, partial(_token_budget, database))
            stack.push_async_callback(panel.close)
        learning = LearningRecord(database, bank, grader, now)
        services = Services(bank, grader, sandbox, panel, learning)
        engine = Engine(database, services, learning, settings, commons or Commons(), now)
        stack.push_async_callback(engine.worker.stop)
        yield engine


async def _token_budget(database: Database, tenant: str) -> int | None:
    return (await server_settings.load(database, tenant)).daily_tokens


@asynccontextmanager
async def open_grader(settings: Settings) -> AsyncIterator[Grader]:
    """The grader whose verdicts reach an interview's report."""
    async with open_engine(settings) as engine:
        await engine.services.grader.prepare(show_progress=True)
        panel = engine.services.panel
        yield panel.recorder(Caller(tenant="terminal", person="grade")) if panel else engine.services.grader
