"""A group's weakest topics, in a form that tells an organiser nothing about any one member."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import func, select

from engine.interview.ability import Ability, Observation, estimate
from engine.learning.abilities import DAY_SECONDS
from engine.learning.record import LearningRecord
from engine.learning.tables import attempts
from engine.markup import plain

FEWEST_PEOPLE = 5
WINDOW_DAYS = 90
_MOST_TOPICS = 5


class GroupTopic(NamedTuple):
    topic: str
    level: int


async def weakest_topics(record: LearningRecord, tenant: str) -> list[GroupTopic]:
    """Only an order and a level: exact means and head counts, read twice, would give away a newcomer's."""
    a = attempts.c
    per_person = (
        select(
            a.topic,
            (func.sum(a.weight * a.performance) / func.sum(a.weight)).label("performance"),
            (func.sum(a.weight * a.difficulty) / func.sum(a.weight)).label("difficulty"),
        )
        .where(a.tenant == tenant, a.weight > 0, a.at > record.now() - WINDOW_DAYS * DAY_SECONDS)
        .group_by(a.person, a.topic)
        .subquery()
    )
    difficulty = func.round(per_person.c.difficulty)
    query = select(per_person.c.topic, difficulty, func.count(), func.avg(per_person.c.performance))
    async with record.database.read() as connection:
        rows = await connection.execute(query.group_by(per_person.c.topic, difficulty))
    # Each person weighs the same, however much they practise.
    seen: dict[str, list[Observation]] = defaultdict(list)
    for topic, level, people, performance in rows:
        seen[topic].append(Observation(int(level), performance, people))
    abilities: dict[str, Ability] = {
        topic: estimate(observations)
        for topic, observations in seen.items()
        if sum(each.weight for each in observations) >= FEWEST_PEOPLE
    }
    lowest = sorted(abilities, key=lambda topic: abilities[topic].value)[:_MOST_TOPICS]
    return [GroupTopic(topic, abilities[topic].level) for topic in lowest]


def describe_group(topics: list[GroupTopic]) -> str:
    rule = f"A topic appears once {FEWEST_PEOPLE} people have practised it in the last {WINDOW_DAYS} days."
    if not topics:
        return f"There is nothing to show yet. {rule}"
    lines = [f"- {plain(each.topic)}: level {each.level} of 5" for each in topics]
    return "\n".join(["**The group's topics, the weakest first**", *lines, f"\n{rule}"])
