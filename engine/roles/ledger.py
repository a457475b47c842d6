"""Every model call's cost and outcome, and never its text. Budgets are sums over these rows."""

from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, case, func, insert, select

from engine.roles.model import Caller
from engine.store.database import Database
from engine.store.tables import model_calls

DAY_SECONDS = 86_400

_column = model_calls.c
_tokens = _column.prompt_tokens + _column.completion_tokens
_total = func.coalesce(func.sum(_tokens), 0)
_SPENT = select(
    select(_total).where(_column.interview == bindparam("interview")).correlate(None).scalar_subquery(),
    func.coalesce(func.sum(case((_column.person == bindparam("person"), _tokens))), 0),
    _total,
).where(_column.tenant == bindparam("tenant"), _column.at >= bindparam("midnight"))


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
    async with database.write() as connection:
        await connection.execute(insert(model_calls), caller.model_dump() | asdict(call))


async def calls_of(database: Database, interview_id: str) -> list[Call]:
    query = select(*(_column[name] for name in Call.__annotations__))
    async with database.read() as connection:
        rows = await connection.execute(
            query.where(_column.interview == interview_id).order_by(_column.at, _column.id)
        )
    return [Call(*row) for row in rows]


async def spent(database: Database, caller: Caller, now: float) -> Spent:
    async with database.read() as connection:
        rows = await connection.execute(_SPENT, caller.model_dump() | {"midnight": now - now % DAY_SECONDS})
    return Spent(*map(int, rows.one()))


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
