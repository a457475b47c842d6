import asyncio
import json
import time

from typer.testing import CliRunner

from bot.cli import app
from bot.settings import load_settings
from bot.wiring import open_database
from engine.roles.ledger import DAY_SECONDS, Call, record
from engine.roles.model import Caller


async def spend():
    caller = Caller(tenant="discord:1", person="p")
    async with open_database(load_settings()) as database:
        for days_ago, role, outcome in ((0, "mentor", "ok"), (0, "mentor", "timeout"), (3, "recorder", "ok")):
            call = Call(time.time() - days_ago * DAY_SECONDS, role, "m[x]", 1000, 50, 2.0, outcome)
            await record(database, caller, call)


def usage(*options):
    return CliRunner().invoke(app, ["usage", *options], catch_exceptions=False).stdout


def test_usage_totals_the_ledger():
    asyncio.run(spend())
    everything = json.loads(usage("--json"))
    assert (everything["calls"], everything["failed"], everything["total_tokens"]) == (3, 1, 3150)
    assert [(row["role"], row["calls"]) for row in everything["rows"]] == [("mentor", 2), ("recorder", 1)]
    assert json.loads(usage("--json", "--days", "2"))["total_tokens"] == 2100
    table = usage()
    assert "m[x]" in table
    assert table.splitlines()[-1].split() == ["Total", "3", "1", "3,000", "150"]


def test_usage_with_no_calls_says_so():
    assert usage() == "No model calls were made.\n"
    assert json.loads(usage("--json"))["total_tokens"] == 0
