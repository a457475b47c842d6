"""Ability from 0 to 100, as an item-response estimate with its uncertainty.

A question of difficulty d sits at 20d - 10 on the same scale, and someone of exactly that ability is
expected to earn 60% on it: midway between the marks at which the next question gets easier or harder.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from engine.bank.schema import Depth
from engine.interview.scoring import punctuality, score_round
from engine.interview.state import Round

HARDER_ABOVE, EASIER_BELOW = 0.8, 0.4
_POINTS_PER_LOGIT = 14.0
_EVEN_MATCH_LOGIT = math.log(0.6 / 0.4)
_GRID = range(0, 101, 2)
# An interview question checks several points, so it weighs as much as a few right-or-wrong items.
_ITEMS_PER_QUESTION = 4.0
_TAG_PERFORMANCE = {"strong": 0.9, "partial": 0.6, "wrong": 0.2, "stuck": 0.1, "off_topic": 0.1}


@dataclass(frozen=True)
class Observation:
    difficulty: int
    performance: float  # 0 to 1
    weight: float  # in right-or-wrong items


@dataclass(frozen=True)
class Ability:
    value: float = 50.0
    uncertainty: float = 25.0  # one standard deviation

    @property
    def level(self) -> int:
        return min(5, 1 + int(self.value // 20))

    def __str__(self) -> str:
        return f"{self.value:.0f} ± {self.uncertainty:.0f}"


UNKNOWN = Ability()


def expected_performance(ability: float, difficulty: int) -> float:
    return 1 / (1 + math.exp(-(ability - (20 * difficulty - 10)) / _POINTS_PER_LOGIT - _EVEN_MATCH_LOGIT))


def estimate(observations: Iterable[Observation], prior: Ability = UNKNOWN) -> Ability:
    """The posterior's mean and spread, on a grid."""
    right: dict[int, float] = {}
    wrong: dict[int, float] = {}
    for seen in observations:
        right[seen.difficulty] = right.get(seen.difficulty, 0) + seen.weight * seen.performance
        wrong[seen.difficulty] = wrong.get(seen.difficulty, 0) + seen.weight * (1 - seen.performance)

    def log_posterior(ability: int) -> float:
        chances = {difficulty: expected_performance(ability, difficulty) for difficulty in right}
        fit = sum(right[d] * math.log(p) + wrong[d] * math.log(1 - p) for d, p in chances.items())
        return fit - ((ability - prior.value) / prior.uncertainty) ** 2 / 2

    logs = [log_posterior(ability) for ability in _GRID]
    peak = max(logs)
    weights = [math.exp(value - peak) for value in logs]
    mean = fmean(_GRID, weights)
    return Ability(mean, max(1.0, math.sqrt(fmean([(a - mean) ** 2 for a in _GRID], weights))))


def observe(round: Round, timed: bool) -> Observation | None:
    """Correctness, discounted for the help and the time that it took."""
    scores = score_round(round, timed)
    if scores is None:
        return None
    probes = sum(
        p.reason in ("gap", "challenge", "fix", "faster", "model") and p.depth != Depth.APPLY
        for p in round.probes
    )
    lateness = 1 - punctuality(round) if timed else 0.0
    independence = max(0.5, 1 - 0.04 * probes - 0.1 * len(round.hints) - 0.15 * lateness)
    return Observation(
        round.question.difficulty, scores.substance * independence, _ITEMS_PER_QUESTION * scores.confidence
    )


def performance(round: Round, timed: bool) -> float | None:
    """What steers the next question. The Interviewer's tags stand in while the Recorder is still at work."""
    if observation := observe(round, timed):
        return observation.performance
    tagged = [_TAG_PERFORMANCE[each.tag] for each in round.tags if each.tag in _TAG_PERFORMANCE]
    return fmean(tagged) if tagged else None


def next_level(level: int, performance: float | None) -> int:
    if performance is None:
        return level
    return min(5, max(1, level + (performance > HARDER_ABOVE) - (performance < EASIER_BELOW)))
