"""From submission to verdict: Hotseat, a new container for each run, and llm-sandbox, on the same programs.

python -m tests.benchmarks.sandbox [--base IMAGE --network MODE] [--burst LANGUAGE ...]

The clock stops when the result is known, so nobody pays for removing a container, except in a burst.
"""

import argparse
import asyncio
import os
import statistics
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from llm_sandbox import SandboxSession

from bot.settings import load_settings
from sandbox.config import SandboxConfig
from sandbox.languages import LANGUAGES
from sandbox.model import Program, Status
from sandbox.runners.image import build_image, connect, image_name
from sandbox.service import Sandbox
from tests.sandbox.problems import PLATEAU
from tests.sandbox.waiting import until

STOCK_IMAGE = "hotseat-benchmark:stock"
CONFIG = SandboxConfig(sandbox_runner="docker")
BURST = 50
MOST_ROUNDS, SECONDS_A_CELL = 7, 2.5
LIMITS = {"network_mode": "none", "mem_limit": "1g", "nano_cpus": 1_000_000_000}

# Each solves PLATEAU, and has a main that prints 3.
PROGRAMS = {
    "python": """
def longest_plateau(xs):
    best = run = 0
    for i, x in enumerate(xs):
        run = run + 1 if i and x == xs[i - 1] else 1
        best = max(best, run)
    return best

if __name__ == "__main__":
    print(longest_plateau([4, 4, 1, 1, 1]))
""",
    "javascript": """
function longestPlateau(xs) {
  let best = 0, run = 0;
  xs.forEach((x, i) => { run = x === xs[i - 1] ? run + 1 : 1; best = Math.max(best, run); });
  return best;
}
console.log(longestPlateau([4, 4, 1, 1, 1]));
""",
    "java": """
import java.util.*;
class Solution {
    static int longestPlateau(List<Integer> xs) {
        int best = 0, run = 0;
        for (int i = 0; i < xs.size(); i++) {
            run = i > 0 && xs.get(i).equals(xs.get(i - 1)) ? run + 1 : 1;
            best = Math.max(best, run);
        }
        return best;
    }
    public static void main(String[] args) { System.out.println(longestPlateau(List.of(4, 4, 1, 1, 1))); }
}
""",
    "cpp": """
#include <bits/stdc++.h>
using namespace std;
int longestPlateau(const vector<int>& xs) {
    int best = 0, run = 0;
    for (size_t i = 0; i < xs.size(); i++) best = max(best, run = i && xs[i] == xs[i - 1] ? run + 1 : 1);
    return best;
}
int main() { cout << longestPlateau({4, 4, 1, 1, 1}) << endl; }
""",
    "go": """
package main
import "fmt"
func longestPlateau(xs []int) (best int) {
    run := 0
    for i := range xs {
        if i > 0 && xs[i] != xs[i-1] { run = 0 }
        run++
        best = max(best, run)
    }
    return best
}
func main() { fmt.Println(longestPlateau([]int{4, 4, 1, 1, 1})) }
""",
}
STOCK_COMMANDS = {
    "python": "python3 main.py",
    "javascript": "node main.js",
    "java": "java main.java",
    "cpp": "g++ -std=c++17 main.cpp && ./a.out",
    "go": "go run main.go",
}
# With our precompiled header and build scripts, but still a new container each time.
TUNED_COMMANDS = STOCK_COMMANDS | {
    name: f"mv main{language.extensions[0]} source && {' '.join(language.build)} && ./program"
    for name, language in LANGUAGES.items()
    if language.build
}


def new_container(client, image, language):
    """Returns the moment at which the result was known."""
    command = (STOCK_COMMANDS if image == STOCK_IMAGE else TUNED_COMMANDS)[language]
    script = f'printf %s "$0" >main{LANGUAGES[language].extensions[0]} && {command}'
    container = client.containers.create(
        image, ["sh", "-c", script, PROGRAMS[language]], working_dir="/tmp", **LIMITS
    )
    try:
        container.start()
        container.wait()
        output, known = container.logs(), time.perf_counter()
    finally:
        container.remove(force=True)
    assert output == b"3\n", output
    return known


def llm_sandbox(client, image, language):
    # Its shell ignores SIGTERM, for which it would wait ten seconds, and its set-up step needs a network.
    options = {
        "runtime_configs": LIMITS | {"command": "bash", "stop_signal": "SIGKILL"},
        "skip_environment_setup": True,
    }
    with SandboxSession(client=client, image=image, lang=language, keep_template=True, **options) as session:
        result, known = session.run(PROGRAMS[language]), time.perf_counter()
    assert result.stdout == "3\n", result
    return known


BASELINES = {"new container": new_container, "llm-sandbox": llm_sandbox}


def baseline_seconds(run):
    times = []
    while len(times) < MOST_ROUNDS and sum(times) < SECONDS_A_CELL:
        started = time.perf_counter()
        times.append(run() - started)
    return statistics.median(times)


async def ours(sandbox, language, *, judged=False):
    program = Program(language=language, source=PROGRAMS[language])
    result = await (sandbox.judge(program, PLATEAU) if judged else sandbox.run(program))
    assert result.status is Status.OK and (judged or result.stdout == "3\n"), result


async def full_pool(sandbox, language):
    await sandbox.warm(language)
    await until(
        lambda: sandbox.runners.pool and len(sandbox.runners.pool.ready_ids(language)) == CONFIG.sandbox_pool
    )
    await asyncio.sleep(0.1)
    return sandbox.runners.pool.ready_ids(language)


async def our_seconds(sandbox, language, *, judged):
    times = []
    for _ in range(5):
        await full_pool(sandbox, language)
        started = time.perf_counter()
        await ours(sandbox, language, judged=judged)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def megabytes(client, container_id):
    memory = client.api.stats(container_id, stream=False, one_shot=True)["memory_stats"]
    return (memory["usage"] - memory["stats"]["inactive_file"]) / 2**20


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_header(*cells):
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


async def compare_one_at_a_time(client, open_sandbox):
    names = [f"{name}, {image}" for image in ("stock", "tuned") for name in BASELINES]
    print_header(
        "Language", "Hotseat runs it", "Hotseat judges it", *names, "Speed-up: stock, tuned", "Idle pool"
    )
    for language in LANGUAGES:
        sandbox = open_sandbox()
        try:
            await ours(sandbox, language, judged=True)  # the first submission pays for the generated inputs
            own = [await our_seconds(sandbox, language, judged=judged) for judged in (False, True)]
            memory = sum(megabytes(client, idle) for idle in await full_pool(sandbox, language))
        finally:
            await sandbox.close()
        stock, tuned = (
            [baseline_seconds(partial(run, client, image, language)) for run in BASELINES.values()]
            for image in (STOCK_IMAGE, image_name())
        )
        times = [f"{seconds * 1000:,.0f} ms" for seconds in (*own, *stock, *tuned)]
        speed_ups = ", ".join(f"{min(theirs) / max(own):.1f}×" for theirs in (stock, tuned))
        print_row(LANGUAGES[language].title, *times, speed_ups, f"{memory:.0f} MB")


async def compare_bursts(client, open_sandbox, languages):
    print_header(f"Burst of {BURST}, {CONFIG.sandbox_jobs} at a time", "Hotseat", *BASELINES)
    for language in languages:
        sandbox = open_sandbox()
        try:
            await full_pool(sandbox, language)
            started = time.perf_counter()
            await asyncio.gather(*(ours(sandbox, language) for _ in range(BURST)))
            times = [time.perf_counter() - started]
        finally:
            await sandbox.close()
        for run in BASELINES.values():
            with ThreadPoolExecutor(CONFIG.sandbox_jobs) as threads:
                started = time.perf_counter()
                times.append(
                    max(threads.map(partial(run, client, STOCK_IMAGE), [language] * BURST)) - started
                )
        print_row(LANGUAGES[language].title, *(f"{seconds:.1f} s" for seconds in times))


async def main():
    settings, parser = load_settings(), argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", default=settings.sandbox_base_image)
    parser.add_argument("--network")
    parser.add_argument("--burst", nargs="*", choices=LANGUAGES, default=["python", "javascript"])
    parser.add_argument("--burst-only", action="store_true")
    chosen = parser.parse_args()
    client = connect(settings.docker_host)
    for tag, target in ((image_name(), None), (STOCK_IMAGE, "toolchains")):
        if not client.images.list(tag):
            deque(build_image(settings.docker_host, chosen.base, chosen.network, target, tag), 0)
    open_sandbox = partial(Sandbox, CONFIG, settings.cache_dir, settings.docker_host)
    engine = client.version()["Version"]
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start, Docker {engine}")
    if not chosen.burst_only:
        await compare_one_at_a_time(client, open_sandbox)
    await compare_bursts(client, open_sandbox, chosen.burst)


if __name__ == "__main__":
    asyncio.run(main())
