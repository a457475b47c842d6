"""Sends the outbox.

Each thread has its own lane, so replies keep their order and a stuck thread holds up no other. An attempt
is recorded before it is made, so after any failure or crash we know to look in the thread first.
"""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import dataclass

from adapters.chat.platform import Forbidden, Gone, Platform, PlatformError, TooLong, Unavailable
from adapters.chat.splitting import split_reply
from adapters.chat.tasks import Tasks, log, log_failure
from engine.chat import Place, Reply
from engine.store.outbox import Outbox, Queued

SWEEP_SECONDS = 2.0
FIRST_RETRY_SECONDS = 0.5
TYPING_AFTER_SECONDS = 0.7
_LONGEST_RETRY_SECONDS = {Unavailable: 30.0, Forbidden: 300.0}
_GIVE_UP_FORBIDDEN_SECONDS = 24 * 3600
_SHORTEST_PIECE = 200


@dataclass
class _Lane:
    rung: bool = True
    last_posted: str | None = None


class Courier:
    def __init__(self, platform: Platform, outbox: Outbox) -> None:
        self._platform = platform
        self._outbox = outbox
        self._lanes: dict[str, _Lane] = {}
        self._typing: dict[str, asyncio.TimerHandle] = {}
        self._tasks = Tasks()
        self._open = False

    async def run(self) -> None:
        self._open = True
        while True:
            try:
                for key in await self._outbox.threads(self._platform.name):
                    self.ring(key)
            except Exception as error:
                log_failure("Sweeping the outbox", error)
            await asyncio.sleep(SWEEP_SECONDS)

    async def close(self, grace_seconds: float) -> None:
        self._open = False
        for timer in self._typing.values():
            timer.cancel()
        await self._tasks.close(grace_seconds)

    def ring(self, key: str) -> None:
        if timer := self._typing.pop(key, None):
            timer.cancel()
        if key in self._lanes:
            self._lanes[key].rung = True
        elif self._open:
            self._lanes[key] = _Lane()
            self._tasks.start(self._drain(key))

    def expect_reply(self, place: Place) -> None:
        """Show that we are typing, unless the reply comes first."""
        if self._open and place.key not in self._typing:
            self._typing[place.key] = asyncio.get_running_loop().call_later(
                TYPING_AFTER_SECONDS, lambda: self._tasks.start(self._show_typing(place))
            )

    async def _show_typing(self, place: Place) -> None:
        if self._typing.pop(place.key, None):
            with suppress(PlatformError):
                await self._platform.show_typing(place)

    async def _drain(self, key: str) -> None:
        lane, pause = self._lanes[key], FIRST_RETRY_SECONDS
        try:
            while lane.rung:
                lane.rung = False
                try:
                    # Read afresh after a failure: the letters may have been forgotten meanwhile.
                    for queued in await self._outbox.waiting(self._platform.name, key):
                        await self._deliver(queued, lane)
                        pause = FIRST_RETRY_SECONDS
                except (Unavailable, Forbidden) as error:
                    log.warning("A reply to %s must wait: %s", key, error)
                    asked = error.retry_after_seconds if isinstance(error, Unavailable) else 0
                    await asyncio.sleep(max(asked, pause * random.uniform(0.75, 1.25)))
                    pause, lane.rung = min(pause * 2, _LONGEST_RETRY_SECONDS[type(error)]), True
        finally:
            del self._lanes[key]

    async def _deliver(self, queued: Queued, lane: _Lane) -> None:
        letter, first = queued.letter, None
        try:
            for number, piece in enumerate(self._platform.pieces(letter.reply)):
                if number < queued.pieces_sent:
                    continue
                if (
                    number == 0
                    and letter.name
                    and (first := await self._edit(letter.name, letter.place, piece))
                ):
                    continue
                tried_at = queued.tried_at if number == queued.pieces_sent else None
                if tried_at is None:
                    await self._outbox.trying(queued, number, time.time(), lane.last_posted)
                message = await self._post(letter.place, piece, f"{letter.token}{number}", tried_at, lane)
                first = message if number == 0 else first
        except Forbidden:
            if time.time() - (queued.tried_at or time.time()) < _GIVE_UP_FORBIDDEN_SECONDS:
                raise
            log.warning("A reply to %s was forbidden for a day, and is dropped.", letter.place.key)
        except Unavailable:
            raise
        except PlatformError as error:
            log.warning("A reply to %s is dropped: %s", letter.place.key, error)
        else:
            await self._follow_up(letter.place, letter.reply, first or lane.last_posted)
        await self._outbox.finish(queued, first, lane.last_posted)

    async def _edit(self, name: str, place: Place, piece: Reply) -> str | None:
        message = await self._outbox.posted_as(name)
        if message:
            with suppress(Gone, TooLong):
                await self._platform.edit(place, message, piece)
                return message
        return None

    async def _post(self, place: Place, piece: Reply, token: str, tried_at: float | None, lane: _Lane) -> str:
        found = await self._platform.find(place, piece, token, tried_at) if tried_at else None
        # An earlier piece may read the same.
        if found and _is_later(found, await self._outbox.last_posted(place)):
            lane.last_posted = found
            return found
        try:
            lane.last_posted = await self._platform.post(place, piece, token)
        except (Unavailable, Gone):
            raise
        except Exception as failure:
            error = _as_refused(failure)
            parts = _instead(piece, error)
            if not parts:
                raise error from None
            posted = [
                await self._post(place, part, token + chr(ord("a") + index), tried_at, lane)
                for index, part in enumerate(parts)
            ]
            return posted[0]
        return lane.last_posted

    async def _follow_up(self, place: Place, reply: Reply, message: str | None) -> None:
        try:
            if reply.then == "archive":
                await self._platform.archive(place)
            elif reply.then == "pin" and message:
                await self._platform.pin(place, message)
        except Forbidden as error:
            with suppress(PlatformError):
                note = Reply(text=f"I could not {reply.then} this. {error}")
                await self._platform.post(place, note, f"then{message}")
        except PlatformError as error:
            log.warning("Could not %s in %s: %s", reply.then, place.key, error)


def _is_later(message: str, other: str | None) -> bool:
    """Message ids are numbers that grow with time."""
    return other is None or (len(message), message) > (len(other), other)


def _as_refused(failure: Exception) -> PlatformError:
    """A reply that we cannot render would otherwise block its thread for ever."""
    if isinstance(failure, PlatformError):
        return failure
    log_failure("Posting a reply", failure)
    return PlatformError("Something went wrong on my side.")


def _instead(piece: Reply, error: PlatformError) -> list[Reply]:
    """What can still be said when the platform refuses a piece."""
    if isinstance(error, TooLong) and len(piece.text) > _SHORTEST_PIECE:
        return split_reply(piece, len(piece.text) * 2 // 3)
    if piece.files:
        note = Reply(text=f"I could not attach the files. {error}")
        return [piece.model_copy(update={"files": ()}), note] if piece.text else [note]
    apology = f"I could not post my reply. {error}"
    if isinstance(error, Forbidden) or piece.text == apology:
        return []
    return [Reply(text=piece.text if piece.text and (piece.buttons or piece.menus) else apology)]
