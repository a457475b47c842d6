"""The commons of several processes, on Redis. While Redis is away, sweeps of the store carry the work."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter, ValidationError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.lock import Lock
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import LockError, RedisError, ResponseError

from engine.errors import Refusal
from engine.interview.state import Round, State
from engine.queue import bells
from engine.queue.commons import Busy, Commons, StillHeld, always_held
from engine.queue.stopping import cancel_all
from sandbox.model import Judge, Program, Run, Status

logger = logging.getLogger(__name__)

NAMESPACE = "hotseat"
LEASE_SECONDS = 6.0
_STEPS, _SNIPPETS, _RINGS = (f"{NAMESPACE}:{name}" for name in ("steps", "snippets", "rings"))
_GROUP = "workers"
_STREAM_LENGTH = 20_000
_SOCKET_SECONDS, _BLOCK_SECONDS = 3, 1  # a blocking read must return before the socket times out
_SNAPSHOT_SECONDS = 3600
_LISTENING_SECONDS = 4
_SNIPPET_SECONDS = 90
# A snapshot from a version whose state has other fields is never read.
_SHAPE = hashlib.sha256(repr([f.name for kind in (State, Round) for f in fields(kind)]).encode()).hexdigest()[
    :8
]
_NO_WORKER = Run(status=Status.NOT_RUN, note="No worker answered. Please try again in a moment.")

Fields = dict[str, str]


class RedisCommons(Commons):
    unread_after_seconds = 4.0

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                decode_responses=True,
                socket_timeout=_SOCKET_SECONDS,
                socket_connect_timeout=_SOCKET_SECONDS,
                timeout=_SOCKET_SECONDS,
                retry=Retry(NoBackoff(), 1),
            )
        except ValueError:
            raise Refusal("HOTSEAT_REDIS_URL must start with redis://, rediss:// or unix://.") from None
        self.redis = Redis.from_pool(pool)
        self._name = secrets.token_hex(6)
        self._states = TypeAdapter(State)
        self._is_away = False
        self._snippets: set[asyncio.Task[None]] = set()

    async def close(self) -> None:
        for stream in (_STEPS, _SNIPPETS):
            with suppress(RedisError):
                await self.redis.xgroup_delconsumer(stream, _GROUP, self._name)
        await self.redis.aclose()

    async def ring(self, bell: str, key: str) -> None:
        with self._outage():
            if bell == bells.STEP:
                await self.redis.xadd(_STEPS, {"interview": key}, maxlen=_STREAM_LENGTH)
            else:
                await self.redis.publish(_RINGS, f"{bell} {key}")

    async def hear_rings(self) -> None:
        """For the process that sends replies. Runs for ever."""
        while True:
            with self._outage():
                async with self.redis.pubsub(ignore_subscribe_messages=True) as channel:
                    await channel.subscribe(_RINGS)
                    while True:
                        if message := await channel.get_message(timeout=_BLOCK_SECONDS):
                            await super().ring(*message["data"].split(" ", 1))
            await asyncio.sleep(_BLOCK_SECONDS)

    async def take_work(self, sandbox: Judge) -> None:
        """For a worker. Runs for ever."""

        async def step(_: str, entry: Fields) -> None:
            await Commons.ring(self, bells.STEP, entry["interview"])

        async def snippet(entry_id: str, entry: Fields) -> None:
            await self.redis.xdel(_SNIPPETS, entry_id)  # it holds someone's code
            task = asyncio.create_task(self._answer_snippet(sandbox, entry))
            self._snippets.add(task)
            task.add_done_callback(self._snippets.discard)

        readers = [
            asyncio.create_task(self._consume(*each)) for each in ((_STEPS, step), (_SNIPPETS, snippet))
        ]
        try:
            done, _ = await asyncio.wait(readers, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            await cancel_all(readers)

    @asynccontextmanager
    async def lease(self, interview: str) -> AsyncIterator[StillHeld]:
        lock = self.redis.lock(f"{NAMESPACE}:lease:{interview}", timeout=LEASE_SECONDS, thread_local=False)
        acquired = None
        with self._outage():
            acquired = await lock.acquire(blocking=False)
        if acquired is None:
            yield always_held  # with no Redis, the log's own length still rejects the later of two steps
            return
        if not acquired:
            raise Busy
        renewing = asyncio.create_task(_keep_renewing(lock))
        try:
            yield lambda: _renew(lock)
        finally:
            renewing.cancel()
            with suppress(RedisError, LockError):
                await lock.release()

    async def count(self, key: str, window_seconds: int, at: float) -> int:
        name = f"{NAMESPACE}:rate:{key}:{at // window_seconds:.0f}"
        with self._outage():
            counting = self.redis.pipeline()
            counting.set(name, 0, ex=window_seconds, nx=True)
            counting.incr(name)
            _, total = await counting.execute()
            return int(total)
        return await super().count(key, window_seconds, at)

    async def note_listening(self, platform: str, is_listening: bool) -> None:
        with self._outage():
            await self.redis.set(_listening_key(platform), int(is_listening), ex=_LISTENING_SECONDS)

    async def is_listening(self, platform: str) -> bool:
        with self._outage():
            return bool(await self.redis.get(_listening_key(platform)) == "1")
        return True  # without Redis nobody can tell, and interviews must still end

    async def snapshot(self, interview: str) -> State | None:
        with self._outage(), suppress(ValidationError):
            if stored := await self.redis.get(_snapshot_key(interview)):
                return self._states.validate_json(stored)
        return None

    async def save_snapshot(self, state: State) -> None:
        with self._outage():
            await self.redis.set(
                _snapshot_key(state.opened.id), self._states.dump_json(state), ex=_SNAPSHOT_SECONDS
            )

    async def drop_snapshot(self, interview: str) -> None:
        with self._outage():
            await self.redis.delete(_snapshot_key(interview))

    async def run_snippet(self, sandbox: Judge, program: Program, stdin: str, owner: str) -> Run:
        """On a worker, since the process that talks to chat reaches no container engine."""
        answer = f"{NAMESPACE}:snippet:{secrets.token_hex(8)}"
        request: dict[Any, Any] = {
            "program": program.model_dump_json(),
            "stdin": stdin,
            "owner": owner,
            "to": answer,
        }
        with self._outage():
            entry_id = await self.redis.xadd(_SNIPPETS, request, maxlen=_STREAM_LENGTH)
            for _ in range(_SNIPPET_SECONDS // _BLOCK_SECONDS):
                if popped := await self.redis.blpop([answer], timeout=_BLOCK_SECONDS):
                    return Run.model_validate_json(popped[1])
            await self.redis.xdel(_SNIPPETS, entry_id)
        return _NO_WORKER

    async def _answer_snippet(self, sandbox: Judge, entry: Fields) -> None:
        run = await sandbox.run(
            Program.model_validate_json(entry["program"]), entry["stdin"], owner=entry["owner"]
        )
        with self._outage():
            answering = self.redis.pipeline()
            answering.rpush(entry["to"], run.model_dump_json())
            answering.expire(entry["to"], _SNIPPET_SECONDS)
            await answering.execute()

    async def _consume(self, stream: str, handle: Callable[[str, Fields], Awaitable[None]]) -> None:
        # Entries need no acknowledgement: if this worker dies, the inbox still holds the work.
        while True:
            with self._outage():
                with suppress(ResponseError):  # the group exists
                    await self.redis.xgroup_create(stream, _GROUP, id="0", mkstream=True)
                while True:
                    read: Any = await self.redis.xreadgroup(
                        _GROUP, self._name, {stream: ">"}, count=8, block=1000 * _BLOCK_SECONDS, noack=True
                    )
                    for _, entries in read or ():
                        for entry_id, entry in entries:
                            await handle(entry_id, entry)
            await asyncio.sleep(_BLOCK_SECONDS / 4)

    @contextmanager
    def _outage(self) -> Iterator[None]:
        """Swallows a failure of Redis, and logs the first of a run of them."""
        try:
            yield
            self._is_away = False
        except (RedisError, OSError) as error:
            if not self._is_away:
                logger.warning(
                    "Redis is not answering (%s); the store carries the work.", type(error).__name__
                )
            self._is_away = True


def _listening_key(platform: str) -> str:
    return f"{NAMESPACE}:listening:{platform}"


def _snapshot_key(interview: str) -> str:
    return f"{NAMESPACE}:snapshot:{_SHAPE}:{interview}"


async def _renew(lock: Lock) -> bool:
    try:
        return bool(await lock.reacquire())
    except (RedisError, LockError, OSError):
        return False


async def _keep_renewing(lock: Lock) -> None:
    is_held = True
    while is_held:
        await asyncio.sleep(LEASE_SECONDS / 3)
        is_held = await _renew(lock)
