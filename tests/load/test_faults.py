"""The short, seeded form of `python -m tests.benchmarks.faults`."""

import pytest

from tests.load.ordeal import Plan, run


@pytest.mark.slow
@pytest.mark.parametrize(
    "plan", [Plan(workers=2, kills=3), Plan(workers=0, kills=1)], ids=["scaled", "alone"]
)
async def test_no_fault_loses_doubles_or_reorders_anything(plan):
    outcome = await run(plan)
    assert not outcome.breaches, outcome.output
    assert outcome.messages > 2 * outcome.interviews
