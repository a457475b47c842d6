"""When each missed point is due. FSRS replays its history every time, so a dispute can undo a miss."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from fsrs import Card, Rating, Scheduler

from engine.learning.days import Calendar
from engine.learning.history import Attempt, Evidence, Review, key_of

_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)
_RATINGS = {"covered": Rating.Good, "partly": Rating.Hard}
_LAST_DAYS = 3  # before a real interview, over which every point comes back once more


@dataclass(frozen=True)
class Miss:
    key: str
    source: Evidence | Attempt  # the latest time that it was missed; an attempt is a quiz item's
    due: date
    reviewed_today: bool


def schedule(
    attempts: Sequence[Attempt],
    evidence: Sequence[Evidence],
    reviews: Sequence[Review],
    quiz_items: Collection[str],
    calendar: Calendar,
) -> list[Miss]:
    """The soonest first. Failed tests are left to the plan, which retries the whole question."""
    ratings: dict[str, list[tuple[float, Rating]]] = defaultdict(list)
    missed: dict[str, Evidence | Attempt] = {}

    def note(key: str, source: Evidence | Attempt, rating: Rating) -> None:
        if rating != Rating.Good:
            missed[key] = source
        if key in missed:
            ratings[key].append((source.at, rating))

    for each in evidence:
        if not each.is_test_run:
            note(each.key, each, _RATINGS.get(each.verdict, Rating.Again))
    for attempt in attempts:
        if attempt.interview is None and attempt.question in quiz_items:
            note(
                key_of(attempt.question, "quiz"),
                attempt,
                Rating.Good if attempt.performance else Rating.Again,
            )
    for review in reviews:
        ratings[review.key].append((review.at, Rating(review.rating)))
    today = calendar.today
    done = {review.key for review in reviews if calendar.day_of(review.at) == today}
    misses = [
        Miss(key, source, _due(key, sorted(ratings[key]), calendar), key in done)
        for key, source in missed.items()
    ]
    return sorted(misses, key=lambda miss: miss.due)


def waiting(misses: Sequence[Miss], today: date, *, sooner: bool = False) -> list[Miss]:
    return [miss for miss in misses if not miss.reviewed_today and (sooner or miss.due <= today)]


def _due(key: str, ratings: Sequence[tuple[float, Rating]], calendar: Calendar) -> date:
    card = Card(card_id=0)
    for moment, rating in ratings:
        # FSRS gets local dates, so that a day is a day whatever the hour and across a clock change.
        last = calendar.day_of(moment)
        card, _ = _SCHEDULER.review_card(card, rating, datetime.combine(last, time(), UTC))
    goal = calendar.goal
    if goal and (goal - last).days > _LAST_DAYS:
        return min(card.due.date(), goal - timedelta(days=1 + int(key, 16) % _LAST_DAYS))
    return card.due.date()
