from contextlib import AsyncExitStack

import pytest

from tests.engine.roles.questions import PLATEAU, SEAT
from tests.interviewing import running_engine, write_pack
from tests.standins.openai_server import OpenAIStandIn


@pytest.fixture
async def server():
    async with OpenAIStandIn() as server:
        yield server


@pytest.fixture
async def engine_with(server, tmp_path):
    """Opens the real engine on the two test questions, with its model at the stand-in."""
    async with AsyncExitStack() as stack:

        async def open_one(**settings):
            settings = {"model": "main", "openai_base_url": server.base_url} | settings
            pack = write_pack(tmp_path, SEAT, PLATEAU)
            engine = await stack.enter_async_context(running_engine(tmp_path, pack=pack, **settings))
            await engine.services.panel.warm()
            return engine

        yield open_one


@pytest.fixture
async def engine(engine_with):
    return await engine_with()


@pytest.fixture
def panel(engine):
    return engine.services.panel
