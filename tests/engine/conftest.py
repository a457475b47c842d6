import pytest

from tests import samples
from tests.interviewing import Candidate, running_engine, write_pack


@pytest.fixture
async def sample_engine(tmp_path):
    pack = write_pack(tmp_path, samples.LAST_SEAT, samples.PLATEAU, samples.SHORTENER, *samples.ladder())
    async with running_engine(tmp_path, pack=pack, sandbox_runner="embedded") as engine:
        yield engine


@pytest.fixture
def candidate(sample_engine):
    return Candidate(sample_engine)
