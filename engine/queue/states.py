"""Live interviews' states, cached so that a step reads only the end of a log."""

import time
from collections import OrderedDict

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.interview.fold import replay
from engine.interview.phases import Phase
from engine.interview.state import State
from engine.queue.commons import Commons
from engine.store import log

_IDLE_SECONDS = 300
_EVENTS_BETWEEN_SNAPSHOTS = 20


class States:
    def __init__(self, commons: Commons) -> None:
        self._commons = commons
        self._known: OrderedDict[str, tuple[State, float]] = OrderedDict()
        self._distrusted: set[str] = set()

    async def load(self, connection: AsyncConnection, interview: str) -> State | None:
        if interview in self._distrusted:
            self._distrusted.discard(interview)
            await self.drop(interview)
            known = None
        elif interview in self._known:
            known = self._known[interview][0]
        else:
            known = await self._commons.snapshot(interview)
        entries = await log.read_log(connection, interview, known.length if known else 0)
        if not entries:
            return known
        state = replay(entries, known)
        self._keep(state)
        return state

    async def save(self, before: State, state: State) -> None:
        self._keep(state)
        if state.phase == Phase.CLOSED:
            await self._commons.drop_snapshot(state.opened.id)
        elif (
            before.length == 1
            or before.length // _EVENTS_BETWEEN_SNAPSHOTS < state.length // _EVENTS_BETWEEN_SNAPSHOTS
        ):
            await self._commons.save_snapshot(state)

    def distrust(self, interview: str) -> None:
        """A copy may be of a log that was deleted or restored, so the next load reads the whole log."""
        self._distrusted.add(interview)

    async def drop(self, interview: str) -> None:
        self._known.pop(interview, None)
        await self._commons.drop_snapshot(interview)

    def _keep(self, state: State) -> None:
        now = time.monotonic()
        self._known.pop(state.opened.id, None)
        if state.phase != Phase.CLOSED:
            self._known[state.opened.id] = state, now
        while self._known and next(iter(self._known.values()))[1] < now - _IDLE_SECONDS:
            self._known.popitem(last=False)
