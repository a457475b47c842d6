import pytest

from tests.engine.learning.studying import ScriptedGrader, question, travel
from tests.interviewing import Clock, running_engine, write_pack
from tests.samples import PLATEAU

TOPICS = ("databases", "networking", "security", "caching")


@pytest.fixture
def database_settings():
    return {}


@pytest.fixture
async def engine(tmp_path, database_settings):
    questions = [
        question(f"{topic}-{level}{copy}", topic, level)
        for topic in TOPICS
        for level in range(1, 6)
        for copy in "ab"
    ]
    clock = Clock()
    travel(clock, "2031-03-03T12:00Z")
    async with running_engine(
        tmp_path,
        pack=write_pack(tmp_path, *questions, PLATEAU),
        grader=ScriptedGrader(),
        clock=clock,
        sandbox_runner="embedded",
        **database_settings,
    ) as running:
        yield running
