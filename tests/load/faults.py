"""What can go wrong. Each fault begins, lasts a while, and is put right."""

import asyncio
import os
import sqlite3
import subprocess
from contextlib import asynccontextmanager, closing, contextmanager, suppress

from redis import Redis

from tests.load.deployment import until
from tests.standins.openai_server import error


class Faults:
    def __init__(self, deployment, random, seconds, docker=None):
        self.deployment, self.random, self.seconds, self.docker = deployment, random, seconds, docker

    def possible(self):
        deployment = self.deployment
        faults = [self.gateway_dropped, self.delivered_twice, self.out_of_order, self.platform_errors]
        faults += [self.database_away, self.model_gone]
        faults += [self.redis_restarted, self.redis_flushed] if deployment.redis else []
        faults += [self.disk_full] if deployment.store_folder.is_mount() else []
        return faults + ([self.docker_gone] if self.docker else [])

    async def gateway_dropped(self):
        for chat in self.deployment.chats:
            await chat.drop_connection(resumable=self.random.random() < 0.5)

    async def delivered_twice(self):
        for chat in self.deployment.chats:
            chat.deliver_twice = True
        await asyncio.sleep(self.seconds)
        for chat in self.deployment.chats:
            chat.deliver_twice = False

    async def out_of_order(self):
        """What everyone says in each quarter of a second arrives backwards."""
        for _ in range(int(4 * self.seconds)):
            for chat in self.deployment.chats:
                chat.held = []
            await asyncio.sleep(0.25)
            for chat in self.deployment.chats:
                held, chat.held = chat.held, None
                for deliver in reversed(held):
                    await deliver()
        await asyncio.sleep(1)

    async def platform_errors(self):
        kinds = ["429", "500", "503", "hang-up", "accepted"]
        for chat in self.deployment.chats:
            for kind in self.random.sample(kinds * 2, 2 * len(kinds)):
                chat.fail("post", kind)
            for kind in ("accepted", "503"):
                chat.fail("upload", kind)
            for kind in ("429", "503"):
                chat.fail("history", kind)

    async def redis_restarted(self):
        self.deployment.redis.stop()
        await asyncio.sleep(self.seconds)
        await asyncio.to_thread(self.deployment.redis.start)

    async def redis_flushed(self):
        with Redis.from_url(self.deployment.redis.url) as redis:
            redis.flushall()

    async def database_away(self):
        """SQLite cannot go away, but another program can hold its lock."""
        if postgres := self.deployment.postgres:
            await asyncio.to_thread(postgres.stop)
            await asyncio.sleep(self.seconds)
            await asyncio.to_thread(postgres.start)
            return
        with closing(sqlite3.connect(self.deployment.sqlite_file, 30, check_same_thread=False)) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(self.seconds)

    async def disk_full(self):
        """It lasts until a write has failed, since a database may have room inside its files."""
        deployment, ballast = self.deployment, self.deployment.store_folder / "ballast"
        if deployment.postgres:
            await deployment.query("VACUUM FULL")
        else:
            await deployment.query("PRAGMA wal_checkpoint(TRUNCATE)")
        failures = deployment.output.count("for the store") + deployment.output.count("failed for now")

        async def has_failed():
            with suppress(OSError), ballast.open("ab", buffering=0) as file:
                while file.write(bytes(2**20)):
                    pass
            return (
                deployment.output.count("for the store") + deployment.output.count("failed for now")
                > failures
            )

        try:
            assert await until(has_failed, 60), "no write failed on the full disk"
            await asyncio.sleep(self.seconds)
        finally:
            ballast.unlink()
        if deployment.postgres:
            with suppress(subprocess.CalledProcessError):  # it stops by itself if it cannot write its log
                await asyncio.to_thread(deployment.postgres.stop)
            await asyncio.to_thread(deployment.postgres.start)

    async def model_gone(self):
        model = self.deployment.model
        player, model.player = model.player, lambda _: error(503)
        await asyncio.sleep(self.seconds)
        model.player = player

    async def docker_gone(self):
        self.docker.cut()
        await asyncio.sleep(self.seconds)
        await self.docker.open()


class DockerLine:
    """A socket that leads to a Docker engine, and can be cut without stopping the engine."""

    def __init__(self, path, engine):
        self.path, self.engine = path, engine
        self.connections = 0
        self._writers = set()

    async def open(self):
        self._server = await asyncio.start_unix_server(self._connect, self.path)

    def cut(self):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()

    async def _connect(self, reader, writer):
        self.connections += 1
        from_engine, to_engine = await asyncio.open_unix_connection(self.engine)
        self._writers |= {writer, to_engine}
        try:
            with suppress(asyncio.CancelledError):  # asyncio would log it
                await asyncio.gather(_copy(reader, to_engine), _copy(from_engine, writer))
        finally:
            self._writers -= {writer, to_engine}
            writer.close()
            to_engine.close()


async def _copy(reader, writer):
    with suppress(OSError, RuntimeError):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
        writer.write_eof()


@asynccontextmanager
async def docker_line(folder):
    """None unless DOCKER_HOST names a local socket."""
    scheme, _, engine = os.environ.get("DOCKER_HOST", "").partition("://")
    if scheme != "unix":
        yield None
        return
    line = DockerLine(folder / "docker.sock", engine)
    await line.open()
    try:
        yield line
    finally:
        line.cut()


@contextmanager
def small_disk(folder, megabytes):
    """None where we may not mount one."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=1777", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        yield None
        return
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
