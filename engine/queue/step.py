"""One step: read the log and the inbox, decide outside any transaction, then commit it all at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sqlalchemy import bindparam, delete, insert, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.coordinator.coordinator import Coordinator
from engine.coordinator.replies import replies_to
from engine.coordinator.services import Services
from engine.interview import results, timers
from engine.interview.phases import Phase
from engine.interview.scoring import overall
from engine.interview.state import State
from engine.interview.turn import Turn
from engine.queue import admission, bells, gap
from engine.queue.commons import Commons, StillHeld, always_held
from engine.queue.states import States
from engine.store import inbox, log, outbox
from engine.store.database import Database
from engine.store.prepared import Prepared
from engine.store.tables import interviews, jobs

JOB_LEASE_SECONDS = 15
_CROSSING_SECONDS = 1.0
_SET_ASIDE_SECONDS = 3600
_APOLOGY = (
    "Sorry, something went wrong on our side, and I couldn't handle that. It doesn't count against "
    "you. Please try again, or say `skip` or `end`."
)
_UPDATE_INTERVIEW = Prepared(
    update(interviews).where(
        interviews.c.id == bindparam("interview"), interviews.c.length == bindparam("read_length")
    )
)
_START_JOB = Prepared(insert(jobs))
_END_JOB = Prepared(delete(jobs).where(jobs.c.interview == bindparam("owner"), jobs.c.id == bindparam("key")))


class Stale(Exception):
    """Another step committed first, the lease lapsed, or the interview was deleted. Nothing was written."""


@dataclass(frozen=True)
class Stepped:
    again_at: float | None = None  # the inbox is being held for the quiet gap
    started: list[int] = field(default_factory=list)
    ended: list[int] = field(default_factory=list)


class Stepper:
    def __init__(
        self,
        database: Database,
        services: Services,
        commons: Commons,
        now: Callable[[], float],
        gap_seconds: float,
    ) -> None:
        self._database = database
        self._services = services
        self._commons = commons
        self._now = now
        self._gap_seconds = gap_seconds
        self._states = States(commons)

    async def state(self, interview: str) -> State | None:
        async with self._database.read() as connection:
            return await self._states.load(connection, interview)

    async def forget(self, interview: str) -> None:
        """Drop every cached copy of its state."""
        await self._states.drop(interview)

    async def step(self, interview: str) -> Stepped:
        """Raises Busy or Stale, having changed nothing."""
        async with self._commons.lease(interview) as still_held:
            return await self._step(interview, still_held)

    async def _step(self, interview: str, still_held: StillHeld) -> Stepped:
        async with self._database.read() as connection:
            # The log first: if another step commits between the two reads, this one is stale and is rejected.
            state = await self._states.load(connection, interview)
            waiting = await inbox.waiting(connection, interview)
        if state is None:
            return Stepped()
        gap_seconds = 0 if state.opened.place.platform == "terminal" else self._gap_seconds
        crossing_seconds = min(gap_seconds, _CROSSING_SECONDS)
        release_at = gap.release_time(waiting, gap_seconds)
        if release_at > self._now():
            if self._services.panel is None:
                # A rehearsal fills the grader's cache, so the real turn is quick. It commits nothing.
                await Coordinator(self._services, Turn(state, self._now), crossing_seconds).run(
                    gap.in_order(waiting)
                )
            return Stepped(again_at=release_at)
        turn = Turn(state, self._now)
        await Coordinator(self._services, turn, crossing_seconds).run(gap.in_order(waiting))
        if not turn.entries and not waiting:
            return Stepped()
        return await self._commit(state, turn, waiting, timers.deadline(turn.state), still_held)

    async def set_aside(self, interview: str) -> None:
        """Give up on inputs that keep failing, so that they block nothing."""
        async with self._database.read() as connection:
            state = await self._states.load(connection, interview)
            waiting = await inbox.waiting(connection, interview)
        if state:
            turn = Turn(state, self._now)
            results.give_up(turn, [each.input.id for each in waiting if each.input.kind == "job_done"])
            if waiting:
                turn.say(_APOLOGY)
            else:
                turn.say_once(_APOLOGY)
            await self._commit(state, turn, waiting, self._now() + _SET_ASIDE_SECONDS, always_held)

    async def _commit(
        self,
        before: State,
        turn: Turn,
        waiting: Sequence[inbox.Received],
        wake_at: float | None,
        still_held: StillHeld,
    ) -> Stepped:
        state, interview, place = turn.state, before.opened.id, before.opened.place
        letters = [
            outbox.Letter(place=place, reply=r) for r in await replies_to(self._services, state, turn.entries)
        ]
        changes: dict[str, object] = {
            "interview": interview,
            "read_length": before.length,
            "length": state.length,
            "wake_at": wake_at,
            "standing": admission.standing(state),
        }
        if state.phase == Phase.CLOSED:
            changes |= {"ended_at": state.ended_at, "score": overall(state)}
        result = Stepped(
            started=sorted(state.jobs.keys() - before.jobs), ended=sorted(before.jobs.keys() - state.jobs)
        )
        if not await still_held():
            raise Stale
        async with self._database.write() as connection:
            if not await _UPDATE_INTERVIEW.run(connection, changes):
                self._states.distrust(interview)
                raise Stale
            await log.append(connection, interview, before.length, turn.entries)
            await inbox.finish(connection, waiting)
            await outbox.enqueue(connection, letters, interview)
            await self._write_jobs(connection, interview, result)
            if self._services.memory:
                await self._services.memory.record(connection, state, turn.entries)
        if letters:
            await self._commons.ring(bells.replies(place.platform), place.key)
        await self._states.save(before, state)
        return result

    async def _write_jobs(self, connection: AsyncConnection, interview: str, stepped: Stepped) -> None:
        await _END_JOB.run(connection, *({"owner": interview, "key": key} for key in stepped.ended))
        row = {"interview": interview, "due_at": self._now() + JOB_LEASE_SECONDS, "attempts": 1}
        await _START_JOB.run(connection, *(row | {"id": key} for key in stepped.started))
