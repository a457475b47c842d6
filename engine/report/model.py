"""The report's parts. Facts come from events; advice is generated and cites them."""

from typing import Literal

from sandbox.model import Value

FactKind = Literal[
    "covered", "partly", "missed", "wrong", "unsure", "disputed", "said",
    "tests", "growth", "finding", "review", "hints", "time", "scores", "unanswered", "not_assessed",
]  # fmt: skip


class Fact(Value):
    id: str  # "F1", "F2", ...
    question: int  # counted from 1
    kind: FactKind
    text: str
    point: int | None = None
    quote: str | None = None  # verbatim in one of the candidate's messages
    link: str | None = None


class Advice(Value):
    text: str
    cites: tuple[str, ...]  # the ids of facts
