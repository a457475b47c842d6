"""Which written clarifications a message asks for."""

import re
from collections.abc import Sequence

from engine.bank.schema import Clarification
from engine.grading.local import LocalGrader
from engine.interview.intents import is_guess, questions_in

_MOST_QUESTIONS = 5
_CLOSE_ENOUGH, _CLOSE_ENOUGH_FOR_A_GUESS = 0.5, 0.62
_CONTENT_WORD = re.compile(
    r"\b(?!(?:the|can|could|should|may|will|are|does|how|what|which|there|that|this|they|you|for|and|any|"
    r"many|much|have|with)\b)\w{3,}"
)


async def asked_for(text: str, written: Sequence[Clarification], grader: LocalGrader) -> list[Clarification]:
    questions = questions_in(text)[:_MOST_QUESTIONS] if written else []
    if not questions:
        return []
    asks = [clarification.ask for clarification in written]
    vectors = await grader.embed([*questions, *asks])
    matches: dict[Clarification, None] = {}
    for row, question in enumerate(questions):
        closeness = [_shared_words(question, ask) for ask in asks]
        if vectors is not None:
            closeness = list(map(max, closeness, (vectors[len(questions) :] @ vectors[row]).tolist()))
        best = max(range(len(asks)), key=closeness.__getitem__)
        if closeness[best] >= (_CLOSE_ENOUGH_FOR_A_GUESS if is_guess(question) else _CLOSE_ENOUGH):
            matches[written[best]] = None
    return list(matches)


def _stems(text: str) -> set[str]:
    return {word[:5] for word in _CONTENT_WORD.findall(text.casefold())}


def _shared_words(first: str, second: str) -> float:
    ours, theirs = _stems(first), _stems(second)
    shared = len(ours & theirs)
    return 0.9 * shared / max(len(ours), len(theirs), 1) + 0.1 * bool(shared)
