"""Numbers as they are printed."""

from collections.abc import Sequence
from itertools import groupby

_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


def fraction(value: float) -> str:
    whole, part = divmod(value, 1)
    return (
        f"{int(whole) or ''}{_FRACTIONS[part]}" if part in _FRACTIONS else f"{value:g}"
    )


def inches(value: float) -> str:
    return f'{fraction(value)}"'


def dollars(value: float) -> str:
    return f"${value:,.0f}"


def number(value: float) -> str:
    """With a real minus sign."""
    return f"{value:g}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else f"−{-value}" if value else "±0"


def mph(value: float) -> str:
    return f"{value:g} mph"


def counted(count: int, noun: str) -> str:
    """Such as "1 sheet" or "8 sheets"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def spans(numbers: Sequence[int]) -> str:
    """Such as "1–3, 7"."""
    runs = [
        [each for _, each in run]
        for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])
    ]
    return (
        ", ".join(
            f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs
        )
        or "–"
    )
