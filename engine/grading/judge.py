"""From evidence to verdicts: the local grader's decisions, synchronous and free of I/O."""

from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from engine.bank.schema import Depth, Figure, Point, Question, Stage
from engine.grading.alignment import Alignment, EncodedClaims
from engine.grading.claims import Claim
from engine.grading.deberta import Floats
from engine.grading.evidence import Evidence, gather
from engine.grading.figures import estimates, read_numbers
from engine.grading.fitted import load_fitted
from engine.grading.growth import growths
from engine.grading.language import is_foreign
from engine.grading.model import HeldMisconception, PointGrade, Quote, Utterance, Verdict
from engine.grading.networks import Networks
from engine.grading.reading import Passage, all_targets, eligible_claims, read_passages, wordings_of
from engine.grading.selection import Selection, Target, select
from engine.grading.verdicts import CERTAIN, MISSED, weigh
from engine.grading.wording import normalise, terms

EMBEDDING_WIDTH = 384
HELD_FROM = 0.95
HELD_SHARE_OF_TERMS = 0.5  # a right answer on the same subject can seem to entail a misconception
UNPROMPTED_FROM = 0.95
WITHDRAWN_FROM = 0.5
MISCONCEPTION_RELEVANCE = 0.5
FIGURE_RELEVANCE = 0.45
ON_TOPIC = 0.2
NEAR_MISS_FACTOR = 2.0

SETTLED = (Verdict.COVERED, Verdict.CONTRADICTED)


def _update(earlier: PointGrade, later: PointGrade, is_merged: bool, was_asked: bool) -> PointGrade:
    """The latest passage that settles a point wins. Failing one, the passage that comes nearest."""
    if earlier.verdict in SETTLED:
        is_shaky = later.verdict is Verdict.CONTRADICTED and later.confidence < CERTAIN
        overturns = later.verdict in SETTLED and later.verdict is not earlier.verdict
        if overturns and not is_merged and not is_shaky:
            return later
        return max(earlier, later, key=lambda grade: (grade.verdict is earlier.verdict, grade.credit))
    ranks = (Verdict.MISSED, Verdict.UNSURE, Verdict.PARTLY)
    if later.verdict in SETTLED:
        return later
    if was_asked and earlier.verdict is later.verdict is Verdict.UNSURE:
        return later.model_copy(update={"credit": max(earlier.credit, later.credit)})  # it quotes the reply
    return max(earlier, later, key=lambda grade: (ranks.index(grade.verdict), grade.credit))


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


def _doubt_borrowed(question: Question, passage: Passage, grades: list[PointGrade]) -> list[PointGrade]:
    """A scenario is seldom answered before it is posed, least of all in words that make another point."""
    graded = list(zip(question.points, grades, strict=True))
    spent = {
        g.quote for point, g in graded if point.level is not Depth.APPLY and g.verdict is Verdict.COVERED
    }

    def doubted(grade: PointGrade) -> PointGrade:
        if grade.quote not in spent and grade.confidence >= UNPROMPTED_FROM:
            return grade
        credit = 0.0 if grade.quote in spent else grade.credit
        # Not a confidence of zero, which means that the words could not be read.
        return grade.model_copy(update={"verdict": Verdict.UNSURE, "confidence": 0.5, "credit": credit})

    return [
        doubted(grade)
        if point.level is Depth.APPLY and index != passage.point and grade.verdict is Verdict.COVERED
        else grade
        for index, (point, grade) in enumerate(graded)
    ]


class Judge:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self.fitted = load_fitted()

    def grade(
        self, question: Question, utterances: Sequence[Utterance], only: int | None = None
    ) -> tuple[tuple[PointGrade, ...], tuple[HeldMisconception, ...]]:
        """With `only`, no other point is read closely and no misconception is looked for."""
        said = read_passages(question, utterances)
        points = [MISSED] * len(question.points)
        for passage in said:
            for index, later in enumerate(self._grade_passage(question, passage, only)):
                points[index] = _update(points[index], later, passage.is_merged, passage.point == index)
        if any(is_foreign(utterance.text) for utterance in utterances):
            # What could not be read may have made any of the points.
            unread = {"verdict": Verdict.UNSURE, "confidence": 0.0}
            points = [
                own.model_copy(update=unread) if own.verdict is Verdict.MISSED else own for own in points
            ]
        return tuple(points), tuple(self._misconceptions(question, said, points) if only is None else ())

    def expect(self, question: Question) -> None:
        """Fills the cache with the wordings that a grade will need."""
        wanted = [each for point in question.points for each in wordings_of(point)]
        texts = [question.prompt, *(each.text for each in question.misconceptions)]
        for wording in (*map(normalise, texts), *(text for own, wrong in wanted for text in (*own, wrong))):
            if wording:
                self.networks.encode_wording(wording)

    def embed(self, texts: Sequence[str]) -> Floats:
        vectors = [self.networks.encode(normalise(text)).vector for text in texts]
        return np.array(vectors, np.float32).reshape(-1, EMBEDDING_WIDTH)

    def bears_on(self, quote: str, point: Point) -> bool:
        said = normalise(quote)
        if point.figure and read_numbers(quote):
            return True
        claim = Claim(Quote(message_id="", text=quote), said)
        return any(
            (growths(said) and growths(wording))
            or terms(said) & terms(wording)
            or self._relevance([claim], wording) >= ON_TOPIC
            for wording in map(normalise, filter(None, (point.text, *point.also, point.wrong, point.probe)))
        )

    def find_evidence(
        self, question: Question, passage: Passage, only: int | None = None
    ) -> list[tuple[int, Evidence | None]]:
        wanted = all_targets(question, passage)
        selections = self._select(passage, [target for _, target in wanted])
        return [
            (index, gather(self.networks, selection) if selection else None)
            for (index, _), selection in zip(wanted, selections, strict=True)
            if only in (None, index)
        ]

    def _select(self, passage: Passage, wanted: Sequence[Target]) -> list[Selection | None]:
        if not any(any(target.eligible) for target in wanted):
            return [None] * len(wanted)
        said = EncodedClaims(self.networks, passage.claims, passage.given)
        return select(self.networks, self.fitted, said, passage.prompt, wanted)

    def _relevance(self, claims: Sequence[Claim], wording: str) -> float:
        said = EncodedClaims(self.networks, claims, frozenset())
        return float(Alignment(said, wording, self.networks.encode_wording(wording)).relevance.max())

    def _grade_passage(self, question: Question, passage: Passage, only: int | None) -> list[PointGrade]:
        found = self.find_evidence(question, passage, only)
        weighed = list(zip(found, weigh(self.fitted, [evidence for _, evidence in found]), strict=True))
        grades = [
            self._read_figure(question, index, point.figure, passage)
            if point.figure
            else _combine_parts([grade for (owner, _), grade in weighed if owner == index] or [MISSED])
            for index, point in enumerate(question.points)
        ]
        return _doubt_borrowed(question, passage, grades)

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
                    was_asked or self._relevance([claim], wording) >= FIGURE_RELEVANCE
                ):
                    return PointGrade(verdict=verdict, credit=credit, confidence=CERTAIN, quote=claim.quote)
        return MISSED

    def _misconceptions(
        self, question: Question, said: Sequence[Passage], points: Sequence[PointGrade]
    ) -> Iterator[HeldMisconception]:
        praised = {point.quote for point in points if point.verdict is Verdict.COVERED}
        for index, misconception in enumerate(question.misconceptions):
            wording = normalise(misconception.text)
            for passage in reversed(said):
                if passage.is_merged or self._relevance(passage.claims, wording) < MISCONCEPTION_RELEVANCE:
                    continue
                target = Target((wording,), None, None, eligible_claims(passage, wording, None))
                [selection] = self._select(passage, [target])
                if selection is None:
                    continue
                evidence = gather(self.networks, selection)
                signals = evidence.signals
                if signals.contradicts > WITHDRAWN_FROM:
                    break
                is_held = signals.entails >= HELD_FROM and signals.term_recall >= HELD_SHARE_OF_TERMS
                if is_held and evidence.claim.quote not in praised:
                    yield HeldMisconception(index=index, quote=evidence.claim.quote)
                    break
