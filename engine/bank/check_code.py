"""A coding question's own code, tried in the sandbox."""

from collections.abc import Iterator

from engine.bank.faults import Fault, Sourced
from engine.bank.validation import misfit
from engine.markup import shorten
from sandbox.display import describe_case, show
from sandbox.job import Job
from sandbox.model import Program, Status
from sandbox.oracle import Oracle, Sizes, Test
from sandbox.runners.box import SandboxLost, Unavailable
from sandbox.runners.choice import Runners
from sandbox.session import Outcome, Rejected, request

_SIZES: Sizes = ((1, 6), (2, 6), (3, 6), (4, 4), (5, 4), (8, 3), (12, 2), (20, 2), (40, 2), (500, 1))
_SECONDS = 10


def code_faults(entry: Sourced, runners: Runners) -> list[Fault]:
    if (problem := entry.question.problem) is None:
        return []
    faults: list[Fault] = []
    checks = {"solution": _solution, "wrong_solution": _wrong_solution, "generator": _generator}
    for field, check in checks.items():
        if not getattr(entry.question, field):
            continue
        job = Job(runners, _SECONDS)
        try:
            faults += check(entry, job, Oracle(problem))
        except Rejected as error:
            faults.append(entry.fault(f"This does not run: {_one_line(error)}", field))
        except (Unavailable, SandboxLost) as error:
            return [*faults, entry.fault(f"This could not be checked. {error}", field)]
        finally:
            job.cancel()
    return faults


def _one_line(error: object) -> str:
    return shorten(" ".join(str(error).split()), 200)


def _call(job: Job, oracle: Oracle, source: str | None, requests: list[bytes]) -> list[Outcome]:
    with job.open(Program(language="python", source=source or ""), oracle.signature) as session:
        return session.call(requests, job.seconds)


def _misses(job: Job, oracle: Oracle, source: str | None) -> list[tuple[int, Test, Outcome]]:
    outcomes = _call(job, oracle, source, [test.request for test in oracle.tests])
    verdicts = oracle.passes(job, oracle.tests, outcomes)
    return [(index, oracle.tests[index], outcomes[index]) for index, ok in enumerate(verdicts) if not ok]


def _solution(entry: Sourced, job: Job, oracle: Oracle) -> Iterator[Fault]:
    for index, test, outcome in _misses(job, oracle, entry.question.solution):
        result = f"fails: {outcome.error}" if outcome.error else f"gives {show(outcome.value)}"
        message = f"This wants {show(test.want)}, but the solution {_one_line(result)}."
        yield entry.fault(message, "cases", index)


def _wrong_solution(entry: Sourced, job: Job, oracle: Oracle) -> Iterator[Fault]:
    misses = _misses(job, oracle, entry.question.wrong_solution)
    if not misses:
        yield entry.fault("This passes every case. Add a case that catches its mistake.", "wrong_solution")
    elif sum(bool(outcome.error) for *_, outcome in misses) == len(oracle.tests):
        message = f"This crashes on every case, so it tests nothing: {_one_line(misses[0][2].error)}"
        yield entry.fault(message, "wrong_solution")


def _generator(entry: Sourced, job: Job, oracle: Oracle) -> Iterator[Fault]:
    if not entry.question.solution:
        yield entry.fault("Generated inputs need a `solution` to answer them.", "generator")
        return
    with oracle.open_generator(job) as generator:
        cases = oracle.inputs(generator, _SIZES, job.seconds)
    if message := next(filter(None, (misfit(oracle.signature, case) for case in cases)), None):
        yield entry.fault(f"A generated input does not fit the function: {message}", "generator")
        return
    outcomes = _call(job, oracle, entry.question.solution, [request(case.args, case.calls) for case in cases])
    for case, outcome in zip(cases, outcomes, strict=False):
        if outcome.status is not Status.OK:
            given = _one_line(describe_case(oracle.signature, case)[0])
            yield entry.fault(f"The solution fails on the generated {given}: {outcome.error}", "generator")
            return
