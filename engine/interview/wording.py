"""Questions, probes and run results, as the candidate reads them."""

from random import Random

from engine.bank.schema import Question
from engine.interview import phrases
from engine.interview.events import Probed
from engine.interview.state import Round, State
from engine.markup import counted, fenced, inert, plain, quoted, shorten
from sandbox.languages import describe_case, starter_code
from sandbox.model import Judgement, Run, Status

_SHOWN_CHARACTERS = 700
_RAMBLE_WORDS = 220
OUTCOMES = {
    Status.OK: "ran",
    Status.WRONG_ANSWER: "gave a wrong answer",
    Status.COMPILE_ERROR: "did not compile",
    Status.RUNTIME_ERROR: "stopped with an error",
    Status.TIME_LIMIT: "ran past the time limit",
    Status.MEMORY_LIMIT: "ran out of memory",
    Status.OUTPUT_LIMIT: "printed too much",
    Status.NOT_RUN: "was not run",
}


def opening(state: State) -> str:
    options, place = state.options, state.opened.place
    if place.platform == "terminal":
        readers = ""
    elif not place.private:
        readers = "Everyone in this channel can read this thread and its report; only your messages count."
    elif place.platform == "discord":
        readers = (
            "This is private: only you, anyone you add, and the server's moderators can read it and its "
            "report."
        )
    else:
        readers = "This is a direct message: it and its report are not shown to anyone else in the workspace."
    if options.questions:
        length = counted(len(options.questions), "question")
    else:
        length = f"about {counted(options.minutes, 'minute')}"
    plan = f"We have {length}." if options.timed else "This one is untimed."
    return "\n".join(filter(None, [f"{phrases.GREETING[options.style]} {plan}", readers, phrases.HELP]))


def queued(state: State) -> str:
    return (
        f"Every seat is taken just now. You are number {state.opened.place_in_queue} in the queue, and I'll "
        "start here as soon as it's your turn. Say `end` to leave the queue."
    )


def not_yet(state: State) -> str:
    return phrases.STILL_QUEUED if state.is_queued else phrases.PREPARING


def question(state: State) -> str:
    round = state.round
    minutes = f"{'' if state.options.timed else 'usually '}{counted(round.allowance_seconds // 60, 'minute')}"
    parts = [f"**Question {round.index + 1}** ({minutes}). {inert(round.question.prompt)}"]
    if round.question.opening_stage:
        parts.append(inert(round.question.stages[round.question.opening_stage]))
    return "\n\n".join([*parts, *coding_details(round.question, _language(state))])


def _language(state: State) -> str:
    written = [each.latest_program.language for each in state.rounds if each.latest_program]
    return written[-1] if written else state.options.language


def coding_details(question: Question, language: str) -> list[str]:
    if question.function is None:
        return []
    examples = [describe_case(question.function, case) for case in question.cases if case.example]
    parts = [
        "\n".join(f"- {inert(constraint)}" for constraint in question.constraints),
        fenced("\n".join(f"{given}  →  {expected}" for given, expected in examples)) if examples else "",
        "Talk me through your approach, then send your code in a code block.",
        fenced(starter_code(question.function, language), language),
    ]
    return [part for part in parts if part]


def standing_question(state: State) -> str:
    probes = [probe for probe in state.round.probes if probe.reason != "wait"]
    if not probes or probes[-1].reason == "write":
        return question(state)
    return inert(probes[-1].text)


def probe(state: State, move: Probed, random: Random, *, lead: bool) -> str:
    style = state.options.style
    parts = [f"You said {quoted(shorten(move.quote.rstrip('.,;'), 200))}."] if move.quote else []
    if move.reason == "challenge":
        parts.append(phrases.BEFORE_CHALLENGE[style])
    elif move.reason == "check":
        parts.append(phrases.BEFORE_CHECK)
    elif lead and style == "tough" and move.reason in ("gap", "stretch", "stage") and _rambled(state.round):
        parts.insert(0, phrases.CUT_RAMBLE)
    elif lead and move.reason == "gap" and move.quote:
        parts.append(phrases.AFTER_QUOTE)
    elif lead and move.reason in ("gap", "stretch"):
        parts.append(
            random.choice((phrases.BEFORE_PROBE if move.reason == "gap" else phrases.BEFORE_STRETCH)[style])
        )
    return " ".join([*filter(None, parts), inert(move.text)])


def _rambled(round: Round) -> bool:
    return bool(round.answers) and len(round.answers[-1].text.split()) > _RAMBLE_WORDS


def summarise(judgement: Judgement) -> str:
    """One plain sentence."""
    if judgement.status == Status.OK:
        return f"Your code passed all {counted(judgement.total, 'test')}."
    if judgement.status in (Status.NOT_RUN, Status.COMPILE_ERROR) or not judgement.total:
        return f"Your code {OUTCOMES[judgement.status]}."
    ending = "" if judgement.status == Status.WRONG_ANSWER else f", and {OUTCOMES[judgement.status]}"
    return f"Your code passed {judgement.passed} of {counted(judgement.total, 'test')}{ending}."


def describe_judgement(judgement: Judgement) -> str:
    parts = [summarise(judgement)]
    if failure := judgement.failure:
        rows = {"input:   ": failure.input, "expected:": failure.expected, "actual:  ": failure.actual}
        parts.append(fenced("\n".join(f"{name} {shorten(value, 400)}" for name, value in rows.items())))
    return "\n".join([*parts, *_outputs(judgement)])


def describe_try_out(judgement: Judgement) -> str:
    is_judged = judgement.total or judgement.failure
    return f"Not scored. {describe_judgement(judgement) if is_judged else describe_run(judgement)}"


def describe_run(run: Run) -> str:
    is_silent = run.status == Status.OK and not run.stdout
    return "\n".join(
        [f"Your code {OUTCOMES[run.status]}{' and printed nothing' * is_silent}.", *_outputs(run)]
    )


def _outputs(run: Run) -> list[str]:
    parts = []
    if run.stdout.strip():
        parts += ["Output:", fenced(shorten(run.stdout, _SHOWN_CHARACTERS))]
    if run.stderr.strip():
        # A compiler's first error matters most, and a traceback's last line.
        is_tail = run.status != Status.COMPILE_ERROR and len(run.stderr) > _SHOWN_CHARACTERS
        parts.append(
            fenced(
                f"…{run.stderr[-_SHOWN_CHARACTERS:]}" if is_tail else shorten(run.stderr, _SHOWN_CHARACTERS)
            )
        )
    return [*parts, inert(run.note)] if run.note else parts


def transcribed(text: str) -> str:
    return f"I heard: {plain(text)}"
