"""Quiz points and streaks. Nothing from an interview ever enters them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, false, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Person
from engine.groups.tables import members, points
from engine.store.database import Database

ALL_TIME = "all"
BOARD_SIZE = 10
_STREAKS_SHOWN = 3


class Line(NamedTuple):
    person: str
    points: int = 0
    streak: int = 0


@dataclass(frozen=True)
class Board:
    lines: list[Line]
    streaks: list[Line]
    own: Line
    own_rank: int | None  # None: no points, or opted out
    is_hidden: bool


def week_of(day: date) -> str:
    return str(day - timedelta(days=day.weekday()))


def ranks(scores: Sequence[int]) -> list[int]:
    """For scores in falling order. Equal scores share a rank."""
    return [scores.index(score) + 1 for score in scores]


async def note_day(database: Database, connection: AsyncConnection, person: Person, day: date) -> None:
    """Any answer keeps a streak alive. Dates are compared, so a day may have 23 hours or 25."""
    first = {"streak": 1, "last_day": str(day)}
    streak = case((members.c.last_day == str(day - timedelta(days=1)), members.c.streak + 1), else_=1)
    await connection.execute(
        database.upsert(members)
        .values(tenant=person.tenant, person=person.id, hidden=False, **first)
        .on_conflict_do_update(
            index_elements=["tenant", "person"],
            set_=first | {"streak": streak},
            where=func.coalesce(members.c.last_day, "") < str(day),
        )
    )


async def award(database: Database, connection: AsyncConnection, person: Person, day: date, won: int) -> None:
    row = {"tenant": person.tenant, "person": person.id, "points": won}
    statement = database.upsert(points)
    await connection.execute(
        statement.on_conflict_do_update(
            index_elements=["tenant", "person", "period"],
            set_={"points": points.c.points + statement.excluded.points},
        ),
        [row | {"period": period} for period in (ALL_TIME, week_of(day))],
    )


async def hide(database: Database, person: Person, hidden: bool) -> None:
    async with database.write() as connection:
        await connection.execute(
            database.upsert(members)
            .values(tenant=person.tenant, person=person.id, hidden=hidden, streak=0)
            .on_conflict_do_update(index_elements=["tenant", "person"], set_={"hidden": hidden})
        )


async def board(database: Database, person: Person, today: date, *, weekly: bool) -> Board:
    is_alive = members.c.last_day >= str(today - timedelta(days=1))  # today is not over yet
    streak = case((is_alive, members.c.streak), else_=0).label("streak")
    is_shown = (members.c.tenant == person.tenant) & (members.c.hidden == false())
    in_period = (points.c.tenant == person.tenant) & (
        points.c.period == (week_of(today) if weekly else ALL_TIME)
    )
    theirs: ColumnElement[bool] = in_period & (points.c.person == members.c.person)
    top = (
        select(points.c.person, points.c.points, streak)
        .where(theirs, is_shown)
        .order_by(points.c.points.desc(), points.c.person.desc())
    )
    longest = (
        select(members.c.person, members.c.streak)
        .where(is_shown, is_alive, members.c.streak > 1)
        .order_by(members.c.streak.desc(), members.c.person)
    )
    mine = (
        select(points.c.points, streak, members.c.hidden)
        .select_from(members.outerjoin(points, theirs))
        .where(members.c.tenant == person.tenant, members.c.person == person.id)
    )
    async with database.read() as connection:
        lines = [Line(*row) for row in await connection.execute(top.limit(BOARD_SIZE))]
        streaks = [
            Line(who, 0, days) for who, days in await connection.execute(longest.limit(_STREAKS_SHOWN))
        ]
        won, days, hidden = (await connection.execute(mine)).first() or (None, 0, False)
        rank = None
        if won and not hidden:
            ahead = select(func.count()).where(theirs, is_shown, points.c.points > won)
            rank = (await connection.execute(ahead)).scalar_one() + 1
    return Board(lines, streaks, Line(person.id, won or 0, days), rank, hidden)
