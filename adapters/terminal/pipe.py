"""Messages from piped input: one a line, or one a fenced block."""

import asyncio
import sys
import threading
from collections.abc import Iterable, Iterator


def messages_in(lines: Iterable[str]) -> Iterator[str]:
    held: list[str] = []
    in_fence = False
    for line in lines:
        held.append(line)
        in_fence ^= line.count("```") % 2 == 1
        if not in_fence:
            yield from filter(str.strip, ["".join(held).rstrip("\n")])
            held.clear()
    if held:
        yield "".join(held)


class Pipe:
    def __init__(self) -> None:
        self._messages: asyncio.Queue[str | None] = asyncio.Queue()
        self._wanted = threading.Semaphore(0)
        # A daemon thread, since a read that never returns must not keep the process alive.
        threading.Thread(target=self._pump, args=(asyncio.get_running_loop(),), daemon=True).start()

    async def read(self) -> str | None:
        """None at the end of input."""
        self._wanted.release()
        return await self._messages.get()

    def _pump(self, loop: asyncio.AbstractEventLoop) -> None:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
            messages = messages_in(lines)
            while self._wanted.acquire():
                message = next(messages, None)
                if not loop.is_closed():
                    loop.call_soon_threadsafe(self._messages.put_nowait, message)
