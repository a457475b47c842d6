"""What the Interviewer is shown. Only this decides it, and it never reads a key point's text."""

from collections.abc import Sequence

from engine.chat import File
from engine.interview import probing, wording
from engine.interview.state import State
from engine.markup import shorten
from engine.roles.model import Caller, Scene

_NOTES = 6


def caller_of(state: State) -> Caller:
    person = state.opened.person
    return Caller(tenant=person.tenant, person=person.id, interview=state.opened.id)


def scene_of(state: State, images: Sequence[File]) -> Scene:
    round, question = state.round, state.round.question
    opening = question.stages.get(question.opening_stage, "") if question.opening_stage else ""
    probes = [question.points[index].probe for index in probing.open_points(round, None)]
    return Scene(
        style=state.options.style,
        prompt=f"{question.prompt} {opening}".strip(),
        lines=round.lines,
        probes=tuple(probe for probe in probes if probe),
        clarifications=question.clarifications,
        notes=tuple(tag.note for each in state.rounds for tag in each.tags if tag.note)[-_NOTES:],
        # The model might repeat it, and a public thread shows nothing from earlier interviews.
        profile=state.opened.briefing.profile if state.opened.place.private else (),
        stage=round.stage,
        experience=not round.is_scored,
        code_result=_code_result(state),
        images=tuple(images),
    )


def _code_result(state: State) -> str | None:
    if not state.round.submissions:
        return None
    latest = state.round.submissions[-1]
    return f"{wording.summarise(latest.judgement)}\n{shorten(latest.program.source, 700)}"
