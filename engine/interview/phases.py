"""The one transition table. An event that it does not allow raises, and leaves the state alone."""

from enum import StrEnum

from engine.interview import events as e


class Phase(StrEnum):
    OPENING = "opening"
    LISTENING = "listening"
    PROBING = "probing"
    SHIFTING = "shifting"
    PAUSED = "paused"
    CLOSING = "closing"
    CLOSED = "closed"


NEXT_PHASE: dict[tuple[Phase, type[e.Event]], Phase] = {
    (Phase.OPENING, e.QuestionAsked): Phase.LISTENING,
    (Phase.OPENING, e.Ended): Phase.CLOSING,
    (Phase.LISTENING, e.Heard): Phase.LISTENING,
    (Phase.LISTENING, e.Probed): Phase.PROBING,
    (Phase.LISTENING, e.QuestionClosed): Phase.SHIFTING,
    (Phase.LISTENING, e.Paused): Phase.PAUSED,
    (Phase.PROBING, e.Heard): Phase.LISTENING,
    (Phase.PROBING, e.Probed): Phase.PROBING,
    (Phase.PROBING, e.QuestionClosed): Phase.SHIFTING,
    (Phase.PROBING, e.Paused): Phase.PAUSED,
    (Phase.PAUSED, e.Resumed): Phase.LISTENING,
    (Phase.PAUSED, e.QuestionClosed): Phase.SHIFTING,
    (Phase.SHIFTING, e.QuestionAsked): Phase.LISTENING,
    (Phase.SHIFTING, e.Ended): Phase.CLOSING,
    (Phase.CLOSING, e.Heard): Phase.CLOSING,
    (Phase.CLOSING, e.Reported): Phase.CLOSED,
    (Phase.CLOSED, e.Heard): Phase.CLOSED,
}

# Any other event is a record, such as a grade that arrives late, and is welcome in every phase.
_MOVING = frozenset(event for _, event in NEXT_PHASE)


class IllegalEvent(Exception):
    """A fault in our own code: no input should be able to cause it."""


def next_phase(phase: Phase, event: type[e.Event]) -> Phase:
    if event not in _MOVING:
        return phase
    if (phase, event) not in NEXT_PHASE:
        raise IllegalEvent(f"{event.__name__} while {phase}")
    return NEXT_PHASE[phase, event]
