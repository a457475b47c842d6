"""The engine's parts, put together."""

from collections.abc import Callable

from engine.chat import Person
from engine.coordinator.services import Services
from engine.interviews import Interviews
from engine.learning.record import LearningRecord
from engine.queue.commons import Commons
from engine.queue.config import LoadConfig
from engine.queue.step import Stepper
from engine.queue.worker import Worker
from engine.store.database import Database
from engine.store.outbox import Outbox
from sandbox.model import Program, Run


class Engine:
    def __init__(
        self,
        database: Database,
        services: Services,
        learning: LearningRecord,
        load: LoadConfig,
        commons: Commons,
        now: Callable[[], float],
    ) -> None:
        self.database = database
        self.services = services
        self.learning = learning
        self.bank = services.bank
        self.sandbox = services.sandbox
        self.now = now
        self.bells = self.commons = commons
        self.outbox = Outbox(database)
        self.interviews = Interviews(database, services, commons, now, load)
        self.stepper = Stepper(database, services, commons, now, load.quiet_gap_seconds)
        self.worker = Worker(database, services, self.stepper, commons, now, load.max_interviews)

    async def run_snippet(self, person: Person, program: Program, stdin: str) -> Run:
        return await self.commons.run_snippet(self.sandbox, program, stdin, f"{person.tenant}/{person.id}")

    async def warm(self) -> None:
        """Load what the first answer would otherwise wait for."""
        if self.services.panel:
            await self.services.panel.warm()
        await self.services.grader.prepare()
