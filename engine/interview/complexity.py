"""What a candidate says that their code costs, set beside what was measured."""

import re

from engine.bank.schema import Point
from engine.grading.model import Quote
from engine.interview.state import Round
from sandbox.model import GrowthClass

# Timing cannot see a logarithm, so classes that differ by one share a rank.
_RANK: dict[GrowthClass, int] = {
    "1": 0,
    "log n": 0,
    "n": 1,
    "n log n": 1,
    "n^2": 2,
    "n^3": 3,
    "exponential": 4,
}
_SPOKEN: dict[GrowthClass, str] = {
    "1": "constant",
    "n^2": "about n²",
    "n^3": "about n³",
    "exponential": "exponential",
}
_CLAIMS = (
    (re.compile(r"\bo\s?\(\s?n\s?(?:\^\s?2|²|\*\s?n|\*\*\s?2)\s?\)|\bquadratic\b|\bn squared\b", re.I), 2),
    (re.compile(r"\bo\s?\(\s?n(?:\s?\*?\s?log\s?\(?n\)?)?\s?\)|\blinear\b|\bn ?log ?n\b", re.I), 1),
)
_CLAUSE = re.compile(r"[,.;\n]| and | but | with ")
_ABOUT_SOMETHING_ELSE = re.compile(
    r"space|memory|\b(?:each|per|not|could|would|better|best|ideal\w*)\b|n't", re.I
)


def spoken(growth: GrowthClass) -> str:
    return _SPOKEN.get(growth, f"about {growth}")


def is_about_running_time(point: Point) -> bool:
    return "O(" in point.text and bool(re.search(r"\btime\b|\bruns\b", point.text))


def is_slow(round: Round) -> bool:
    growth = round.growth
    return bool(
        growth and growth.measured and growth.reference and _RANK[growth.measured] > _RANK[growth.reference]
    )


def refuted_claim(round: Round) -> Quote | None:
    """The latest claim, if the code is slower than it says. A higher claim may be a true worst case."""
    if not (is_slow(round) and round.growth and round.growth.measured):
        return None
    for heard in reversed(round.answers):
        for clause in reversed(_CLAUSE.split(heard.text)):
            rank = next((rank for pattern, rank in _CLAIMS if pattern.search(clause)), None)
            if rank is not None and not _ABOUT_SOMETHING_ELSE.search(clause):
                is_refuted = rank < _RANK[round.growth.measured]
                return Quote(message_id=heard.message_id, text=clause.strip()) if is_refuted else None
    return None
