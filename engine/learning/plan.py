"""What to practise on each coming day. It derives from the record, so every interview updates it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Literal

from engine.bank.cards import Card
from engine.bank.schema import Track
from engine.interview.options import MAX_MINUTES, Options
from engine.interview.selection import allowance_seconds, fitting
from engine.learning.history import key_of
from engine.learning.learner import Learner
from engine.markup import counted, plain, shorten
from sandbox.languages import LANGUAGES
from sandbox.model import Value

DAYS_WITHOUT_A_GOAL = 3
WEEK = 7
_DAY_MINUTES = 20
_MOST_QUESTIONS = 3
_RETRY_BELOW = 0.5
_RETRY_AFTER = timedelta(days=2)
_NEWCOMER_LEVEL = 2
_TRACKS = (Track.FUNDAMENTALS, Track.ALGORITHMS, Track.FUNDAMENTALS, Track.DESIGN, Track.ALGORITHMS)
_REASONS = {"weak": "a weak topic", "new": "new to you", "refresh": "to keep it fresh"}


class Planned(Value):
    id: str
    title: str
    difficulty: int
    is_retry: bool


class Day(Value):
    day: date
    topic: str
    reason: Literal["weak", "new", "refresh"]
    minutes: int
    questions: tuple[Planned, ...]
    reviews: int


class Plan(Value):
    today: date
    interview_date: date | None
    practised_today: bool
    reviews_due: int
    days: tuple[Day, ...]


def make_plan(learner: Learner, preferred: Options) -> Plan:
    today, goal = learner.calendar.today, learner.calendar.goal
    planner = _Planner(learner, preferred)
    practised_today = today in planner.topic_met.values()
    first = today + timedelta(days=practised_today)
    count = (goal - first).days if goal else DAYS_WITHOUT_A_GOAL
    due = Counter(max(miss.due, today) for miss in learner.misses)
    days = [first + timedelta(days=ahead) for ahead in range(count if planner.by_topic else 0)]
    return Plan(
        today=today,
        interview_date=goal,
        practised_today=practised_today,
        reviews_due=due[today],
        days=tuple(planner.fill(day, due[day]) for day in days),
    )


def options_for(cards: Sequence[Card], preferred: Options) -> Options:
    """Private, since the choice of questions shows what the person is weak at."""
    return Options(
        questions=tuple(card.id for card in cards),
        minutes=_minutes(cards),
        private=True,
        **preferred.model_dump(include={"style", "language", "timed"}),
    )


def describe_plan(plan: Plan, learner: Learner, days: Iterable[Day]) -> str:
    goal, name = plan.interview_date, learner.calendar.name
    if goal is None:
        lines = ["**Your next three days**"]
    elif plan.days:
        lines = [
            f"**Your plan: {counted((goal - plan.today).days, 'day')} to your interview ({name(goal)})**"
        ]
    else:
        lines = [f"**Your interview is {name(goal)}.** Go over your reviews, and rest. Good luck."]
    if plan.practised_today:
        still = f" Still due: {counted(plan.reviews_due, 'review')}." if plan.reviews_due else ""
        lines.append(f"You have practised today.{still}")
    for day in days:
        label = name(day.day)
        reviews = f", and {counted(day.reviews, 'review')}" if day.reviews else ""
        lines.append(
            f"\n**{label[0].upper()}{label[1:]}: {plain(day.topic)}**, {_REASONS[day.reason]}. "
            f"{day.minutes} min{reviews}."
        )
        lines += [
            f"- {'Retry: ' * each.is_retry}{plain(shorten(each.title, 60))} (level {each.difficulty})"
            for each in day.questions
        ]
    return "\n".join(lines)


def _minutes(cards: Sequence[Card]) -> int:
    return min(MAX_MINUTES, sum(map(allowance_seconds, cards)) // 60)


class _Planner:
    """Fills the days in order, as if each earlier one had been done."""

    def __init__(self, learner: Learner, preferred: Options) -> None:
        self._learner = learner
        self.topic_met: dict[str, date] = {}
        self._question_met: dict[str, date] = {}
        performances: dict[str, float] = {}
        for attempt in learner.attempts:
            if attempt.interview and attempt.performance is not None:
                day = learner.calendar.day_of(attempt.at)
                self.topic_met[attempt.topic] = self._question_met[attempt.question] = day
                performances[attempt.question] = attempt.performance
        self._failed = {question for question, share in performances.items() if share < _RETRY_BELOW}
        cards, known = list(learner.cards.values()), learner.abilities.topics
        other_languages = set(LANGUAGES) - {preferred.language}
        suitable = {
            c.id for c in fitting(cards, Options(role=preferred.role)) if c.topic not in other_languages
        }
        self.by_topic: dict[str, list[Card]] = defaultdict(list)
        for card in cards:
            if card.id in suitable or card.topic in known or not suitable:
                self.by_topic[card.topic].append(card)
        self._weak = learner.abilities.weak_topics(self.by_topic)
        self._track = preferred.track

    def fill(self, day: date, reviews: int) -> Day:
        topic = self._topic(day)
        is_known = topic in self._learner.abilities.topics or topic in self.topic_met
        cards = self._cards(topic, day)
        questions = tuple(
            Planned(id=c.id, title=c.name, difficulty=c.difficulty, is_retry=c.id in self._question_met)
            for c in cards
        )
        self.topic_met[topic] = day
        self._question_met |= dict.fromkeys((card.id for card in cards), day)
        self._failed -= {card.id for card in cards}
        return Day(
            day=day,
            topic=topic,
            reason="weak" if topic in self._weak else "refresh" if is_known else "new",
            minutes=_minutes(cards),
            questions=questions,
            reviews=reviews,
        )

    def _topic(self, day: date) -> str:
        """Two days in three go to weak topics. Counted by the date, so that a day keeps its kind."""
        unspent = {
            t for t, cards in self.by_topic.items() if any(self._is_worth_asking(c, day) for c in cards)
        }
        weak = [topic for topic in self._weak if topic in unspent]
        if weak and day.toordinal() % 3:
            return min(weak, key=lambda topic: self.topic_met.get(topic, date.min))
        track = self._track if self._track in set(Track) else _TRACKS[day.toordinal() % len(_TRACKS)]
        return min(
            self.by_topic,
            key=lambda topic: (
                topic not in unspent,
                topic in self._weak,
                self.by_topic[topic][0].track != track,
                self.topic_met.get(topic, date.min),
                self._shuffled(topic),
            ),
        )

    def _cards(self, topic: str, day: date) -> list[Card]:
        level = self._learner.abilities.level(topic) or _NEWCOMER_LEVEL
        ranked = sorted(
            self.by_topic[topic],
            key=lambda card: (
                self._question_met.get(card.id, date.min),
                abs(card.difficulty - level),
                self._shuffled(card.id),
            ),
        )
        worthwhile = [card for card in ranked if self._is_worth_asking(card, day)] or ranked
        retries = [card for card in worthwhile if card.id in self._failed][:1]
        is_eve = day + timedelta(days=1) == self._learner.calendar.goal
        chosen = list(dict.fromkeys([*retries, *worthwhile]))[: 1 if is_eve else _MOST_QUESTIONS]
        while len(chosen) > 1 and _minutes(chosen) > _DAY_MINUTES:
            chosen.pop()
        return chosen

    def _is_worth_asking(self, card: Card, day: date) -> bool:
        met = self._question_met.get(card.id)
        return met is None or (card.id in self._failed and day - met >= _RETRY_AFTER)

    def _shuffled(self, name: str) -> str:
        """An order that differs between people, and is the same at every look."""
        return key_of(name, self._learner.person.id)
