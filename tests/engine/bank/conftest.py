import pytest

from engine.bank import library
from tests.interviewing import running_engine, write_pack
from tests.samples import LAST_SEAT


def question(id, topic, tags, prompt, point):
    return {"id": id, "topic": topic, "tags": tags, "prompt": prompt, "points": [point]}


SMALL_BANK = [
    LAST_SEAT | {"tags": ["locking"]},
    question(
        "deadlock", "databases", ["locking"], "Two transfers hang for ever. Why?", "Each waits for a lock."
    ),
    question("index", "databases", ["indexes"], "A query scans a whole table. What now?", "Add an index."),
    question("hashes", "security", ["passwords"], "How do you store passwords?", "Use a slow, salted hash."),
    question(
        "pods", "operations", ["kubernetes"], "A pod keeps restarting. Why?", "Its liveness probe fails."
    ),
    question(
        "paint", "javascript", ["browser"], "A page freezes on a click. Why?", "The main thread is busy."
    ),
]


@pytest.fixture
def small_bank(tmp_path, monkeypatch):
    """Stands where the built-in bank does, so that these tests do not change when it does."""
    folder = tmp_path / "built-in"
    folder.mkdir()
    monkeypatch.setattr(library, "BUILT_IN", folder)
    return write_pack(folder, *SMALL_BANK)


@pytest.fixture
def settings(request, tmp_path):
    own = {"cache_dir": tmp_path / "cache"}
    if getattr(request, "param", None) == "postgresql":
        return own | {"database_url": request.getfixturevalue("postgres_url")}
    return own


@pytest.fixture
async def engine(small_bank, settings, tmp_path):
    async with running_engine(tmp_path, **settings) as engine:
        yield engine


on_both_databases = pytest.mark.parametrize("settings", ["sqlite", "postgresql"], indirect=True)
