"""Commands, clicks and who may use them."""

import asyncio

import pytest

from adapters.chat.commands import Access, Click, Command, Feature, Option
from adapters.features import load_features
from engine.chat import Button, File, Reply
from engine.interview.options import Options
from tests.samples import LAST_SEAT

CHART = File(name="chart.png", content=b"\x89PNG", alt="Scores rise.")


async def echo(interaction, arguments):
    values = {name: getattr(value, "content", value) for name, value in arguments.values.items()}
    await interaction.reply(
        Reply(text=f"```\n{values}\n```", buttons=(Button(action="t:boss:1", label="Go"),))
    )


async def slow(interaction, _):
    await asyncio.sleep(1.2)
    await interaction.reply("For all", public=True)
    await interaction.reply(Reply(text="For you", files=(CHART,)))


async def long(interaction, _):
    await interaction.reply("\n".join(f"line {number:04} of very many" for number in range(900)))


async def broken(*_):
    raise ValueError("a candidate's words")


async def clicked(interaction, rest):
    await interaction.update(f"Clicked {rest}")


class Policy:
    def __init__(self):
        self.channels, self.organisers, self.options = [], [], Options()

    async def allowed_channels(self, _, tenant):
        return self.channels

    async def is_organiser(self, _, person):
        return person.id in self.organisers

    async def default_options(self, _, tenant):
        return self.options


@pytest.fixture
def policy():
    return Policy()


@pytest.fixture
def chat_features(policy):
    upload = (
        Option("name", "A name."),
        Option("file", "A pack.", "file", required=True, max_bytes=1024),
        Option("owner", "Whose.", "person"),
        Option("where", "Where.", "channel"),
    )
    extra = Feature(
        commands=(
            Command("hotseat shelf put", "Upload.", echo, upload, Access.ORGANISER),
            Command("hotseat boss", "Manage.", echo, access=Access.MANAGER),
            *(Command(handle.__name__, "A test.", handle) for handle in (slow, long, broken)),
        ),
        clicks=(Click("t", clicked), Click("t:boss", clicked, Access.MANAGER)),
        allowed_channels=policy.allowed_channels,
        is_organiser=policy.is_organiser,
        default_options=policy.default_options,
    )
    return [extra, *load_features()]


async def test_help_lists_every_command_privately(chat):
    alice = chat.user("alice")
    exchange = await alice.command("hotseat help")
    await exchange.next("say hint, skip")
    shown = "\n".join(exchange.texts)
    assert all(f"/{c.name}" in shown for feature in chat.features for c in feature.commands)
    assert not alice.channel.posts


async def test_access_is_checked_on_every_command_and_click(chat, policy):
    alice, olga, mia = chat.user("alice"), chat.user("olga"), chat.user("mia", manager=True)
    policy.organisers.append(olga.id)
    pack = File(name="pack.csv", content=b"a,b")
    assert "Only an organiser" in (await alice.ask("hotseat shelf put", file=pack)).text
    assert not chat.server.requests["download"]
    for user in (olga, mia):
        assert "b'a,b'" in (await user.ask("hotseat shelf put", file=pack)).text
    assert "Only someone who manages" in (await olga.ask("hotseat boss")).text
    post = await mia.ask("hotseat boss")
    assert "Only someone who manages" in (await olga.press(post, "Go")).text
    assert await mia.press(post, "Go") is post and post.text == "Clicked 1"
    assert (await alice.press(post, action="t:bossy")).text == "Clicked bossy"
    assert "no longer in use" in (await alice.press(post, action="gone:1")).text


async def test_typed_options_and_uploads_reach_the_handler(chat):
    mia, bob = chat.user("mia", manager=True), chat.user("bob")
    pack = File(name="pack.csv", content=b"a,b")
    post = await mia.ask("hotseat shelf put", name="R&D", file=pack, owner=bob, where=bob.other_channel)
    assert post.code == [str({"name": "R&D", "file": b"a,b", "owner": bob.id, "where": bob.other_channel.id})]
    refusal = await mia.ask("hotseat shelf put", file=File(name="big.csv", content=b"x" * 2000))
    assert "big.csv" in refusal.text and "1 KB" in refusal.text


async def test_a_server_can_limit_the_channels_and_set_the_defaults(chat, policy):
    alice = chat.user("alice")
    policy.channels.append(alice.channel.id)
    policy.options = Options(minutes=15, private=True)
    assert "only in #practice" in (await alice.ask("interview", room=alice.other_channel)).text
    assert "Hotseat" in (await alice.ask("hotseat help", room=alice.other_channel)).text
    room = await alice.interview(topic="databases")
    await room.next("15 minutes")
    assert room.members == {alice.id}


async def test_a_slow_handler_is_acknowledged_and_keeps_its_audiences(chat):
    alice = chat.user("alice")
    exchange = await alice.command("slow")
    assert not exchange.posts
    assert await exchange.file() == CHART
    assert alice.channel.texts == ["For all"]


async def test_a_very_long_private_answer_arrives_whole(chat):
    alice = chat.user("alice")
    exchange = await alice.command("long")
    await exchange.next("line 0899")
    assert len("\n".join(exchange.texts).split("\n")) == 900 and not alice.channel.posts


async def test_a_fault_of_ours_gets_an_apology_and_logs_no_text(chat, caplog):
    assert "went wrong on my side" in (await chat.user("alice").ask("broken")).text
    assert "ValueError" in caplog.text and "ValueError: a candidate" not in caplog.text


async def test_a_topic_that_does_not_exist_opens_no_thread(chat):
    rooms = len(chat.server.rooms)
    alice = chat.user("alice")
    assert "Did you mean “databases”" in (await alice.ask("interview", topic="databse")).text
    assert len(chat.server.rooms) == rooms and not alice.channel.posts


async def test_the_picker_outlives_a_restart_and_remembers_its_choices(chat):
    alice = chat.user("alice")
    picker = await alice.ask("interview")
    await (await alice.choose(picker, "topic", "databases")).next()
    await (await alice.choose(picker, "minutes", "10 minutes")).next()
    await alice.press(picker, "Style: neutral")
    await chat.restart()
    thread = alice.follow(await alice.press(picker, "Start"))
    await thread.next("last seat")
    again = await alice.ask("interview")
    assert (again.menus["topic"].chosen, again.menus["minutes"].chosen) == ("databases", "10 minutes")
    assert "Style: tough" in again.buttons and not picker.buttons
    assert "out of date" in (await alice.press(again, action="pick:start:mix,any,9,0,x,1,0:public")).text


@pytest.mark.parametrize(
    "chat_questions", [[LAST_SEAT | {"id": f"q{n}", "topic": f"t{n:02}"} for n in range(30)]]
)
async def test_the_picker_pages_through_many_topics(chat):
    alice = chat.user("alice")
    picker = await alice.ask("interview")
    await (await alice.choose(picker, "topic", "More topics…")).next()
    await (await alice.choose(picker, "topic", "t29")).next()
    assert picker.menus["topic"].chosen == "t29"


async def test_focus_is_remembered_until_it_is_cleared(chat):
    alice = chat.user("alice")
    await alice.interview(focus="Role: backend. Go & Redis", topic="databases")
    await alice.interview(topic="arrays")
    picker = await alice.ask("interview")
    assert "Role: backend. Go & Redis" in picker.text
    assert "Redis" not in (await alice.press(picker, "Clear role and focus")).text


async def test_run_takes_code_a_file_or_a_form(chat):
    alice = chat.user("alice")
    program = "n = int(input())\nprint(n < 3, '@everyone')"
    assert (await alice.ask("run", code="print(“a” * 3)")).code == ["aaa"]
    file = File(name="a.py", content=program.encode())
    assert (await alice.ask("run", file=file, input="2")).code == ["True @everyone"]
    filled = await alice.submit(await alice.command("run", language="python"), code=program, input="5")
    assert (await filled.next()).code == ["False @everyone"]
    assert "could not tell the language" in (await alice.ask("run", code="hello there")).text


@pytest.mark.parametrize("platform", ["discord"])
async def test_topics_are_suggested_as_one_types(chat):
    alice = chat.user("alice")
    typed = await chat.server.command(
        alice.account, alice.channel, "interview", {"topic": "BAS"}, focused="topic"
    )
    assert typed.suggestions == ["databases"]


@pytest.mark.parametrize("platform", ["slack"])
async def test_every_command_also_works_under_hotseat(chat):
    alice = chat.user("alice")

    async def type_command(line):
        return await (await chat.server.type_command(alice.account, alice.channel, line)).next()

    thread = alice.follow(await type_command("/hotseat Interview track:fundamentals\xa020"))
    await thread.next("20 minutes")
    assert "mock technical interviewer" in (await type_command("/hotseat")).text
    assert "/hotseat shelf put" in (await type_command("/hotseat shelf")).text
    assert "no option “colour”" in (await type_command("/interview colour:red")).text
