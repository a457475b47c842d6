"""The events of one step, gathered as they are decided. The clock and the seed come from outside."""

from collections.abc import Callable
from random import Random

from engine.interview import events as e
from engine.interview.fold import apply
from engine.interview.state import State


class Turn:
    def __init__(self, state: State, now: Callable[[], float]) -> None:
        self.state = state
        self.now = now
        self.entries: list[e.Entry] = []

    @property
    def random(self) -> Random:
        return Random(f"{self.state.opened.seed}/{self.state.length}")

    def emit(self, event: e.Event, at: float | None = None) -> None:
        entry = e.Entry(at=self.now() if at is None else at, event=event)
        self.state = apply(self.state, entry)
        self.entries.append(entry)

    def say(self, text: str) -> None:
        if text:
            self.emit(e.Said(text=text))

    def say_once(self, text: str, subject: str | None = None) -> None:
        if (subject or text) not in self.state.noticed:
            self.emit(e.Noticed(subject=subject or text))
            self.say(text)

    def start(self, job: e.Job) -> None:
        self.emit(e.JobStarted(job=job))

    def drop(self, jobs: list[int]) -> None:
        """Their results, should they still come, are ignored."""
        for key in jobs:
            self.emit(e.JobEnded(id=key))
