"""Seconds from starting a warm `hotseat practice` to its first question."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from engine.bank.limits import MAX_QUESTIONS
from tests.bot.running import HOTSEAT

TARGET_SECONDS = 1.5
RUNS = 7


def large_pack():
    """About 4 MB of filler, near both limits."""
    for number in range(MAX_QUESTIONS):
        point = {"text": f"Service {number} retries with a backoff. " * 3, "probe": "What happens next? " * 3}
        yield {
            "topic": f"topic-{number % 50}",
            "tags": [f"tag-{number % 300}"],
            "difficulty": number % 5 + 1,
            "prompt": f"How does service {number} recover when its database goes away?",
            "points": [dict(point) for _ in range(3)],
        }


def first_question_seconds(environment, options):
    """Each run answers its question wrongly, so the next starts from a record, as a regular's would."""
    started = time.perf_counter()
    command = [HOTSEAT, "practice", "--new", "--track", "fundamentals", *options]
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        if not any("Question 1" in line for line in process.stdout):
            sys.exit("No question was asked.")
        seconds = time.perf_counter() - started
        process.communicate("It depends on how much traffic there is.\n")
    return seconds


def main():
    slowest = 0
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "large.yaml")
        pack.write_text(yaml.dump(list(large_pack()), Dumper=yaml.CSafeDumper), encoding="utf-8")
        cases = {"the built-in bank": [], "a pack given by --pack": ["--pack", pack], "an imported pack": []}
        for number, (name, options) in enumerate(cases.items()):
            environment = os.environ | {"HOTSEAT_DATA_DIR": f"{folder}/data{number}", "HOTSEAT_MODEL": ""}
            environment |= {"HOTSEAT_DATABASE_URL": f"sqlite:///{folder}/{number}.db"}
            # Warm means with Python's bytecode too, which pip writes on installing and uv on first use.
            environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
            if "imported" in name:
                subprocess.run([HOTSEAT, "bank", "import", pack], env=environment, check=True)
            first, *warm = (first_question_seconds(environment, options) for _ in range(RUNS + 1))
            median = statistics.median(warm)
            print(
                f"{name}: median {median:.2f} s, slowest {max(warm):.2f} s, first run {first:.2f} s",
                flush=True,
            )
            slowest = max(slowest, median)
    sys.exit(f"Over the target of {TARGET_SECONDS} s." if slowest > TARGET_SECONDS else 0)


if __name__ == "__main__":
    main()
