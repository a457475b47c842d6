"""One interview in the terminal, from its first question to its report or to Ctrl-C."""

import asyncio
import secrets
import sys
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from pathlib import Path

from adapters.terminal import screen
from adapters.terminal.pipe import Pipe
from adapters.terminal.screen import ME, PLATFORM
from engine.app import Engine
from engine.chat import Place
from engine.interview.inputs import Control
from engine.interview.options import Options
from engine.markup import plain, shorten
from engine.masking import mask_secrets
from engine.queue import bells
from engine.store.log import Seat

_RECENT = 20


async def practise(engine: Engine, options: Options, *, resume: bool | None = None) -> None:
    """By default an unfinished interview goes on if it had these same options."""
    options = await engine.interviews.prepare(ME, options)
    grader = engine.services.grader
    if not grader.is_downloaded:
        await grader.prepare(show_progress=True)
    seat = None if resume is False else await _unfinished(engine, None if resume else options)
    if seat:
        await engine.interviews.control(seat, Control(action="resume"))
    else:
        place = Place(platform=PLATFORM, tenant=ME.tenant, channel=secrets.token_hex(8), private=True)
        seat = await engine.interviews.start(ME, place, options)
    await Sitting(engine, seat).run()


async def unfinished_pack(engine: Engine) -> Path | None:
    """The file that the interview to resume was drawing on."""
    seat = await _unfinished(engine, None)
    state = await engine.stepper.state(seat.id) if seat else None
    return Path(state.options.pack_file) if state and state.options.pack_file else None


async def _unfinished(engine: Engine, options: Options | None) -> Seat | None:
    for seat in await engine.interviews.history(ME, _RECENT):
        state = await engine.stepper.state(seat.id) if seat.ended_at is None else None
        if state and options in (None, state.options):
            return seat
        if state is None:
            break  # anything older was passed over for an interview that has since finished
    return None


async def show_replies(engine: Engine, seat: Seat) -> None:
    for queued in await engine.outbox.waiting(PLATFORM, seat.place.key):
        screen.show(queued.letter.reply.text)
        await engine.outbox.finish(queued)


class Sitting:
    def __init__(self, engine: Engine, seat: Seat) -> None:
        self._engine = engine
        self._seat = seat
        self._is_typed = sys.stdin.isatty()
        self._rung = asyncio.Event()
        engine.bells.listen(bells.replies(PLATFORM), lambda _: self._rung.set())

    async def run(self) -> None:
        engine = self._engine
        background = [asyncio.create_task(engine.worker.run(only=self._seat.id))]
        try:
            await self._await_reply()
            background.append(asyncio.create_task(engine.warm()))
            await self._converse()
            screen.show(f"The full report, with model answers: `hotseat report {self._seat.id}`")
        except (asyncio.CancelledError, screen.Interrupted):
            await engine.interviews.control(self._seat, Control(action="pause"))
            await engine.worker.settle(self._seat.id, ignoring_jobs=True)
            await show_replies(engine, self._seat)
            screen.show("Run `hotseat practice` to pick up where you left off.")
        finally:
            for task in background:
                task.cancel()
            await asyncio.gather(*background, return_exceptions=True)

    async def _converse(self) -> None:
        from adapters.parsing import parse_message

        read = self._reader()
        while not await self._is_over():
            text = await self._read_while_showing(read)
            if text is None:
                await self._engine.interviews.control(self._seat, Control(action="end"))
            else:
                if not self._is_typed:
                    screen.show(f"\\> {plain(shorten(mask_secrets(text[:1000]), 300))}")
                message = parse_message(text, platform=PLATFORM).as_message(
                    secrets.token_hex(6), self._engine.now()
                )
                await self._engine.interviews.say(self._seat, message)
            await self._await_reply()

    def _reader(self) -> Callable[[], Awaitable[str | None]]:
        if not self._is_typed:
            return Pipe().read
        from adapters.terminal.keyboard import Keyboard

        return Keyboard().read

    async def _read_while_showing(self, read: Callable[[], Awaitable[str | None]]) -> str | None:
        """A nudge or a pause can come while the candidate is typing."""
        reading = asyncio.ensure_future(read())
        try:
            while not reading.done():
                rung = asyncio.ensure_future(self._rung.wait())
                await asyncio.wait([reading, rung], return_when=asyncio.FIRST_COMPLETED)
                rung.cancel()
                self._rung.clear()
                await show_replies(self._engine, self._seat)
                if not reading.done() and await self._is_over():
                    return None
            return reading.result()
        finally:
            reading.cancel()

    async def _await_reply(self) -> None:
        """A person types on while background jobs run; piped input waits for them, so that runs repeat."""
        engine, interview = self._engine, self._seat.id
        while True:
            with screen.thinking() if self._is_typed else nullcontext():
                await engine.worker.settle(interview, ignoring_jobs=True)
            await show_replies(engine, self._seat)
            state = await engine.stepper.state(interview)
            if state is None or not state.jobs:
                break
            if self._is_typed and state.rounds and not state.ending and not state.running("judge", "try_out"):
                break
            with screen.thinking() if self._is_typed else nullcontext():
                await engine.worker.next_result(interview)
        await show_replies(engine, self._seat)

    async def _is_over(self) -> bool:
        seat = await self._engine.interviews.by_id(self._seat.id)
        return seat is None or seat.ended_at is not None
