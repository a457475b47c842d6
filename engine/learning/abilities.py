"""Ability overall and by topic, from a person's attempts."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from engine.interview.ability import UNKNOWN, Ability, Observation, estimate
from engine.learning.history import Attempt

DAY_SECONDS = 86_400
HALF_LIFE_SECONDS = 45 * DAY_SECONDS
_REPEAT_SECONDS = 14 * DAY_SECONDS
_TOPIC_SPREAD = 20.0  # how far a topic may lie from the person's overall ability, before any evidence
_WEAK_BELOW_OVERALL = 5.0
_WEAK_PERFORMANCE = 0.5
_MOST_WEAK_TOPICS = 3


@dataclass(frozen=True)
class Abilities:
    counted: Sequence[Attempt]  # from `discounted`
    now: float

    @cached_property
    def overall(self) -> Ability | None:
        return self._estimate(self.counted) if self.counted else None

    @cached_property
    def attempts_by_topic(self) -> dict[str, list[Attempt]]:
        grouped = defaultdict(list)
        for attempt in self.counted:
            grouped[attempt.topic].append(attempt)
        return dict(grouped)

    @cached_property
    def topics(self) -> dict[str, Ability]:
        """The lowest first."""
        prior = Ability((self.overall or UNKNOWN).value, _TOPIC_SPREAD)
        found = {topic: self._estimate(each, prior) for topic, each in self.attempts_by_topic.items()}
        return dict(sorted(found.items(), key=lambda pair: (pair[1].value, pair[0])))

    def weak_topics(self, among: Iterable[str] | None = None) -> list[str]:
        """Those clearly below the person's own standard, or mostly got wrong. The weakest first."""
        allowed = set(self.topics if among is None else among)
        bar = (self.overall or UNKNOWN).value - _WEAK_BELOW_OVERALL
        return [
            topic
            for topic, ability in self.topics.items()
            if topic in allowed and (ability.value < bar or self._performance(topic) < _WEAK_PERFORMANCE)
        ][:_MOST_WEAK_TOPICS]

    def level(self, topic: str | None = None) -> int | None:
        ability = self.topics.get(topic or "", self.overall)
        return ability.level if ability else None

    def as_of(self, moment: float) -> "Abilities":
        return Abilities([attempt for attempt in self.counted if attempt.at <= moment], moment)

    def _performance(self, topic: str) -> float:
        seen = self._observations(self.attempts_by_topic[topic])
        return fmean([each.performance for each in seen], [each.weight for each in seen])

    def _estimate(self, attempts: Iterable[Attempt], prior: Ability = UNKNOWN) -> Ability:
        return estimate(self._observations(attempts), prior)

    def _observations(self, attempts: Iterable[Attempt]) -> list[Observation]:
        """One for each difficulty, with old attempts faded."""
        weights: dict[int, float] = defaultdict(float)
        earned: dict[int, float] = defaultdict(float)
        for attempt in attempts:
            weight = attempt.weight * 0.5 ** ((self.now - attempt.at) / HALF_LIFE_SECONDS)
            weights[attempt.difficulty] += weight
            earned[attempt.difficulty] += weight * (attempt.performance or 0.0)
        return [Observation(level, earned[level] / weight, weight) for level, weight in weights.items()]


def discounted(attempts: Iterable[Attempt]) -> list[Attempt]:
    """The assessed ones. Each recent try at the same item halves the next, as its answer has been seen."""
    tries: dict[tuple[str, bool], deque[float]] = defaultdict(deque)
    counted = []
    for attempt in attempts:
        if attempt.performance is None:
            continue
        recent = tries[attempt.question, attempt.interview is None]
        while recent and recent[0] < attempt.at - _REPEAT_SECONDS:
            recent.popleft()
        if weight := attempt.weight * 0.5 ** len(recent) * (len(recent) < 8):
            counted.append(attempt._replace(weight=weight) if recent else attempt)
        recent.append(attempt.at)
    return counted
