"""The slow things that an interview calls on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.bank.library import Bank
from engine.chat import Person, Reply
from engine.grading.local import LocalGrader
from engine.interview.events import Entry
from engine.interview.options import Briefing, Options
from engine.interview.state import State
from engine.report.build import Report
from engine.roles.model import Panel
from sandbox.model import Judge


class Memory(Protocol):
    """The learning record, as an interview sees it."""

    async def brief(self, person: Person, options: Options) -> Briefing: ...

    async def record(self, connection: AsyncConnection, state: State, entries: Sequence[Entry]) -> None:
        """Called inside every step's transaction, with the state that its entries led to."""

    async def decorate(self, state: State, report: Report, reply: Reply) -> Reply:
        """Add to the report's message. Called outside any transaction."""


@dataclass(frozen=True)
class Services:
    bank: Bank
    grader: LocalGrader
    sandbox: Judge
    panel: Panel | None = None  # None: no language model is set
    memory: Memory | None = None
