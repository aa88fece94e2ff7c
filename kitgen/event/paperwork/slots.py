"""Reads the names of a convention's time slots, to find those that overlap."""

import re
from collections.abc import Sequence

from msgspec import Struct

_WEEKDAYS = (
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
)
_CLOCK = r"\d{1,2}(?:[:.h]\d\d)? ?(?:[ap]\.?m\b\.?)?"
_TIMES = re.compile(
    rf"(?<![\d/.-])(?P<start>{_CLOCK})"
    rf"(?: ?(?:[-–—]|to|until) ?(?P<end>{_CLOCK}))?(?![\d/])"
)
_HALF_A_DAY = 12 * 60


class _TimeSlot(Struct, frozen=True):
    day: frozenset[str]
    """The words that say which day it is."""
    start: int
    """In minutes after midnight."""
    end: int

    def is_running_as_starts(self, other: "_TimeSlot") -> bool:
        same_day = self.day <= other.day or other.day <= self.day
        return same_day and self.start <= other.start < self.end


def _minutes(clock: str) -> int:
    """Turn a time such as "14:30" or "2 pm" into minutes after midnight."""
    hour, *rest = map(int, re.findall(r"\d+", clock))
    minutes = 60 * hour + sum(rest)
    if "p" in clock:
        return minutes % _HALF_A_DAY + _HALF_A_DAY
    return minutes % _HALF_A_DAY if "a" in clock else minutes


def _span(start_clock: str, end_clock: str | None) -> tuple[int, int]:
    """Give a slot's start and end. One with no end takes only its first minute."""
    start = _minutes(start_clock)
    if not end_clock:
        return start, start + 1
    end = _minutes(end_clock)
    only_end_says_pm = "p" in end_clock and "m" not in start_clock
    if only_end_says_pm and start + _HALF_A_DAY < end:
        start += _HALF_A_DAY  # As in 2-4pm.
    while end <= start:
        end += _HALF_A_DAY  # As in 10-2, or past midnight.
    return start, end


def _words(text: str) -> list[str]:
    """Split a slot's name into words and numbers, with any weekday written out."""
    words = []
    for word in re.findall(r"\d+|[^\W\d]+", text):
        days = [day for day in _WEEKDAYS if len(word) > 2 and day.startswith(word)]
        words.append(days[0] if days else word)
    return words


def _day(words: Sequence[str]) -> frozenset[str]:
    """Pick the words that name a day: a weekday and any date, or else all of them."""
    if set(words).isdisjoint(_WEEKDAYS):
        return frozenset(words)
    return frozenset(word for word in words if word in _WEEKDAYS or word.isdecimal())


def _read_slot(name: str) -> _TimeSlot:
    text = name.casefold()
    # A bare number may be a date. A time has minutes, am or pm, or an end.
    found = [it for it in _TIMES.finditer(text) if not it[0].strip().isdecimal()]
    if not found:
        # With no time, it overlaps only other spellings of its own name.
        # So it gets a minute before midnight, which no slot with a time has.
        return _TimeSlot(frozenset([" ".join(_words(text))]), start=-1, end=0)
    times = found[-1]
    rest = f"{text[: times.start()]} {text[times.end() :]}"
    return _TimeSlot(_day(_words(rest)), *_span(times["start"], times["end"]))


def moments(names: Sequence[str]) -> dict[str, frozenset[str]]:
    """For each slot, name the slots at whose start it is running, itself included.

    Two slots overlap exactly if they have one of these moments in common.
    """
    slots = {name: _read_slot(name) for name in names}
    return {
        name: frozenset(it for it in slots if slot.is_running_as_starts(slots[it]))
        for name, slot in slots.items()
    }
