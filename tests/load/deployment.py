"""Real `hotseat serve` and `hotseat worker` processes, with every service that they use on loopback."""

import asyncio
import os
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from unittest.mock import patch

import asyncpg
import psutil

from bot.settings import variable
from engine.interview.events import Entry
from tests.bot.running import HOTSEAT
from tests.servers import PostgresServer, RedisServer, free_port
from tests.standins.discord import DiscordStandIn
from tests.standins.openai_server import OpenAIStandIn
from tests.standins.slack import SlackStandIn

STARTING_SECONDS, STOPPING_SECONDS = 120, 40
_NOT_INHERITED = (
    "HOTSEAT_",
    "OPENAI_",
    "DISCORD_",
    "SLACK_",
    "DOCKER_",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "ALL_PROXY",
)


async def until(condition, seconds):
    """Whether the coroutine function came true in time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not await condition():  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            return True
    return False


class Process:
    def __init__(self, command, settings, log):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name == "HOTSEAT_CACHE_DIR" or not name.upper().startswith(_NOT_INHERITED)
        }
        self.environment = inherited | {variable(name): str(value) for name, value in settings.items()}
        self.environment["PYTHONFAULTHANDLER"] = "1"
        self.command, self.log, self.port = command, log, settings["monitor_port"]

    def start(self):
        with self.log.open("ab") as output:
            self.running = subprocess.Popen(
                [HOTSEAT, self.command],
                env=self.environment,
                cwd=self.log.parent,
                stdout=output,
                stderr=output,
            )

    def kill(self):
        self.running.kill()
        self.running.wait()

    async def stop(self):
        """Whether it stopped when asked. If not, its log ends with every thread's stack."""
        self.running.terminate()
        try:
            await asyncio.to_thread(self.running.wait, STOPPING_SECONDS)
        except subprocess.TimeoutExpired:
            self.running.send_signal(signal.SIGABRT)
            await asyncio.to_thread(self.running.wait)
            return False
        return True

    async def is_up(self):
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
            return True
        return False

    @property
    def has_exited(self):
        return self.running.poll() is not None

    @property
    def cpu_seconds(self):
        return sum(psutil.Process(self.running.pid).cpu_times()[:4])

    @property
    def grader_cpu_seconds(self):
        return sum(sum(child.cpu_times()[:2]) for child in psutil.Process(self.running.pid).children())

    @property
    def megabytes(self):
        """Resident, with its children."""
        process, total = psutil.Process(self.running.pid), 0
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += each.memory_info().rss
        return total / 1e6


class Deployment:
    """With no workers it is one process on SQLite; with some, it runs on Redis and PostgreSQL."""

    def __init__(self, folder, store_folder):
        self.folder, self.store_folder = folder, store_folder
        self.redis = self.postgres = self.model = None

    @property
    def processes(self):
        return [self.server, *self.workers]

    @property
    def sqlite_file(self):
        return self.store_folder / "hotseat.db"

    @property
    def output(self):
        return "".join(process.log.read_text(errors="replace") for process in self.processes)

    async def query(self, sql):
        if self.postgres:
            connection = await asyncpg.connect(self.database_url)
            try:
                return [tuple(row) for row in await connection.fetch(sql)]
            finally:
                await connection.close()

        def fetch():
            with closing(sqlite3.connect(self.sqlite_file, timeout=30, isolation_level=None)) as connection:
                return connection.execute(sql).fetchall()

        return await asyncio.to_thread(fetch)

    async def count(self, rows):
        return (await self.query(f"SELECT count(*) FROM {rows}"))[0][0]

    async def logs(self):
        logs = {}
        for interview, data in await self.query("SELECT interview, data FROM events ORDER BY interview, seq"):
            logs.setdefault(interview, []).append(Entry.model_validate_json(data))
        return logs

    async def connected(self):
        async def is_connected():
            assert not self.server.has_exited, self.output
            return all(chat.connected.is_set() for chat in self.chats)

        assert await until(is_connected, STARTING_SECONDS), self.output


@asynccontextmanager
async def deployed(folder, *, workers=0, player=None, store_folder=None, **settings):
    """`player` is the stand-in model's mind. Without one, no model is set."""
    folder.mkdir(parents=True, exist_ok=True)
    deployment = Deployment(folder, store_folder or folder / "data")
    settings = {"data_dir": deployment.store_folder, "sandbox_runner": "embedded"} | settings
    async with AsyncExitStack() as stack:
        deployment.chats = [
            await stack.enter_async_context(each()) for each in (DiscordStandIn, SlackStandIn)
        ]
        if player:
            deployment.model = await stack.enter_async_context(OpenAIStandIn(player))
            settings |= {"model": "stand-in", "openai_base_url": deployment.model.base_url}
        if workers:
            deployment.redis = stack.enter_context(RedisServer())
            deployment.postgres = stack.enter_context(_postgres_in(store_folder))
            deployment.database_url = deployment.postgres.new_database()
            settings |= {"redis_url": deployment.redis.url, "database_url": deployment.database_url}

        def process(command, name, more):
            return Process(command, settings | {"monitor_port": free_port()} | more, folder / f"{name}.log")

        tokens = {name: value for chat in deployment.chats for name, value in chat.settings.items()}
        deployment.server = process("serve", "server", tokens)
        deployment.workers = [process("worker", f"worker-{number}", {}) for number in range(workers)]
        for each in deployment.processes:
            each.start()
            stack.push_async_callback(each.stop)
        await deployment.connected()
        yield deployment


@contextmanager
def _postgres_in(folder):
    with patch.object(tempfile, "tempdir", folder and str(folder)):
        server = PostgresServer().__enter__()
    try:
        yield server
    finally:
        server.__exit__()
