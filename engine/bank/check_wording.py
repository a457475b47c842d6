"""What the words of a pack show: give-aways, repeats, and quiz items that can be guessed."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np

from engine.bank.faults import Fault, FieldPath, Sourced
from engine.bank.quiz_options import shuffled
from engine.bank.schema import Question
from engine.grading.deberta import Floats
from engine.grading.wording import WORD, normalise, terms

_GIVEN_AWAY = 0.8  # of the terms that a point adds to the question
_SAME_MEANING = 0.85
_SHARED_TERMS = 0.45
_FEWEST_QUIZ_ITEMS = 20
_SHUFFLES = 40
_QUIZ_MARGIN = 0.05
_GUESSES: dict[str, Callable[[list[str]], int]] = {
    "longest": lambda options: options.index(max(options, key=len)),
    "shortest": lambda options: options.index(min(options, key=len)),
    "first": lambda _: 0,
}


def _terms(text: str) -> frozenset[str]:
    return terms(normalise(text))


def _words(text: str) -> str:
    return f" {' '.join(WORD.findall(text.casefold()))} "


def give_aways(entry: Sourced) -> Iterator[Fault]:
    question = entry.question
    for index, point in enumerate(question.points):
        nudges: dict[FieldPath, str | None] = {
            ("points", index, "probe"): point.probe,
            ("points", index, "hint"): point.hint,
            **{("hints", rung): hint for rung, hint in enumerate(question.hints)},
        }
        own = _terms(point.text) - _terms(question.prompt)
        for path, nudge in nudges.items():
            if nudge and (
                (_words(point.text).strip() and _words(point.text) in _words(nudge))
                or (len(own) > 2 and len(own & _terms(nudge)) >= _GIVEN_AWAY * len(own))
            ):
                yield entry.fault(f"This gives away the point “{point.text}”", *path)


def shared_probes(entries: Sequence[Sourced]) -> Iterator[Fault]:
    first: dict[str, Sourced] = {}
    for entry in entries:
        for index, point in enumerate(entry.question.points):
            if point.probe and (earlier := first.setdefault(_words(point.probe), entry)) is not entry:
                message = f"The question at {earlier.place} has the same probe."
                yield entry.fault(message, "points", index, "probe")


def gist(question: Question) -> str:
    return " ".join([question.prompt, *(point.text for point in question.points)])


def near_duplicates(entries: Sequence[Sourced], vectors: Floats | None) -> Iterator[Fault]:
    """Prompts of the same words, or questions close in both meaning and terms. `vectors` are of `gist`."""
    first: dict[str, Sourced] = {}
    own = [_terms(gist(entry.question)) for entry in entries]
    for index, entry in enumerate(entries):
        earlier = first.setdefault(_words(entry.question.prompt), entry)
        if earlier is entry and vectors is not None and index:
            closeness = vectors[:index] @ vectors[index]
            nearest = int(np.argmax(closeness))
            shared = len(own[index] & own[nearest]) / max(len(own[index] | own[nearest]), 1)
            if closeness[nearest] >= _SAME_MEANING and shared >= _SHARED_TERMS:
                earlier = entries[nearest]
        if earlier.question.id != entry.question.id:
            yield entry.fault(f"This nearly repeats {earlier.question.id}, at {earlier.place}.", "prompt")


def quiz_bias(entries: Sequence[Sourced], name: str) -> Iterator[Fault]:
    """A guess is a fault when it is five points from chance, and further than luck would take it."""
    items = [entry.question.quiz for entry in entries if entry.question.quiz]
    if len(items) < _FEWEST_QUIZ_ITEMS:
        return
    chances = [1 / (len(item.wrong) + 1) for item in items]
    chance = sum(chances) / len(items)
    luck = 2 * math.sqrt(sum(each * (1 - each) for each in chances)) / len(items)
    random = Random(0)
    wins: dict[str, int] = defaultdict(int)
    for item in items * _SHUFFLES:
        options, right = shuffled(item, random)
        for guess, pick in _GUESSES.items():
            wins[guess] += pick(options) == right
    for guess, won in wins.items():
        share = won / (len(items) * _SHUFFLES)
        if abs(share - chance) > max(_QUIZ_MARGIN, luck):
            message = f"Picking the {guess} option scores {share:.0%}, where chance is {chance:.0%}."
            yield Fault(name, None, "quiz", message)
