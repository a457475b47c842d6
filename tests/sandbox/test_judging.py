import pytest

from sandbox.model import Failure, Growth, Status
from tests.sandbox.problems import ECHO, PLATEAU, TALLY, WRITTEN_PLATEAU, problem, python

COUNTS_ANYWHERE = "def longest_plateau(xs):\n    print(xs)\n    return max(map(xs.count, xs), default=0)"
BODY = "max((len(list(run)) for _, run in groupby(xs)), default=0)"


async def test_a_right_solution_passes_and_shows_only_the_examples_output(sandbox, runner):
    verdict = await sandbox.judge(
        python(f"def longest_plateau(xs):\n    print(xs)\n    return {BODY}"), PLATEAU
    )
    assert (verdict.status, verdict.passed, verdict.total, verdict.runner) == (Status.OK, 3, 3, runner)
    assert verdict.stdout == "[4, 4, 1, 1, 1]\n"


async def test_generated_inputs_find_the_smallest_failure_that_the_written_cases_miss(sandbox):
    verdict = await sandbox.judge(python(COUNTS_ANYWHERE), PLATEAU)
    assert (verdict.status, verdict.passed, verdict.total) == (Status.WRONG_ANSWER, 3, 4)
    xs = eval(verdict.failure.input.removeprefix("xs = "))
    assert len(xs) == 3 and xs[0] == xs[2] != xs[1]
    assert (verdict.failure.expected, verdict.failure.actual, verdict.stdout) == ("1", "2", f"{xs}\n")


async def test_an_exception_fails_its_own_case_and_names_its_line(sandbox):
    source = "def longest_plateau(xs):\n    return max(len(list(run)) for _, run in groupby(xs))"
    verdict = await sandbox.judge(python(source), WRITTEN_PLATEAU)
    assert (verdict.status, verdict.passed, verdict.failure.input) == (Status.RUNTIME_ERROR, 2, "xs = []")
    assert verdict.failure.actual.startswith("ValueError") and verdict.failure.actual.endswith("(line 2)")


@pytest.mark.parametrize(
    "source",
    [
        f"class Solution:\n    def longestPlateau(self, xs: List[int]) -> int:\n        return {BODY}",
        f"    def longestPlateau(self, xs):\n        return self.go(xs)\n"
        f"    def go(self, xs):\n        return {BODY}",
        f"def solve(xs):\n    return helper(xs)\ndef helper(xs):\n    return {BODY}\n"
        "def test_it(f):\n    pass",
        f"def f(xs, unused=0):\n    return {BODY}\nprint(f(input()))\nassert f([1]) == 2\nexit()",
        f"def f(xs):\n    return {BODY}\ndef main():\n    while f([1]): pass\n"
        "if __name__ == '__main__':\n    main()",
        f"\ufefflongest_plateau = lambda xs: {BODY}\r\n",
        f"def longest_plateau(xs):\n    return 0\ndef longest_plateau(xs):\n    return float({BODY})",
    ],
)
async def test_python_is_accepted_as_people_paste_it(embedded, source):
    verdict = await embedded.judge(python(source), PLATEAU)
    assert verdict.status is Status.OK, verdict


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def longest_plateau(xs)\n    return 0", "line 1"),
        ("def one(xs): return 1\ndef two(xs): return 2", "longest_plateau(xs)"),
        ("", "longest_plateau(xs)"),
    ],
)
async def test_code_that_cannot_be_called_is_a_compile_error(embedded, source, said):
    verdict = await embedded.judge(python(source), PLATEAU)
    assert (verdict.status, verdict.passed, verdict.total) == (Status.COMPILE_ERROR, 0, 3)
    assert said in verdict.stderr


async def test_every_type_makes_the_round_trip(sandbox):
    methods = "".join(f"    def {name}(self, x): return x\n" for name in ECHO.function.methods)
    verdict = await sandbox.judge(python(f"class Mine:\n{methods}"), ECHO)
    assert verdict.status is Status.OK, verdict


async def test_a_class_is_driven_by_its_calls(embedded):
    source = """
        class Tally:
            def __init__(self, start): self.counts = defaultdict(lambda: start)
            def addTo(self, key, amount):
                self.counts[key] += amount
                return "ignored"
            def get(self, key): return self.counts[key]
    """
    assert (await embedded.judge(python(source), TALLY)).status is Status.OK
    wrong = await embedded.judge(python(source.replace("+=", "=")), TALLY)
    assert wrong.failure == Failure(
        input='Tally(1); add_to("a", 2); get("a"); get("b")', expected="[null, 3, 1]", actual="[null, 2, 1]"
    )


@pytest.mark.parametrize(
    ("returns", "compare", "want", "right", "wrong"),
    [
        ("bool", "exact", True, "True", "1"),
        ("list[int]", "exact", [1, 2], "(1, 2)", "[2, 1]"),
        ("list[list[int]]", "any_order", [[1, 2], [3]], "{(3,), (1, 2)}", "[[3], [2, 1]]"),
        ("list[list[int]]", "any_order_nested", [[1, 2], [3]], "[[3], [2, 1]]", "[[3], [2, 1], [3]]"),
        ("float", "tolerance", 0.5, "0.5000004", "0.50001"),
        ("float", "exact", 0.3, "0.1 + 0.2", "nan"),
        ("float", "exact", float("inf"), "inf", "None"),
        ("dict[int, str]", "exact", {1: "a"}, "Counter({1: 'a'})", "{2: 'a'}"),
        ("ListNode", "exact", [], "None", "ListNode(0)"),
    ],
)
async def test_comparisons(embedded, returns, compare, want, right, wrong):
    asked = problem({}, returns, (want,), compare=compare)
    assert (await embedded.judge(python(f"def solve(): return {right}"), asked)).status is Status.OK
    assert (await embedded.judge(python(f"def solve(): return {wrong}"), asked)).status is Status.WRONG_ANSWER


async def test_a_checker_accepts_any_valid_answer_and_a_broken_one_judges_nothing(embedded):
    checker = "def check(args, got, want):\n    return args[0][got] == max(args[0])"
    asked = problem({"xs": "list[int]"}, "int", ([5, 1, 5], 0), compare="checker", checker=checker)
    statuses = [
        (await embedded.judge(python(f"def solve(xs): return {got}"), asked)).status for got in (2, 1, 9)
    ]
    assert statuses == [Status.OK, Status.WRONG_ANSWER, Status.WRONG_ANSWER]
    broken = asked.model_copy(update={"checker": "def check(): pass"})
    assert (await embedded.judge(python("def solve(xs): return 2"), broken)).status is Status.NOT_RUN


async def test_an_in_place_change_is_the_answer(embedded):
    asked = problem({"k": "int", "xs": "list[int]"}, "None", (0, [2, 1], [1, 2]), mutates="xs")
    assert (await embedded.judge(python("def solve(k, xs): xs.sort()"), asked)).status is Status.OK
    assert (
        await embedded.judge(python("def solve(k, xs): return sorted(xs)"), asked)
    ).failure.actual == "[2, 1]"


async def test_a_cycle_in_the_result_is_named(embedded):
    asked = problem({"head": "ListNode"}, "ListNode", ([1], [1]))
    verdict = await embedded.judge(python("def solve(head):\n    head.next = head\n    return head"), asked)
    assert "cycle" in verdict.failure.actual


@pytest.mark.parametrize(
    "source",
    [
        "def solve(n): return n and 1 + solve(n - 1)",
        "@cache\ndef solve(n): return n and 1 + solve(n - 1)",
        "def solve(n): return n and 1 + max(solve(m) for m in [n - 1])",
        "def down(n): return n == 0 or any(down(m) for m in [n - 1])\ndef solve(n): return down(n) * n",
    ],
)
async def test_deep_recursion_passes(sandbox, source):
    verdict = await sandbox.judge(python(source), problem({"n": "int"}, "int", (10_000, 10_000)))
    assert verdict.status is Status.OK, verdict


async def test_endless_recursion_is_a_runtime_error(sandbox):
    verdict = await sandbox.judge(
        python("def solve(n): return solve(n)"), problem({"n": "int"}, "int", (1, 1))
    )
    assert (verdict.status, verdict.failure.actual[:14]) == (Status.RUNTIME_ERROR, "RecursionError")


async def test_a_right_but_exponential_solution_is_not_failed_by_larger_generated_inputs(sandboxes):
    asked = problem(
        {"n": "int"},
        "int",
        (3, 8),
        (12, 4096),
        solution="def solve(n): return 2**n",
        generator="def generate(rng, n): return [n]",
    )
    slow = python("def solve(n): return solve(n - 1) + solve(n - 1) if n else 1")
    assert (await sandboxes("embedded", 1).judge(slow, asked)).status is Status.OK


@pytest.mark.parametrize(
    "broken", [{"generator": "def generate(rng, n): return 1"}, {"solution": "def f(xs): return 1"}]
)
async def test_a_packs_faulty_code_never_fails_a_candidate(embedded, broken):
    verdict = await embedded.judge(python(PLATEAU.solution), PLATEAU.model_copy(update=broken))
    assert verdict.status is Status.OK and "own code fails" in verdict.note


async def test_what_only_docker_could_run_is_not_held_against_the_candidate(embedded):
    verdict = await embedded.judge(python(f"import sqlite3\n{PLATEAU.solution}"), PLATEAU)
    assert verdict.status is Status.NOT_RUN


async def test_trying_out_uses_the_examples_alone(embedded):
    verdict = await embedded.try_out(python("def f(xs): return 3"), PLATEAU)
    assert (verdict.status, verdict.passed, verdict.total) == (Status.OK, 1, 1)


@pytest.mark.parametrize(
    "typed", ["[1, 2, 1]", "xs=[1,2,1]", "`xs = (1, 2, 1)`", "longestPlateau([1, 2,\n 1])"]
)
async def test_trying_out_an_own_input_compares_with_the_reference(embedded, typed):
    verdict = await embedded.try_out(python(COUNTS_ANYWHERE), PLATEAU, typed)
    assert verdict.failure == Failure(input="xs = [1, 2, 1]", expected="1", actual="2")


async def test_an_own_input_without_a_reference_shows_the_result(embedded):
    source = (
        "class T:\n def __init__(s_, n=0): pass\n def add_to(self, k, n): pass\n def get(self, k): return 7"
    )
    verdict = await embedded.try_out(python(source.replace("s_", "self")), TALLY, "t = Tally(2)\nt.get(“a”)")
    assert (verdict.status, verdict.total, verdict.note) == (Status.OK, 0, "It returned [7].")


@pytest.mark.parametrize("typed", ["1, 2", "['a']", "ys=[1]", "__import__('os')", "[" * 5000])
async def test_an_unreadable_own_input_says_how_to_write_it(embedded, typed):
    verdict = await embedded.try_out(python(PLATEAU.solution), PLATEAU, typed)
    assert verdict.status is Status.NOT_RUN and "xs = <list[int]>" in verdict.note


async def test_growth_is_measured_beside_the_reference(embedded):
    slow = python("def f(xs): return max(map(xs.count, xs), default=0)")
    assert await embedded.growth(slow, PLATEAU) == Growth(measured="n^2", reference="n")
    assert await embedded.growth(slow, WRITTEN_PLATEAU) == Growth()
