import subprocess
import sys

import pytest

from sandbox.languages import (
    LANGUAGES,
    describe_case,
    detect_language,
    is_sketch,
    language_for_filename,
    language_for_tag,
    parses,
    starter_code,
)
from sandbox.model import Case, Method, Signature

FUNCTION = Signature(
    name="top_k", params={"word_counts": "dict[str, list[int]]", "root": "TreeNode"}, returns="int"
)
CLASS = Signature(name="Tally", params={"size": "int"}, methods={"add_one": Method(params={"key": "str"})})


def test_tags_and_filenames_name_languages():
    assert [language_for_tag(tag) for tag in ("Py", "c++", "golang", "class")] == [
        "python",
        "cpp",
        "go",
        None,
    ]
    assert [language_for_filename(name) for name in ("A.JAVA", "a.mjs", "a.txt")] == [
        "java",
        "javascript",
        None,
    ]


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("import math; print(math.gcd(84, 36))", "python"),
        ("def f(xs)\n    return sum(xs)", "python"),
        ("    def f(self, xs):\n        return xs", "python"),
        ("class Node:\n    def __init__(self):\n        self.next = None", "python"),
        ("console.log(1)", "javascript"),
        ("const f = (s) => s.split(' ');", "javascript"),
        ("var f = function(xs) { return xs.length; };", "javascript"),
        ("function f(xs) {\n  return xs.length;\n", "javascript"),
        ("class Solution {\n  public int f(int a) { return a; }\n}", "java"),
        ("int f(int[] xs) { return xs.length }", "java"),
        ("System.out.println(1);", "java"),
        ("int f(vector<int>& xs) { return xs.size(); }", "cpp"),
        ("class Solution {\npublic:\n  int f(int a) { return a; }\n};", "cpp"),
        ("int main() { return 0; }", "cpp"),
        ("func f(xs []int) int {\n\treturn len(xs)\n}", "go"),
        ('fmt.Println("hi")', "go"),
        ("for each number I check the set\nif it is there, return true\nelse add it and keep going", None),
        ("function twoSum(nums, target):\n  for each x in nums\n    add x to seen", None),
        ("I would use a hash map (probably) and then print(it) at the end", None),
        ("Time: O(n)\nSpace: O(1)", None),
        ("hint", None),
        ("yes, 42", None),
        ("", None),
    ],
)
def test_language_is_detected(source, language):
    assert detect_language(source) == language


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("sort the list\nwalk from both ends", None),
        ("def f(xs):\n    seen = set()\n    ...\n    return best", "python"),
        ("def f(xs):\n    for each x in xs:\n        add x to seen", "python"),
        ("def f(xs):\n    # sort, then sweep\n    pass", "python"),
        ("int f(int[] xs) {\n  for (...) { ... }\n}", "java"),
    ],
)
def test_outlines_and_pseudocode_are_sketches(source, language):
    assert is_sketch(source, language)


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("def f(xs)\n    retrun xs", "python"),
        ("def f(xs: tuple[int, ...]):\n    print('wait ...')\n    return xs", "python"),
        ("def f(xs):\n    # add each of the numbers\n    return sum(xs", None),
        ("function f(xs) { return Math.max(...xs, ...[1]) ", "javascript"),
        ("public static long f(int... xs) { return 1 }", "java"),
    ],
)
def test_real_code_is_no_sketch_even_with_a_typo(source, language):
    assert not is_sketch(source, language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("signature", [FUNCTION, CLASS])
def test_starter_code_parses_as_its_own_language(signature, language):
    starter = starter_code(signature, language)
    assert parses(starter, language)
    assert detect_language(starter) == language


def test_cases_are_described_as_calls():
    assert describe_case(FUNCTION, Case(args=[{"é": [1]}, [1, None]], want=2)) == (
        'word_counts = {"é": [1]}, root = [1, null]',
        "2",
    )
    assert describe_case(CLASS, Case(args=[2], calls=[["add_one", "a"]], want=[None])) == (
        'Tally(2); add_one("a")',
        "[null]",
    )


def test_text_that_would_take_a_parser_minutes_and_gigabytes_is_just_not_code():
    assert not parses("a<" * 30_000, "java")


def test_a_long_program_is_detected_from_its_start():
    assert detect_language("func f(x int) int {\n\treturn x\n}\n" * 1500) == "go"


def test_importing_loads_no_parser_and_no_runner():
    check = (
        "import sys, sandbox.languages; assert not {'tree_sitter', 'pydantic', 'docker'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
