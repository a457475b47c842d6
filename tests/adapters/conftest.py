"""`chat` runs a test on both platforms. Override `chat_questions`, `chat_features` or `chat_settings`."""

import pytest

from adapters.features import load_features
from tests.adapters.driver import Chat
from tests.interviewing import Clock, running_engine, write_pack
from tests.samples import LAST_SEAT, PLATEAU


@pytest.fixture
def chat_questions():
    """The whole bank for the test. None means the built-in one."""
    return [LAST_SEAT, PLATEAU]


@pytest.fixture
def chat_features():
    return load_features()


@pytest.fixture
def chat_settings():
    return {}


@pytest.fixture(params=["discord", "slack"])
def platform(request):
    return request.param


@pytest.fixture
async def standin(platform, chat_features, monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)  # Slack's library ignores NO_PROXY
    if platform == "discord":
        from tests.standins.discord import DiscordStandIn

        server = DiscordStandIn()
    else:
        from tests.standins.slack import SlackStandIn

        server = SlackStandIn(chat_features)
    async with server:
        yield server
    assert not server.disturbances


@pytest.fixture
async def idle_chat(standin, chat_questions, chat_features, chat_settings, tmp_path):
    """Not yet started. `chat.clock.ahead` moves the engine's clock."""
    pack, clock = write_pack(tmp_path, *chat_questions) if chat_questions else None, Clock()
    chat = Chat(
        standin, lambda: running_engine(tmp_path, pack=pack, clock=clock, **chat_settings), chat_features
    )
    chat.clock = clock
    yield chat
    await chat.stop()


@pytest.fixture
async def chat(idle_chat):
    await idle_chat.start()
    return idle_chat
