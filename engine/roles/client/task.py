"""One thing asked of a model, and the ways in which asking can fail."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal[
    "budget", "resting", "busy", "no_key",  # nothing was sent
    "timeout", "unreachable", "server_error", "rate_limited", "no_quota", "unauthorised", "not_found",
    "refused", "empty", "cut_off", "invalid", "rejected",
]  # fmt: skip


@dataclass(frozen=True)
class Task:
    role: str
    model: str
    instructions: str  # ours alone, and the same from call to call, so that providers can cache it
    material: str
    reply_tokens: int  # the cap on visible output
    seconds: float  # for every attempt together
    temperature: float | None = None
    images: tuple[str, ...] = ()  # data URLs


class Failed(Exception):
    """`detail` may repeat what was sent, so it never goes into a log."""

    def __init__(self, outcome: Outcome, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(outcome)
        self.outcome = outcome
        self.detail = detail
        self.retry_after = retry_after
