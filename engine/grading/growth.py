"""Complexities, which a small model cannot tell apart: "O(n²)", "n squared" and "quadratic" are one."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

BIG_O = re.compile(r"\b(?:big[- ])?[oθ] ?\(((?:[^()]|\([^()]{0,20}\)){1,30})\)", re.IGNORECASE)
NAMES = {"1": "constant", "logn": "logarithmic", "n": "linear", "n^2": "quadratic", "n^3": "cubic"}
SPOKEN = {
    "nlogn": re.compile(r"\bn ?log ?n\b|\blinearithmic\b"),
    "logn": re.compile(r"(?<!\b[kmn] )\blog ?n\b|\blogarithmic"),
    "n^2": re.compile(r"\bquadratic|\bn squared\b|\bn\^?2\b"),
    "n^3": re.compile(r"\bcubic\b|\bn cubed\b"),
    "2^n": re.compile(r"\bexponential(?!\w* (?:back|longer))"),
    "n": re.compile(r"\blinear(?:ly)?\b(?! (?:regression|model|history|probing|layer))"),
    "1": re.compile(r"\bconstant\b(?! (?:factor|rate|pointer|data))"),
}
CLAUSE_BREAK = re.compile(
    r"[,;.] | (?:and|but|with|while|using) |(?<=time) (?=\w+ O\()|(?<=space) (?=\w+ O\()"
)
TIME = re.compile(r"\b(?:time|runtime|runs?|running)\b")
SPACE = re.compile(r"\b(?:space|memory|storage)\b")
BARE_CLAIM = re.compile(
    r"(?:the )?(?:running |extra |total )?(?:time|space|memory)(?: complexity)? is (?:\w+ )?O\(.*\)\.?"
)
DENIAL = re.compile(r"\b(?:not|never|than)\b|n't")
# The cost of one step, or of an approach that the candidate is about to discard.
ASIDE = re.compile(
    r"\b(?:brute|naive\w*|would|could|instead|otherwise|each|every|per|lookups?|checks?|inserts?)\b"
)


class Match(Enum):
    SAME = auto()
    OTHER = auto()
    UNCLEAR = auto()


class Resource(Enum):
    TIME = auto()
    SPACE = auto()


class Growth(NamedTuple):
    order: str
    resource: Resource | None

    @property
    def shape(self) -> frozenset[str]:
        """Blind to the variables' names, which the candidate is free to choose."""
        unnamed = re.sub(r"log|sqrt|[a-z]", lambda name: name[0] if len(name[0]) > 1 else "n", self.order)
        return frozenset(unnamed.replace("nn", "n^2").split("+"))


def _order(inside: str) -> str:
    compact = re.sub(r"[\s*×·()]", "", inside.replace("**", "^")).replace("log2", "log").replace("lg", "log")
    compact = re.sub(r"(?<=[a-z])(?=[23])", "^", compact).replace("nn", "n^2").replace("squared", "^2")
    return "+".join(sorted("mn" if term == "nm" else term for term in compact.split("+")))


def spell_out(lower_case: str) -> str:
    """Each O(...) in one spelling, after its name in words where it has one."""

    def spelt(notation: re.Match[str]) -> str:
        order = _order(notation[1])
        return f"{NAMES.get(order, '')} O({order.replace('log', ' log ').strip()})".lstrip()

    return BIG_O.sub(spelt, lower_case)


@lru_cache(4096)
def growths(normalised: str) -> frozenset[Growth]:
    found = set()
    for clause in CLAUSE_BREAK.split(normalised):
        is_time, is_space = bool(TIME.search(clause)), bool(SPACE.search(clause))
        resource = None if is_time == is_space else Resource.TIME if is_time else Resource.SPACE
        words = BIG_O.sub(" ", clause)
        orders = [_order(inside) for inside in BIG_O.findall(clause)]
        orders += [order for order, pattern in SPOKEN.items() if pattern.search(words)]
        found |= {Growth(order, resource) for order in orders}
    return frozenset(found)


def _rivals(wanted: Growth, said: frozenset[Growth]) -> list[Growth]:
    """What was said of the same resource; failing that, what was said without naming one."""
    named = [growth for growth in said if growth.resource is (wanted.resource or Resource.TIME)]
    return named or [growth for growth in said if growth.resource is None]


def states_growth(said: str, wording: str) -> bool:
    wanted, offered = growths(wording), growths(said)
    return bool(wanted) and all(any(r.order == w.order for r in _rivals(w, offered)) for w in wanted)


def states_other_growth(said: str, wording: str) -> bool:
    offered = growths(said)
    pairs = [(wanted, rival) for wanted in growths(wording) for rival in _rivals(wanted, offered)]
    return bool(pairs) and all(wanted.shape != rival.shape for wanted, rival in pairs)


def match_growth(said: str, wording: str, was_asked: bool) -> Match | None:
    """Settle a wording that says no more than "The running time is O(n)". None for any other."""
    wanted = growths(wording)
    if len(wanted) != 1 or not BARE_CLAIM.fullmatch(wording):
        return None
    rivals = _rivals(next(iter(wanted)), growths(said))
    about = " ".join(clause for clause in CLAUSE_BREAK.split(said) if growths(clause) & set(rivals))
    if len({rival.shape for rival in rivals}) != 1 or DENIAL.search(about):
        return Match.UNCLEAR
    if states_growth(said, wording) and (was_asked or not ASIDE.search(about)):
        return Match.SAME
    is_named = was_asked or any(rival.resource for rival in rivals)
    is_wrong = states_other_growth(said, wording) and is_named and not ASIDE.search(said)
    return Match.OTHER if is_wrong else Match.UNCLEAR
