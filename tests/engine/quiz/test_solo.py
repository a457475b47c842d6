import asyncio

import pytest

from engine.errors import Refusal
from engine.quiz.items import Wish, deal
from engine.quiz.solo import Solos
from tests.quizzing import RIGHT, TENANT, letter, member, play

ADA = member("ada")


async def test_difficulty_follows_the_answers_and_the_next_quiz_follows_the_record(engine):
    played = await play(engine, ADA, True, True, True, False, False, topic="go", level=2)
    assert [solo.item.card.difficulty for solo in played] == [2, 3, 4, 5, 4]
    assert [attempt.performance for attempt in await engine.learning.attempts(ADA)] == [1, 1, 1, 0, 0]
    level = await engine.learning.level(ADA, "go")
    assert (await Solos(engine, ADA).start(Wish(topic="go"))).level == level > 2


async def test_nothing_repeats_until_every_item_is_met_and_a_repeat_earns_nothing(engine):
    first = [solo for _ in range(2) for solo in await play(engine, ADA, *[True] * 5, topic="go")]
    assert len({solo.item.card.id for solo in first}) == 10
    assert sum(solo.won for solo in first) == 30
    assert [solo.won for solo in await play(engine, ADA, True, True, topic="go")] == [0, 0]


async def test_getting_it_right_after_seeing_the_answer_earns_nothing(engine):
    await play(engine, ADA, False, topic="java")
    assert (await play(engine, ADA, True, topic="java"))[0].won == 0


async def test_clicking_every_option_at_once_is_one_answer(engine, another_engine):
    solo, other = await Solos(engine, ADA).start(Wish()), await another_engine()
    clicks = zip([engine, other] * 2, "ABCD", strict=True)
    shown = await asyncio.gather(*(Solos(each, ADA).answer(solo.id, 1, key) for each, key in clicks))
    assert len(set(shown)) == len(await engine.learning.attempts(ADA)) == 1
    following = await asyncio.gather(*(Solos(each, ADA).advance(solo.id, 1) for each in (engine, other)))
    assert following[0] == following[1]
    assert await Solos(engine, ADA).answer(solo.id, 1, letter(solo.item, True)) == following[0]


async def test_a_quiz_is_no_longer_than_its_topic_and_an_unknown_topic_is_named(engine):
    assert (await Solos(engine, ADA).start(Wish(topic=" JAVA ", count=9))).wish.count == 1
    with pytest.raises(Refusal, match="Did you mean “java”"):
        await Solos(engine, ADA).start(Wish(topic="jaava"))


async def test_the_right_option_takes_every_place_under_the_same_buttons(engine):
    dealt = await deal(engine.bank, TENANT, (await engine.bank.cards(TENANT))[:1] * 200, 200)
    assert {item.right for item in dealt} == {0, 1, 2, 3}
    assert {item.options[item.right] for item in dealt} == {RIGHT}
    assert len({item.buttons("action") for item in dealt}) == 1
