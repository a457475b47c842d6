"""The daily question: a round of one, open until the next is due."""

from datetime import date, timedelta

from sqlalchemy import select, update

from engine.errors import Refusal
from engine.groups import settings
from engine.groups.settings import Daily, ServerSettings
from engine.groups.tables import server_settings
from engine.quiz.items import Item, Wish
from engine.quiz.plans import Plan
from engine.quiz.rounds import Rounds
from engine.store.database import Database

_STILL_ON_TIME_SECONDS = 3600


async def next_due(database: Database, tenant: str) -> float | None:
    query = select(server_settings.c.daily_at).where(server_settings.c.tenant == tenant)
    async with database.read() as connection:
        due: float | None = await connection.scalar(query)
    return due


async def due_servers(rounds: Rounds, platform: str) -> list[str]:
    query = select(server_settings.c.tenant).where(
        server_settings.c.daily_at <= rounds.engine.now(), server_settings.c.tenant.startswith(f"{platform}:")
    )
    async with rounds.engine.database.read() as connection:
        return list(await connection.scalars(query))


async def post_daily(rounds: Rounds, tenant: str) -> None:
    """Any number of processes may call this: the day is claimed in the transaction that starts its round."""
    database, now = rounds.engine.database, rounds.engine.now()
    chosen = await settings.load(database, tenant)
    if chosen.daily is None:
        return
    day = _day_to_post(chosen, now)
    items = await _draw(rounds, chosen.daily) if day else ()
    slot = f"daily/{tenant}"
    row = server_settings.c
    still_due = (row.tenant == tenant) & (row.daily_at <= now)
    async with database.write() as connection:
        due = (await connection.execute(select(server_settings).where(still_due).with_for_update())).first()
        if due is None or ServerSettings.model_validate_json(due.data) != chosen:
            return
        if await rounds.hurry(connection, slot):
            return  # the last one's answer comes first
        last_day = str(day) if items else due.daily_day
        following = chosen.next_daily(now, last_day)
        await connection.execute(
            update(server_settings).where(still_due).values(daily_at=following, daily_day=last_day)
        )
        if items:
            plan = Plan(place=chosen.daily.place, items=items, closes_at=following)
            await rounds.create(connection, plan, slot, now)


def _day_to_post(chosen: ServerSettings, now: float) -> date | None:
    """Late is better than never within the day, but a day that an outage took is not made up."""
    today = chosen.day_of(now)
    for day in (today, today - timedelta(days=1)):
        moment = chosen.daily_moment(day)
        if moment and moment <= now:
            return day if chosen.day_of(moment) == today or now - moment < _STILL_ON_TIME_SECONDS else None
    return None


async def _draw(rounds: Rounds, daily: Daily) -> tuple[Item, ...]:
    for topic in (daily.topic, None):  # the topic may have gone with its pack
        try:
            return await rounds.draw(daily.place.tenant, Wish(topic=topic, count=1))
        except Refusal:
            continue
    return ()
