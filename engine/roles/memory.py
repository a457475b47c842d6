"""What the Interviewer is shown: the latest turns, notes from before them, and the profile.

Each layer has its own cap, so a prompt does not grow with the interview. What changes least comes first.
"""

from collections.abc import Sequence
from itertools import takewhile

from engine.roles.model import Line, Scene
from engine.roles.text import clipped, delimited, fitting, inert, joined, one_line, section, tokens_in, words

MAX_TURNS = 10
TURNS_TOKENS = 440  # the answer in hand is shown even when it alone is longer
ANSWER_TOKENS = 1200
QUESTION_TOKENS = 500
CLARIFICATIONS_TOKENS = 400
CODE_RESULT_TOKENS = 320
PROBES_TOKENS = 110
PROFILE_TOKENS = 60
NOTE_TOKENS = 90
MAX_NOTES = 3
SHORT_ANSWER_WORDS = 40


def latest_answer(lines: Sequence[Line]) -> list[str]:
    """The candidate's messages since the interviewer last spoke."""
    return [line.text for line in takewhile(lambda line: line.speaker == "candidate", reversed(lines))][::-1]


def material(scene: Scene) -> str:
    latest = latest_answer(scene.lines)
    answer = "\n".join(latest)
    turns = _turns(scene.lines[: len(scene.lines) - len(latest)], answer, scene.prompt)
    notes = _notes(scene.notes, answer, shown=joined(*turns))
    return joined(
        section("Profile (private)", fitting(map(inert, scene.profile), PROFILE_TOKENS)),
        f"Question: {inert(clipped(scene.prompt, QUESTION_TOKENS))}",
        scene.stage and f"Stage: {scene.stage}",
        section("Probes", fitting(map(one_line, scene.probes), PROBES_TOKENS)),
        section("Facts to give if asked", _clarifications(scene, answer)),
        f"Said earlier: {delimited(' | '.join(notes))}" if notes else None,
        scene.code_result
        and f"Their code's run: {delimited(clipped(scene.code_result, CODE_RESULT_TOKENS))}",
        *turns,
    )


def _turns(earlier: Sequence[Line], answer: str, question: str) -> list[str]:
    shown = [
        delimited(line.text) if line.speaker == "candidate" else f"You: {inert(one_line(line.text))}"
        for line in earlier[-MAX_TURNS:]
        if line.text != question
    ]
    in_hand = [delimited(clipped(answer, ANSWER_TOKENS))] if answer else []
    if shown and answer:  # an answer makes no sense without what was asked
        in_hand.insert(0, clipped(shown.pop(), QUESTION_TOKENS))
    room = TURNS_TOKENS - sum(map(tokens_in, in_hand))
    return [*reversed(fitting(reversed(shown), room)), *in_hand][-MAX_TURNS:]


def _notes(notes: Sequence[str], answer: str, shown: str) -> list[str]:
    """The newest, and those that the answer touches on: that is where a contradiction would be."""
    subject = {word for word in words(answer) if len(word) > 4 or not word.isascii()}
    unseen = [note for note in dict.fromkeys(reversed(notes)) if note not in shown]
    related = sorted(unseen[1:], key=lambda note: -len(subject.intersection(words(note))))
    chosen = fitting([*unseen[:1], *related][:MAX_NOTES], NOTE_TOKENS)
    return sorted(chosen, key=notes.index)


def _clarifications(scene: Scene, answer: str) -> list[str]:
    might_be_asking = "?" in answer or "？" in answer or len(words(answer)) < SHORT_ANSWER_WORDS
    facts = (one_line(f"{each.ask} {each.answer}") for each in scene.clarifications)
    return fitting(facts, CLARIFICATIONS_TOKENS) if might_be_asking else []
