"""The four languages that need Docker."""

import re

import pytest

from sandbox.languages import starter_code
from sandbox.model import Status
from tests.sandbox.problems import ECHO, PLATEAU, TALLY, WRITTEN_PLATEAU, problem, program

pytestmark = pytest.mark.docker
OTHERS = ("javascript", "java", "cpp", "go")


@pytest.mark.parametrize("language", OTHERS)
async def test_filled_in_starter_code_carries_every_type(in_docker, language):
    starter = starter_code(ECHO.function, language)
    source = re.sub(r"(\bx\b.*\{\n)\n", r"\1return x;\n", starter)
    if language == "java":  # its starter takes arrays and returns lists
        source = re.sub(r"public .+ (\w+)\((.+) x\)", r"public \2 \1(\2 x)", source)
    if language == "go":
        source = source.replace("*Echo {\n", "*Echo {\nreturn &Echo{}")
    verdict = await in_docker.judge(program(language, source), ECHO)
    assert verdict.status is Status.OK, verdict


PASTED = [
    (
        "javascript",
        """
        import assert from "assert";
        const runFrom = (xs, i) => (xs[i] === xs[i + 1] && i < xs.length ? 1 + runFrom(xs, i + 1) : 1);
        export default function solve(xs) {
            console.log(xs);
            return Math.max(0, ...xs.map((_, i) => runFrom(xs, i)));
        }
        assert.equal(solve([1]), 99);
        """,
    ),
    (
        "java",
        """
        package interview;
        public class Solution {
            public int longest_plateau(List<Integer> xs) { return longest_plateau(xs, 0); }
            private int longest_plateau(List<Integer> xs, int i) {
                return i == xs.size() ? 0 : Math.max(runFrom(xs, i), longest_plateau(xs, i + 1));
            }
            public static void main(String[] args) { System.exit(1); }
        }
        import java.util.concurrent.*;
        int runFrom(List<Integer> xs, int i) {
            return i + 1 < xs.size() && xs.get(i).equals(xs.get(i + 1)) ? 1 + runFrom(xs, i + 1) : 1;
        }
        """,
    ),
    (
        "java",
        """
        long best = 0;
        long longestPlateau(long[] xs) {
            for (int i = 0, run = 0; i < xs.length; i++) {
                run = i > 0 && xs[i] == xs[i - 1] ? run + 1 : 1;
                this.best = Math.max(best, run);
            }
            return best;
        }
        """,
    ),
    (
        "cpp",
        """
        #include <vector>
        using namespace std;
        int count;
        class Solution {
        public:
            int longestPlateau(const vector<int> &xs, int best = 0) {
                for (size_t i = 0; i < xs.size(); i++)
                    best = max(best, count = i && xs[i] == xs[i - 1] ? count + 1 : 1);
                return best;
            }
        }
        int main() { return 1; }
        """,
    ),
    (
        "go",
        """
        package solution
        import "os"
        func LongestPlateau(xs []int64) (best int) {
            list := struct{ run int }{}
            for i := range xs {
                if i > 0 && xs[i] != xs[i-1] { list.run = 0 }
                list.run++
                best = max(best, list.run)
            }
            fmt.Println(best)
            return
        }
        func main() { panic("theirs") }
        """,
    ),
]


@pytest.mark.parametrize(("language", "source"), PASTED)
async def test_code_is_accepted_as_people_paste_it(in_docker, language, source):
    verdict = await in_docker.judge(program(language, source), PLATEAU)
    assert verdict.status is Status.OK, verdict


CLASSES = {
    "javascript": """
        var Tally = function (start) { this.start = start; this.added = {}; };
        Tally.prototype.addTo = function (key, amount) { this.added[key] = amount; };
        Tally.prototype.get = function (key) { return this.start + (this.added[key] ?? 0); };""",
    "java": """
        class Tally {
            Map<Character, Integer> added = new HashMap<>(); int start;
            Tally(int start) { this.start = start; }
            void addTo(char key, int amount) { added.put(key, amount); }
            int get(char key) { return start + added.getOrDefault(key, 0); }
        }""",
    "cpp": """
        struct Tally {
            map<string, int> added; int start;
            Tally(int start) : start(start) {}
            void add_to(string key, int amount) { added[key] = amount; }
            int get(const string& key);
        };
        int Tally::get(const string& key) { return start + added[key]; }""",
    "go": """
        type Tally struct { added map[string]int; start int }
        func Constructor(start int) Tally { return Tally{map[string]int{}, start} }
        func (t *Tally) addTo(key string, amount int) { t.added[key] = amount }
        func (t Tally) Get(key string) int { return t.start + t.added[key] }""",
}


@pytest.mark.parametrize("language", OTHERS)
async def test_a_class_is_driven_by_its_calls(in_docker, language):
    verdict = await in_docker.judge(program(language, CLASSES[language]), TALLY)
    assert verdict.status is Status.OK, verdict


FILLS_DEEPLY = {
    "javascript": "const f = (xs, n) => { if (n) { f(xs, n.next); xs[0]++; } };",
    "java": "void f(int[] xs, ListNode n) { if (n != null) { f(xs, n.next); xs[0]++; } }",
    "cpp": "void f(vector<long long>& xs, ListNode* n) { if (n) { f(xs, n->next); xs[0]++; } }",
    "go": "func f(xs []int, n *ListNode) { if n != nil { f(xs, n.Next); xs[0]++ } }",
}


@pytest.mark.parametrize("language", OTHERS)
async def test_deep_recursion_changes_an_argument_in_place(in_docker, language):
    asked = problem(
        {"xs": "list[int]", "head": "ListNode"}, "None", ([0], [1] * 50_000, [50_000]), mutates="xs"
    )
    verdict = await in_docker.judge(program(language, FILLS_DEEPLY[language]), asked)
    assert verdict.status is Status.OK, verdict


@pytest.mark.parametrize(
    ("language", "source", "said"),
    [
        ("javascript", "function f(xs) {\n return xs[0].valueOf() == 4 ? 3 : 4 }", "TypeError.*line 2"),
        ("java", "int f(int[] xs) {\n return xs[0] == 4 ? 3 : 4; }", "OutOfBounds.*line 2"),
        ("cpp", "int f(vector<int> xs) {\n return xs[0] == 4 ? 3 : 4; }", "out of range"),
        ("go", "func f(xs []int) int {\n return 3 + xs[0]/7 }", "out of range.*line 2"),
    ],
)
async def test_a_crash_fails_one_case_and_the_rest_still_run(in_docker, language, source, said):
    verdict = await in_docker.judge(program(language, source), WRITTEN_PLATEAU)
    assert (verdict.status, verdict.passed, verdict.failure.input) == (Status.RUNTIME_ERROR, 2, "xs = []")
    assert re.search(said, verdict.failure.actual), verdict


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("javascript", "function f(xs) {\n return 1 +; }"),
        ("java", "int f(int[] xs) {\n return missing; }"),
        ("cpp", "int f(vector<int> xs) {\n return missing; }"),
        ("go", "func f(xs []int) int {\n return missing }"),
    ],
)
async def test_a_compile_error_names_their_line(in_docker, language, source):
    verdict = await in_docker.judge(program(language, source), WRITTEN_PLATEAU)
    assert verdict.status is Status.COMPILE_ERROR
    assert re.search(r"line 2\b|solution\.\w+:2\b", verdict.stderr), verdict


@pytest.mark.parametrize(
    ("language", "source"), [("java", "int f(int n) { return n; }"), ("cpp", "int f(int n) { return n; }")]
)
async def test_a_number_too_large_for_their_type_is_explained(in_docker, language, source):
    verdict = await in_docker.judge(program(language, source), problem({"n": "int"}, "int", (2**31, 2**31)))
    assert "does not fit" in verdict.failure.actual


@pytest.mark.parametrize(
    ("language", "source"),
    [
        (
            "javascript",
            "require('readline').createInterface({input: process.stdin}).on('line', n => console.log(n * 2))",
        ),
        ("java", "System.out.println(new Scanner(System.in).nextInt() * 2);"),
        ("cpp", "int main() { int n; cin >> n; cout << n * 2 << endl; }"),
        ("go", "var n int\nfmt.Scan(&n)\nfmt.Println(n * 2)"),
    ],
)
async def test_a_snippet_reads_its_input(in_docker, language, source):
    result = await in_docker.run(program(language, source), "21\n")
    assert (result.status, result.stdout) == (Status.OK, "42\n"), result


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("javascript", "const all = []; for (;;) all.push(new Array(1e6).fill(1));"),
        ("java", "var all = new ArrayList<long[]>(); while (true) all.add(new long[1000000]);"),
        (
            "cpp",
            "int main() { list<vector<long>> all; while (all.size() < 1000) all.emplace_back(1000000, 1); }",
        ),
        ("go", 'var all []string\nfor range 1000 { all = append(all, strings.Repeat("x", 8000000)) }'),
    ],
)
async def test_too_much_memory_is_a_memory_verdict(in_docker, language, source):
    assert (await in_docker.run(program(language, source))).status is Status.MEMORY_LIMIT


async def test_their_function_is_not_outbid_by_a_header_that_they_never_included(in_docker):
    source = """
        #include <cstdio>
        #include <string>
        int strlen(std::string) { return 7; }
        int main() { std::printf("%d", (int) strlen("")); }
    """
    assert (await in_docker.run(program("cpp", source))).stdout == "7"
