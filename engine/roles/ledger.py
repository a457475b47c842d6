"""Every model call's cost and outcome, and never its text. Budgets are sums over these rows."""

from dataclasses import dataclass
from functools import cache

from sqlalchemy import bindparam, case, func, insert, select

from engine.roles.model import Caller
from engine.store.database import Database, upsert
from engine.store.prepared import Prepared
from engine.store.tables import model_calls, model_days

DAY_SECONDS = 86_400

_column = model_calls.c
_tokens = _column.prompt_tokens + _column.completion_tokens
_total = func.coalesce(func.sum(_tokens), 0)
_is_today = (_column.tenant == bindparam("tenant")) & (_column.at >= bindparam("midnight"))
_SPENT = Prepared(
    select(
        select(_total).where(_column.interview == bindparam("interview")).scalar_subquery(),
        select(_total).where(_is_today, _column.person == bindparam("person")).scalar_subquery(),
        select(func.coalesce(func.sum(model_days.c.tokens), 0))
        .where(model_days.c.tenant == bindparam("tenant"), model_days.c.day == bindparam("day"))
        .scalar_subquery(),
    )
)
_RECORD = Prepared(insert(model_calls))


@dataclass(frozen=True)
class Call:
    at: float
    role: str
    model: str
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    outcome: str  # "ok", or one word for what went wrong


@dataclass(frozen=True)
class Spent:
    interview: int
    person_today: int
    tenant_today: int


@dataclass(frozen=True)
class Usage:
    tenant: str
    role: str
    model: str
    calls: int
    failed: int
    prompt_tokens: int
    completion_tokens: int
    seconds: float


async def record(database: Database, caller: Caller, call: Call) -> None:
    tokens = call.prompt_tokens + call.completion_tokens
    day = {"tenant": caller.tenant, "day": int(call.at // DAY_SECONDS), "tokens": tokens}
    async with database.write() as connection:
        await _RECORD.run(connection, caller.model_dump() | vars(call))
        await _add_to_day(database.url.get_backend_name()).run(connection, day)


@cache
def _add_to_day(dialect: str) -> Prepared:
    adding = upsert(dialect, model_days)
    return Prepared(
        adding.on_conflict_do_update(
            index_elements=["tenant", "day"], set_={"tokens": model_days.c.tokens + adding.excluded.tokens}
        )
    )


async def calls_of(database: Database, interview_id: str) -> list[Call]:
    query = select(*(_column[name] for name in Call.__annotations__))
    async with database.read() as connection:
        rows = await connection.execute(
            query.where(_column.interview == interview_id).order_by(_column.at, _column.id)
        )
    return [Call(*row) for row in rows]


async def spent(database: Database, caller: Caller, now: float) -> Spent:
    today = {"midnight": now - now % DAY_SECONDS, "day": int(now // DAY_SECONDS)}
    async with database.read() as connection:
        [row] = await _SPENT.rows(connection, caller.model_dump() | today)
    return Spent(*map(int, row))


async def usage_since(database: Database, since: float) -> list[Usage]:
    group = (_column.tenant, _column.role, _column.model)
    query = select(
        *group,
        func.count().label("calls"),
        func.sum(case((_column.outcome == "ok", 0), else_=1)).label("failed"),
        func.sum(_column.prompt_tokens).label("prompt_tokens"),
        func.sum(_column.completion_tokens).label("completion_tokens"),
        func.sum(_column.seconds).label("seconds"),
    )
    async with database.read() as connection:
        rows = await connection.execute(query.where(_column.at >= since).group_by(*group).order_by(*group))
    return [Usage(*row) for row in rows]
