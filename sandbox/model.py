"""What goes into the sandbox and what comes out. Interview logs store these, so they only ever grow."""

from enum import StrEnum
from typing import Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable record that rejects fields it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Status(StrEnum):
    OK = "ok"
    WRONG_ANSWER = "wrong_answer"
    COMPILE_ERROR = "compile_error"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    NOT_RUN = "not_run"  # our failure or our refusal: never the candidate's verdict


Comparison = Literal["exact", "any_order", "any_order_nested", "tolerance", "checker"]
GrowthClass = Literal["1", "log n", "n", "n log n", "n^2", "n^3", "exponential"]


class Method(Value):
    params: dict[str, str] = {}
    returns: str = "None"


class Signature(Method):
    """A function or, with `methods`, a class whose constructor takes `params`.

    Types: int, float, str, bool, None, list[T], dict[str, T], dict[int, T], ListNode, TreeNode.
    """

    name: str
    mutates: str | None = None  # the parameter whose final value is the answer
    methods: dict[str, Method] = {}


class Case(Value):
    """For a class, `args` go to the constructor, and `want` holds one result for each of `calls`."""

    args: list[Any] = []
    calls: list[list[Any]] = []  # each is [method, argument, ...]
    want: Any = None
    example: bool = False


class Problem(Value):
    function: Signature
    cases: tuple[Case, ...]
    compare: Comparison = "exact"
    checker: str | None = None  # Python: def check(args, got, want) -> bool
    solution: str | None = None  # Python
    generator: str | None = None  # Python: def generate(rng, n) -> args, or (args, calls) for a class


class Program(Value):
    language: str  # python, javascript, java, cpp or go
    source: str


class Run(Value):
    status: Status
    stdout: str = ""
    stderr: str = ""
    note: str = ""  # one sentence for the user: why it was not run, what was repaired or cut
    runner: str = ""  # "docker" or "embedded"


class Failure(Value):
    """One failing input, written for a person to read."""

    input: str
    expected: str
    actual: str


class Judgement(Run):
    passed: int = 0
    total: int = 0
    failure: Failure | None = None


class Finding(Value):
    line: int
    rule: str
    message: str


class Growth(Value):
    """Timing cannot part n from n log n, so both measure as "n", and 1 and log n as "1"."""

    measured: GrowthClass | None = None  # None: could not tell
    reference: GrowthClass | None = None  # the reference solution on the same inputs


class Judge(Protocol):
    """No method raises for a failure of ours: that is NOT_RUN with a note. `owner` runs one job at a time."""

    async def run(self, program: Program, stdin: str = "", *, owner: str = "") -> Run: ...

    async def judge(self, program: Program, problem: Problem, *, owner: str = "") -> Judgement:
        """Examples, hidden cases, then generated inputs; reveals the smallest failing input found."""

    async def try_out(
        self, program: Program, problem: Problem, own_input: str = "", *, owner: str = ""
    ) -> Judgement:
        """The examples alone, or arguments as a person types them, such as `[1, 2], 3` or `xs=[1]`."""

    async def growth(self, program: Program, problem: Problem, *, owner: str = "") -> Growth: ...

    async def warm(self, language: str) -> None:
        """Get ready for a submission in this language, without waiting for it."""

    async def close(self) -> None: ...
