"""From evidence to verdicts: the local grader's decisions, synchronous and free of I/O."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import fmean

import numpy as np

from engine.bank.schema import Figure, Point, Question, Stage
from engine.grading.claims import Claim, is_keyword_list, passages, statements
from engine.grading.deberta import Floats
from engine.grading.evidence import Evidence, Signals, Target, gather, relevance, sigmoid
from engine.grading.figures import estimates, read_numbers
from engine.grading.language import is_foreign
from engine.grading.model import HeldMisconception, PointGrade, Quote, Utterance, Verdict
from engine.grading.networks import Networks
from engine.grading.wording import growth_classes, normalise, terms

WEIGHTS = Path(__file__).with_name("weights.json")
EMBEDDING_WIDTH = 384

COVERED_FROM = 0.6
MISSED_BELOW = 0.35
CONTRADICTED_FROM = 0.85
DOUBTED_FROM = 0.45
HELD_FROM = 0.9
MISCONCEPTION_RELEVANCE = 0.5
ON_TOPIC = 0.25
NEAR_MISS_FACTOR = 2.0
ECHO_NOVELTY = 0.15

MISSED = PointGrade(verdict=Verdict.MISSED, credit=0.0, confidence=1.0)
UNREAD = PointGrade(verdict=Verdict.UNSURE, credit=0.5, confidence=0.0)


@dataclass(frozen=True)
class Passage:
    """Claims that are read together, with what had been asked."""

    claims: tuple[Claim, ...]
    probe: str | None
    point: int | None
    given: frozenset[str]
    is_list: bool
    is_merged: bool = False  # of messages that have each been read alone too


def read_passages(question: Question, utterances: Sequence[Utterance]) -> list[Passage]:
    found = []
    for (probe, point), turn in groupby(utterances, lambda utterance: (utterance.probe, utterance.point)):
        asked = normalise(probe) if probe else None
        given = terms(normalise(question.prompt)) | terms(asked or "")
        messages = [utterance for utterance in turn if not is_foreign(utterance.text)]
        parts = [passages(message) for message in messages]
        for message, own in zip(messages, parts, strict=True):
            found += [
                Passage(tuple(claims), asked, point, given, is_keyword_list(message.text)) for claims in own
            ]
        if len(parts) > 1:
            merged = tuple(claim for own in parts for claims in own for claim in claims)
            is_list = is_keyword_list("\n".join(message.text for message in messages))
            found += [Passage(merged, asked, point, given, is_list, is_merged=True)] if merged else []
    return found


def targets(point: Point, index: int, passage: Passage) -> list[Target]:
    """One for each statement in the point; a well-written point makes just one."""
    probe = passage.probe if passage.point == index else None
    parts = [point.text] if point.also else statements(point.text)
    wrong = normalise(point.wrong) if point.wrong and len(parts) == 1 else None
    wordings = [tuple(normalise(wording) for wording in (part, *point.also)) for part in parts]
    return [Target(own, wrong, passage.given, probe) for own in wordings]


def assertions(passage: Passage, target: Target) -> list[Claim]:
    """The claims that could earn the target: no echo, and no list unless the target is one."""
    wanted = target.wordings[0]
    if passage.is_list and not (len(terms(wanted)) <= 3 or is_keyword_list(wanted) or wanted.count(",") >= 2):
        return []
    offers_a_choice = terms(wanted) <= passage.given or " or " in (target.probe or "")
    return [
        claim
        for claim in passage.claims
        if not _is_echo(claim, passage.given) or (offers_a_choice and len(claim.text.split()) <= 6)
    ]


def _is_echo(claim: Claim, given: frozenset[str]) -> bool:
    said = terms(claim.text)
    return bool(said) and len(said - given) < ECHO_NOVELTY * len(said)


def _is_decisive(grade: PointGrade) -> bool:
    return grade.verdict in (Verdict.COVERED, Verdict.CONTRADICTED)


def _combine_parts(parts: Sequence[PointGrade]) -> PointGrade:
    credit, confidence = fmean(part.credit for part in parts), min(part.confidence for part in parts)
    verdicts = {part.verdict for part in parts}
    if Verdict.CONTRADICTED in verdicts:
        return next(part for part in parts if part.verdict is Verdict.CONTRADICTED)
    if Verdict.COVERED in verdicts:
        verdict = Verdict.COVERED if len(verdicts) == 1 else Verdict.PARTLY
    else:
        verdict = Verdict.UNSURE if Verdict.UNSURE in verdicts else Verdict.MISSED
    quote = max(parts, key=lambda part: part.credit).quote
    return PointGrade(verdict=verdict, credit=credit, confidence=confidence, quote=quote)


class Judge:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self._weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))

    def grade(
        self, question: Question, utterances: Sequence[Utterance]
    ) -> tuple[tuple[PointGrade, ...], tuple[HeldMisconception, ...]]:
        said = read_passages(question, utterances)
        points = [self._grade_point(question, index, said) for index in range(len(question.points))]
        if any(is_foreign(utterance.text) for utterance in utterances):
            points = [UNREAD if point.verdict is Verdict.MISSED else point for point in points]
        return tuple(points), tuple(self._misconceptions(question, said, points))

    def embed(self, texts: Sequence[str]) -> Floats:
        vectors = [self.networks.encode(normalise(text)).vector for text in texts]
        return np.array(vectors, np.float32).reshape(-1, EMBEDDING_WIDTH)

    def bears_on(self, quote: str, point: Point) -> bool:
        said = normalise(quote)
        if point.figure and read_numbers(quote):
            return True
        claim = Claim(Quote(message_id="", text=quote), said)
        return any(
            (growth_classes(said) and growth_classes(wording))
            or terms(said) & terms(wording)
            or relevance(self.networks, [claim], wording) >= ON_TOPIC
            for wording in map(normalise, filter(None, (point.text, *point.also, point.wrong)))
        )

    def _grade_point(self, question: Question, index: int, said: Sequence[Passage]) -> PointGrade:
        """The latest passage that settles the point wins. Failing one, the passage that comes nearest."""
        point, open_grades = question.points[index], [MISSED]
        for passage in sorted(said[::-1], key=lambda passage: passage.is_merged):
            if point.figure:
                grade = self._read_figure(question, index, point.figure, passage)
            else:
                grade = _combine_parts(
                    [self._weigh(passage, target) for target in targets(point, index, passage)]
                )
            if _is_decisive(grade):
                return grade
            open_grades.append(grade)
        return max(open_grades, key=lambda grade: (grade.verdict is not Verdict.MISSED, grade.credit))

    def _weigh(self, passage: Passage, target: Target) -> PointGrade:
        claims = assertions(passage, target)
        return self._decide(gather(self.networks, claims, target)) if claims else MISSED

    def _chance(self, outcome: str, signals: Signals) -> float:
        weights = self._weights[outcome]
        return sigmoid(
            weights["bias"] + sum(weights.get(name, 0) * value for name, value in signals._asdict().items())
        )

    def _decide(self, evidence: Evidence) -> PointGrade:
        covered, wrong = (
            self._chance("covered", evidence.signals),
            self._chance("contradicted", evidence.signals),
        )
        quote = evidence.claim.quote
        if wrong >= CONTRADICTED_FROM and covered < MISSED_BELOW:
            return PointGrade(verdict=Verdict.CONTRADICTED, credit=0.0, confidence=wrong, quote=quote)
        if covered >= COVERED_FROM and wrong < DOUBTED_FROM:
            return PointGrade(verdict=Verdict.COVERED, credit=covered, confidence=covered, quote=quote)
        if covered < MISSED_BELOW and wrong < DOUBTED_FROM:
            return PointGrade(verdict=Verdict.MISSED, credit=covered, confidence=1 - covered)
        return PointGrade(
            verdict=Verdict.UNSURE, credit=covered, confidence=min(covered, 1 - covered), quote=quote
        )

    def _read_figure(self, question: Question, index: int, figure: Figure, passage: Passage) -> PointGrade:
        stage_line = normalise(question.stages.get(Stage.ESTIMATES, ""))
        was_asked = passage.point == index or stage_line in (passage.probe or normalise(question.prompt))
        text = "\n".join(claim.quote.text for claim in passage.claims)
        numbers = estimates(text, given=f"{question.prompt} {stage_line} {passage.probe or ''}")
        for slack, verdict, credit in ((1.0, Verdict.COVERED, 1.0), (NEAR_MISS_FACTOR, Verdict.PARTLY, 0.5)):
            for number in reversed(numbers):
                claim = passage.claims[text.count("\n", 0, number.start)]
                wording = normalise(question.points[index].text)
                if number.within(figure, slack) and (
                    was_asked or relevance(self.networks, [claim], wording) >= 0.45
                ):
                    return PointGrade(verdict=verdict, credit=credit, confidence=0.95, quote=claim.quote)
        return MISSED

    def _misconceptions(
        self, question: Question, said: Sequence[Passage], points: Sequence[PointGrade]
    ) -> Iterator[HeldMisconception]:
        praised = {point.quote for point in points if point.verdict is Verdict.COVERED}
        for index, misconception in enumerate(question.misconceptions):
            wording = normalise(misconception.text)
            for passage in reversed(said):
                target = Target((wording,), None, passage.given, None)
                claims = assertions(passage, target)
                if (
                    passage.is_merged
                    or not claims
                    or relevance(self.networks, claims, wording) < MISCONCEPTION_RELEVANCE
                ):
                    continue
                evidence = gather(self.networks, claims, target)
                if evidence.signals.contradicts > 0.5:
                    break
                if evidence.signals.entails >= HELD_FROM and evidence.claim.quote not in praised:
                    yield HeldMisconception(index=index, quote=evidence.claim.quote)
                    break
