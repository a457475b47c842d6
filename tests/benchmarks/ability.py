"""How many questions it takes to place a simulated candidate of known ability, adaptively and at random.

A question is four key points, each earned by chance. The second population answers by a steeper curve
than the estimator assumes, with good and bad days on each question, to show what a wrong model costs.
"""

import math
from random import Random
from statistics import fmean

from engine.interview.ability import Observation, estimate, expected_performance, next_level

CANDIDATES, QUESTIONS, POINTS = 2000, 20, 4
ONE_LEVEL = 20
SHARE_PLACED = 0.9


def as_assumed(ability, difficulty, chance):
    return expected_performance(ability, difficulty)


def steeper_and_moodier(ability, difficulty, chance):
    return 1 / (1 + math.exp(-(ability + chance.gauss(0, 10) - (20 * difficulty - 10)) / 8 - 0.4))


def errors(population, adaptive, seed):
    chance = Random(seed)
    ability, level, seen, found = chance.uniform(0, 100), 2, [], []
    for _ in range(QUESTIONS):
        difficulty = level if adaptive else chance.randint(1, 5)
        odds = population(ability, difficulty, chance)
        performance = fmean(chance.random() < odds for _ in range(POINTS))
        seen.append(Observation(difficulty, performance, POINTS))
        level = next_level(difficulty, performance)
        found.append(abs(estimate(seen).value - ability))
    return found


def questions_needed(runs, within):
    shares = (fmean(run[asked] <= within for run in runs) for asked in range(QUESTIONS))
    return next(
        (asked for asked, share in enumerate(shares, 1) if share >= SHARE_PLACED), f"over {QUESTIONS}"
    )


def main():
    print(f"Questions until {SHARE_PLACED:.0%} of {CANDIDATES} candidates are placed\n")
    print(
        "| Candidates | Order | Within one level | Within half a level | Mean error after 5 |\n|---|"
        "---|---|---|---|"
    )
    for population in (as_assumed, steeper_and_moodier):
        for adaptive in (True, False):
            runs = [errors(population, adaptive, seed) for seed in range(CANDIDATES)]
            cells = [
                population.__name__.replace("_", " "),
                "adaptive" if adaptive else "random",
                questions_needed(runs, ONE_LEVEL),
                questions_needed(runs, ONE_LEVEL / 2),
                f"{fmean(run[4] for run in runs):.1f}",
            ]
            print("| " + " | ".join(map(str, cells)) + " |")


if __name__ == "__main__":
    main()
