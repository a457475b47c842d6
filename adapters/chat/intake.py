"""Hands the candidate's messages to the engine, in order, including those sent while we were away."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from adapters.chat.courier import Courier
from adapters.chat.platform import Incoming, Platform, PlatformError, Unavailable
from adapters.chat.tasks import log, log_failure
from adapters.parsing import parse_message
from adapters.parsing.attachments import MAX_FILES, max_bytes
from engine.chat import Place
from engine.errors import Refusal
from engine.markup import as_text

if TYPE_CHECKING:
    from engine.app import Engine
    from engine.store.log import Seat

CATCH_UP_RETRY_SECONDS = 5.0
_THREADS_AT_ONCE = 8
_PARSED_AT_ONCE_CHARACTERS = 2000  # more could hold up every other thread
_CLOCK_SKEW_SECONDS = 3600.0
_HISTORY_WAIT_SECONDS = 2.0


class Intake:
    def __init__(self, platform: Platform, engine: "Engine", courier: Courier) -> None:
        self._platform = platform
        self._interviews = engine.interviews
        self._courier = courier
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # While we are behind, the threads whose history has been read since; otherwise None.
        self._read: set[str] | None = set()
        self.behind = asyncio.Event()
        self.caught_up = asyncio.Event()

    def turn(self, place: Place) -> asyncio.Lock:
        """First come, first served within a thread."""
        return self._turns.setdefault(place.key, asyncio.Lock())

    async def receive(self, place: Place, incoming: Incoming) -> None:
        """Returns once it is stored, or is known to be no candidate's."""
        async with self.turn(place):
            seat = await self._interviews.seat(place)
            if seat and _is_candidates(seat, incoming):
                if seat.ended_at is None:
                    # What we missed comes first, unless a rate limit on history would hold up the reply.
                    read, history = self._read, None
                    with suppress(TimeoutError):
                        history = await asyncio.wait_for(self._unread_history(seat), _HISTORY_WAIT_SECONDS)
                    if history:
                        await self._say_all(seat, history, read)
                    self._courier.expect_reply(place)
                await self._say(seat, incoming)

    async def typing(self, place: Place, author: str) -> None:
        seat = await self._interviews.seat(place)
        if seat and seat.person.id == author and seat.ended_at is None:
            await self._interviews.typing(seat)

    def fell_behind(self) -> None:
        self._read = set()
        self.behind.set()

    async def run(self) -> None:
        while await self.behind.wait():
            self.behind.clear()
            try:
                complete = await self._catch_up()
            except Exception as error:
                log_failure("Catching up", error)
                complete = False
            self.caught_up.set()
            if not complete:
                await asyncio.sleep(CATCH_UP_RETRY_SECONDS)
                self.behind.set()
            elif not self.behind.is_set():
                self._read = None

    async def _catch_up(self) -> bool:
        room = asyncio.Semaphore(_THREADS_AT_ONCE)

        async def one(seat: "Seat") -> bool:
            async with room:
                read = self._read
                history = await self._unread_history(seat)
            if history:
                async with self.turn(seat.place):
                    await self._say_all(seat, history, read)
            return history is not None

        return all(await asyncio.gather(*map(one, await self._interviews.live(self._platform.name))))

    async def _unread_history(self, seat: "Seat") -> list[Incoming] | None:
        """None if it cannot be had just now."""
        if self._read is None or seat.place.key in self._read:
            return []
        try:
            return await self._platform.history(seat.place, _opened_at(seat))
        except PlatformError as error:
            log.warning("Could not catch up with %s: %s", seat.place.key, error)
            return None if isinstance(error, Unavailable) else []

    async def _say_all(self, seat: "Seat", history: list[Incoming], read: set[str] | None) -> None:
        """`read` is as it was before the history was fetched: we may have fallen behind again since."""
        for incoming in history:
            if _is_candidates(seat, incoming):
                await self._say(seat, incoming)
        if read is not None:
            read.add(seat.place.key)

    async def _say(self, seat: "Seat", incoming: Incoming) -> None:
        files, notices = [], []
        for attachment in incoming.attachments[:MAX_FILES]:
            try:
                files.append(await attachment.fetch(max_bytes(attachment.name)))
            except Refusal as refusal:
                notices.append(as_text(str(refusal)))
        name, bot_id = self._platform.name, self._platform.bot_id
        parse = partial(parse_message, incoming.text, files, platform=name, bot_id=bot_id, notices=notices)
        is_large = files or len(incoming.text) > _PARSED_AT_ONCE_CHARACTERS
        parsed = await asyncio.to_thread(parse) if is_large else parse()
        if any(vars(parsed).values()) or incoming.edited_at:
            at = incoming.edited_at or incoming.sent_at
            message = parsed.as_message(incoming.id, at, link=incoming.link, edited=bool(incoming.edited_at))
            await self._interviews.say(seat, message)


def _opened_at(seat: "Seat") -> float:
    """A direct message also holds earlier interviews, whose `end` must not end this one."""
    return seat.started_at - (_CLOCK_SKEW_SECONDS if seat.place.thread else 0)


def _is_candidates(seat: "Seat", incoming: Incoming) -> bool:
    return incoming.author == seat.person.id and incoming.sent_at >= _opened_at(seat)
