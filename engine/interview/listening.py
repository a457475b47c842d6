"""What to do with one message from the candidate."""

import re
from collections.abc import Sequence
from typing import cast

from engine.bank.schema import Clarification
from engine.interview import conduct, controls, intents, phrases, wording
from engine.interview import events as e
from engine.interview.inputs import Action, CodeBlock, Control, Message
from engine.interview.intents import Intent
from engine.interview.phases import Phase
from engine.interview.state import Round, State
from engine.interview.turn import Turn
from engine.markup import inert
from sandbox.languages import is_sketch
from sandbox.model import Program

MAX_MESSAGES_PER_QUESTION = 60
CONTROLS = frozenset(
    {
        Intent.HINT,
        Intent.SKIP,
        Intent.SCORE,
        Intent.PAUSE,
        Intent.RESUME,
        Intent.END,
        Intent.GOOD,
        Intent.FLAG,
        Intent.REGRADE,
    }
)
_DEFINED = re.compile(r"^(?:def|func|function|class|const) +(\w+)", re.MULTILINE)
_CALLABLE = re.compile(r"\b(\w+) ?[(={:]")
_ASKS_WHAT_WE_MEAN = re.compile(
    r"\b(?:you|u)(?:'re|’re| are)? (?:mean|want|expect|asking|looking for)\b", re.IGNORECASE
)
_NEEDS_A_SEEN_QUESTION = (Intent.SKIP, Intent.STUCK, Intent.DONE)
_STOCK_REPLIES = {Intent.HELP: phrases.HELP, Intent.WHO: phrases.WHO, Intent.TELL_ME: phrases.NO_ANSWERS_YET}


def intent_of(message: Message) -> Intent:
    intent = intents.classify(message.prose)
    has_more = message.code or message.images or message.audio
    return Intent.ANSWER if has_more and intent != Intent.RUN else intent


def as_control(message: Message) -> Control | None:
    intent = intent_of(message)
    is_control = intent in CONTROLS and not message.edited
    return Control(action=cast(Action, intent.value), at=message.at) if is_control else None


def is_about_an_earlier_question(state: State, message: Message) -> bool:
    """A second "skip", or a "that's all", sent before the question that it would now cost was asked."""
    is_unseen = len(state.rounds) > 1 and not state.round.messages and message.at < state.asked_at
    return is_unseen and intent_of(message) in _NEEDS_A_SEEN_QUESTION


def hear(
    turn: Turn,
    message: Message,
    matches: Sequence[Clarification],
    *,
    has_model: bool,
    crossing_seconds: float,
) -> None:
    """`matches` are the written clarifications that the message asks for."""
    state = turn.state
    if state.phase == Phase.OPENING:
        turn.say_once(wording.not_yet(state))
        return
    known = next(((r, h) for r in state.rounds for h in r.messages if h.message_id == message.id), None)
    for notice in message.notices if not state.ending else ():
        turn.say(inert(notice))
    if message.notices and not (message.prose or message.code or message.images):
        return
    if known:
        _hear_edit(turn, message, *known)
        return
    intent = intent_of(message)
    if intent in CONTROLS:
        return  # an edit to a word that was already obeyed
    if intent == Intent.ANSWER and state.rounds and message.at < (state.end_asked_at or 0):
        _hear_overtaken(turn, message)
        return
    crossed = _crossed_answer(state, message, crossing_seconds) if intent == Intent.ANSWER else None
    if state.ending and not (crossed and state.phase == Phase.CLOSING):
        turn.say_once(phrases.OVER)
        return
    was_paused = controls.resume(turn)
    if intent == Intent.ANSWER and not message.code and intents.only_asks(message.prose):
        is_guess = all(map(intents.is_guess, intents.questions_in(message.prose)))
        if matches or not (is_guess or has_model):
            _record(turn, message, is_answer=False)
            turn.say("\n".join(map(_clarify, matches)) or _no_clarification(state.round, message.prose))
            _move_on_if_endless(turn)
            return
    if intent == Intent.ANSWER:
        for match in matches:
            turn.say(_clarify(match))
        _hear_answer(turn, message, crossed)
    else:
        _record(turn, message, is_answer=False)
        _reply_to_aside(turn, message, Intent.REPEAT if was_paused and intent == Intent.CHATTER else intent)
    _move_on_if_endless(turn)


def _crossed_answer(state: State, message: Message, crossing_seconds: float) -> e.Heard | None:
    """The answer that this message continues, if it was sent before our reply to that could be read."""
    if state.reply_due or message.at >= (state.ended_at or state.asked_at) + crossing_seconds:
        return None
    recent = [heard for each in state.rounds[-2:] for heard in each.messages]
    if (
        not recent
        or not recent[-1].is_answer
        or state.rounds[recent[-1].round].outcome in ("skipped", "cut_short")
    ):
        return None
    standing = state.round.probes[-1].text if state.round.probes else None
    is_replied_to = state.ending or (recent[-1].round, recent[-1].probe) != (state.round.index, standing)
    return recent[-1] if is_replied_to else None


def _record(turn: Turn, message: Message, *, is_answer: bool, beside: e.Heard | None = None) -> e.Heard:
    round = turn.state.rounds[beside.round] if beside else turn.state.round
    if beside:
        probe, point = beside.probe, beside.point
    elif round.probes:
        standing = round.probes[-1]
        probe, point = standing.text, standing.aims_at if standing.point is None else standing.point
    else:
        probe, point = None, None
    programs = tuple(block for block in message.code if _is_submission(round, block) or not is_answer)
    # A sketch, or code that has no tests to face, is part of what the candidate says.
    text = "\n".join(filter(None, [message.prose, *(b.source for b in message.code if b not in programs)]))
    heard = e.Heard(
        round=round.index,
        message_id=message.id,
        text=text,
        code=programs,
        link=message.link,
        is_answer=is_answer,
        late=beside is not None and (beside.late or beside.message_id != message.id),
        probe=probe,
        point=point,
    )
    turn.emit(heard)
    return heard


def _is_submission(round: Round, block: CodeBlock) -> bool:
    function = round.question.function
    if not (function and block.language) or is_sketch(block.source, block.language):
        return False
    if round.last_run is None or not round.is_solved:
        return True
    # Once it is solved, a snippet illustrates a follow-up. Only a new version of the solution is run.
    solved = {function.name, *_DEFINED.findall(round.last_run.program.source)}
    return bool(
        {_spelling(name) for name in solved} & {_spelling(name) for name in _CALLABLE.findall(block.source)}
    )


def _spelling(name: str) -> str:
    return name.replace("_", "").casefold()


def _hear_answer(turn: Turn, message: Message, crossed: e.Heard | None) -> None:
    heard = _record(turn, message, is_answer=True, beside=crossed)
    if program := controls.program_in(heard.code):
        _submit(turn, heard, program)
    elif crossed:
        turn.say(phrases.LATE_PIECE)
    elif message.code and turn.state.round.question.function:
        turn.say_once(phrases.SKETCH, subject=f"sketch {heard.round}")


def _hear_overtaken(turn: Turn, message: Message) -> None:
    """It was sent before `end`, and delivered after. If the report is out, a new one follows."""
    if turn.state.phase == Phase.CLOSED and not turn.state.is_regrading:
        turn.emit(e.RegradeAsked())
    turn.drop(turn.state.running("advise"))  # it would cite facts that are about to change
    turn.say(phrases.OVERTAKEN)
    heard = _record(turn, message, is_answer=bool(message.code) or not intents.only_asks(message.prose))
    if program := controls.program_in(heard.code):
        _submit(turn, heard, program)


def _submit(turn: Turn, heard: e.Heard, program: Program) -> None:
    turn.drop(turn.state.running("judge", "growth", "review", index=heard.round))
    turn.start(e.Job(kind="judge", round=heard.round, program=program, message_id=heard.message_id))


def _hear_edit(turn: Turn, message: Message, round: Round, earlier: e.Heard) -> None:
    sources = [block.source for block in message.code]
    is_same_code = all(block.source in sources for block in earlier.code)
    rest = [source for source in sources if all(source != block.source for block in earlier.code)]
    if is_same_code and earlier.text == "\n".join(filter(None, [message.prose, *rest])):
        return
    if round.outcome:
        turn.say_once(phrases.EDIT_TOO_LATE)
        return
    controls.resume(turn)
    heard = _record(turn, message, is_answer=earlier.is_answer, beside=earlier)
    program = controls.program_in(heard.code)
    if program and heard.code != earlier.code:
        if heard.is_answer:
            _submit(turn, heard, program)
        else:
            controls.try_out(turn, program, intents.run_input(message.prose))


def _reply_to_aside(turn: Turn, message: Message, intent: Intent) -> None:
    state, round = turn.state, turn.state.round
    if intent == Intent.RUN:
        controls.try_out(turn, controls.program_in(message.code), intents.run_input(message.prose))
    elif intent in _STOCK_REPLIES:
        turn.say(_STOCK_REPLIES[intent])
    elif intent == Intent.REPEAT:
        turn.say(wording.standing_question(state))
    elif intent == Intent.WAIT:
        turn.emit(e.TimeGranted())
        turn.say(phrases.TAKE_YOUR_TIME[state.options.style])
    elif state.reply_due:
        return  # "that's all", or "thanks", straight after an answer that is about to get its reply
    elif intent == Intent.CHATTER:
        turn.say(phrases.GO_AHEAD)
    else:
        wants_help = intent == Intent.STUCK and not round.hints
        if not (wants_help and conduct.give_hint(turn)):
            turn.emit(e.Declined())


def _clarify(match: Clarification) -> str:
    # The match is by meaning and can be off, so the reply shows which question it answers.
    return f"*{inert(match.ask)}* {inert(match.answer)}"


def _no_clarification(round: Round, asked: str) -> str:
    if _ASKS_WHAT_WE_MEAN.search(asked):
        return phrases.YOUR_CALL
    if round.question.constraints:
        return (
            f"What I can tell you: {inert('; '.join(c.rstrip('.') for c in round.question.constraints))}. "
            f"{phrases.ASSUME_THE_REST}"
        )
    return phrases.ASSUME


def _move_on_if_endless(turn: Turn) -> None:
    if turn.state.in_question and len(turn.state.round.messages) >= MAX_MESSAGES_PER_QUESTION:
        turn.emit(e.QuestionClosed(outcome="finished"))
