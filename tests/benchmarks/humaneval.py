"""Every correct solution of HumanEvalPack should pass its tests in the sandbox, and every buggy one fail.

python -m tests.benchmarks.humaneval [python javascript java cpp go embedded]
"""

import asyncio
import json
import re
import sys
from collections import Counter
from pathlib import Path

from bot.settings import load_settings
from sandbox.config import SandboxConfig
from sandbox.model import Program, Status
from sandbox.service import Sandbox

DATA = Path(__file__).parents[3] / "shared" / "data"
ROWS = {name: name for name in ("python", "javascript", "java", "cpp", "go")} | {"embedded": "python"}

# The Go tests use the third-party testify, of which they need only this.
TESTIFY = """
type checks struct{}
func (checks) Equal(want, got any, _ ...any) {
    if !reflect.DeepEqual(want, got) { panic(fmt.Sprint("wanted ", want, ", got ", got)) }
}
"""


def whole_program(row, language, solution):
    tests = row["test"]
    if language == "go":
        tests = re.sub(r"func Test\w+\(t \*testing\.T\)", "func main()", tests)
        tests = tests.replace("assert.New(t)", "checks{}") + TESTIFY
    return Program(language=language, source=f"{row['prompt']}{row[solution]}\n{tests}")


async def evaluate(name, path, settings):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    config = SandboxConfig(
        sandbox_runner="embedded" if name == "embedded" else "docker", sandbox_queue=len(rows)
    )
    sandbox = Sandbox(config, settings.cache_dir, settings.docker_host)
    try:
        correct, buggy = [
            await asyncio.gather(*(sandbox.run(whole_program(row, ROWS[name], solution)) for row in rows))
            for solution in ("canonical_solution", "buggy_solution")
        ]
    finally:
        await sandbox.close()
    exceptions = []
    for row, right, wrong in zip(rows, correct, buggy, strict=True):
        if right.status is not Status.OK:
            reason = " ".join((right.stderr or right.note).split())[-160:]
            exceptions.append(f"- {row['task_id']}, {name}: the correct one got {right.status}: {reason}")
        if wrong.status in (Status.OK, Status.NOT_RUN):
            exceptions.append(f"- {row['task_id']}, {name}: the buggy one got {wrong.status}")
    failures = Counter(run.status for run in buggy if run.status not in (Status.OK, Status.NOT_RUN))
    passed = sum(run.status is Status.OK for run in correct)
    how = ", ".join(f"{count} {status}" for status, count in failures.most_common())
    print(f"| {name} | {passed} of {len(rows)} | {failures.total()} of {len(rows)} | {how} |", flush=True)
    return exceptions


async def main():
    paths = {
        name: DATA / f"humanevalpack-{ROWS[name].replace('javascript', 'js')}-dev.jsonl"
        for name in sys.argv[1:] or ROWS
    }
    if not all(path.exists() for path in paths.values()):
        print(f"Skipped: HumanEvalPack is not in {DATA}.")
        return
    print("| Language | Correct ones that pass | Buggy ones that fail | How they fail |\n|---|---|---|---|")
    exceptions = [
        line for name, path in paths.items() for line in await evaluate(name, path, load_settings())
    ]
    print("", *exceptions, sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
