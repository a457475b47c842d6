"""The state that a log leads to."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.interview import events as e
from engine.interview.phases import IllegalEvent, next_phase
from engine.interview.state import Round, State
from engine.roles.model import Line


def replay(entries: Iterable[e.Entry], state: State | None = None) -> State:
    for entry in entries:
        state = begin(entry) if state is None else apply(state, entry)
    if state is None:
        raise IllegalEvent("an empty log")
    return state


def begin(entry: e.Entry) -> State:
    if not isinstance(entry.event, e.Opened):
        raise IllegalEvent(f"a log that starts with {entry.event.kind}")
    is_queued = entry.event.place_in_queue is not None
    return State(opened=entry.event, opened_at=entry.at, active_at=entry.at, is_queued=is_queued)


def apply(state: State, entry: e.Entry) -> State:
    phase = next_phase(state.phase, type(entry.event))
    changes = _interview_changes(state, entry.event, entry.at)
    subject = entry.event.job if isinstance(entry.event, e.JobStarted) else entry.event
    index = getattr(subject, "round", len(state.rounds) - 1)
    if state.rounds and (changed := _round_changes(state.rounds[index], entry.event, state.clock(entry.at))):
        rounds = list(state.rounds)
        rounds[index] = replace(rounds[index], **changed)
        changes["rounds"] = tuple(rounds)
    return replace(state, phase=phase, length=state.length + 1, **changes)


def _interview_changes(state: State, event: e.Event, at: float) -> dict[str, Any]:
    asked = {"asked_at": at, "active_at": at, "reply_due": False, "time_granted": False}
    match event:
        case e.Admitted():
            return {"is_queued": False, "active_at": at}
        case e.QuestionAsked(question=question):
            # The clock starts with the first question, however long the wait for it was.
            clock = state.clock(at) if state.rounds else 0.0
            asked["opened_at"] = state.opened_at if state.rounds else at
            new = Round(len(state.rounds), question, event.level, event.allowance_seconds, clock, clock)
            prepared = None if state.prepared == question else state.prepared
            return asked | {"rounds": (*state.rounds, new), "prepared": prepared}
        case e.Probed():
            return asked
        case e.Heard():
            is_edit = any(h.message_id == event.message_id for h in state.rounds[event.round].messages)
            is_due = event.is_answer and not event.late and not is_edit
            return {"active_at": at, "reply_due": state.reply_due or is_due}
        case e.Declined():
            return {"reply_due": True}
        case e.CodeJudged() if event.round == state.round.index and state.round.outcome is None:
            return {"reply_due": True}
        case e.NotAnAnswer() | e.Acknowledged():
            return {"reply_due": False}
        case e.HintGiven():
            return {"reply_due": False, "active_at": at}
        case e.Nudged():
            return {"active_at": at}
        case e.TimeGranted():
            return {"time_granted": True}
        case e.Paused():
            return {"pause": event, "stopped_at": at}
        case e.Resumed() if state.stopped_at is not None:
            paused_seconds = state.paused_seconds + at - state.stopped_at
            return {"pause": None, "stopped_at": None, "paused_seconds": paused_seconds, "active_at": at}
        case e.QuestionClosed():
            return {"reply_due": False}
        case e.Ended():
            return {
                "ending": event.reason,
                "ended_at": at,
                "end_asked_at": (event.asked_at or at) if event.reason == "asked" else None,
                "stopped_at": state.stopped_at or at,
                "is_queued": False,
            }
        case e.JobStarted():
            return {"jobs": {**state.jobs, state.length: event.job}}
        case e.JobEnded():
            return {"jobs": {key: job for key, job in state.jobs.items() if key != event.id}}
        case e.QuestionPrepared():
            return {"prepared": event.question}
        case e.Noticed():
            return {"noticed": state.noticed | {event.subject}}
        case e.RegradeAsked():
            return {"is_regrading": True}
        case e.Regraded():
            return {"is_regrading": False, "advice": ()}  # the Mentor's cites facts by their old numbers
        case e.Archived():
            return {"is_archived": True}
        case e.Advised():
            return {"advice": event.advice}
    return {}


def _round_changes(round: Round, event: e.Event, clock: float) -> dict[str, Any]:
    match event:
        case e.Heard():
            return _hear(round, event, clock)
        case e.NotAnAnswer():
            messages = tuple(
                h.model_copy(update={"is_answer": False}) if h.message_id in event.message_ids else h
                for h in round.messages
            )
            return {"messages": messages, "revision": round.revision + bool(event.message_ids)}
        case e.Probed():
            line = Line(speaker="interviewer", text=event.text)
            return {"probes": (*round.probes, event), "lines": (*round.lines, line), "result_is_new": False}
        case e.Acknowledged():
            return {"result_is_new": False}
        case e.HintGiven():
            return {"hints": (*round.hints, event.text)}
        case e.Declined():
            return {"declined": round.declined | {len(round.probes)}}
        case e.Graded():
            return {"grade": event.grade, "graded_revision": event.revision}
        case e.JobStarted(job=e.Job(kind="record")):
            return {"recorded_revision": round.revision}
        case e.JobStarted(job=e.Job(kind="review")):
            return {"review_started": True}
        case e.Tagged():
            return {"tags": (*round.tags, event)}
        case e.CodeJudged():
            submissions = (*round.submissions, event)
            return {"submissions": submissions, "result_is_new": True, "growth": None, "review": None}
        case e.GrowthMeasured():
            return {"growth": event.growth}
        case e.Reviewed():
            return {"review": event.review}
        case e.Nudged():
            return {"nudged": True}
        case e.QuestionClosed():
            return {"outcome": event.outcome, "lines": ()}
        case e.Disputed():
            return {"disputed": round.disputed | {event.point}}
        case e.Overturned() if round.grade:
            points = list(round.grade.points)
            points[event.point] = event.grade
            return {
                "grade": round.grade.model_copy(update={"points": tuple(points)}),
                "disputed": round.disputed - {event.point},
                "overturned_by": {**round.overturned_by, event.point: event.grader},
            }
        case e.Rated():
            return {"rating": event.rating}
    return {}


def _hear(round: Round, heard: e.Heard, clock: float) -> dict[str, Any]:
    earlier = next((h for h in round.messages if h.message_id == heard.message_id), None)
    line = Line(speaker="candidate", text=heard.text)
    if earlier:
        old = Line(speaker="candidate", text=earlier.text)
        messages = tuple(heard if h is earlier else h for h in round.messages)
        lines = tuple(line if each == old else each for each in round.lines)
    else:
        messages, lines = (*round.messages, heard), (*round.lines, line) if heard.text else round.lines
    changes: dict[str, Any] = {"messages": messages, "lines": lines}
    if heard.is_answer:
        changes["answered_at"] = clock
        changes["revision"] = round.revision + bool(heard.text or earlier)
    return changes
