"""What is missing is named with its fix, and the real `hotseat serve` starts and stops."""

import asyncio
import json
import os
import signal
import sys

import pytest
from typer.testing import CliRunner

from adapters.config import ChatConfig
from adapters.platforms import check_platforms, configured_platforms
from bot.cli import app
from bot.settings import variable
from engine.chat import File
from engine.errors import Refusal
from tests.adapters.driver import User

discord = pytest.mark.parametrize("platform", ["discord"])
slack = pytest.mark.parametrize("platform", ["slack"])


async def problems(standin, **changes):
    results = await check_platforms(ChatConfig(**standin.settings | changes))
    assert results
    return " ".join(text for passed, text in results if not passed)


async def test_the_checks_pass_and_a_wrong_token_is_named(standin):
    assert not await problems(standin)
    for name in (name for name in standin.settings if name.endswith("token")):
        assert name.upper() in await problems(standin, **{name: "wrong"})


async def test_a_wrong_token_stops_the_server_with_the_fix(idle_chat, monkeypatch):
    settings = idle_chat.server.settings
    name = [name for name in settings if name.endswith("token")][-1]
    monkeypatch.setattr(type(idle_chat.server), "settings", settings | {name: "wrong"})
    with pytest.raises(Refusal, match=name.upper()):
        await idle_chat.start()


def test_with_no_token_or_half_of_slacks_it_says_what_to_set():
    with pytest.raises(Refusal, match="DISCORD_TOKEN"):
        configured_platforms(ChatConfig(), print)
    with pytest.raises(Refusal, match="needs both"):
        configured_platforms(ChatConfig(slack_bot_token="xoxb-1"), print)


@discord
async def test_a_missing_intent_is_named(idle_chat):
    idle_chat.server.message_content_allowed = False
    assert "Message Content Intent" in await problems(idle_chat.server)
    with pytest.raises(Refusal, match="Message Content Intent"):
        await idle_chat.start()


@discord
async def test_a_crash_loop_stops_short_of_the_login_limit(idle_chat):
    idle_chat.server.logins_left = 5
    with pytest.raises(Refusal, match="logs in too often"):
        await idle_chat.start()


@discord
async def test_a_missing_permission_is_named_before_a_thread_opens(chat):
    chat.server.permissions -= {"send_messages_in_threads", "create_private_threads"}
    refusal = await chat.user("alice").ask("interview", private=True)
    assert "Create Private Threads, Send Messages in Threads" in refusal.text
    assert not any(room.parent for room in chat.server.rooms.values())


@slack
async def test_a_missing_scope_or_invitation_is_named(idle_chat):
    chat, alice = idle_chat, idle_chat.user("alice")
    chat.server.scopes -= {"im:history", "files:read"}
    chat.server.joined.remove(alice.other_channel.id)
    await chat.start()
    assert "`im:history`, `files:read`" in await problems(chat.server)
    assert "im:history" in (await alice.ask("interview", private=True)).text
    assert "/invite @Hotseat" in (await alice.ask("interview", room=alice.other_channel, level=2)).text
    thread = await alice.interview(topic="databases")
    await thread.next("Question 1")
    await alice.say(thread, files=[File(name="a.py", content=b"x = 1")])
    await thread.next("files:read")


@slack
async def test_the_token_is_not_sent_for_a_file_kept_elsewhere(chat, monkeypatch):
    alice, store = chat.user("alice"), chat.server._store
    thread = await alice.interview(topic="databases")
    await thread.next("Question 1")

    def under_another_name(*given):
        file = store(*given)
        return file | {"url_private": file["url_private"].replace("127.0.0.1", "localhost")}

    monkeypatch.setattr(chat.server, "_store", under_another_name)
    await alice.say(thread, files=[File(name="a.py", content=b"x = 1")])
    await thread.next("Upload the file itself")
    assert not chat.server.requests["download"]


def test_the_manifest_is_printed_as_json():
    manifest = json.loads(CliRunner().invoke(app, ["slack-manifest"]).stdout)
    assert {"/interview", "/run", "/hotseat"} <= {
        c["command"] for c in manifest["features"]["slash_commands"]
    }
    assert manifest["settings"]["socket_mode_enabled"]


@pytest.mark.slow
async def test_the_real_process_serves_and_stops_cleanly_on_sigterm(standin):
    environment = os.environ | {variable(name): value for name, value in standin.settings.items()}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from bot.cli import main; main()", "serve"),
        env=environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        await asyncio.wait_for(standin.connected.wait(), 90)
        thread = await User(standin, "alice").interview(track="fundamentals")
        await thread.next("Question 1", patience=120)
    finally:
        process.send_signal(signal.SIGTERM)
        out, err = await process.communicate()
    assert process.returncode == 0 and b"Traceback" not in err and b"Unclosed" not in err
    assert (b"oauth2/authorize?client_id=" if standin.name == "discord" else b"/invite @Hotseat") in out
