"""What the processes of one deployment share beside the store. This is the form for a single process.

Nothing here is the truth: any of it may vanish at any moment, at a cost in time only.
"""

import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from engine.interview.state import State
from engine.queue.bells import Bells
from sandbox.model import Judge, Program, Run

StillHeld = Callable[[], Awaitable[bool]]


class Busy(Exception):
    """Another worker holds this interview's lease."""


async def always_held() -> bool:
    return True


class Commons(Bells):
    # How long an input may wait before a sweep takes it for forgotten.
    unread_after_seconds = 0.0

    def __init__(self) -> None:
        super().__init__()
        self._counts: dict[float, Counter[str]] = {}
        self._behind: set[str] = set()

    @asynccontextmanager
    async def lease(self, interview: str) -> AsyncIterator[StillHeld]:
        """Raises Busy. One worker already runs an interview's steps one at a time."""
        yield always_held

    async def count(self, key: str, window_seconds: int, at: float) -> int:
        """Count one more for a rate limit, and return the total in the window that `at` falls in."""
        now = time.monotonic()
        self._counts = {expiry: counts for expiry, counts in self._counts.items() if expiry > now}
        expiry = (now // window_seconds + 2) * window_seconds
        name = f"{key}/{at // window_seconds}"
        self._counts.setdefault(expiry, Counter())[name] += 1
        return sum(counts[name] for counts in self._counts.values())

    async def note_listening(self, platform: str, is_listening: bool) -> None:
        """Whether all that was said there is stored. Say so every second: it lapses if the process dies."""
        (self._behind.discard if is_listening else self._behind.add)(platform)

    async def is_listening(self, platform: str) -> bool:
        """If not, what looks like silence may be an answer that is still in its thread."""
        return platform not in self._behind

    async def snapshot(self, interview: str) -> State | None:
        return None

    async def save_snapshot(self, state: State) -> None:
        """A lone process has its own cache of states."""

    async def drop_snapshot(self, interview: str) -> None:
        """Likewise."""

    async def run_snippet(self, sandbox: Judge, program: Program, stdin: str, owner: str) -> Run:
        return await sandbox.run(program, stdin, owner=owner)
