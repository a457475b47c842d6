"""Going over missed points. A review moves only the schedule: ability comes from interviews and quizzes."""

from dataclasses import dataclass
from random import Random

from fsrs import Rating
from sqlalchemy import insert

from engine.bank.schema import Point, Question
from engine.chat import Person
from engine.errors import Refusal
from engine.grading.model import Utterance, Verdict
from engine.interview.fold import replay
from engine.learning import tables
from engine.learning.history import Evidence
from engine.learning.learner import Learner
from engine.learning.record import LearningRecord
from engine.learning.schedule import Miss, waiting
from engine.markup import counted, inert, plain, quoted
from engine.store.log import read_log

MAX_ANSWER_CHARACTERS = 2000
LETTERS = "ABCDE"
RATINGS = {"forgot": Rating.Again, "hard": Rating.Hard, "good": Rating.Good, "easy": Rating.Easy}
_GONE = "That point is not in your reviews."
_JUDGED = {
    Verdict.COVERED: (Rating.Good, "That covers it."),
    Verdict.PARTLY: (Rating.Hard, "That is part of it."),
    Verdict.MISSED: (Rating.Again, "I didn't find the point in that."),
    Verdict.CONTRADICTED: (Rating.Again, "That isn't right."),
}


@dataclass(frozen=True)
class Flashcard:
    key: str
    question: Question  # with the one point under review
    front: str  # Markdown, as is `back`
    back: str
    choices: tuple[str, ...] = ()  # a quiz item's


@dataclass(frozen=True)
class Outcome:
    text: str
    is_rated: bool = True  # if not, the person is to say how well they knew it


class Reviews:
    """One person's, for the length of one request."""

    def __init__(self, record: LearningRecord, person: Person, *, sooner: bool = False) -> None:
        self._record = record
        self._person = person
        self.sooner = sooner

    async def learner(self) -> Learner:
        return await Learner.read(self._record, self._person)

    def queue(self, learner: Learner) -> list[Miss]:
        return waiting(learner.misses, learner.calendar.today, sooner=self.sooner)

    async def flashcard(self, key: str) -> Flashcard:
        return await self.flashcard_of(_find(await self.learner(), key))

    async def flashcard_of(self, miss: Miss) -> Flashcard:
        source = miss.source
        if isinstance(source, Evidence):
            # The log holds the question as it was asked, even if its pack has changed or gone.
            async with self._record.database.read() as connection:
                entries = await read_log(connection, source.interview)
            if entries:
                return _about_a_point(source, replay(entries).rounds[source.round].question)
        elif question := await self._record.bank.get(self._person.tenant, source.question):
            return _about_a_quiz_item(miss, question)
        raise Refusal(_GONE)

    async def answer(self, card: Flashcard, text: str) -> Outcome:
        """The answer is judged and then dropped."""
        if len(text) > MAX_ANSWER_CHARACTERS:
            raise Refusal(f"Keep the answer within {MAX_ANSWER_CHARACTERS:,} characters.")
        if card.choices:
            raise Refusal(f"Choose one of {', '.join(LETTERS[: len(card.choices)])}.")
        probe = card.question.points[0].probe
        said = Utterance(message_id="review", text=text, probe=probe, point=0 if probe else None)
        grade = await self._record.grader.grade(card.question, [said])
        if grade.not_assessed or grade.points[0].verdict == Verdict.UNSURE:
            return Outcome(f"I can't tell whether that covers it.\n\n{card.back}", is_rated=False)
        rating, verdict = _JUDGED[grade.points[0].verdict]
        return Outcome(f"**{verdict}** {card.back}\n{await self.rate(card.key, rating)}")

    async def choose(self, card: Flashcard, letter: str) -> Outcome:
        chosen = dict(zip(LETTERS, card.choices, strict=False)).get(letter.upper())
        if chosen is None or card.question.quiz is None:
            raise Refusal("That is not one of the choices.")
        is_right = chosen == card.question.quiz.right
        returns = await self.rate(card.key, Rating.Good if is_right else Rating.Again)
        return Outcome(f"**{'Right.' if is_right else 'Not that one.'}** {card.back}\n{returns}")

    async def rate(self, key: str, rating: Rating) -> str:
        """Says when the point comes back. Only a day's first rating counts."""
        learner = await self.learner()
        miss = _find(learner, key)
        if not miss.reviewed_today:
            row = {
                "tenant": self._person.tenant,
                "person": self._person.id,
                "interview": miss.source.interview,
            }
            async with self._record.database.write() as connection:
                await connection.execute(
                    insert(tables.reviews),
                    row | {"at": learner.calendar.now, "key": key, "rating": int(rating)},
                )
            miss = _find(await self.learner(), key)
        return f"It comes back {_when(learner, miss)}."


def nothing_waiting(learner: Learner) -> str:
    if not learner.misses:
        return "Nothing to review yet. What you miss in an interview or a quiz comes back here."
    first = learner.misses[0]
    count = sum(miss.due == first.due for miss in learner.misses)
    return f"Nothing more is due today. Next: {counted(count, 'point')} {_when(learner, first)}."


def _when(learner: Learner, miss: Miss) -> str:
    name = learner.calendar.name(miss.due)
    return name if name.islower() else f"on {name}"


def _find(learner: Learner, key: str) -> Miss:
    miss = next((miss for miss in learner.misses if miss.key == key), None)
    if miss is None:
        raise Refusal(_GONE)
    return miss


def _about_a_point(source: Evidence, question: Question) -> Flashcard:
    if source.point is None:
        point = Point(text=source.text)
        cue = f"You said {quoted(source.quote or '')} What is wrong with that?"
    else:
        point = question.points[source.point]
        earlier = f"You said {quoted(source.quote)} " if source.quote else ""
        cue = inert(point.probe) if point.probe else f"{earlier}What does a full answer need?"
    return Flashcard(
        key=source.key,
        question=question.model_copy(update={"points": (point,), "misconceptions": ()}),
        front=f"*{plain(question.topic)}*: {inert(question.prompt)}\n\n{cue}",
        back=f"The point: {inert(point.text)}",
    )


def _about_a_quiz_item(miss: Miss, question: Question) -> Flashcard:
    item = question.quiz
    if item is None:
        raise Refusal(_GONE)
    choices = [item.right, *item.wrong]
    # Seeded, so that a letter means the same when it is clicked as when it was shown.
    Random(miss.key).shuffle(choices)
    lines = [f"**{letter}.** {inert(choice)}" for letter, choice in zip(LETTERS, choices, strict=False)]
    return Flashcard(
        key=miss.key,
        question=question,
        front="\n".join([f"*{plain(question.topic)}*: {inert(item.prompt)}\n", *lines]),
        back=f"The answer: {inert(item.right)}\n{inert(item.explanation)}",
        choices=tuple(choices),
    )
