"""What the record tells the next interview."""

import asyncio
from collections.abc import Sequence
from itertools import chain

from engine.bank.cards import Card
from engine.bank.library import Bank
from engine.interview.options import Briefing, Options
from engine.interview.selection import fitting
from engine.learning.abilities import DAY_SECONDS, Abilities, discounted
from engine.learning.history import Attempt, Evidence, standing

_LATELY_SECONDS = 60 * DAY_SECONDS
_MISSES_RECALLED = 3
_NEAR_EACH_MISS = 4


def asked_lately(attempts: Sequence[Attempt], now: float) -> list[str]:
    """In interviews, the longest ago first."""
    asked = {a.question: a.at for a in attempts if a.interview and a.at > now - _LATELY_SECONDS}
    return sorted(asked, key=asked.__getitem__)


async def write_briefing(
    bank: Bank, tenant: str, options: Options, attempts: list[Attempt], evidence: list[Evidence], now: float
) -> Briefing:
    cards = fitting(await bank.cards(tenant), options)
    topics = {card.topic for card in cards}
    abilities = Abilities(discounted(attempts), now)
    # Skill at algorithms says little about design, so attempts within the chosen topics come first.
    within = Abilities([attempt for attempt in abilities.counted if attempt.topic in topics], now)
    seen, weak = asked_lately(attempts, now), abilities.weak_topics(topics)
    misses = _latest_misses(evidence, topics)
    unseen = [] if options.questions else [card for card in cards if card.id not in seen]
    near = await asyncio.gather(*(_near(bank, tenant, miss, unseen) for miss in misses if unseen))
    return Briefing(
        level=abilities.level(options.topic) if options.topic else within.level() or abilities.level(),
        weak_topics=tuple(weak),
        seen=tuple(seen),
        favoured=tuple(dict.fromkeys(chain(*near, await bank.favoured(tenant)))),
        profile=_profile(weak, misses),
    )


async def _near(bank: Bank, tenant: str, miss: Evidence, among: Sequence[Card]) -> list[str]:
    matches = await bank.search(
        tenant,
        f"{miss.title}. {miss.text}",
        among=among,
        limit=_NEAR_EACH_MISS,
        patience_seconds=0,  # until the models are loaded words decide, so no first question waits
    )
    return [match.card.id for match in matches]


def _latest_misses(evidence: list[Evidence], topics: set[str]) -> list[Evidence]:
    """One for each question, those in the interview's own topics first."""
    by_question: dict[str, Evidence] = {}
    for each in standing(evidence):
        if not each.is_strength and not each.is_test_run:
            by_question.setdefault(each.question, each)
    return sorted(by_question.values(), key=lambda miss: miss.topic not in topics)[:_MISSES_RECALLED]


def _profile(weak: Sequence[str], misses: Sequence[Evidence]) -> tuple[str, ...]:
    """Titles only: a missed point is a key point, and the Interviewer never sees one."""
    lines = [f"Weaker topics so far: {', '.join(weak)}."] if weak else []
    return (*lines, *(f"Left gaps in an earlier question: {miss.title} ({miss.topic})." for miss in misses))
