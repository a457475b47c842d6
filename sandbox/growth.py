"""How a solution's running time grows, from the slope of log time against log size.

Every figure is the CPU time of the call alone, and the least of several tries, so a busy machine or a
compiler that is still warming up can only make a try that is thrown away.
"""

import math
import statistics
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import pairwise

from sandbox.job import Job
from sandbox.model import Growth, GrowthClass, Program, Status
from sandbox.oracle import Oracle
from sandbox.session import Rejected, Session, request

# Small steps at first, where one step can multiply an exponential's time.
_SIZES = (
    *range(2, 13),
    *range(14, 33, 2),
    36,
    40,
    48,
    64,
    96,
    128,
    192,
    *(2**power for power in range(8, 16)),
)
_INPUTS_A_SIZE = 3
_LARGEST_INPUT_BYTES = 400_000
_SLOW_NS = 40_000_000  # no larger size is tried after a call this long
_CLEARLY_WORK_NS = 2_000_000
_LEAST_NS_AN_ITEM = {"python": 3, "java": 0.6, "go": 0.6, "javascript": 0.25, "cpp": 0.25}
_STEP_SECONDS = 3
_REPEATS = 2
_SLOPES: dict[GrowthClass, tuple[float, float]] = {
    "1": (-0.5, 0.4),
    "n": (0.65, 1.4),
    "n^2": (1.7, 2.4),
    "n^3": (2.6, 3.5),
}

Timings = dict[int, float]  # nanoseconds by size


def measure_growth(job: Job, program: Program, oracle: Oracle) -> Growth:
    if not oracle.problem.generator:
        return Growth()
    measured = classify(_timings(job, program, oracle), program.language)
    if oracle.solution is not None and oracle.reference_growth is None:
        is_reference = program == oracle.solution
        oracle.reference_growth = (
            measured
            if is_reference
            else classify(_timings(job, oracle.solution, oracle), oracle.solution.language)
        )
    return Growth(measured=measured, reference=oracle.reference_growth)


def classify(timings: Timings, language: str) -> GrowthClass | None:
    if len(timings) < 5:
        return None
    largest = max(timings)
    is_slow = timings[largest] >= _CLEARLY_WORK_NS
    if largest <= 64:
        steep = _slope(timings, largest / 1.5, largest) > 4.5
        return "exponential" if is_slow and steep else None
    smallest = largest / (8 if largest > 1024 else 4)
    slope = _slope(timings, smallest, largest)
    growth = next((name for name, (low, high) in _SLOPES.items() if low <= slope <= high), None)
    if growth in ("n^2", "n^3"):
        # Outgrowing a cache makes one steep step. A polynomial is steep all the way.
        steps = pairwise(size for size in timings if size >= smallest)
        flat_steps = sum(_slope(timings, *step) < 1.3 for step in steps)
        return growth if is_slow and flat_steps <= (largest <= 512) else None
    if growth == "n" and timings[largest] < _LEAST_NS_AN_ITEM[language] * largest:
        return None  # too quick to have read every item: a larger input only leaves the caches colder
    return growth if largest >= 1024 else None


def _slope(timings: Timings, smallest: float, largest: float) -> float:
    sizes = [size for size in timings if smallest <= size <= largest]
    times = [math.log(max(timings[size], 1)) for size in sizes]
    return statistics.linear_regression([math.log(size) for size in sizes], times).slope


def _inputs(job: Job, oracle: Oracle, stack: ExitStack) -> Iterator[tuple[int, list[bytes]]]:
    generator = None
    for size in _SIZES:
        if size not in oracle.timing_inputs:
            generator = generator or stack.enter_context(oracle.open_generator(job))
            try:
                cases = oracle.inputs(generator, ((size, _INPUTS_A_SIZE),), _STEP_SECONDS)
            except Rejected:
                cases = []
            oracle.timing_inputs[size] = [request(case.args, case.calls, timed=True) for case in cases]
        if not (requests := oracle.timing_inputs[size]):
            return
        yield size, requests
        if len(requests[0]) * 2 > _LARGEST_INPUT_BYTES:
            return


def _time(session: Session, requests: list[bytes]) -> list[int] | None:
    outcomes = session.call(requests, _STEP_SECONDS, stop_at_error=True)
    return [outcome.ns for outcome in outcomes] if outcomes[-1].status is Status.OK else None


def _timings(job: Job, program: Program, oracle: Oracle) -> Timings:
    best: dict[int, list[int]] = {}
    with ExitStack() as stack:
        session = stack.enter_context(job.open(program, oracle.signature))
        for size, requests in _inputs(job, oracle, stack):
            if session.spent_seconds > job.seconds / 2 or (times := _time(session, requests)) is None:
                break
            best[size] = times
            if statistics.median(times) > _SLOW_NS:
                break
        deciding = [size for size in best if size * 8 >= max(best)]
        for size in deciding[::-1] * _REPEATS:
            if session.spent_seconds > job.seconds or not (
                times := _time(session, oracle.timing_inputs[size])
            ):
                break
            best[size] = list(map(min, best[size], times))
    return {size: statistics.fmean(times) for size, times in best.items()}
