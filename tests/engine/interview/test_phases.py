from typing import get_args

import pytest

from engine.interview import events as e
from engine.interview.phases import NEXT_PHASE, IllegalEvent, Phase, next_phase

MOVING = {event for _, event in NEXT_PHASE}


@pytest.mark.parametrize("phase", Phase)
def test_every_pair_is_in_the_table_a_record_or_illegal(phase):
    for event in get_args(e.Event):
        if event in MOVING and (phase, event) not in NEXT_PHASE:
            with pytest.raises(IllegalEvent):
                next_phase(phase, event)
        elif event not in MOVING:
            assert next_phase(phase, event) == phase


def test_every_phase_leads_to_the_report():
    reaches = {Phase.CLOSED}
    for _ in Phase:
        reaches |= {phase for (phase, _), after in NEXT_PHASE.items() if after in reaches}
    assert reaches == set(Phase)


def test_nothing_reopens_an_interview_after_its_report():
    assert {after for (phase, _), after in NEXT_PHASE.items() if phase == Phase.CLOSED} == {Phase.CLOSED}
