"""What a problem's own code says: generated inputs, their answers, and the checker's verdicts.

That code is a stranger's too. It runs in sandboxes of its own, and what it says is kept for next time.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sandbox.datatypes import parse_type
from sandbox.job import Job
from sandbox.model import Case, GrowthClass, Problem, Program, Signature, Status
from sandbox.runners.box import Unavailable
from sandbox.session import Outcome, Rejected, Session, request
from sandbox.values import is_shallow, normalised, result_of, same

_GENERATE = Signature(name="hotseat_generate", params={"seed": "int", "n": "int"})
_GENERATE_SOURCE = """
def hotseat_generate(seed, n):
    import random
    return generate(random.Random(seed), n)
"""
_CHECK = Signature(name="hotseat_check", params={"values": "str"})
_CHECK_SOURCE = """
def hotseat_check(values):
    import ast
    return bool(check(*ast.literal_eval(values)))
"""

Sizes = tuple[tuple[int, int], ...]  # each a size, and how many inputs to generate at it


@dataclass(frozen=True)
class Test:
    case: Case
    request: bytes
    want: Any
    n: int = 0  # the size that the generator was asked for

    @property
    def size(self) -> int:
        return len(self.request)


def check_shape(signature: Signature, case: Case) -> None:
    """Raises ValueError unless the case has the arguments and calls that the signature takes."""
    if len(case.args) != len(signature.params):
        raise ValueError(
            f"`{signature.name}` takes {len(signature.params)} argument(s), not {len(case.args)}"
        )
    for call in case.calls:
        method = signature.methods.get(str(call[0])) if call else None
        if method is None or len(method.params) != len(call) - 1:
            raise ValueError(f"`{signature.name}` has no method that fits the call {str(call)[:60]}")


class Oracle:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.signature = problem, problem.function
        self.flaw = ""  # why there are no generated inputs, although the problem has a generator
        self.timing_inputs: dict[int, list[bytes]] = {}
        self.reference_growth: GrowthClass | None = None
        self._generated: dict[Sizes, list[Test]] = {}
        self._lock = threading.Lock()
        try:
            for method in (self.signature, *self.signature.methods.values()):
                for written in (*method.params.values(), method.returns):
                    parse_type(written)
            if self.signature.mutates and self.signature.mutates not in self.signature.params:
                raise ValueError(f"`mutates` names `{self.signature.mutates}`, which is no parameter")
            self.tests = [self.test(case, case.want) for case in problem.cases]
        except ValueError as error:
            raise Unavailable(f"This question is broken: {error}.") from error

    @property
    def solution(self) -> Program | None:
        return Program(language="python", source=self.problem.solution) if self.problem.solution else None

    def test(self, case: Case, want: Any) -> Test:
        check_shape(self.signature, case)
        return Test(case, request(case.args, case.calls), result_of(want, self.signature, case))

    def generated(self, job: Job, sizes: Sizes) -> list[Test]:
        """Smallest first."""
        with self._lock:
            if sizes not in self._generated:
                self._generated[sizes] = self._generate(job, sizes)
            return self._generated[sizes]

    def open_generator(self, job: Job) -> Session:
        return job.open(
            Program(language="python", source=f"{self.problem.generator}\n{_GENERATE_SOURCE}"), _GENERATE
        )

    def inputs(self, generator: Session, sizes: Sizes, seconds: float) -> list[Case]:
        requests = [request([n * 1000 + seed, n]) for n, count in sizes for seed in range(count)]
        cases = []
        for outcome in generator.call(requests, seconds):
            if outcome.status is not Status.OK:
                raise Rejected(outcome.error)
            try:
                args, calls = outcome.value if self.signature.methods else (outcome.value, [])
                cases.append(Case(args=args, calls=calls))
                check_shape(self.signature, cases[-1])
            except (TypeError, ValueError):
                raise Rejected("it does not return the arguments that the signature takes") from None
        return cases

    def answered(self, job: Job, cases: Sequence[Case]) -> list[Test]:
        """The cases that the reference solution answers, provided that it passes the written ones."""
        if self.solution is None:
            return []
        with job.open(self.solution, self.signature) as reference:
            written = reference.call([test.request for test in self.tests], job.seconds)
            outcomes = reference.call([request(case.args, case.calls) for case in cases], job.seconds)
        if len(written) < len(self.tests) or not all(self.passes(job, self.tests, written)):
            raise Rejected("the reference solution fails the written cases")
        pairs = zip(cases, outcomes, strict=False)
        return [self.test(case, outcome.value) for case, outcome in pairs if outcome.status is Status.OK]

    def _generate(self, job: Job, sizes: Sizes) -> list[Test]:
        if not self.problem.generator or not self.problem.solution or self.flaw:
            return []
        try:
            with self.open_generator(job) as generator:
                cases = self.inputs(generator, sizes, job.seconds)
            distinct = {request(case.args, case.calls): case for case in cases}
            asked = [n for n, count in sizes for _ in range(count)]
            least_n = {
                request(case.args, case.calls): n for case, n in zip(cases[::-1], asked[::-1], strict=True)
            }
            tests = [
                replace(test, n=least_n[test.request]) for test in self.answered(job, list(distinct.values()))
            ]
            return sorted(tests, key=lambda test: (test.size, test.n))
        except Rejected as error:
            self.flaw = f"Only the written cases ran, because this question's own code fails: {error}"
            return []

    def passes(self, job: Job, tests: Sequence[Test], outcomes: Sequence[Outcome]) -> list[bool]:
        """One verdict an outcome."""
        verdicts, doubtful = [], {}
        for index, (test, outcome) in enumerate(zip(tests, outcomes, strict=False)):
            readable = outcome.status is Status.OK and is_shallow(outcome.value)
            got = result_of(outcome.value, self.signature, test.case) if readable else None
            verdicts.append(readable and same(got, test.want, self.problem.compare))
            if readable and not verdicts[-1] and self.problem.compare == "checker":
                doubtful[index] = got
        for index, verdict in zip(
            doubtful, self._check(job, [(tests[i], got) for i, got in doubtful.items()]), strict=True
        ):
            verdicts[index] = verdict
        return verdicts

    def _check(self, job: Job, answers: list[tuple[Test, Any]]) -> list[bool]:
        """A checker may raise at a malformed answer, but one that rejects an expected answer is broken."""
        if not answers:
            return []
        kinds = [parse_type(written) for written in self.signature.params.values()]
        requests = [
            request([repr((list(map(normalised, test.case.args, kinds)), got, test.want))])
            for test, got in [(answers[0][0], answers[0][0].want), *answers]
        ]
        source = f"{self.problem.checker}\n{_CHECK_SOURCE}"
        try:
            with job.open(Program(language="python", source=source), _CHECK) as checker:
                verdicts = [outcome.value is True for outcome in checker.call(requests, job.seconds)]
        except Rejected:
            verdicts = []
        if len(verdicts) < len(requests) or not verdicts[0]:
            raise Unavailable("This question is broken: its checker fails.")
        return verdicts[1:]
