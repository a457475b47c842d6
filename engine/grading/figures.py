"""Reading the numbers in an estimate, as people type them."""

# ruff: noqa: SIM905 (word lists read better as text)

import re
from dataclasses import dataclass
from itertools import pairwise

from engine.bank.schema import Figure

SMALL_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
SPELT = (
    {word: float(value) for value, word in enumerate(SMALL_NUMBERS, 1)}
    | {word: 10.0 * value for value, word in enumerate(TENS, 2)}
    | {
        f"{tens}{joint}{units}": 10.0 * many + few
        for many, tens in enumerate(TENS, 2)
        for few, units in enumerate(SMALL_NUMBERS[:9], 1)
        for joint in " -"
    }
    | {"a": 1.0, "half a": 0.5, "fifteen": 15.0}
)
SCALES = {
    name: 10.0**power
    for power, names in {
        2: "hundred",
        3: "k thousand kb kib kilobyte",
        6: "m mn mil million mb mib meg megabyte",
        9: "b bn billion g gb gib gig gigabyte",
        12: "t trillion tb tib terabyte",
        15: "pb pib petabyte",
        18: "eb exabyte",
    }.items()
    for name in names.split()
}
BIT_RATES = {"kbps": 1e3, "mbps": 1e6, "gbps": 1e9, "tbps": 1e12}
UNIT = "|".join(sorted([*SCALES, *BIT_RATES], key=len, reverse=True))
LONG_UNIT = "|".join(name for name in SCALES if len(name) > 1)
NUMBER = re.compile(
    r"(?<![\w.^])(?:(?:(?P<factor>\d{1,9}(?:\.\d{1,9})?) ?[x×*] ?)?10(?:\^|\*\*)(?P<power>\d{1,2})"
    r"|(?P<grouped>\d{1,3}(?:[,_ \u00a0\u202f]\d{3}){1,6}(?!\d)(?:\.\d{1,9})?)"
    r"|(?P<digits>(?:\d{1,20}(?:[.,]\d{1,2}(?!\d)|\.\d{1,20})?|\.\d{1,9})(?:e\+?\d{1,2})?)"
    rf"|(?P<spelt>{'|'.join(sorted(SPELT, key=len, reverse=True))})(?= (?:{LONG_UNIT})s?\b))"
    rf"(?P<units>(?: ?(?!ms\b)(?:{UNIT})s?\b){{0,3}})",
    re.IGNORECASE | re.ASCII,
)
RANGE = re.compile(r" ?(?:-|–|to) ?")
WORKING = re.compile(r"[=×*÷+→≈>]| / |\b(?:x|times|so|is|gives|divided|over|by|means|makes|at|of|with|for)\b")
HEDGE = re.compile(r"\b(?:or|maybe|perhaps|about|around|possibly|even|and|could|be|it)\b|\W")
GUESSES = 3
MAX_WORKING_NUMBERS = 10


@dataclass(frozen=True)
class Number:
    readings: tuple[float, ...]  # a bit rate reads both as bits and as bytes
    start: int
    end: int

    def within(self, figure: Figure, slack: float = 1.0) -> bool:
        return any(figure.low / slack <= value <= figure.high * slack for value in self.readings)


def _bare_value(found: re.Match[str]) -> float:
    if found["power"]:
        return float(found["factor"] or 1) * 10.0 ** int(found["power"])
    if found["grouped"]:
        return float(re.sub(r"[^\d.]", "", found["grouped"]))
    return float(found["digits"].replace(",", ".")) if found["digits"] else SPELT[found["spelt"].lower()]


def read_numbers(text: str) -> list[Number]:
    matches = list(NUMBER.finditer(text))
    numbers = []
    for found, following in zip(matches, [*matches[1:], None], strict=False):
        units = found["units"]
        if not units and following and RANGE.fullmatch(text, found.end(), following.start()):
            units = following["units"]  # "30-40 TB"
        readings = [_bare_value(found)]
        for unit in units.lower().split():
            if unit in BIT_RATES:
                readings = [readings[0] * BIT_RATES[unit], readings[0] * BIT_RATES[unit] / 8]
            else:
                readings = [readings[0] * SCALES.get(unit.removesuffix("s"), 1.0)]
        numbers.append(Number(tuple(readings), *found.span()))
    return numbers


def estimates(text: str, given: str) -> list[Number]:
    """The numbers that the candidate commits to: not those they were given, nor a spray of guesses."""
    known = {number.readings for number in read_numbers(given)}
    numbers = read_numbers(text)
    gaps = [text[left.end : right.start].lower() for left, right in pairwise(numbers)]
    labels = [None if WORKING.search(gap) else HEDGE.sub("", gap) for gap in gaps]
    guessed: set[int] = set()
    for first in range(len(numbers) - GUESSES + 1):
        run = set(labels[first : first + GUESSES - 1])
        if None not in run and len(run) == 1:
            guessed.update(range(first, first + GUESSES))
    own = [number for at, number in enumerate(numbers) if at not in guessed and number.readings not in known]
    return own if len(own) <= MAX_WORKING_NUMBERS else own[-2:]
