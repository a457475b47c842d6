"""A turn's words as messages, with the buttons that fit, and the way back from a button to a control."""

from collections.abc import Sequence

from pydantic import ValidationError

from engine.chat import Button, Choice, File, Menu, Reply
from engine.coordinator.services import Services
from engine.errors import Refusal
from engine.interview import events as e
from engine.interview.controls import disputable
from engine.interview.inputs import Control
from engine.interview.phases import Phase
from engine.interview.state import State
from engine.markup import shorten
from engine.report import render
from engine.report.build import Report, build_report

PREFIX = "iv"
_MENU_CHOICES = 25
_LABEL = 75


async def replies_to(services: Services, state: State, entries: Sequence[e.Entry]) -> list[Reply]:
    said = [entry.event.text for entry in entries if isinstance(entry.event, e.Said)]
    archives = any(isinstance(entry.event, e.Archived) for entry in entries)
    spoken = Reply(text="\n\n".join(said), buttons=_buttons(state), then="archive" if archives else None)
    replies = [spoken] if said else []
    if state.rounds and any(isinstance(entry.event, e.Reported | e.Regraded) for entry in entries):
        report = build_report(state)
        reply = _report_reply(state, report)
        replies.append(await services.memory.decorate(state, report, reply) if services.memory else reply)
    return replies


def read_action(action: str) -> tuple[str, Control]:
    """The interview's id and the control, from `iv:<interview>:<action>[:<round>[:<point>]]`."""
    try:
        _, interview, *parts = action.split(":")
        return interview, Control.model_validate(dict(zip(("action", "round", "point"), parts, strict=False)))
    except (ValueError, ValidationError):
        raise Refusal("I don't recognise that button.") from None


def _buttons(state: State) -> tuple[Button, ...]:
    if state.phase == Phase.PAUSED:
        actions = ["resume", "end"]
    elif state.in_question:
        has_code = any(heard.code for heard in state.round.messages)
        actions = ["hint", *["run"] * has_code, "skip", "score", "pause", "end"]
    else:
        return ()
    return tuple(
        Button(
            action=f"{PREFIX}:{state.opened.id}:{action}:{state.round.index}",
            label=action.capitalize(),
            primary=action == "resume",
        )
        for action in actions
    )


def _report_reply(state: State, report: Report) -> Reply:
    disputes = [
        Choice(value=f"{fact.question - 1}:{fact.point}", label=shorten(f"{fact.id}. {fact.text}", _LABEL))
        for fact in report.facts
        if disputable(state.rounds[fact.question - 1], fact.point)
    ]
    ratings = [
        Choice(
            value=f"{action}:{question.number - 1}",
            label=shorten(f"Q{question.number} {verdict}: {question.title}", _LABEL),
        )
        for question in report.questions
        for action, verdict in (("good", "was good"), ("flag", "has a mistake"))
    ]
    stem = f"{PREFIX}:{state.opened.id}"
    can_regrade = any(each.words_unassessed or each.code_unassessed for each in state.rounds)
    menus = [(f"{stem}:dispute", "Dispute a point", disputes), (stem, "Rate a question", ratings)]
    return Reply(
        text=render.summary(report),
        buttons=(Button(action=f"{stem}:regrade", label="Try grading again"),) * can_regrade,
        menus=tuple(
            Menu(action=action, placeholder=placeholder, choices=tuple(choices[:_MENU_CHOICES]))
            for action, placeholder, choices in menus
            if choices
        ),
        files=(File(name="report.md", content=render.full(report, state).encode()),),
    )
