"""A quiz in the terminal, typed or piped: one letter a line."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from adapters.terminal import screen
from adapters.terminal.pipe import Pipe
from engine.app import Engine
from engine.errors import Refusal
from engine.quiz.items import Wish
from engine.quiz.solo import Solo, Solos

_STOP_WORDS = ("q", "quit", "end", "exit", "stop")


async def play(engine: Engine, wish: Wish) -> None:
    solos, read = Solos(engine, screen.ME), Pipe().read
    solo = await solos.start(wish)
    with suppress(asyncio.CancelledError):  # Ctrl-C
        while not solo.is_over:
            screen.show(solo.question())
            answered = await _take_answer(solos, solo, read)
            if answered is None:
                break
            solo = answered
            screen.show(solo.verdict(with_points=False))
            solo = await solos.advance(solo.id, solo.number)
    screen.show(solo.summary() if solo.answered else "No question was answered.")


async def _take_answer(solos: Solos, solo: Solo, read: Callable[[], Awaitable[str | None]]) -> Solo | None:
    while True:
        if sys.stdin.isatty():
            print("Your letter, or q to stop> ", end="", flush=True)
        typed = await read()
        if typed is None or typed.strip().casefold() in _STOP_WORDS:
            return None
        try:
            return await solos.answer(solo.id, solo.number, typed.strip().strip("().").strip())
        except Refusal as refusal:
            screen.show(str(refusal))
