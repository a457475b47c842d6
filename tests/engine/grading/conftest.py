import asyncio

import platformdirs
import pytest

from engine.grading.local import LocalGrader


@pytest.fixture(scope="session")
def grader():
    """With the real models, which download once into the user's cache."""
    local = LocalGrader(platformdirs.user_cache_path("hotseat"))
    assert asyncio.run(local.prepare()), "the grading models could not be downloaded"
    return local
