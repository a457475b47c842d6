"""When not to call: too many calls at once, a server that asked for a pause, or one that keeps failing."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

from engine.roles.client.task import Failed

LONGEST_PAUSE_SECONDS = 3600
FAILURES_BEFORE_REST = 3
REST_SECONDS = 60
REMEMBERED_FAILURES = 10_000


class Limiter:
    def __init__(self, concurrency: int) -> None:
        self._slots = asyncio.Semaphore(concurrency)
        self._paused_until: dict[str, float] = {}

    def pause(self, model: str, seconds: float) -> None:
        until = time.monotonic() + min(LONGEST_PAUSE_SECONDS, seconds)
        self._paused_until[model] = max(self._paused_until.get(model, 0), until)

    @asynccontextmanager
    async def slot(self, model: str, deadline: float) -> AsyncIterator[None]:
        try:
            # A call sent with next to no time left would be paid for, and its timeout blamed on the server.
            await asyncio.wait_for(self._slots.acquire(), (deadline - time.monotonic()) / 2)
        except TimeoutError:
            raise Failed("busy") from None
        try:
            # Nobody is kept waiting for a pause that outlasts their deadline.
            while (until := self._paused_until.get(model, 0)) > time.monotonic():
                if until >= deadline:
                    raise Failed("busy")
                await asyncio.sleep(until - time.monotonic())
            yield
        finally:
            self._slots.release()


class Breaker:
    """After a rest, one call goes through to find out whether things are better."""

    def __init__(self) -> None:
        self._failures: dict[Hashable, tuple[int, float]] = {}

    def admit(self, key: Hashable) -> None:
        count, last = self._failures.get(key, (0, 0))
        if count >= FAILURES_BEFORE_REST:
            if time.monotonic() < last + REST_SECONDS:
                raise Failed("resting")
            self._failures[key] = (count, time.monotonic())

    def succeeded(self, key: Hashable) -> None:
        self._failures.pop(key, None)

    def failed(self, key: Hashable, *, lasting: bool = False) -> None:
        count, _ = self._failures.pop(key, (0, 0))
        self._failures[key] = (FAILURES_BEFORE_REST if lasting else count + 1, time.monotonic())
        if len(self._failures) > REMEMBERED_FAILURES:
            del self._failures[next(iter(self._failures))]
