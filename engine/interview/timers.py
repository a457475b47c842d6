"""What happens when nothing does: one nudge, then a pause, then the report."""

from engine.interview import conduct, phrases, results
from engine.interview import events as e
from engine.interview.phases import Phase
from engine.interview.state import State
from engine.interview.turn import Turn

MINUTE, HOUR = 60, 3600
WAIT_FOR_JOBS_SECONDS = 60
LAST_WORD_SECONDS = 2  # for a piece of the last answer that crosses our farewell
_ABANDONED_AFTER = {"silence": 2 * HOUR, "outage": 2 * HOUR, "candidate": 24 * HOUR}
_ARCHIVE_AFTER = HOUR
_UNTIMED_SILENCE = 30 * MINUTE
_OUTAGE_SECONDS = 2 * MINUTE


def deadline(state: State) -> float | None:
    if state.phase == Phase.OPENING:
        return None if state.is_queued else state.active_at + WAIT_FOR_JOBS_SECONDS
    if state.phase == Phase.CLOSING and state.ended_at is not None:
        return state.ended_at + (WAIT_FOR_JOBS_SECONDS if state.jobs else LAST_WORD_SECONDS)
    if state.phase == Phase.PAUSED and state.pause and state.stopped_at is not None:
        return state.stopped_at + _ABANDONED_AFTER[state.pause.by]
    if state.phase == Phase.CLOSED and state.ended_at is not None:
        # Not at once, since buttons stop working in an archived thread. Slack has no such thing.
        place = state.opened.place
        is_open_thread = place.platform == "discord" and place.thread and not state.is_archived
        return state.ended_at + _ARCHIVE_AFTER if is_open_thread else None
    if not state.in_question:
        return None
    round = state.round
    # Writing code is quiet work, so silence means less there.
    patience = (2 if round.question.function else 1) * MINUTE
    if round.nudged:
        return state.active_at + 5 * patience
    if not state.options.timed:
        return state.active_at + _UNTIMED_SILENCE
    allowance_ends = state.opened_at + state.paused_seconds + round.asked_at + round.allowance_seconds
    return max(allowance_ends, state.active_at + 2 * patience + 2 * MINUTE * state.time_granted)


def discount_outage(turn: Turn, sent_at: float | None) -> None:
    """A timer long overdue, or a message long unread, means that we were down: not the candidate's time."""
    state, now, due = turn.state, turn.now(), deadline(turn.state)
    if not state.in_question or due is None:
        return
    seen_until = min(sent_at or now, now)
    if seen_until - due > _OUTAGE_SECONDS:
        since = state.active_at
    elif now - seen_until > _OUTAGE_SECONDS:
        since = max(state.active_at, seen_until)
    else:
        return
    turn.emit(e.Paused(by="outage"), at=since)
    turn.emit(e.Resumed())


def tick(turn: Turn) -> None:
    state, due = turn.state, deadline(turn.state)
    if due is None or turn.now() < due:
        return
    if state.phase in (Phase.OPENING, Phase.CLOSING):
        results.give_up(turn, list(state.jobs))
    elif state.phase == Phase.CLOSED:
        turn.emit(e.Archived())
        turn.say(phrases.ARCHIVING)
    elif state.phase == Phase.PAUSED:
        conduct.finish(turn, "abandoned")
    elif state.round.nudged:
        turn.emit(e.Paused(by="silence"))
        turn.say(phrases.PAUSED_BY_SILENCE)
    else:
        turn.emit(e.Nudged())
        turn.say(phrases.NUDGE if state.options.timed else phrases.STILL_THERE)
