from contextlib import AsyncExitStack

import pytest

from tests.interviewing import running_engine, write_pack
from tests.quizzing import QUESTIONS, StillClock


@pytest.fixture(params=["sqlite", "postgresql"])
async def another_engine(request, tmp_path):
    """Each has its own connections to one store, as separate processes do."""
    store = {"database_url": request.getfixturevalue("postgres_url")} if request.param == "postgresql" else {}
    pack, clock = write_pack(tmp_path, *QUESTIONS), StillClock()
    async with AsyncExitStack() as stack:
        yield lambda: stack.enter_async_context(running_engine(tmp_path, pack=pack, clock=clock, **store))


@pytest.fixture
async def engine(another_engine):
    return await another_engine()
