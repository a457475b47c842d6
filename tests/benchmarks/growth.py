"""How often measured growth names the class that a solution is known to have.

python -m tests.benchmarks.growth [written] [bank]

`written` is ten model-written algorithms in each language, and `bank` the bank's reference solutions, with
the class that each question states.
"""

import asyncio
import re
import statistics
import sys
import time
from collections import defaultdict

from bot.settings import load_settings
from engine.bank.library import BUILT_IN
from engine.bank.reading import read_pack
from sandbox.config import SandboxConfig
from sandbox.model import Program, Status
from sandbox.service import Sandbox
from tests.sandbox.problems import problem

MEASURES_AS = {"log n": "1", "n log n": "n"}
NUMBERS = "def generate(rng, n): return [[rng.randint(-n, n) for _ in range(n)]]"
EQUAL_PAIRS = problem({"xs": "list[int]"}, "int", ([1, 2, 1, 1], 3), ([5], 0), generator=NUMBERS)
BEST_SUM = problem({"xs": "list[int]"}, "int", ([2, -3, 4, -1, 2], 5), ([-1], 0), generator=NUMBERS)
NEGATIVES = problem(
    {"xs": "list[int]"},
    "int",
    ([-4, -1, 0, 3], 2),
    ([-1], 1),
    generator="def generate(rng, n): return [sorted(rng.randint(-n, n) for _ in range(n))]",
)
STAIRS = problem({"n": "int"}, "int", (4, 5), (20, 939), generator="def generate(rng, n): return [n]")

# Each is its problem, its class, its Python, and a body that TRANSLATIONS turns into the other languages.
ALGORITHMS = {
    "pairs by hashing": (
        EQUAL_PAIRS,
        "n",
        "return sum(count * (count - 1) // 2 for count in Counter(xs).values())",
        "TABLE; INT total = 0; EACH(i, 0, SIZE) { total += SEEN; COUNT; } return total;",
    ),
    "pairs by sorting": (
        EQUAL_PAIRS,
        "n log n",
        "return sum(comb(len(list(run)), 2) for _, run in groupby(sorted(xs)))",
        "SORT; INT total = 0; INT run = 0; "
        "EACH(i, 1, SIZE) { if (xs[i] == xs[i-1]) { run++; } else { run = 0; }; "
        "total += run; } return total;",
    ),
    "every pair": (
        EQUAL_PAIRS,
        "n^2",
        "return sum(xs[:i].count(x) for i, x in enumerate(xs))",
        "INT total = 0; EACH(i, 0, SIZE) { EACH(j, 0, i) { "
        "if (xs[i] == xs[j]) { total++; } } } return total;",
    ),
    "Kadane": (
        BEST_SUM,
        "n",
        "return max(accumulate(xs, lambda here, x: max(here + x, 0), initial=0))",
        "INT best = 0; INT here = 0; EACH(i, 0, SIZE) { here = MAX(here + xs[i], 0); "
        "best = MAX(best, here); } return best;",
    ),
    "running sums": (
        BEST_SUM,
        "n^2",
        "return max(max(accumulate(xs[i:], initial=0)) for i in range(len(xs)))",
        "INT best = 0; EACH(i, 0, SIZE) { INT sum = 0; "
        "EACH(j, i, SIZE) { sum += xs[j]; best = MAX(best, sum); } } return best;",
    ),
    "every sum afresh": (
        BEST_SUM,
        "n^3",
        "return max(sum(xs[k] for k in range(i, j)) for j in range(len(xs) + 1) for i in range(j + 1))",
        "INT best = 0; EACH(i, 0, SIZE) { EACH(j, i, SIZE) { INT sum = 0; "
        "EACH(k, i, j + 1) { sum += xs[k]; }; best = MAX(best, sum); } } return best;",
    ),
    "binary search": (
        NEGATIVES,
        "log n",
        "return bisect_left(xs, 0)",
        "INT low = 0; INT high = SIZE; WHILE (low < high) { INT middle = (low + high) >> 1; "
        "if (xs[middle] < 0) { low = middle + 1; } else { high = middle; } } return low;",
    ),
    "scan": (
        NEGATIVES,
        "n",
        "return sum(x < 0 for x in xs)",
        "INT total = 0; EACH(i, 0, SIZE) { if (xs[i] < 0) { total++; } } return total;",
    ),
    "stairs upwards": (
        STAIRS,
        "n",
        "return reduce(lambda two, _: (two[1], sum(two) % 10007), range(n), (1, 1))[0]",
        "INT a = 1; INT b = 1; EACH(i, 0, n) { INT c = (a + b) % 10007; a = b; b = c; } return a;",
    ),
    "stairs by recursion": (
        STAIRS,
        "exponential",
        "return (solve(n - 1) + solve(n - 2)) % 10007 if n > 1 else 1",
        "if (n < 2) { return 1; }; return (solve(n - 1) + solve(n - 2)) % 10007;",
    ),
}
WORDS = ("LIST", "NUMBER", "INT", "SIZE", "MAX", "WHILE", "SORT", "TABLE", "SEEN", "COUNT", "} return")
TRANSLATIONS = {
    "javascript": (
        *("function solve(xs)", "function solve(n)", "let", "xs.length", "Math.max", "while"),
        *("xs.sort((a, b) => a - b)", "const seen = new Map()", "seen.get(xs[i]) ?? 0"),
        *("seen.set(xs[i], (seen.get(xs[i]) ?? 0) + 1)", "} return"),
    ),
    "java": (
        *("int solve(int[] xs)", "int solve(int n)", "int", "xs.length", "Math.max", "while"),
        *("Arrays.sort(xs)", "Map<Integer, Integer> seen = new HashMap<>()", "seen.getOrDefault(xs[i], 0)"),
        *("seen.merge(xs[i], 1, Integer::sum)", "} return"),
    ),
    "cpp": (
        *("int solve(vector<int>& xs)", "int solve(int n)", "int", "xs.size()", "max", "while"),
        *("sort(xs.begin(), xs.end())", "unordered_map<int, int> seen", "seen[xs[i]]", "seen[xs[i]]++"),
        "} return",
    ),
    "go": (
        *("func solve(xs []int) int", "func solve(n int) int", "var", "len(xs)", "max", "for"),
        *("slices.Sort(xs)", "seen := map[int]int{}", "seen[xs[i]]", "seen[xs[i]]++", "}; return"),
    ),
}


def source_in(language, asked, python, body):
    (param,) = asked.function.params
    if language == "python":
        return f"def solve({param}):\n    {python}"
    loop = r"for \1 := \2; \1 < \3; \1++" if language == "go" else r"for (INT \1 = \2; \1 < \3; \1++)"
    source = re.sub(
        r"EACH\((\w), (\w), ([^)]+)\)", loop, f"{'LIST' if param == 'xs' else 'NUMBER'} {{ {body} }}"
    )
    for word, translated in zip(WORDS, TRANSLATIONS[language], strict=True):
        source = source.replace(word, translated)
    return source


def written():
    for runner, language in [
        *(("docker", name) for name in ("python", *TRANSLATIONS)),
        ("embedded", "python"),
    ]:
        for name, (asked, known, python, body) in ALGORITHMS.items():
            program = Program(language=language, source=source_in(language, asked, python, body))
            yield f"{language}, {runner}", runner, name, program, asked, known


def bank():
    for path in sorted(BUILT_IN.glob("*.yaml")):
        for question in read_pack(path):
            if question.generator and question.complexity and question.complexity.growth:
                program = Program(language="python", source=question.solution)
                yield (
                    "bank, embedded",
                    "embedded",
                    question.id,
                    program,
                    question.problem,
                    question.complexity.growth,
                )


async def main():
    settings, sets = load_settings(), {"written": written, "bank": bank}
    sandboxes = {
        runner: Sandbox(SandboxConfig(sandbox_runner=runner), settings.cache_dir, settings.docker_host)
        for runner in ("docker", "embedded")
    }
    groups, misses = defaultdict(list), []
    try:
        for group, runner, name, program, asked, known in (
            row for chosen in sys.argv[1:] or sets for row in sets[chosen]()
        ):
            verdict = await sandboxes[runner].judge(program, asked)
            assert verdict.status is Status.OK, (group, name, verdict)
            started = time.perf_counter()
            measured = (await sandboxes[runner].growth(program, asked)).measured
            expected = MEASURES_AS.get(known, known)
            groups[group].append((expected, measured, time.perf_counter() - started))
            if measured != expected:
                misses.append(f"- {group}: {name} is {known}, measured {measured or 'as could not tell'}")
    finally:
        for sandbox in sandboxes.values():
            await sandbox.close()
    groups["all"] = [row for rows in groups.values() for row in rows]
    print("| Solutions | Right | Could not tell | Wrong | Linear called quadratic or worse | Median time |")
    print("|---|---|---|---|---|---|")
    for group, rows in groups.items():
        right = sum(expected == measured for expected, measured, _ in rows)
        unknown = sum(measured is None for _, measured, _ in rows)
        slandered = sum(
            expected == "n" and measured not in (None, "1", "n") for expected, measured, _ in rows
        )
        seconds = statistics.median(row[2] for row in rows)
        wrong = len(rows) - right - unknown
        print(f"| {group} | {right} of {len(rows)} | {unknown} | {wrong} | {slandered} | {seconds:.1f} s |")
    print("", *misses, sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
