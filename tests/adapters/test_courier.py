"""Replies reach their thread whole, in order and once, whatever the platform does."""

import asyncio
import time

import pytest

from adapters.chat import courier
from adapters.chat.commands import Command, Feature
from adapters.chat.mentions import mention_channel, mention_person
from engine.chat import Button, File, Reply
from engine.markup import fenced, plain
from engine.store.outbox import Letter, enqueue
from tests.adapters.driver import until

CHART = File(name="chart.png", content=b"\x89PNG", alt="Scores rise from 40 to 70.")


class Desk:
    """Opens threads, and sends to them through the outbox."""

    async def open(self, interaction, _):
        self.hub, self.place = interaction.hub, await interaction.open_thread("test", private=False)
        await interaction.reply(f"[here]({self.hub.platform.link(self.place)})")

    async def thread(self, chat):
        alice = chat.user("alice")
        room = alice.follow(await alice.ask("open"))
        room.place = self.place
        return room

    async def send(self, room, *texts, name=None, **details):
        await self.hub.post(
            *(Letter(place=room.place, reply=Reply(text=t, **details), name=name) for t in texts)
        )


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(courier, "FIRST_RETRY_SECONDS", 0.02)
    return Desk()


@pytest.fixture
def chat_features(desk):
    return [Feature(commands=(Command("open", "Open a thread.", desk.open),))]


@pytest.fixture
async def room(chat, desk):
    return await desk.thread(chat)


async def test_a_long_reply_is_split_between_lines_with_its_fence_reopened(desk, room):
    lines = [f"total_{number} = compute({number}) * 2" for number in range(300)]
    block = fenced("\n".join(lines), "python")
    await desk.send(room, f"Before\n{block}\nAfter", buttons=(Button(action="a:b", label="Go"),))
    await room.next("After")
    assert len(room.posts) > 2
    assert [line for post in room.posts for code in post.code for line in code.split("\n")] == lines
    assert [bool(post.buttons) for post in room.posts] == [False] * (len(room.posts) - 1) + [True]


async def test_what_others_wrote_stays_text_and_pings_nobody(chat, desk, room):
    bob = chat.user("bob")
    words = "@everyone <!channel> *a* _b_ `c` [d](https://example.com) &lt; 1<2"
    output = f"```\n@here <@{bob.id}> https://example.com"
    names = f"{mention_person(bob.id)} in {mention_channel(bob.channel.id)}, [see](https://example.com/x)"
    await desk.send(room, f"{plain(words)}\n\n{fenced(output)}\n{names}")
    post = await room.next()
    assert post.text.split("\n")[0] == words and post.text.endswith("bob in #practice, see")
    assert [code.replace("\u200b", "") for code in post.code] == [output]
    assert post.links == ["https://example.com/x"] and not chat.server.disturbances


async def test_order_holds_and_nothing_is_doubled_through_every_kind_of_failure(chat, desk, room):
    chat.server.nonce_seconds = 0  # as after a long outage
    faults = ["429", "503", "hang-up", "accepted", "500"]
    for fault in faults:
        chat.server.fail("post", fault)
        await desk.send(room, f"{fault} first", f"{fault} second")
        await room.next(f"{fault} second")
    assert room.texts == [f"{fault} {which}" for fault in faults for which in ("first", "second")]


async def test_an_upload_that_seemed_to_fail_is_not_repeated(chat, desk, room):
    chat.server.nonce_seconds = 0
    chat.server.fail("upload", "accepted")
    await desk.send(room, "Report", files=(CHART,))
    await desk.send(room, "Done")
    await room.next("Done")
    assert [file for post in room.posts for file in post.files] == [CHART]
    assert room.texts.count("Report") == 1


async def test_a_reply_that_reads_like_the_one_before_is_still_sent(chat, desk, room):
    hold = asyncio.Event()
    hold.set()
    chat.server.fail("post", hold)
    chat.server.fail("post", "503")
    await desk.send(room, "Paused.", "Paused.", "Done")
    await room.next("Done")
    assert room.texts == ["Paused.", "Paused.", "Done"]


async def test_a_piece_posted_just_before_a_crash_is_not_posted_again(chat, desk, room):
    chat.server.nonce_seconds = 0
    async with chat.engine.database.write() as connection:
        await enqueue(connection, [Letter(place=room.place, reply=Reply(text=t)) for t in ("One", "Two")])
    first, _ = await chat.engine.outbox.waiting(chat.platform, room.place.key)
    await chat.engine.outbox.trying(first, 0, time.time())
    await desk.hub.platform.post(room.place, first.letter.reply, f"{first.letter.token}0")
    await chat.restart()  # no bell rang, so it is the sweep that finds them
    await room.next("Two")
    assert room.texts == ["One", "Two"]


async def test_a_slow_or_deleted_thread_delays_no_other(chat, desk, room):
    slow, deleted, release = await desk.thread(chat), await desk.thread(chat), asyncio.Event()
    chat.server.fail("post", release, room=slow)
    deleted.deleted = True
    for each in (slow, deleted, room):
        await desk.send(each, "Hello")
    await room.next("Hello")
    assert not slow.posts
    release.set()
    await slow.next("Hello")
    await chat.restart()
    assert not await chat.engine.outbox.threads(chat.platform)


async def test_a_piece_refused_as_too_long_is_split_further(chat, desk, room):
    lines = [f"line {number} of the reply" for number in range(60)]
    chat.server.fail("post", "too-long")
    await desk.send(room, "\n".join(lines))
    await room.next(lines[-1])
    assert len(room.posts) == 2 and "\n".join(room.texts).split("\n") == lines


async def test_controls_that_the_platform_rejects_cost_neither_the_text_nor_the_thread(desk, room):
    await desk.send(room, "First", buttons=tuple(Button(action=f"a:{n}", label="Go") for n in range(26)))
    await desk.send(room, "Second")
    await room.next("Second")
    assert room.texts == ["First", "Second"]


async def test_a_named_letter_edits_its_message_and_then_pins_or_archives(chat, desk, room):
    await desk.send(room, "Open", name="round", then="pin", buttons=(Button(action="a:b", label="Vote"),))
    await desk.send(room, "Bye", then="archive")
    post = await room.next("Open")
    await until(lambda: room.archived or chat.platform == "slack")
    await desk.send(room, "Closed", name="round")
    await until(lambda: post.edits)
    assert (room.texts, post.buttons, post.pinned) == (["Closed", "Bye"], {}, True)


async def test_a_file_that_may_not_be_attached_leaves_the_text_and_names_the_fix(chat, desk, room):
    granted = chat.server.permissions if chat.platform == "discord" else chat.server.scopes
    granted -= {"attach_files", "files:write"}
    await desk.send(room, "Report", files=(CHART,))
    await room.next("Report")
    await room.next("Attach Files" if chat.platform == "discord" else "files:write")


async def test_a_forbidden_reply_waits_for_the_fix(chat, desk, room, caplog):
    granted = chat.server.permissions if chat.platform == "discord" else chat.server.scopes
    needed = granted & {"send_messages_in_threads", "chat:write"}
    granted -= needed
    await desk.send(room, "Hello")
    await until(lambda: "Send Messages in Threads" in caplog.text or "chat:write" in caplog.text)
    granted |= needed
    await room.next("Hello")


@pytest.mark.parametrize("platform", ["slack"])
async def test_a_burst_waits_out_the_channels_rate_limit(chat, desk, room):
    chat.server.rate_limits = True
    await desk.send(room, *"abcd")
    await room.next("d")
    assert room.texts == list("abcd")


@pytest.mark.parametrize("platform", ["discord"])
async def test_typing_is_dropped_after_a_rate_limit(chat, desk, room):
    await desk.hub.platform.show_typing(room.place)
    chat.server.fail("post", "429")
    await desk.send(room, "Hello")
    await room.next("Hello")
    await desk.hub.platform.show_typing(room.place)
    assert room.typing_shown == 1
