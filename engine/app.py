"""The engine's parts, put together."""

import time
from collections.abc import Callable

from engine.coordinator.services import Services
from engine.interviews import Interviews
from engine.queue.bells import Bells, LocalBells
from engine.queue.step import Stepper
from engine.queue.worker import Worker
from engine.store.database import Database
from engine.store.outbox import Outbox


class Engine:
    def __init__(
        self,
        database: Database,
        services: Services,
        *,
        quiet_gap_seconds: float,
        bells: Bells | None = None,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.database = database
        self.services = services
        self.bank = services.bank
        self.sandbox = services.sandbox
        self.now = now
        self.bells = bells or LocalBells()
        self.outbox = Outbox(database)
        self.interviews = Interviews(database, services, self.bells, now)
        self.stepper = Stepper(database, services, self.bells, now, quiet_gap_seconds)
        self.worker = Worker(database, services, self.stepper, self.bells, now)

    async def warm(self) -> None:
        """Load what the first answer would otherwise wait for."""
        if self.services.panel:
            await self.services.panel.warm()
        await self.services.grader.prepare()
