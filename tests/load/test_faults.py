"""The short, seeded form of `python -m tests.benchmarks.faults`."""

import asyncio

import pytest

from tests.load.ordeal import Plan, run


@pytest.mark.slow
async def test_no_fault_loses_doubles_or_reorders_anything_in_either_form():
    async with asyncio.TaskGroup() as group:  # side by side, as each spends most of its time waiting
        runs = [group.create_task(run(plan)) for plan in (Plan(workers=2, kills=3), Plan(workers=0, kills=1))]
    for outcome in (each.result() for each in runs):
        assert not outcome.breaches, outcome.output
        assert outcome.messages > 2 * outcome.interviews
