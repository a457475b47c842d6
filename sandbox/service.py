"""The sandbox as the rest of Hotseat sees it: a queue in front of blocking work on threads."""

import asyncio
import json
import logging
import os
import sys
import traceback
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from sandbox import judging
from sandbox.config import SandboxConfig
from sandbox.growth import measure_growth
from sandbox.job import Job
from sandbox.languages import LANGUAGES, MAX_SOURCE_BYTES
from sandbox.model import Growth, Judgement, Problem, Program, Run, Status
from sandbox.oracle import Oracle
from sandbox.runners.box import SandboxLost, Unavailable
from sandbox.runners.choice import Runners
from sandbox.session import Rejected

MAX_INPUT_BYTES = 1 << 20
_MOST_JOBS_AN_OWNER = 4
_PROBLEMS_KEPT = 128  # the built-in bank's, at about a megabyte each
_TIMING_NICENESS = 15

_Result = TypeVar("_Result")
_Verdict = TypeVar("_Verdict", bound=Run)
log = logging.getLogger(__name__)


def _give_way() -> None:
    """Timing counts CPU time, so it can wait for a core. Embedded Python's threads inherit this."""
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        os.nice(_TIMING_NICENESS)


class _Lane:
    """A bounded queue in which each owner has one job running at a time."""

    def __init__(self, width: int, most_waiting: int, threads: ThreadPoolExecutor) -> None:
        self.width, self.jobs, self.threads = width, 0, threads
        self._capacity = width + most_waiting
        self._slots = asyncio.Semaphore(width)
        self._owners: dict[object, asyncio.Lock] = {}
        self._jobs_of: Counter[object] = Counter()

    @asynccontextmanager
    async def turn(self, owner: str) -> AsyncIterator[None]:
        key = owner or object()
        if self._jobs_of[key] >= _MOST_JOBS_AN_OWNER:
            raise Unavailable("Your earlier code is still running. Send this again once it has finished.")
        if self.jobs >= self._capacity:
            raise Unavailable("Too much code is waiting to run. Send it again in a minute.")
        self.jobs += 1
        self._jobs_of[key] += 1
        try:
            async with self._owners.setdefault(key, asyncio.Lock()), self._slots:
                yield
        finally:
            self.jobs -= 1
            self._jobs_of[key] -= 1
            if not self._jobs_of[key]:
                del self._jobs_of[key], self._owners[key]


class Sandbox:
    """Implements `sandbox.model.Judge`. Nothing starts until it is needed."""

    def __init__(self, config: SandboxConfig, cache_dir: Path, docker_host: str | None = None) -> None:
        self._config = config
        self._threads = ThreadPoolExecutor(2 * config.sandbox_jobs + len(LANGUAGES), "sandbox")
        self._verdicts = _Lane(config.sandbox_jobs, config.sandbox_queue, self._threads)
        # Timing has its own lane, so that it never holds up a test result.
        self._timings = _Lane(
            max(config.sandbox_jobs // 2, 1),
            config.sandbox_queue,
            ThreadPoolExecutor(config.sandbox_jobs, "timing", _give_way),
        )
        self.runners = Runners(
            config, cache_dir, docker_host, lambda: self._verdicts.jobs >= self._verdicts.width
        )
        self._jobs: set[Job] = set()
        self._warming: set[str] = set()
        self._closed = False
        self._oracles = lru_cache(_PROBLEMS_KEPT)(
            lambda written: Oracle(Problem.model_validate(json.loads(written)))
        )

    async def run(self, program: Program, stdin: str = "", *, owner: str = "") -> Run:
        if len(stdin[: MAX_INPUT_BYTES + 1].encode(errors="replace")) > MAX_INPUT_BYTES:
            return Run(status=Status.NOT_RUN, note="That input is over the limit of 1 MB.")
        return await self._verdict(
            Run(status=Status.NOT_RUN), program, owner, lambda job, clean: judging.run(job, clean, stdin)
        )

    async def judge(self, program: Program, problem: Problem, *, owner: str = "") -> Judgement:
        blank = Judgement(status=Status.NOT_RUN, total=len(problem.cases))
        return await self._verdict(
            blank, program, owner, lambda job, clean: judging.judge(job, clean, self._oracle(problem))
        )

    async def try_out(
        self, program: Program, problem: Problem, own_input: str = "", *, owner: str = ""
    ) -> Judgement:
        total = 1 if own_input.strip() else sum(case.example for case in problem.cases)
        return await self._verdict(
            Judgement(status=Status.NOT_RUN, total=total),
            program,
            owner,
            lambda job, clean: judging.try_out(job, clean, self._oracle(problem), own_input),
        )

    async def growth(self, program: Program, problem: Problem, *, owner: str = "") -> Growth:
        try:
            return await self._submit(
                self._timings,
                program,
                owner,
                lambda job, clean: measure_growth(job, clean, self._oracle(problem)),
            )
        except (Unavailable, Rejected):
            return Growth()

    async def warm(self, language: str) -> None:
        if language in LANGUAGES and language not in self._warming and not self._closed:
            self._warming.add(language)
            warming = self._threads.submit(self.runners.warm, language)
            warming.add_done_callback(lambda _: self._warming.discard(language))

    async def describe(self) -> list[tuple[bool, str]]:
        """What can run where, as lines for `hotseat doctor`, each with whether all is well."""
        return await asyncio.to_thread(self.runners.describe)

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        for job in list(self._jobs):
            job.cancel()
        for lane in (self._verdicts, self._timings):
            await asyncio.to_thread(lane.threads.shutdown)
        await asyncio.to_thread(self.runners.close)

    def _oracle(self, problem: Problem) -> Oracle:
        return self._oracles(json.dumps(problem.model_dump(), default=str))  # pydantic would drop infinity

    async def _verdict(
        self, blank: _Verdict, program: Program, owner: str, work: Callable[[Job, Program], _Verdict]
    ) -> _Verdict:
        def verdict(job: Job, clean: Program) -> _Verdict:
            try:
                result = work(job, clean)
            except Rejected as rejection:
                result = blank.model_copy(update={"status": Status.COMPILE_ERROR, "stderr": str(rejection)})
            note = f"{result.note} {self.runners.take_advice()}".strip()
            return result.model_copy(update={"runner": job.runner, "note": note})

        try:
            return await self._submit(self._verdicts, program, owner, verdict)
        except Unavailable as error:
            return blank.model_copy(update={"note": str(error)})

    async def _submit(
        self, lane: _Lane, program: Program, owner: str, work: Callable[[Job, Program], _Result]
    ) -> _Result:
        clean = _admitted(program)
        try:
            async with lane.turn(owner):
                try:
                    return await self._attempt(lane, clean, work)
                except SandboxLost:
                    # A container that was started ahead may have gone since.
                    if pool := self.runners.pool:
                        pool.drop_idle()
                    return await self._attempt(lane, clean, work)
        finally:
            if pool := self.runners.pool:
                pool.job_ended(program.language)

    async def _attempt(
        self, lane: _Lane, program: Program, work: Callable[[Job, Program], _Result]
    ) -> _Result:
        if self._closed:
            raise Unavailable("Hotseat is shutting down, so the code was not run.")
        job = Job(self.runners, self._config.sandbox_seconds)
        self._jobs.add(job)
        try:
            return await asyncio.get_running_loop().run_in_executor(lane.threads, work, job, program)
        except (Unavailable, Rejected):
            raise
        except Exception as error:
            # The exception's own text may quote the candidate's code, which logs never hold.
            log.error(
                "The sandbox failed with %s\n%s",
                type(error).__name__,
                "".join(traceback.format_tb(error.__traceback__)),
            )
            raise Unavailable("The sandbox failed, so the code was not judged.") from error
        finally:
            job.cancel()
            self._jobs.discard(job)


def _admitted(program: Program) -> Program:
    if program.language not in LANGUAGES:
        titles = ", ".join(language.title for language in LANGUAGES.values())
        raise Unavailable(f"That language cannot be run. These can: {titles}.")
    source = program.source[: MAX_SOURCE_BYTES + 1].encode(errors="replace")
    if len(source) > MAX_SOURCE_BYTES:
        raise Unavailable("That source is over the limit of 64 KB, so it was not run.")
    return Program(language=program.language, source=source.decode("utf-8-sig").replace("\r\n", "\n"))
