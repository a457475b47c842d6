"""Hands the candidate's messages to the engine, in order, including those sent while we were away."""

import asyncio
import time
from collections.abc import AsyncIterator, Container, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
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
from engine.store import inbox
from engine.store.database import is_outage

if TYPE_CHECKING:
    from engine.app import Engine
    from engine.store.log import Seat

CATCH_UP_RETRY_SECONDS = 2.0
FIRST_RETRY_SECONDS = 0.25
HISTORY_WAIT_SECONDS = 30.0  # then a reply matters more than the order
_LONGEST_RETRY_SECONDS = 10.0
_THREADS_AT_ONCE = 8
_PARSED_AT_ONCE_CHARACTERS = 2000  # more could hold up every other thread
_CLOCK_SKEW_SECONDS = 3600.0
_MARK_EVERY_SECONDS = 300.0
_OVERLAP_SECONDS = 600.0  # for messages that were overtaken, and recent ones that were edited
_REPORT_SECONDS = 1.0
_LONGEST_TIMER_HOLD_SECONDS = 300.0


@dataclass(frozen=True)
class _Missed:
    messages: list[Incoming]
    read: set[str]  # as it was before the history was fetched: we may have fallen behind again since


class Intake:
    def __init__(self, platform: Platform, engine: "Engine", courier: Courier) -> None:
        self._platform = platform
        self._interviews = engine.interviews
        self._database = engine.database
        self._commons = engine.commons
        self._courier = courier
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # While we are behind, the threads whose history has been read since; otherwise None.
        self._read: set[str] | None = set()
        self._behind_since = time.monotonic()
        self._unstored = 0
        self._marked: set[str] = set()
        self._marked_until = 0.0
        self.behind = asyncio.Event()
        self.caught_up = asyncio.Event()

    @asynccontextmanager
    async def turn(self, place: Place) -> AsyncIterator[None]:
        """First come, first served within a thread, and after whatever we missed there."""
        async with self._lock(place):
            if self._is_behind(place) and (seat := await self._interviews.seat(place)):
                await self._catch_up_first(seat)
            yield

    async def receive(self, place: Place, incoming: Incoming) -> None:
        """Returns once it is stored, or is known to be no candidate's, however long the store is away."""
        async with self._lock(place):
            for pause in _pauses():
                try:
                    await self._receive(place, incoming)
                    return
                except Exception as error:
                    if not is_outage(error):
                        raise
                    log_failure("Storing a message", error)
                self._unstored += 1
                try:
                    await asyncio.sleep(pause)
                finally:
                    self._unstored -= 1

    async def typing(self, place: Place, author: str) -> None:
        seat = await self._interviews.seat(place)
        if seat and seat.person.id == author and seat.ended_at is None:
            await self._interviews.typing(seat)

    def fell_behind(self) -> None:
        self._read, self._behind_since = set(), time.monotonic()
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

    async def report(self) -> None:
        """For ever, tell whoever keeps the timers whether silence in a thread is really silence."""
        while True:
            is_read = (
                self._read is None or time.monotonic() > self._behind_since + _LONGEST_TIMER_HOLD_SECONDS
            )
            await self._commons.note_listening(self._platform.name, is_read and not self._unstored)
            await asyncio.sleep(_REPORT_SECONDS)

    def _lock(self, place: Place) -> asyncio.Lock:
        return self._turns.setdefault(place.key, asyncio.Lock())

    def _is_behind(self, place: Place) -> bool:
        return self._read is not None and place.key not in self._read

    async def _receive(self, place: Place, incoming: Incoming) -> None:
        seat = await self._interviews.seat(place)
        if seat and _is_candidates(seat, incoming):
            if seat.ended_at is None:
                self._courier.expect_reply(place)
            await self._catch_up_first(seat)
            await self._say(seat, incoming)
            if not self._is_behind(place):
                await self._mark(seat, incoming.sent_at)

    async def _mark(self, seat: "Seat", until: float) -> None:
        """Where the next catch-up may start. A mark that lags only makes that read a little more."""
        if time.monotonic() > self._marked_until:
            self._marked, self._marked_until = set(), time.monotonic() + _MARK_EVERY_SECONDS
        if seat.id not in self._marked and until > seat.started_at + _OVERLAP_SECONDS:
            await inbox.mark_read(self._database, seat.id, until)
            self._marked.add(seat.id)

    async def _catch_up_first(self, seat: "Seat") -> None:
        if seat.ended_at is not None or not self._is_behind(seat.place):
            return
        missed, pauses = None, _pauses()
        with suppress(TimeoutError):
            async with asyncio.timeout(HISTORY_WAIT_SECONDS):
                while (missed := await self._missed(seat)) is None:  # noqa: ASYNC110
                    await asyncio.sleep(next(pauses))
        if missed:
            await self._say_all(seat, missed)

    async def _catch_up(self) -> bool:
        room = asyncio.Semaphore(_THREADS_AT_ONCE)

        async def one(seat: "Seat") -> bool:
            async with room:
                missed = await self._missed(seat)
            if missed:
                async with self._lock(seat.place):
                    await self._say_all(seat, missed)
            return missed is not None

        seats = await self._interviews.live(self._platform.name)
        results = await asyncio.gather(*map(one, seats), return_exceptions=True)
        if error := next((result for result in results if isinstance(result, BaseException)), None):
            raise error
        return all(results)

    async def _missed(self, seat: "Seat") -> _Missed | None:
        """None if the history cannot be had just now."""
        read = self._read
        if read is None or seat.place.key in read:
            return _Missed([], set())
        stored = await inbox.keys(self._database, seat.id)
        since = max(_opened_at(seat), stored.get(inbox.READ_UNTIL, 0) - _OVERLAP_SECONDS)
        try:
            history = await self._platform.history(seat.place, since)
        except PlatformError as error:
            log.warning("Could not catch up with %s: %s", seat.place.key, error)
            return None if isinstance(error, Unavailable) else _Missed([], read)
        return _Missed(
            [each for each in history if _is_candidates(seat, each) and _is_new(each, stored)], read
        )

    async def _say_all(self, seat: "Seat", missed: _Missed) -> None:
        for incoming in missed.messages:
            await self._say(seat, incoming)
        missed.read.add(seat.place.key)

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


def _pauses() -> Iterator[float]:
    pause = FIRST_RETRY_SECONDS
    while True:
        yield pause
        pause = min(2 * pause, _LONGEST_RETRY_SECONDS)


def _is_new(incoming: Incoming, stored: Container[str]) -> bool:
    return inbox.message_key(incoming.id, incoming.edited_at) not in stored


def _opened_at(seat: "Seat") -> float:
    """A direct message also holds earlier interviews, whose `end` must not end this one."""
    return seat.started_at - (_CLOCK_SKEW_SECONDS if seat.place.thread else 0)


def _is_candidates(seat: "Seat", incoming: Incoming) -> bool:
    return incoming.author == seat.person.id and incoming.sent_at >= _opened_at(seat)
