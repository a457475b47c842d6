"""Probes that a language model drafts for a pack. None is asked until an organiser approves it."""

import asyncio
import secrets
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import update

from engine.bank.packs import in_pack
from engine.bank.schema import Question
from engine.bank.shelves import stored
from engine.bank.tables import pack_questions
from engine.chat import Person
from engine.errors import Refusal
from engine.markup import counted, plain, shorten
from engine.roles.model import Caller

if TYPE_CHECKING:
    from engine.app import Engine

BATCH = 10  # questions: as many as someone will really read

_CALLS_AT_ONCE = 4


class Drafts(NamedTuple):
    pack: str
    batch: str
    text: str  # Markdown
    remaining: int  # the questions that lack probes and were not in this batch


async def draft_probes(engine: "Engine", person: Person, pack: str) -> Drafts:
    if (panel := engine.services.panel) is None:
        raise Refusal("Drafting probes needs a language model, and none is set up.")
    name = (await engine.bank.packs.find(person.tenant, pack)).name
    lacking = sorted(
        filter(_bare_share, await engine.bank.packs.questions(person.tenant, name)), key=_bare_share
    )
    if not lacking:
        raise Refusal("Every point in that pack has a probe.")
    caller, slots = Caller(tenant=person.tenant, person=person.id), asyncio.Semaphore(_CALLS_AT_ONCE)

    async def draft(question: Question) -> tuple[Question, Question | None]:
        async with slots:
            return question, await panel.draft_probes(caller, question)

    answers = await asyncio.gather(*map(draft, lacking[:BATCH]))
    pairs = [(question, drafted) for question, drafted in answers if drafted]
    if not pairs:
        raise Refusal("The language model drafted no usable probes. The neutral follow-ups stay in use.")
    batch = secrets.token_hex(8)
    async with engine.database.write() as connection:
        for question, drafted in pairs:
            # The pack may have been replaced while the model wrote.
            unchanged = (pack_questions.c.id == question.id) & (pack_questions.c.data == stored(question))
            change = update(pack_questions).where(in_pack(person.tenant, name), unchanged)
            await connection.execute(change.values(drafted=stored(drafted), batch=batch))
    heading = f"A language model drafted probes for {counted(len(pairs), 'question')}."
    return Drafts(
        name, batch, "\n\n".join([heading, *(_shown(*pair) for pair in pairs)]), len(lacking) - len(pairs)
    )


async def settle(engine: "Engine", tenant: str, batch: str, *, approved: bool) -> str:
    """Says what came of it."""
    data = pack_questions.c.drafted if approved else pack_questions.c.data
    change = update(pack_questions).filter_by(tenant=tenant, batch=batch)
    async with engine.database.write() as connection:
        changed = await connection.execute(change.values(data=data, drafted=None, batch=None))
    if not changed.rowcount:
        raise Refusal("Those drafts were already settled, or the pack has changed since.")
    return (
        f"{'Approved' if approved else 'Discarded'} the probes for {counted(changed.rowcount, 'question')}."
    )


def _bare_share(question: Question) -> float:
    """Negated, so that questions with no probes at all come before those that a draft left unfinished."""
    return -sum(not point.probe for point in question.points) / len(question.points)


def _shown(question: Question, drafted: Question) -> str:
    lines = [
        f"- {plain(shorten(old.text, 160))} → *{plain(new.probe)}*"
        for old, new in zip(question.points, drafted.points, strict=True)
        if new.probe and not old.probe
    ]
    return "\n".join([f"**{plain(question.name)}**", *lines])
