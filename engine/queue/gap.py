"""The quiet gap: an answer sent in several pieces is one answer."""

from collections.abc import Sequence

from engine.interview.inputs import Message
from engine.interview.intents import Intent
from engine.interview.listening import intent_of
from engine.store.inbox import Input, Received

TYPING_SHOWS_SECONDS = 10  # Discord repeats the event about this often
LONGEST_TYPING_HOLD_SECONDS = 20
LONGEST_GAP_SECONDS = 60
OVERTAKING_SECONDS = 0.4  # `end` may be delivered just ahead of the answer that was sent before it


def release_time(waiting: Sequence[Received], gap_seconds: float) -> float:
    """When to act. A control or an aside is a whole thought, so it all but ends the wait."""
    sent = [each for each in waiting if each.input.kind in ("message", "control")]
    if not gap_seconds or not sent:
        return 0.0
    last = sent[-1]
    if not isinstance(last.input, Message):
        return 0.0
    if intent_of(last.input) != Intent.ANSWER:
        return min(
            last.received_at + min(gap_seconds, OVERTAKING_SECONDS), sent[0].received_at + LONGEST_GAP_SECONDS
        )
    typing_until = last.typing_at + TYPING_SHOWS_SECONDS if last.typing_at else 0.0
    held = min(typing_until, last.received_at + LONGEST_TYPING_HOLD_SECONDS)
    return min(max(last.received_at + gap_seconds, held), sent[0].received_at + LONGEST_GAP_SECONDS)


def in_order(waiting: Sequence[Received]) -> list[Input]:
    """As they arrived, except that messages delivered out of order change places with each other."""
    inputs = [each.input for each in waiting]
    messages = iter(
        sorted((each for each in inputs if isinstance(each, Message)), key=lambda message: message.at)
    )
    return [next(messages) if isinstance(each, Message) else each for each in inputs]
