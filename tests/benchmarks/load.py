"""The load benchmark. docs/performance.md says what each part measures."""

import argparse
import asyncio
import dataclasses
import os
import tempfile

from tests.load.pressure import under_pressure

WARM_UP_SECONDS = 10
BROKEN_AT_MS = 1000
HURRY = 5


async def soak(given):
    async with under_pressure(**given.settings) as pressure:
        await pressure.grow_to(given.interviews or 1000)
        await asyncio.sleep(WARM_UP_SECONDS)
        windows = []
        for _ in range(10):
            windows.append(await pressure.measure((given.seconds or 1200) / 10))
            print(" ", windows[-1], flush=True)
    summed = ("seconds", "unanswered", "failed_calls", "harness_cpu_seconds")
    whole = dataclasses.replace(
        windows[-1],
        turns=[turn for window in windows for turn in window.turns],
        cpu_seconds=list(map(sum, zip(*(window.cpu_seconds for window in windows), strict=True))),
        megabytes=max(window.megabytes for window in windows),
        report_seconds=max(window.report_seconds for window in windows),
        **{name: sum(getattr(window, name) for window in windows) for name in summed},
    )
    print("  In all:", whole)


async def local(given):
    docker = {"docker_host": os.environ["DOCKER_HOST"], "sandbox_runner": "docker"} if given.docker else {}
    async with under_pressure(with_model=False, **docker) as pressure:
        await pressure.grow_to(given.interviews or 300)
        await asyncio.sleep(2 * WARM_UP_SECONDS)
        print(" ", await pressure.measure(given.seconds or 300))


async def hurried(pressure, interviews, seconds):
    """The turns of this many interviews, from fewer and quicker candidates, who soon close questions."""
    await pressure.grow_to(interviews // HURRY)
    await asyncio.sleep(2 * WARM_UP_SECONDS)
    window = await pressure.measure(seconds)
    return dataclasses.replace(window, interviews=interviews)


async def history(given):
    for stored in (1000, 10_000):
        async with under_pressure(every_seconds=30 / HURRY, **given.settings) as pressure:
            await pressure.store_history(stored)
            window = await hurried(pressure, given.interviews or 100, given.seconds or 25)
            print(f"  {stored} stored, as if", window, flush=True)


async def breaking(given):
    """Twice as many each time, until p95 passes a second or a turn falls back."""
    async with under_pressure(every_seconds=30 / HURRY, **given.settings) as pressure:
        for doublings in range(6):
            window = await hurried(pressure, (given.interviews or 250) * 2**doublings, given.seconds or 15)
            print("  as if", window, flush=True)
            if window.percentile(95) > BROKEN_AT_MS or window.fallbacks or window.unanswered:
                return


async def workers(given):
    for count in (1, 2, 4):
        async with under_pressure(workers=count, every_seconds=30 / HURRY, **given.settings) as pressure:
            window = await hurried(pressure, given.interviews or 500, given.seconds or 25)
            print(f"  {count} workers, as if", window, flush=True)


PARTS = {part.__name__: part for part in (local, history, workers, breaking, soak)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--interviews", type=int)
    parser.add_argument("--seconds", type=float, help="of measuring, in each run")
    parser.add_argument("--docker", action="store_true", help="run code at DOCKER_HOST, not embedded")
    parser.add_argument(
        "--no-grader", action="store_true", help="with the model, leave the local grader's files unavailable"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as empty:
        given.settings = {"cache_dir": empty} if given.no_grader else {}
        if given.no_grader:
            os.environ["HF_HUB_OFFLINE"] = "1"
        for name in given.parts:
            print(name, "without the local grader" * given.no_grader, flush=True)
            asyncio.run(PARTS[name](given))


if __name__ == "__main__":
    main()
