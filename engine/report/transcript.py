"""A log as lines that a person can follow."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from engine.interview import events as e
from engine.interview import wording
from engine.markup import as_text
from engine.roles.ledger import Call

_MARGIN = " " * 20


def transcript(entries: Sequence[e.Entry], calls: Sequence[Call]) -> Iterator[str]:
    rows = [(entry.at, *row) for entry in entries if (row := _describe(entry.event))]
    for call in calls:
        tokens = f"{call.prompt_tokens} tokens in, {call.completion_tokens} out"
        rows.append(
            (call.at, "model", f"{call.role}, {call.model}: {tokens}, {call.seconds:.2f} s, {call.outcome}")
        )
    for at, who, text in sorted(rows, key=lambda row: row[0]):
        minutes, seconds = divmod(max(0, round(at - entries[0].at)), 60)
        yield f"{minutes:4}:{seconds:02}  {who:<10} {indent(text, _MARGIN).lstrip()}"


def _describe(event: e.Event) -> tuple[str, str] | None:
    match event:
        case e.Opened():
            return (
                "opened",
                f"{event.id} on {event.place.platform}, {event.options.track}, {event.options.style}",
            )
        case e.Said():
            return "Hotseat", as_text(event.text)
        case e.Heard():
            return "Candidate", "\n".join(filter(None, [event.text, *(block.source for block in event.code)]))
        case e.QuestionAsked():
            return "question", f"{event.question.id}, difficulty {event.question.difficulty}"
        case e.Graded():
            verdicts = event.grade.not_assessed or ", ".join(point.verdict for point in event.grade.points)
            return "graded", f"Q{event.round + 1} by {event.grade.grader}: {verdicts}"
        case e.Probed():
            return "probe", f"{event.reason}, {event.depth}"
        case e.Tagged():
            return "tagged", event.tag
        case e.CodeJudged():
            return "tests", wording.summarise(event.judgement)
        case e.GrowthMeasured():
            return "growth", event.growth.measured or "could not tell"
        case e.Paused():
            return "paused", f"by {event.by}"
        case e.QuestionClosed():
            return "closed", event.outcome
        case e.Ended():
            return "ended", event.reason
        case e.Disputed() | e.Overturned():
            return event.kind, f"Q{event.round + 1}, point {event.point + 1}"
        case e.Resumed() | e.Reported():
            return event.kind, ""
    return None
