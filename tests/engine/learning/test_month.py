import asyncio
from datetime import datetime, timedelta

import pytest

from tests.engine.learning.month import BY_CHANCE, GOAL, HARD_FOR_ALL, ZONE, simulate

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def month(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # A module's fixture runs before the one that hides the developer's settings from each test.
        folder = tmp_path_factory.mktemp("month")
        patch.chdir(folder)
        for name in ("HOTSEAT_DATABASE_URL", "HOTSEAT_MODEL", "HOTSEAT_REDIS_URL"):
            patch.delenv(name, raising=False)
        return asyncio.run(simulate(folder, seed=0))


def test_weak_topics_come_up_more_often_than_by_chance(month):
    assert month.weak_share(since_day=15) > BY_CHANCE + 0.08


def test_nobody_is_asked_the_same_question_twice(month):
    asked = [(member.person.id, question.id) for member, _, question in month.asked]
    assert len(asked) == len(set(asked)) > 400


def test_yesterdays_misses_are_due_and_remembered_points_rest(month):
    fresh = resting = 0
    for _, day, misses, offered, _ in month.visits:
        for miss in misses:
            if datetime.fromtimestamp(miss.source.at, ZONE).date() == day - timedelta(days=1):
                assert (miss.due, miss in offered) == (day, True)
                fresh += 1
        resting += len(misses) - len(offered)
    assert min(fresh, resting) > 100


def test_every_plan_runs_day_by_day_from_the_local_today_to_the_goal(month):
    for _, day, _, offered, plan in month.visits:
        assert [each.day for each in plan.days] == [day + timedelta(days=n) for n in range((GOAL - day).days)]
        assert plan.days[0].reviews == len(offered)


def test_the_organiser_sees_the_topic_that_is_hard_for_all(month):
    assert month.group[0].topic == HARD_FOR_ALL
