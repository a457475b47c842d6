"""A deadline as an organiser types it."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.errors import Refusal
from engine.groups.typed import read_clock
from engine.markup import quoted, shorten

LONGEST = timedelta(days=90)
_SPAN = re.compile(r"(?:in )?(\d{1,4}) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)")
_DAY = re.compile(r"(\d{4}-\d\d-\d\d|[a-z]+)(?:(?:t| at | )(.+))?")
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_END_OF_DAY = time(23, 59)


def read_deadline(typed: str, now: float, zone: ZoneInfo) -> float:
    text, shown = " ".join(typed.casefold().split()), quoted(shorten(typed, 40))
    if span := _SPAN.fullmatch(text):
        due = now + timedelta(**{_UNITS[span[2][0]]: int(span[1])}).total_seconds()
    elif (named := _DAY.fullmatch(text)) and (
        day := _day(named[1], datetime.fromtimestamp(now, zone).date())
    ):
        due = datetime.combine(day, read_clock(named[2]) if named[2] else _END_OF_DAY, zone).timestamp()
    else:
        raise Refusal(
            f"I can't read {shown} as a deadline. Write it as 3 days, friday 5pm or 2027-03-01 17:00."
        )
    if not 0 < due - now <= LONGEST.total_seconds():
        raise Refusal(f"The deadline must be in the next {LONGEST.days} days, and {shown} is not.")
    return due


def _day(word: str, today: date) -> date | None:
    if word in ("today", "tomorrow"):
        return today + timedelta(days=word == "tomorrow")
    for number, name in enumerate(_WEEKDAYS):
        if len(word) >= 3 and name.startswith(word):
            return today + timedelta(days=(number - today.weekday()) % 7)
    with suppress(ValueError):
        return date.fromisoformat(word)
    return None
