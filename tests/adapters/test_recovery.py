"""Nothing that a candidate says is lost or reordered while we, the store or the platform are away."""

import asyncio

import pytest

from adapters.chat import intake
from adapters.chat.courier import Courier
from engine.chat import File
from tests.adapters.driver import until
from tests.adapters.test_interviews import begin, heard_texts
from tests.load.audit import breaches
from tests.samples import LOCK, RACE


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(intake, "FIRST_RETRY_SECONDS", 0.02)


async def test_catching_up_downloads_nothing_that_is_already_stored(chat):
    alice, thread, _ = await begin(chat)
    await alice.say(thread, files=[File(name="message.txt", content=RACE.encode())])
    await thread.next()
    await chat.restart()
    assert chat.server.requests["download"] == 1


async def test_catching_up_starts_near_the_last_message_stored(chat, monkeypatch):
    monkeypatch.setattr(intake, "_OVERLAP_SECONDS", 0)
    alice, thread, _ = await begin(chat)
    await chat.restart()
    answer = await alice.say(thread, RACE)
    await thread.next()
    await chat.stop()
    asked, missed = [], intake.Intake._missed

    async def spying(self, seat):
        history = self._platform.history
        monkeypatch.setattr(
            self._platform, "history", lambda *given: asked.append(given[1]) or history(*given)
        )
        return await missed(self, seat)

    monkeypatch.setattr(intake.Intake, "_missed", spying)
    await chat.start()
    assert asked == [pytest.approx(answer.at, abs=0.1)]


async def test_a_missed_message_is_found_though_a_later_one_was_stored(chat, monkeypatch):
    monkeypatch.setattr(intake, "_OVERLAP_SECONDS", 0)
    monkeypatch.setattr(intake, "HISTORY_WAIT_SECONDS", 0.1)
    alice, thread, _ = await begin(chat)
    await chat.stop()
    await alice.say(thread, RACE)
    chat.server.fail("history", "503", times=1000)
    await chat.start()
    await alice.say(thread, LOCK)
    await thread.next()
    await chat.stop()
    chat.server._faults.clear()
    await chat.start()
    assert sorted(await heard_texts(chat)) == sorted([RACE, LOCK])


async def test_a_click_does_not_overtake_an_answer_that_we_missed(chat):
    alice, thread, question = await begin(chat)
    await chat.stop()
    await alice.say(thread, RACE)
    chat.server.fail("history", "503", times=2)
    await chat.start()
    await alice.click(question, "End")
    assert RACE in (await thread.file()).content.decode()


@pytest.mark.parametrize("platform", ["slack"])
async def test_a_reply_in_a_direct_messages_thread_is_caught_up_with(chat):
    alice, room, question = await begin(chat, private=True)
    await chat.stop()
    await alice.say(chat.server.thread_under(question), RACE)
    await alice.say(room, LOCK)
    await chat.start()
    assert await heard_texts(chat) == [RACE, LOCK]


async def test_messages_wait_in_order_for_the_store_and_so_do_the_timers(chat, monkeypatch):
    alice, thread, _ = await begin(chat)
    with monkeypatch.context() as outage:

        def refuse():
            raise ConnectionRefusedError

        outage.setattr(chat.engine.database, "write", refuse)
        for answer in (RACE, LOCK):
            await alice.say(thread, answer)
        await until(lambda: chat.platform in chat.engine.commons._behind)
    await alice.say(thread, "end")
    await thread.file()
    assert await heard_texts(chat) == [RACE, LOCK]


@pytest.mark.parametrize("chat_settings", [{"quiet_gap_seconds": 1}])
async def test_an_end_that_overtakes_the_last_answer_does_not_lose_it(chat):
    alice, thread, _ = await begin(chat)
    chat.server.held = []
    await alice.say(thread, RACE)
    await asyncio.sleep(0.01)
    await alice.say(thread, "end")
    for deliver in reversed(chat.server.held):
        await deliver()
    assert RACE in (await thread.file()).content.decode()


async def test_an_answer_that_arrives_after_the_report_but_was_sent_before_the_end_counts(chat):
    alice, thread, _ = await begin(chat)
    chat.server.held = []
    answer = await alice.say(thread, RACE)
    await asyncio.sleep(0.01)
    await alice.say(thread, "end")
    deliver_answer, deliver_end = chat.server.held
    await deliver_end()
    assert RACE not in (await thread.file()).content.decode()
    await deliver_answer()
    assert RACE in (await thread.file()).content.decode()
    seat = await chat.engine.interviews.latest()
    assert not list(breaches(await chat.engine.interviews.log(seat.id), [answer], thread.posts))


async def test_a_reply_is_not_taken_for_the_same_words_posted_just_before(chat):
    alice, thread, _ = await begin(chat)
    await alice.say(thread, "ok")
    first = await thread.next()
    chat.server.fail("post", "503")
    await alice.say(thread, "ok")
    assert (await thread.next()).text == first.text


@pytest.mark.parametrize("platform", ["discord"])
async def test_a_burst_of_typing_leaves_half_the_rate_limit_for_replies(chat, monkeypatch):
    couriers, expect_reply = [], Courier.expect_reply
    monkeypatch.setattr(
        Courier, "expect_reply", lambda *given: couriers.append(given) or expect_reply(*given)
    )
    alice, thread, _ = await begin(chat)
    await alice.say(thread, "ok")
    await thread.next()
    courier, place = couriers[0]
    await asyncio.gather(*(courier._platform.show_typing(place) for _ in range(100)), return_exceptions=True)
    assert 0 < thread.typing_shown <= 26


async def test_the_fault_runs_audit_notices_each_broken_promise(chat):
    alice, thread, _ = await begin(chat)
    said = [await alice.say(thread, text) for text in ("ok", "one moment", "end")]
    await thread.file()
    entries, posts = (
        await chat.engine.interviews.log((await chat.engine.interviews.latest()).id),
        thread.posts,
    )
    heard = next(entry for entry in entries if entry.event.kind == "heard")

    def found(entries=entries, said=said, posts=posts):
        return ", ".join(breaches(entries, said, posts))

    assert found() == ""
    assert "lost" in found(entries=[entry for entry in entries if entry is not heard])
    assert "heard twice" in next(breaches([*entries, heard], said, posts))
    assert "out of order" in found(said=said[::-1])
    assert "doubled" in found(posts=[posts[0], *posts])
    assert "posted twice" in found(posts=[*posts, posts[-1]])
    assert "no report" in found(posts=posts[:1])
