from textwrap import dedent

from sandbox.model import Case, Method, Problem, Program, Signature


def program(language, source):
    return Program(language=language, source=dedent(source).strip("\n"))


def python(source):
    return program("python", source)


def problem(params, returns, *cases, name="solve", mutates=None, **rest):
    """Each case is its arguments and then its answer. The first is the example."""
    return Problem(
        function=Signature(name=name, params=params, returns=returns, mutates=mutates),
        cases=tuple(
            Case(args=case[:-1], want=case[-1], example=not index) for index, case in enumerate(cases)
        ),
        **rest,
    )


PLATEAU = problem(
    {"xs": "list[int]"},
    "int",
    ([4, 4, 1, 1, 1], 3),
    ([], 0),
    ([7, 7, 7, 7, 2, 3, 5, 8, 13, 21], 4),
    name="longest_plateau",
    solution="def longest_plateau(xs): return max((len(list(run)) for _, run in groupby(xs)), default=0)",
    generator="def generate(rng, n):\n    return [[rng.randint(0, 2) for _ in range(n)]]",
)
WRITTEN_PLATEAU = PLATEAU.model_copy(update={"generator": None})

TALLY = Problem(
    function=Signature(
        name="Tally",
        params={"start": "int"},
        methods={
            "add_to": Method(params={"key": "str", "amount": "int"}),
            "get": Method(params={"key": "str"}, returns="int"),
        },
    ),
    cases=(
        Case(
            args=[1], calls=[["add_to", "a", 2], ["get", "a"], ["get", "b"]], want=[None, 3, 1], example=True
        ),
        Case(args=[0], calls=[["get", "a"]], want=[0]),
    ),
)

# One class whose methods hand back every type, so that a language's harness is compiled once for all of them.
_TYPES = {
    "whole": ("int", [-(2**53) + 1]),
    "real": ("float", [2, -1.5e-7]),
    "word": ("str", ['"é\\\n\t\x01 😀', ""]),
    "flags": ("list[bool]", [[True, False], []]),
    "grid": ("list[list[str]]", [[["a", "b"], []]]),
    "named": ("dict[str, list[int]]", [{"a b": [1], "": []}, {}]),
    "numbered": ("dict[int, float]", [{-1: 0.5}]),
    "chains": ("list[ListNode]", [[[1, 2, 3], []]]),
    "tree": ("TreeNode", [[1, None, 2, 3, 4, None, None, 5], []]),
}
_CALLS = [[name, value] for name, (_, values) in _TYPES.items() for value in values]
ECHO = Problem(
    function=Signature(
        name="Echo",
        methods={name: Method(params={"x": kind}, returns=kind) for name, (kind, _) in _TYPES.items()},
    ),
    cases=tuple(Case(calls=[call], want=[call[1]], example=True) for call in _CALLS),
)
