"""From a submission to its verdict.

Output is shown from two places only: the examples, which run before any hidden input has entered the
sandbox, and the one failing input, which runs again in a sandbox that sees no other.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sandbox.display import describe_case, show
from sandbox.job import Job
from sandbox.model import Failure, Judgement, Program, Run, Status
from sandbox.oracle import Oracle, Sizes, Test
from sandbox.own_input import read_own_input
from sandbox.runners.box import Unavailable
from sandbox.session import Outcome, Rejected, Session
from sandbox.values import is_shallow, result_of

_ROUTINE: Sizes = ((1, 6), (2, 10), (3, 12), (4, 12), (5, 10), (6, 10), (8, 6), (12, 4), (20, 3), (40, 2))
_SEARCH: Sizes = ((1, 40), (2, 120), (3, 160), (4, 120), (5, 80), (6, 60), (8, 40))
_TINY = 5
_GENERATED_SHARE = 0.1  # of the time limit
_MOST_CRASHES = 8
_EMBEDDED_ONLY = re.compile(r"not available in the embedded|RecursionError: Stack overflow")
_LIMITS = (Status.TIME_LIMIT, Status.MEMORY_LIMIT, Status.OUTPUT_LIMIT)


@dataclass(frozen=True)
class _Miss:
    test: Test
    outcome: Outcome


def run(job: Job, program: Program, stdin: str) -> Run:
    with job.open(program) as session:
        result = session.run(stdin, job.seconds)
    wanted_input = "Scanner" in program.source and "NoSuchElementException" in result.stderr
    if result.status is Status.RUNTIME_ERROR and (wanted_input or "EOFError" in result.stderr):
        note = "The program asked for more input than it was given. Nothing can be typed while it runs."
        return result.model_copy(update={"note": f"{note} Give the input along with the code."})
    return result


def judge(job: Job, program: Program, oracle: Oracle) -> Judgement:
    examples = [test for test in oracle.tests if test.case.example]
    hidden = sorted((test for test in oracle.tests if not test.case.example), key=lambda test: test.size)
    with job.open(program, oracle.signature) as session:
        outcomes = _run_all(job, session, examples)
        shown = {"stdout": session.stdout, "stderr": session.stderr} if examples else {}
        if _ran_through(examples, outcomes):
            outcomes += _run_all(job, session, hidden)
        misses = _misses(job, oracle, examples + hidden, outcomes)
        passed, total = len(outcomes) - len(misses), len(oracle.tests)
        unfinished = total - len(outcomes)
        if not any(miss.outcome.status is Status.TIME_LIMIT for miss in misses):
            if not misses:
                misses = _search(job, session, oracle, oracle.generated(job, _ROUTINE))
                total += bool(misses)  # the generated inputs count as one more test, where they find a fault
            if misses and not any(miss.outcome.status is Status.TIME_LIMIT for miss in misses):
                smallest = min(miss.test.size for miss in misses)
                smaller = [test for test in oracle.generated(job, _SEARCH) if test.size < smallest]
                misses += _search(job, session, oracle, smaller)
    notes = [oracle.flaw, f"{unfinished} of the tests did not get to run." if unfinished else ""]
    verdict = Judgement(status=Status.OK, passed=passed, total=total, note=" ".join(filter(None, notes)))
    if not misses:
        return verdict.model_copy(update=shown)
    miss = min(misses, key=lambda miss: miss.test.size)
    failure = _failure(oracle, miss)
    if not miss.test.case.example and miss.outcome.status not in _LIMITS:
        with job.open(program, oracle.signature) as apart:
            alone = apart.call([miss.test.request], job.seconds)
            shown = {"stdout": apart.stdout, "stderr": apart.stderr}
        if again := _misses(job, oracle, [miss.test], alone):
            miss, failure = again[0], _failure(oracle, again[0])
        else:
            actual = (
                "right alone, but wrong after other calls: is something kept between calls, or left unset?"
            )
            failure = failure.model_copy(update={"actual": actual})
    return verdict.model_copy(update={**shown, "status": _status(miss), "failure": failure})


def try_out(job: Job, program: Program, oracle: Oracle, own_input: str) -> Judgement:
    tests, is_known = [test for test in oracle.tests if test.case.example], True
    if own_input.strip():
        case = read_own_input(own_input, oracle.signature)
        try:
            tests = oracle.answered(job, [case])
        except Rejected:
            tests = []
        tests, is_known = tests or [oracle.test(case, None)], bool(tests)
    if not tests:
        raise Unavailable("This question has no examples, so give an input of your own.")
    with job.open(program, oracle.signature) as session:
        outcomes = _run_all(job, session, tests)
    if is_known:
        misses = _misses(job, oracle, tests, outcomes)
    else:
        misses = [_Miss(tests[0], outcome) for outcome in outcomes if outcome.status is not Status.OK]
    passed, total = (len(outcomes) - len(misses), len(tests)) if is_known else (0, 0)
    verdict = Judgement(
        status=Status.OK, stdout=session.stdout, stderr=session.stderr, passed=passed, total=total
    )
    if misses:
        failure = _failure(oracle, misses[0])
        failure = failure if is_known else failure.model_copy(update={"expected": "not known"})
        return verdict.model_copy(update={"status": _status(misses[0]), "failure": failure})
    note = (
        f"It returned {_failure(oracle, _Miss(tests[0], outcomes[0])).actual}." if own_input.strip() else ""
    )
    return verdict.model_copy(update={"note": note})


def _ran_through(tests: Sequence[Test], outcomes: Sequence[Outcome]) -> bool:
    return len(outcomes) == len(tests) and not any(
        outcome.status is Status.TIME_LIMIT for outcome in outcomes
    )


def _run_all(job: Job, session: Session, tests: Sequence[Test]) -> list[Outcome]:
    """A crash fails one case, and the rest still run. Running out of time ends them all."""
    outcomes: list[Outcome] = []
    for _ in range(_MOST_CRASHES):
        remaining = [test.request for test in tests[len(outcomes) :]]
        outcomes += session.call(remaining, job.seconds - session.spent_seconds)
        if len(outcomes) == len(tests) or outcomes[-1].status is Status.TIME_LIMIT:
            break
    return outcomes


def _search(job: Job, session: Session, oracle: Oracle, tests: Sequence[Test]) -> list[_Miss]:
    """Generated inputs look for wrong answers. Being slow on the larger ones is for growth to report."""
    outcomes = session.call(
        [test.request for test in tests], job.seconds * _GENERATED_SHARE, stop_at_error=True
    )
    misses = _misses(job, oracle, tests, outcomes)
    if misses and misses[0].outcome.status in _LIMITS:
        suspect = misses[0].test
        # On a tiny input slowness is no excuse, so it gets the whole limit to itself and then fails.
        if suspect.n > _TINY or suspect.size > max((test.size for test in oracle.tests), default=0):
            return []
        return _misses(job, oracle, [suspect], session.call([suspect.request], job.seconds))
    return misses[:1]


def _misses(job: Job, oracle: Oracle, tests: Sequence[Test], outcomes: Sequence[Outcome]) -> list[_Miss]:
    if job.runner == "embedded" and any(_EMBEDDED_ONLY.search(outcome.error) for outcome in outcomes):
        raise Unavailable(
            "This code needs a module, a system call or a stack that only Python in Docker has."
        )
    verdicts = oracle.passes(job, tests, outcomes)
    return [
        _Miss(test, outcome) for test, outcome, ok in zip(tests, outcomes, verdicts, strict=False) if not ok
    ]


def _status(miss: _Miss) -> Status:
    return Status.WRONG_ANSWER if miss.outcome.status is Status.OK else miss.outcome.status


def _failure(oracle: Oracle, miss: _Miss) -> Failure:
    case, value = miss.test.case, miss.outcome.value
    given, expected = describe_case(oracle.signature, case.model_copy(update={"want": miss.test.want}))
    actual = (
        show(result_of(value, oracle.signature, case)) if is_shallow(value) else "something nested too deeply"
    )
    if oracle.problem.compare == "checker":
        expected += ", or another valid answer"
    return Failure(input=given, expected=expected, actual=miss.outcome.error or actual)
