"""The load benchmark. docs/performance.md says what each part measures."""

import argparse
import asyncio
import dataclasses
import itertools
import os
import tempfile

from tests.load.pressure import under_pressure

WARM_UP_SECONDS = 10
SOAK_SECONDS, SOAK_WINDOWS = 1800, 15  # until the last of the first interviews has ended
BROKEN_AT_MS = 1000
BREAKING_STEP = 500
SETTLING_SECONDS = 105  # by then questions are closing, and the Recorder has work


async def soak(given):
    async with under_pressure(**given.settings) as pressure:
        await pressure.grow_to(given.interviews or 1000)
        await asyncio.sleep(WARM_UP_SECONDS)
        windows = []
        for _ in range(SOAK_WINDOWS):
            windows.append(await pressure.measure((given.seconds or SOAK_SECONDS) / SOAK_WINDOWS))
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


async def settled(pressure, interviews, seconds):
    await pressure.grow_to(interviews)
    await asyncio.sleep(SETTLING_SECONDS)
    return await pressure.measure(seconds or 60)


async def history(given):
    for stored in (1000, 10_000):
        async with under_pressure(**given.settings) as pressure:
            await pressure.store_history(stored)
            window = await settled(pressure, given.interviews or 500, given.seconds)
            print(f"  {stored} stored,", window, flush=True)


async def breaking(given):
    """More and more, until p95 passes a second or a turn falls back."""
    async with under_pressure(**given.settings) as pressure:
        for interviews in itertools.count(given.interviews or 1000, BREAKING_STEP):
            window = await settled(pressure, interviews, given.seconds)
            print(" ", window, flush=True)
            if window.percentile(95) > BROKEN_AT_MS or window.fallbacks or window.unanswered:
                return


async def workers(given):
    for count in (1, 2, 4):
        async with under_pressure(workers=count, **given.settings) as pressure:
            window = await settled(pressure, given.interviews or 500, given.seconds)
            print(f"  {count} workers,", window, flush=True)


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
