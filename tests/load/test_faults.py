"""The short, seeded form of `python -m tests.benchmarks.faults`."""

import pytest

from tests.load.ordeal import Plan, run


@pytest.mark.slow
async def test_no_fault_loses_doubles_or_reorders_anything():
    outcome = await run(Plan(workers=2, kills=4))
    assert not outcome.breaches, outcome.output
    assert outcome.messages > 2 * outcome.interviews
