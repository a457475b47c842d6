"""The interviewer's moves: ask, probe, hint, move on and finish."""

from engine.bank.schema import Depth, Question
from engine.grading.model import Grade
from engine.interview import events as e
from engine.interview import phrases, probing, selection, wording
from engine.interview.evidence import has_substance, standing_grade, verified
from engine.interview.phases import Phase
from engine.interview.state import Round, State
from engine.interview.turn import Turn
from engine.markup import inert
from engine.roles.model import Proposal

_ANSWERS_BEFORE_HINT = 2
_UNTIMED_CODING_TURNS = 12


def ask(turn: Turn, question: Question) -> None:
    state = turn.state
    if (
        state.rounds
        and state.round.outcome == "finished"
        and len(state.round.probes) not in state.round.declined
    ):
        turn.say(turn.random.choice(phrases.MOVING_ON[state.options.style]))
    allowance, level = selection.allowance_seconds(question), selection.wanted_level(state)
    turn.emit(e.QuestionAsked(question=question, allowance_seconds=allowance, level=level))
    turn.say(wording.question(turn.state))


def accept_grade(turn: Turn, index: int, revision: int, grade: Grade) -> None:
    turn.emit(e.Graded(round=index, revision=revision, grade=verified(grade, turn.state.rounds[index])))
    if grade.not_assessed:
        turn.say_once(inert(grade.not_assessed))


def follow_up(turn: Turn, proposal: Proposal | None = None) -> None:
    """Reply to an answer, a test result, or an "I don't know"."""
    state, round = turn.state, turn.state.round
    style = state.options.style
    if is_out_of_time(state, turn.now()):
        finish(turn, "time")
        return
    gave_up = len(round.probes) in round.declined and not round.result_is_new
    move = _proposed(state, proposal) if proposal else probing.next_probe(state)
    is_lost = not has_substance(round) and (gave_up or _keeps_missing(round))
    if is_lost and round.hints and (gave_up or move is None) and not _is_early_in_design(round):
        move = None
    if move is None and not (is_lost or gave_up) and _is_still_coding(state, turn.now()):
        turn.emit(e.Acknowledged())
        turn.say(turn.random.choice(phrases.KEEP_CODING))
        return
    if move is None:
        if is_lost or gave_up:
            turn.say((phrases.LEAVING_IT if is_lost else phrases.LET_IT_GO)[style])
        turn.emit(e.QuestionClosed(outcome="stuck" if is_lost else "finished"))
        return
    is_plain_reply = not gave_up and not round.result_is_new
    text = wording.probe(state, move, turn.random, lead=is_plain_reply)
    turn.emit(move)
    turn.say(f"{phrases.LET_IT_GO[style]} {text}" if gave_up else text)
    if is_lost and not round.hints and move.reason in ("gap", "check", "write", "wait"):
        give_hint(turn)


def give_hint(turn: Turn) -> bool:
    hint = probing.next_hint(turn.state.round)
    if hint:
        turn.emit(e.HintGiven(text=hint))
        turn.say(f"Here's a hint. {inert(hint)}")
    return hint is not None


def finish(turn: Turn, reason: e.Ending, asked_at: float | None = None) -> None:
    if turn.state.phase not in (Phase.OPENING, Phase.SHIFTING):
        turn.emit(e.QuestionClosed(outcome="cut_short"))
    turn.drop(turn.state.running("write", "try_out"))
    turn.emit(e.Ended(reason=reason, asked_at=asked_at))
    turn.say(phrases.FAREWELL[reason])


def is_out_of_time(state: State, now: float) -> bool:
    """A question that was begun in time gets its whole allowance."""
    round = state.round
    is_over_allowance = state.clock(now) - round.asked_at > round.allowance_seconds
    has_no_list = not state.options.questions
    return (
        state.options.timed and has_no_list and is_over_allowance and selection.seconds_left(state, now) <= 0
    )


def is_usable(state: State, proposal: Proposal) -> bool:
    """A model's probe is held to the same rule as ours: never the same thing twice."""
    asked = {probe.text.casefold() for each in state.rounds for probe in each.probes}
    text = proposal.next_question.strip().casefold()
    is_ending = proposal.next_question_type == "end" and proposal.answer_tag != "clarifying"
    return is_ending or (bool(text) and text not in asked)


def _proposed(state: State, proposal: Proposal) -> e.Probed | None:
    round = state.round
    kind = proposal.next_question_type
    if kind == "end" or not probing.has_room(round) or probing.result_comes_first(round):
        return probing.next_probe(state, content=False)
    text = proposal.next_question.strip()
    written = (
        index for index, point in enumerate(round.question.points) if point.probe and point.probe in text
    )
    return e.Probed(
        reason="model", depth=Depth(kind), text=text, point=next(written, None), stage=round.stage
    )


def _is_still_coding(state: State, now: float) -> bool:
    """Thinking aloud must not use up the question."""
    round = state.round
    if state.options.timed:
        return probing.needs_code(round) and state.clock(now) - round.asked_at < round.allowance_seconds
    return probing.needs_code(round) and len(round.answers) < _UNTIMED_CODING_TURNS


def _keeps_missing(round: Round) -> bool:
    replies = {heard.probe for heard in round.answers}
    is_judged = standing_grade(round) is not None or bool(round.tags)
    return is_judged and len(replies) >= _ANSWERS_BEFORE_HINT


def _is_early_in_design(round: Round) -> bool:
    """Someone who cannot list requirements may still be able to design, so the first stage never ends it."""
    return round.stage is not None and round.stage == round.question.opening_stage and bool(round.answers)
