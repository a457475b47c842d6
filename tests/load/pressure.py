"""A steady load of interviews, and what the candidates' waits and the processes' costs are under it."""

import asyncio
import gc
import sqlite3
import statistics
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from engine.interview.phrases import FAREWELL
from tests.load.candidates import SERIAL, Crowd, questions_by_opening, together
from tests.load.deployment import STARTING_SECONDS, deployed
from tests.standins.openai_players import Honest, candidate_texts
from tests.standins.openai_server import Says

MODEL_SECONDS = 1.0
PATIENCE_SECONDS = 20
RAISED = {"model_concurrency": 256, "server_daily_token_budget": 10**9, "max_interviews": 10_000}
_ROWS_OF_AN_INTERVIEW = ("events", "inbox", "model_calls", "learning_attempts", "learning_evidence")


@dataclass(frozen=True)
class Turn:
    at: float
    own_seconds: float  # the wait, less the model's
    has_code: bool
    fell_back: bool


@dataclass(frozen=True)
class Window:
    interviews: int
    seconds: float
    turns: list
    unanswered: int
    failed_calls: int
    cpu_seconds: list  # the server's, each worker's, then all the graders'
    harness_cpu_seconds: float
    megabytes: float
    jobs_waiting: int
    report_seconds: float  # the longest wait, from the farewell, that was under way in the window

    def percentile(self, percent, turns=None):
        waits = [turn.own_seconds for turn in turns or self.turns]
        return 1000 * statistics.quantiles(waits, n=100, method="inclusive")[percent - 1]

    @property
    def fallbacks(self):
        return self.failed_calls + sum(turn.fell_back for turn in self.turns)

    def __str__(self):
        coded = [turn for turn in self.turns if turn.has_code]
        cores = " + ".join(f"{each / self.seconds:.2f}" for each in self.cpu_seconds)
        return (
            f"{self.interviews} interviews, {len(self.turns)} turns in {self.seconds:.0f} s: own share "
            + ", ".join(f"p{percent} {self.percentile(percent):.0f} ms" for percent in (50, 95, 99))
            + (
                f" ({len(coded)} with code, their p50 {self.percentile(50, coded):.0f} ms)"
                if coded[1:]
                else ""
            )
            + f"; {1000 * sum(self.cpu_seconds) / len(self.turns):.1f} CPU ms a turn, cores {cores}"
            f" (harness {self.harness_cpu_seconds / self.seconds:.2f}); {self.megabytes:.0f} MB;"
            f" {self.fallbacks} fallbacks, {self.unanswered} unanswered, {self.jobs_waiting} jobs under way,"
            f" slowest report {self.report_seconds:.0f} s"
        )


class Pressure:
    def __init__(self, every_seconds):
        self.every_seconds = every_seconds
        self._honest = Honest(*questions_by_opening().values())
        self._calls = Counter()  # the Interviewer's, by the serial number of the answer
        self._talking, self._turns, self._unanswered = [], [], 0

    def play(self, request):
        if request.role == "interviewer":
            self._calls.update(map(int, set(SERIAL.findall(candidate_texts(request)[-1])[-1:])))
        self.deployment.model.requests.clear()
        return Says(self._honest(request), after_seconds=MODEL_SECONDS)

    async def grow_to(self, interviews):
        async def join(candidate):
            # As if each were some way through, so that interviews end and begin all the time.
            await self._open(candidate, minutes=self.crowd.random.randint(5, 30))
            self._talking.append(asyncio.create_task(self._talk(candidate)))

        await together(map(join, self.crowd.candidates(interviews - len(self._talking))), 8)

    async def measure(self, seconds):
        gc.freeze()  # the harness's own pauses would count as the product's
        failed = "model_calls WHERE outcome NOT IN ('ok', 'cancelled')"
        self._turns, self._unanswered = [], 0
        before, own, started = self._cpu_seconds(), time.process_time(), time.time()
        await asyncio.sleep(seconds)
        for task in self._talking:
            assert not task.done(), task.exception()
        return Window(
            interviews=len(self._talking),
            seconds=time.time() - started,
            turns=list(self._turns),
            unanswered=self._unanswered,
            cpu_seconds=[now - then for now, then in zip(self._cpu_seconds(), before, strict=True)],
            harness_cpu_seconds=time.process_time() - own,
            megabytes=sum(each.megabytes for each in self.deployment.processes),
            report_seconds=max((_report_wait(room, started) for room in self.crowd.said), default=0),
            jobs_waiting=await self.deployment.count("jobs"),
            failed_calls=await self.deployment.count(f"{failed} AND at + seconds >= {started}"),
        )

    async def store_history(self, interviews):
        """Copies of ten whole interviews, held today by other people on the same servers. SQLite only."""

        async def hold(candidate):
            await self._open(candidate)
            for _ in range(6):
                await candidate.reply_to((await candidate.answer())[1], PATIENCE_SECONDS)
            await candidate.say("end")
            await candidate.room.file()

        await asyncio.gather(*map(hold, self.crowd.candidates(10)))
        await asyncio.to_thread(_multiply, self.deployment.sqlite_file, interviews // 10)

    def _cpu_seconds(self):
        processes = self.deployment.processes
        return [*(each.cpu_seconds for each in processes), sum(each.grader_cpu_seconds for each in processes)]

    async def _open(self, candidate, **options):
        while True:
            with suppress(AssertionError, TimeoutError):
                return await candidate.open(STARTING_SECONDS, **options)
            assert not self.deployment.server.has_exited, self.deployment.output
            self._unanswered += 1

    async def _talk(self, candidate):
        random = Random(candidate.number)
        due = time.time() + random.uniform(0, self.every_seconds)
        while True:
            await asyncio.sleep(due - time.time())
            due = time.time() + random.uniform(0.2, 1.8) * self.every_seconds
            if candidate.is_finished:
                await self._open(candidate)
            serial, post = await candidate.answer()
            try:
                wait = (await candidate.reply_to(post, PATIENCE_SECONDS)).at - post.at
            except AssertionError:
                wait, self._unanswered = PATIENCE_SECONDS, self._unanswered + 1
            calls = self._calls.pop(serial, 0)
            fell_back = bool(self.deployment.model and not calls)
            self._turns.append(
                Turn(post.at, wait - MODEL_SECONDS * bool(calls), "```" in post.text, fell_back)
            )

    async def stop(self):
        for task in self._talking:
            task.cancel()
        await asyncio.gather(*self._talking, return_exceptions=True)


def _report_wait(room, since):
    last = room.posts[-20:]
    farewell = next((post.at for post in last if any(each in post.text for each in FAREWELL.values())), None)
    report = next((post.at for post in last if post.files), time.time())
    return report - farewell if farewell and report > since else 0


def _multiply(file, times):
    with closing(sqlite3.connect(file, timeout=30)) as database, database:
        copies = (
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {times})"
        )
        for table in ("interviews", *_ROWS_OF_AN_INTERVIEW):
            columns = database.execute("SELECT name, type FROM pragma_table_info(?)", [table]).fetchall()
            names = [name for name, kind in columns if (name, kind) != ("id", "INTEGER")]
            values = [
                f"{name} || '-' || n" if name in ("id", "interview", "person", "thread") else f'"{name}"'
                for name in names
            ]
            listed = ", ".join(f'"{name}"' for name in names)
            database.execute(
                f"{copies} INSERT INTO {table} ({listed}) SELECT {', '.join(values)} FROM {table}, copies"
            )
    with closing(sqlite3.connect(file, timeout=30)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def under_pressure(*, workers=0, with_model=True, every_seconds=30, **settings):
    """With the model, every answer is prose. Without it, one in ten is code."""
    pressure = Pressure(every_seconds)
    player, settings = pressure.play if with_model else None, RAISED | {"quiet_gap_seconds": 0} | settings
    with tempfile.TemporaryDirectory() as folder:
        async with deployed(Path(folder), workers=workers, player=player, **settings) as deployment:
            pressure.deployment, pressure.crowd = (
                deployment,
                Crowd(deployment, Random(1), with_code=not with_model),
            )
            try:
                yield pressure
            finally:
                await pressure.stop()
