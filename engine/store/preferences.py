"""A person's last choices."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Person
from engine.interview.options import Options
from engine.store.database import Database
from engine.store.tables import preferences


async def recall(connection: AsyncConnection, person: Person) -> Options | None:
    theirs = (preferences.c.tenant == person.tenant) & (preferences.c.person == person.id)
    stored = await connection.scalar(select(preferences.c.data).where(theirs))
    return Options.model_validate_json(stored) if stored else None


async def remember(database: Database, connection: AsyncConnection, person: Person, options: Options) -> None:
    chosen = {"data": options.model_dump_json()}
    statement = database.upsert(preferences).values(tenant=person.tenant, person=person.id, **chosen)
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["tenant", "person"], set_=chosen)
    )
