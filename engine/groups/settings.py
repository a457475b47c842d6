"""What a server's managers have chosen."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Place
from engine.groups.tables import server_settings
from engine.interview.options import MAX_MINUTES, MIN_MINUTES, Options, Style
from engine.store.database import Database
from engine.store.prepared import Prepared
from sandbox.model import Value

_STORED = Prepared(select(server_settings.c.data).where(server_settings.c.tenant == bindparam("tenant")))


class Daily(Value):
    place: Place
    at: time = time(9)  # on the server's clock
    topic: str | None = None


class ServerSettings(Value):
    allowed_channels: tuple[str, ...] = ()  # none means all
    style: Style = Options.model_fields["style"].default
    minutes: Annotated[int, Field(ge=MIN_MINUTES, le=MAX_MINUTES)] = Options.model_fields["minutes"].default
    time_zone: str = "UTC"
    private: bool = False
    daily_tokens: Annotated[int, Field(ge=0)] | None = None  # None: only the operator's limits
    retention_days: Annotated[int, Field(ge=1)] | None = None  # None: kept until forgotten
    organisers: tuple[str, ...] = ()
    daily: Daily | None = None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def daily_moment(self, day: date) -> float | None:
        """A repeated time means its first occurrence, and a skipped one moves forward with the clocks."""
        return datetime.combine(day, self.daily.at, self.zone).timestamp() if self.daily else None

    def next_daily(self, now: float, last_day: str | None) -> float | None:
        """The first moment after `now`, on a day that has had no question."""
        day = self.day_of(now)
        while (moment := self.daily_moment(day)) and (moment <= now or str(day) <= (last_day or "")):
            day += timedelta(days=1)
        return moment


async def load(database: Database, tenant: str) -> ServerSettings:
    async with database.read() as connection:
        return await read(connection, tenant)


async def read(connection: AsyncConnection, tenant: str) -> ServerSettings:
    stored = await _STORED.rows(connection, {"tenant": tenant})
    return ServerSettings.model_validate_json(stored[0].data if stored else "{}")


async def change(
    database: Database, tenant: str, edit: Callable[[ServerSettings], ServerSettings], now: float
) -> ServerSettings:
    """In one transaction, so that two managers at once undo nothing of each other's."""
    this = server_settings.c.tenant == tenant
    async with database.write() as connection:
        await connection.execute(
            database.upsert(server_settings).values(tenant=tenant, data="{}").on_conflict_do_nothing()
        )
        row = (await connection.execute(select(server_settings).where(this).with_for_update())).one()
        before = ServerSettings.model_validate_json(row.data)
        after = edit(before)
        moved = (after.daily, after.time_zone) != (before.daily, before.time_zone)
        daily_at = after.next_daily(now, row.daily_day) if moved else row.daily_at
        await connection.execute(
            update(server_settings).where(this).values(data=after.model_dump_json(), daily_at=daily_at)
        )
    return after
