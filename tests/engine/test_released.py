"""Every database that a released version wrote must open, whole, in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.interview.fold import replay
from engine.report.build import build_report
from tests.interviewing import Candidate, running_engine
from tests.samples import LOCK

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sql"))


@pytest.mark.parametrize("dump", RELEASED, ids=lambda path: path.stem)
async def test_a_released_database_opens_and_its_interviews_go_on(dump, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "hotseat.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    quotes = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))

    async with running_engine(tmp_path) as engine:
        candidate = Candidate(engine)
        paused, finished = await engine.interviews.history(candidate.person, 10)
        report = build_report(replay(await engine.interviews.log(finished.id)))
        assert [fact.quote for fact in report.facts if fact.quote] == quotes
        assert any("passed all 3 tests" in fact.text for fact in report.facts)
        assert await engine.learning.evidence(candidate.person)

        candidate.seat, candidate.place = paused, paused.place
        await candidate.say(LOCK)
        assert "covered 2 of" in await candidate.say("end")
