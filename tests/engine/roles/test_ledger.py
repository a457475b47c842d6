import json
from dataclasses import asdict

import pytest

from engine.roles import ledger
from engine.store.database import Database, sqlite_url
from tests.engine.roles.scenes import CALLER

NOON = 20_000.5 * ledger.DAY_SECONDS


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    return (
        request.getfixturevalue("postgres_url")
        if request.param == "postgres"
        else sqlite_url(tmp_path / "db")
    )


async def test_spending_is_summed_by_interview_person_and_server(url):
    calls = [
        (1, NOON, {}),
        (10, NOON - ledger.DAY_SECONDS, {}),
        (100, NOON, {"interview": None}),
        (1000, NOON, {"interview": "i2", "person": "bob"}),
        (10_000, NOON, {"interview": "i3", "tenant": "other"}),
    ]
    async with Database(url) as database:
        for tokens, at, who in calls:
            call = ledger.Call(at, "mentor", "main", tokens, tokens, 1.0, "ok")
            await ledger.record(database, CALLER.model_copy(update=who), call)
        outside = CALLER.model_copy(update={"interview": None})
        assert await ledger.spent(database, CALLER, NOON) == ledger.Spent(22, 202, 2202)
        assert await ledger.spent(database, outside, NOON) == ledger.Spent(0, 202, 2202)
        assert [call.prompt_tokens for call in await ledger.calls_of(database, "i1")] == [10, 1]
        rows = json.loads(json.dumps([asdict(row) for row in await ledger.usage_since(database, NOON)]))
    assert [(row["tenant"], row["prompt_tokens"]) for row in rows] == [
        ("other", 10_000),
        (CALLER.tenant, 1101),
    ]
