"""Buttons, and the plain words that do the same."""

from engine.grading.model import Verdict
from engine.interview import conduct, phrases, wording
from engine.interview import events as e
from engine.interview.evidence import standing_grade
from engine.interview.inputs import CodeBlock, Control
from engine.interview.phases import Phase
from engine.interview.scoring import overall
from engine.interview.state import Round
from engine.interview.turn import Turn
from engine.markup import counted
from sandbox.model import Program


def obey(turn: Turn, control: Control) -> None:
    state, action = turn.state, control.action
    is_about_a_question = action in ("dispute", "good", "flag")
    if is_about_a_question:
        index = len(state.rounds) - 1 if control.round is None else control.round
        if 0 <= index < len(state.rounds):
            _give_feedback(turn, control, state.rounds[index])
    elif action == "regrade":
        _regrade(turn)
    elif state.ending:
        turn.say_once(phrases.OVER)
    elif action == "end":
        conduct.finish(turn, "asked", control.at)
    elif state.phase == Phase.OPENING:
        turn.say_once(wording.not_yet(state))
    elif action == "score":
        _tell_score(turn)
    elif action == "pause":
        if state.phase != Phase.PAUSED:
            turn.emit(e.Paused(by="candidate"))
        turn.say(phrases.PAUSED)
    elif action == "resume":
        turn.say("Welcome back." if resume(turn) else "We're not paused.")
        turn.say(wording.standing_question(turn.state))
    elif control.round not in (None, state.round.index):
        turn.say(phrases.STALE_BUTTON)
    else:
        resume(turn)
        if action == "skip":
            turn.say("Okay, skipping that one.")
            turn.emit(e.QuestionClosed(outcome="skipped"))
        elif action == "run":
            try_out(turn, None)
        elif not conduct.give_hint(turn):
            turn.say(phrases.NO_MORE_HINTS)


def resume(turn: Turn) -> bool:
    was_paused = turn.state.phase == Phase.PAUSED
    if was_paused:
        turn.emit(e.Resumed())
    return was_paused


def try_out(turn: Turn, program: Program | None, own_input: str = "") -> None:
    round = turn.state.round
    program = program or latest_code(round)
    if program is None:
        turn.say("Send `run` together with a code block, and I'll try it without scoring it.")
    elif turn.state.running("try_out"):
        turn.say("Your last run is still going. One moment.")
    else:
        turn.start(e.Job(kind="try_out", round=round.index, program=program, own_input=own_input))


def program_in(blocks: tuple[CodeBlock, ...]) -> Program | None:
    """Blocks of one language make one program, so that helpers can stand apart."""
    language = next((block.language for block in reversed(blocks) if block.language), None)
    if language is None:
        return None
    return Program(language=language, source="\n\n".join(b.source for b in blocks if b.language == language))


def latest_code(round: Round) -> Program | None:
    return next((program for heard in reversed(round.messages) if (program := program_in(heard.code))), None)


def _tell_score(turn: Turn) -> None:
    score = overall(turn.state)
    if score is None:
        turn.say("Nothing has been scored yet.")
        return
    closed = len(turn.state.rounds) - 1
    basis = f"over {counted(closed, 'finished question')}" if closed else "on this question as it stands"
    turn.say(f"So far: **{score}/100**, {basis}.")


def _give_feedback(turn: Turn, control: Control, round: Round) -> None:
    if control.action == "dispute":
        _dispute(turn, round, control.point)
    elif control.action == "good":
        turn.emit(e.Rated(round=round.index, rating="good"))
        turn.say(f"Thanks. Question {round.index + 1} is marked as good.")
    else:
        turn.emit(e.Rated(round=round.index, rating="flag"))
        turn.say(f"Thanks. Question {round.index + 1} is flagged for an administrator to look at.")


def _regrade(turn: Turn) -> None:
    state = turn.state
    jobs = [e.Job(kind="record", round=each.index) for each in state.rounds if each.words_unassessed]
    jobs += [
        e.Job(
            kind="judge",
            round=each.index,
            program=each.latest_program,
            message_id=each.submissions[-1].message_id,
        )
        for each in state.rounds
        if each.code_unassessed
    ]
    if state.phase != Phase.CLOSED or not jobs:
        turn.say("That is for after the report, when something in it could not be assessed.")
    elif not state.is_regrading:
        turn.emit(e.RegradeAsked())
        turn.say("I'm trying again on what could not be assessed.")
        for job in jobs:
            turn.start(job)


def disputable(round: Round, point: int | None) -> bool:
    grade = standing_grade(round)
    if grade is None or not round.utterances or point is None or not 0 <= point < len(grade.points):
        return False
    return grade.points[point].verdict != Verdict.COVERED and point not in round.overturned_by


def _dispute(turn: Turn, round: Round, point: int | None) -> None:
    if turn.state.phase != Phase.CLOSED:
        turn.say("You can dispute a point once the report is out.")
    elif point is None or not disputable(round, point):
        turn.say("Only a key point that you answered and did not get in full can be disputed.")
    elif point in round.disputed:
        turn.say("That point is already marked as disputed.")
    else:
        turn.emit(e.Disputed(round=round.index, point=point))
        turn.start(e.Job(kind="dispute", round=round.index, point=point))
