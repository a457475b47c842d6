"""Reviews in the terminal, typed or piped. Each one is saved as it is done."""

import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from adapters.terminal import screen
from adapters.terminal.pipe import Pipe
from engine.errors import Refusal
from engine.learning.review import RATINGS, Flashcard, Outcome, Reviews, nothing_waiting

Read = Callable[[], Awaitable[str | None]]
_HOW = "Answer in your own words, or say `show` to see the point, `skip` or `end`."
_HOW_WELL = f"How well did you know it: {', '.join(RATINGS)}?"


class _Ended(Exception):
    """The person said so, or the input ran out."""


async def review(reviews: Reviews) -> None:
    queue = reviews.queue(await reviews.learner())
    if queue:
        read = _typed if sys.stdin.isatty() else Pipe().read
        screen.show(_HOW)
        with suppress(_Ended):
            for done, miss in enumerate(queue):
                card = await reviews.flashcard_of(miss)
                screen.show(f"**Review, {len(queue) - done} to go**\n{card.front}")
                await _go_over(reviews, card, read)
    learner = await reviews.learner()
    if left := len(reviews.queue(learner)):
        screen.show(f"{left} left for later.")
    else:
        has_more = any(not miss.reviewed_today for miss in learner.misses)
        screen.show(nothing_waiting(learner) + " To go ahead now: `hotseat review --sooner`" * has_more)


async def _go_over(reviews: Reviews, card: Flashcard, read: Read) -> None:
    while (text := await _next_line(read)) is not None:
        try:
            outcome = await _judge(reviews, card, text)
        except Refusal as refusal:
            screen.show(str(refusal))
            continue
        screen.show(outcome.text)
        # A script cannot know that the grader would be unsure, so its next line is no rating.
        if not outcome.is_rated and (sys.stdin.isatty() or _word(text) == "show"):
            await _ask_rating(reviews, card, read)
        return


async def _judge(reviews: Reviews, card: Flashcard, text: str) -> Outcome:
    if _word(text) == "show":
        return Outcome(card.back, is_rated=False)
    return await (reviews.choose(card, _word(text)) if card.choices else reviews.answer(card, text))


async def _ask_rating(reviews: Reviews, card: Flashcard, read: Read) -> None:
    screen.show(_HOW_WELL)
    while (text := await _next_line(read)) is not None:
        if rating := RATINGS.get(_word(text)):
            screen.show(await reviews.rate(card.key, rating))
            return
        screen.show(_HOW_WELL)


async def _next_line(read: Read) -> str | None:
    """None to skip this point."""
    text = await read()
    if text is None or _word(text) in ("end", "quit"):
        raise _Ended
    return None if _word(text) == "skip" else text


def _word(text: str) -> str:
    return text.strip().strip(".!)").casefold()


async def _typed() -> str | None:
    from prompt_toolkit import PromptSession

    session: PromptSession[str] = PromptSession([("bold ansicyan", "> ")], interrupt_exception=EOFError)
    with suppress(EOFError):
        while not (text := await session.prompt_async()).strip():
            pass
        return text
    return None
