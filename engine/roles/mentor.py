"""The Mentor turns recorded facts into advice. Advice that rests on no real fact is dropped."""

import re
from collections.abc import Sequence
from functools import partial

from engine.report.model import Advice, Fact
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Task
from engine.roles.guards import is_sayable, tidied
from engine.roles.model import Caller
from engine.roles.quotes import find_verbatim
from engine.roles.text import clipped, delimited, fitting, inert, joined, one_line, prompt

MAX_ADVICE = 4
MAX_CHARACTERS = 500
REPLY_TOKENS = 600
FACTS_TOKENS = 650
FACT_TOKENS = 70

# When not all fit, these come first: they are what there is to learn from.
_MOST_USEFUL = (
    "wrong", "tests", "missed", "growth", "review", "unanswered", "said",
    "partly", "hints", "finding", "covered", "time",
)  # fmt: skip
_QUOTATION = re.compile(r'[“"「]([^“”"「」]{20,})[”"」]')


class Tip(Shape):
    text: str = ""
    cites: tuple[str, ...] = ()


class Counsel(Shape):
    advice: tuple[Tip, ...]


async def advise(
    client: Client, caller: Caller, facts: Sequence[Fact], model: str, seconds: float
) -> tuple[Advice, ...]:
    ranked = [fact for kind in _MOST_USEFUL for fact in facts if fact.kind == kind]
    shown = sorted(ranked[: len(fitting(map(_line, ranked), FACTS_TOKENS))], key=facts.index)
    if not shown:
        return ()
    task = Task("mentor", model, prompt("mentor"), joined(*map(_line, shown)), REPLY_TOKENS, seconds)
    return await client.ask(caller, task, Counsel, partial(_grounded, shown))


def _line(fact: Fact) -> str:
    quote = f" {delimited(clipped(one_line(fact.quote), FACT_TOKENS))}" if fact.quote else ""
    return (
        f"{fact.id} Q{fact.question} {fact.kind}: {inert(clipped(one_line(fact.text), FACT_TOKENS))}{quote}"
    )


def _grounded(facts: Sequence[Fact], counsel: Counsel) -> tuple[Advice, ...]:
    ids = {fact.id for fact in facts}
    recorded = joined(*(joined(fact.text, fact.quote) for fact in facts))
    kept: dict[str, Advice] = {}
    for tip in counsel.advice:
        text = tidied(tip.text)
        cites = tuple(cited for cited in dict.fromkeys(tip.cites) if cited in ids)
        if (
            cites
            and is_sayable(text, prompt("mentor"), MAX_CHARACTERS)
            and all(find_verbatim(quotation, recorded) for quotation in _QUOTATION.findall(text))
        ):
            kept[text] = Advice(text=text, cites=cites)
    return tuple(kept.values())[:MAX_ADVICE]
