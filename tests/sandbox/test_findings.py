import pytest

from sandbox.findings import find_issues
from tests.sandbox.problems import program, python


def found(submitted):
    return [(finding.line, finding.rule) for finding in find_issues(submitted)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("sum = 0", (2, "naming")),
        ("temp2 = xs", (2, "naming")),
        ("a, b, c, d, e = xs", (2, "naming")),
        ("run_length = 0\n    bestRun = 0", (3, "naming")),
        ("best = 999999", (2, "magic-number")),
        ("if xs > 86400:\n        return xs % 86400", (2, "magic-number")),
        ("return " + " or ".join(["xs"] * 17), (1, "complexity")),
    ],
)
def test_python_findings_carry_their_line(body, expected):
    assert found(python(f"def f(xs):\n    {body}")) == [expected]


FUNCTIONS = {
    "javascript": "function f(x) {\n%s\n}",
    "java": "class A { void f(boolean x) {\n%s\n} }",
    "cpp": "void f(bool x) {\n%s\n}",
    "go": "func f(x bool) {\n%s\n}",
}


@pytest.mark.parametrize("language", FUNCTIONS)
def test_nesting_is_found_and_a_chain_of_else_if_is_not_nesting(language):
    assert found(program(language, FUNCTIONS[language] % ("if (x) {\n" * 5 + "}" * 5))) == [(6, "nesting")]
    assert found(program(language, FUNCTIONS[language] % " else ".join(["if (x) { g(); }"] * 7))) == []


@pytest.mark.parametrize("language", FUNCTIONS)
def test_copied_lines_and_repeated_numbers_are_found(language):
    copied = "visit(row, column, seen);\nrecord(row, column, answers);\nadvance(row, column, 4321);\n"
    source = FUNCTIONS[language] % f"if (x) {{\n{copied}}}\n{copied}"
    assert found(program(language, source)) == [(5, "magic-number"), (7, "duplication")]


@pytest.mark.parametrize(
    "source",
    [
        "DAY = 86400\ndef f(xs):\n    counts = [0] * 26\n    return [x // DAY + 26 for x in xs]",
        "def f(:\n    sum = 999999",
        "x = " + "[" * 20_000 + "]" * 20_000,
    ],
    ids=["idiomatic", "broken", "deep"],
)
def test_nothing_is_said_where_there_is_nothing_to_say(source):
    assert found(python(source)) == []
