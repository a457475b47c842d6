"""All of a person's data, as one archive."""

import asyncio
import io
import json
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import select

from engine.chat import File, Person
from engine.groups import settings
from engine.interview.events import Entry
from engine.interview.fold import replay
from engine.interview.phases import Phase
from engine.privacy.ownership import rows_of
from engine.report.build import build_report
from engine.report.render import full
from engine.store.database import Database

Tables = dict[str, list[dict[str, Any]]]
_JSON_COLUMNS = ("data", "place", "state")


async def export(database: Database, person: Person) -> File:
    async with database.read() as connection:
        tables = {
            table.name: [
                dict(row)
                for row in (
                    await connection.execute(select(table).where(theirs).order_by(*table.primary_key))
                ).mappings()
            ]
            for table, theirs in rows_of(person)
        }
        is_organiser = person.id in (await settings.read(connection, person.tenant)).organisers
    about = {"tenant": person.tenant, "person": person.id, "is_organiser": is_organiser}
    return File(name="hotseat-export.zip", content=await asyncio.to_thread(_archive, about, tables))


def _archive(about: dict[str, object], tables: Tables) -> bytes:
    logs: dict[str, list[Entry]] = {}
    for row in tables["events"]:
        logs.setdefault(row["interview"], []).append(Entry.model_validate_json(row["data"]))
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for interview, entries in logs.items():
            state = replay(entries)
            if state.phase == Phase.CLOSED:
                archive.writestr(f"reports/{interview}.md", full(build_report(state), state))
        readable = {name: [_readable(name, row) for row in rows] for name, rows in tables.items() if rows}
        archive.writestr("data.json", json.dumps(about | readable, indent=1, ensure_ascii=False))
    return buffer.getvalue()


def _readable(table: str, row: dict[str, Any]) -> dict[str, Any]:
    """With JSON unfolded, and no answer keys: they are not the person's data, and may still be in play."""
    row = {
        name: json.loads(value) if name in _JSON_COLUMNS and value else value for name, value in row.items()
    }
    holder = row.get("data") or {}
    holder = holder.get("event", holder)
    if question := holder.get("question"):
        holder["question"] = {name: question[name] for name in ("id", "topic", "difficulty", "prompt")}
    if table == "quiz_solos":
        del row["state"]["item"]
    if table == "quiz_votes" and not row["counted"]:
        del row["is_right"]
    return row
