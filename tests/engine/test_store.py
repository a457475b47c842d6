import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from engine.errors import Refusal
from engine.interview.events import Heard
from engine.schema import metadata
from engine.store import database as database_module
from engine.store import sqlite
from engine.store.database import Database, sqlite_url
from engine.store.prepared import Prepared
from engine.store.tables import posts
from tests import samples
from tests.interviewing import Candidate, Clock, running_engine, write_pack
from tests.samples import RACE, RIGHT_CODE


async def test_the_migrations_build_the_tables_that_the_code_uses(sample_engine):
    async with sample_engine.database.read() as connection:
        assert (
            await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
            == []
        )


async def test_a_database_from_a_newer_version_is_refused(tmp_path):
    async with Database(sqlite_url(tmp_path / "db")):
        pass
    with sqlite3.connect(tmp_path / "db") as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer Hotseat"):
        await Database(sqlite_url(tmp_path / "db")).__aenter__()


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "db").write_text("notes " * 100)
    with pytest.raises(Refusal, match="cannot be opened"):
        await Database(sqlite_url(tmp_path / "db")).__aenter__()
    assert (tmp_path / "db").read_text() == "notes " * 100


async def test_a_message_delivered_twice_is_heard_once(candidate):
    await candidate.start(questions=["last-seat"])
    assert await candidate.say(RACE, id="same")
    assert await candidate.say(RACE, id="same") == ""


async def test_a_message_stored_before_a_stop_is_answered_after_it_though_the_pack_is_gone(tmp_path):
    async with running_engine(tmp_path, pack=write_pack(tmp_path, samples.LAST_SEAT)) as engine:
        candidate = Candidate(engine)
        await candidate.start()
        await engine.worker.stop()
        await candidate.send(RACE)
    async with running_engine(tmp_path, pack=write_pack(tmp_path, samples.PLATEAU)) as candidate.engine:
        assert "What stops the second request?" in await candidate.wait(0)


async def test_a_job_that_a_stop_cut_short_is_run_again(tmp_path):
    settings = {"pack": write_pack(tmp_path, samples.PLATEAU), "clock": Clock(), "sandbox_runner": "embedded"}
    async with running_engine(tmp_path, **settings) as engine:
        candidate = Candidate(engine)
        await candidate.start()
        await engine.worker.stop()
        await candidate.send(RIGHT_CODE)
        assert (await engine.stepper.step(candidate.seat.id)).started
    async with running_engine(tmp_path, **settings) as candidate.engine:
        assert "passed all 3 tests" in await candidate.wait(30)


async def test_two_processes_racing_on_one_message_reply_once(tmp_path):
    pack = write_pack(tmp_path, samples.LAST_SEAT)
    async with running_engine(tmp_path, pack=pack) as first, running_engine(tmp_path, pack=pack) as second:
        candidate = Candidate(first)
        await candidate.start()
        await candidate.send(RACE)
        second.worker.wake(candidate.seat.id)
        await asyncio.gather(second.worker.settle(candidate.seat.id), first.worker.settle(candidate.seat.id))
        assert (await candidate.listen()).count("What stops the second request?") == 1
        assert (
            sum(isinstance(entry.event, Heard) for entry in await first.interviews.log(candidate.seat.id))
            == 1
        )


async def test_a_step_that_keeps_failing_is_set_aside_with_an_apology(candidate, monkeypatch, caplog):
    async def broken(question, utterances):
        raise ValueError(utterances[0].text)

    await candidate.start(questions=["last-seat"])
    with monkeypatch.context() as patch:
        patch.setattr(candidate.engine.services.grader, "grade", broken)
        assert "Sorry" in await candidate.say(RACE)
    assert "ValueError" in caplog.text
    assert RACE not in caplog.text
    assert "What stops the second request?" in await candidate.say(RACE)


async def test_a_write_waits_for_another_process_without_holding_up_the_rest(tmp_path):
    async with Database(sqlite_url(tmp_path / "db")) as database:

        async def write():
            async with database.write() as connection:
                await connection.exec_driver_sql("INSERT INTO posts VALUES ('name', 'message')")

        with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            writing = asyncio.create_task(write())
            await asyncio.sleep(0.2)
            assert not writing.done()
            other.execute("COMMIT")
            await writing
            assert other.execute("SELECT count(*) FROM posts").fetchone() == (1,)


async def test_a_long_query_gives_way_to_other_tasks(tmp_path):
    numbers = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n LIMIT 300000) SELECT x FROM n"
    async with Database(sqlite_url(tmp_path / "db")) as database, database.read() as connection:
        other = asyncio.create_task(asyncio.sleep(0))
        assert (await connection.exec_driver_sql(f"SELECT max(x) FROM ({numbers})")).scalar() == 300000
        assert other.done()


async def test_the_limit_on_a_quick_statement_never_fails_a_write(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_QUICK_QUERY_STEPS", 7)
    async with Database(sqlite_url(tmp_path / "db")) as database:
        for number in range(50):
            async with database.write() as connection:
                await connection.exec_driver_sql("INSERT INTO posts VALUES (?, '')", (number,))
            async with database.read() as connection:
                assert (await connection.exec_driver_sql("SELECT count(*) FROM posts")).scalar() == number + 1


async def test_a_prepared_statement_fails_as_any_other_does_and_shows_no_values(tmp_path):
    adding = Prepared(insert(posts))
    async with Database(sqlite_url(tmp_path / "db")) as database:
        with pytest.raises(IntegrityError) as failure:
            async with database.write() as connection:
                await adding.run(connection, *[{"name": "twice", "message": "private"}] * 2)
        assert "private" not in str(failure.value)
        async with database.read() as connection:
            assert not await Prepared(select(posts)).rows(connection, {})


@pytest.mark.parametrize("how", ["fails", "is cancelled"])
async def test_a_write_that_does_not_finish_leaves_nothing_and_frees_the_lock(tmp_path, how):
    async with Database(sqlite_url(tmp_path / "db")) as database:

        async def write():
            async with database.write() as connection:
                await Prepared(insert(posts)).run(connection, {"name": "half", "message": ""})
                if how == "fails":
                    raise ValueError
                await asyncio.sleep(10)

        with pytest.raises((ValueError, TimeoutError)):
            await asyncio.wait_for(write(), 0.2)
        with closing(sqlite3.connect(tmp_path / "db", timeout=0)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert other.execute("SELECT count(*) FROM posts").fetchone() == (0,)


async def test_a_migration_that_fails_leaves_the_database_as_it_was(tmp_path, monkeypatch):
    def upgrade_then_fail(connection):
        upgrade(connection)
        raise ValueError

    upgrade = database_module._upgrade
    monkeypatch.setattr(database_module, "_upgrade", upgrade_then_fail)
    with pytest.raises(ValueError, match=r"^$"):
        await Database(sqlite_url(tmp_path / "db")).__aenter__()
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        assert other.execute("SELECT name FROM sqlite_master").fetchall() == []
