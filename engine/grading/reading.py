"""An answer as passages of claims, and the statements to look for in each. No model is needed for this."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.bank.schema import Point, Question
from engine.grading.claims import Claim, asks_for_names, is_keyword_list, passages, statements
from engine.grading.language import is_foreign
from engine.grading.model import Utterance
from engine.grading.selection import Target
from engine.grading.wording import normalise, terms

ECHO_NOVELTY = 0.15
CHOICE = re.compile(r"\b(?:which|or)\b")
CHOICE_WORDS = 4
NUMBER_WORDS = terms("zero one two three four 0 1 2 3 4")


@dataclass(frozen=True)
class Passage:
    """Claims that are read together, with what had been asked."""

    claims: tuple[Claim, ...]
    probe: str | None
    point: int | None
    prompt: str
    given: frozenset[str]
    is_list: bool
    is_merged: bool = False  # of messages that have each been read alone too


def read_passages(question: Question, utterances: Sequence[Utterance]) -> list[Passage]:
    found, prompt = [], normalise(question.prompt)
    for (probe, point), turn in groupby(utterances, lambda utterance: (utterance.probe, utterance.point)):
        asked = normalise(probe) if probe else None
        given = terms(prompt) | terms(asked or "")
        messages = [utterance for utterance in turn if not is_foreign(utterance.text)]
        parts = [passages(message) for message in messages]
        for message, own in zip(messages, parts, strict=True):
            found += [
                Passage(tuple(claims), asked, point, prompt, given, is_keyword_list(message.text))
                for claims in own
            ]
        if len(parts) > 1:
            merged = tuple(claim for own in parts for claims in own for claim in claims)
            is_list = is_keyword_list("\n".join(message.text for message in messages))
            found += [Passage(merged, asked, point, prompt, given, is_list, is_merged=True)] if merged else []
    return found


def wordings_of(point: Point) -> list[tuple[tuple[str, ...], str | None]]:
    """The right ones and the wrong one, for each statement in it. A well-written point makes just one."""
    parts = [point.text] if point.also else statements(point.text)
    wrong = normalise(point.wrong) if point.wrong and len(parts) == 1 else None
    return [(tuple(normalise(wording) for wording in (part, *point.also)), wrong) for part in parts]


def _targets(point: Point, index: int, passage: Passage) -> list[Target]:
    probe = passage.probe if passage.point == index else None
    return [
        Target(own, wrong, probe, eligible_claims(passage, own[0], probe))
        for own, wrong in wordings_of(point)
    ]


def all_targets(question: Question, passage: Passage) -> list[tuple[int, Target]]:
    """Of each point that is not a figure, with that point's index."""
    return [
        (index, target)
        for index, point in enumerate(question.points)
        if not point.figure
        for target in _targets(point, index, passage)
    ]


def eligible_claims(passage: Passage, wanted: str, probe: str | None) -> tuple[bool, ...]:
    """No echo can earn a statement, and no list unless the statement is one."""
    if passage.is_list and not asks_for_names(wanted):
        return (False,) * len(passage.claims)
    offers_a_choice = terms(wanted) <= passage.given or bool(CHOICE.search(probe or ""))
    return tuple(
        not _is_echo(claim, passage.given, wanted)
        or (offers_a_choice and len(claim.text.split()) <= CHOICE_WORDS)
        for claim in passage.claims
    )


def _is_echo(claim: Claim, given: frozenset[str], wanted: str) -> bool:
    """A restated question may add just one word, and that word be the answer."""
    said = terms(claim.text)
    new = said - given
    return bool(said) and len(new) < ECHO_NOVELTY * len(said) and not new & (terms(wanted) | NUMBER_WORDS)
