"""Numbers as they are printed."""

from collections.abc import Sequence

_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


def fraction(value: float) -> str:
    """Write quarters and halves as in 1¼, and any other number in decimals."""
    whole, part = divmod(value, 1)
    if part not in _FRACTIONS:
        return f"{value:g}"
    return f"{int(whole) or ''}{_FRACTIONS[part]}"


def inches(value: float) -> str:
    return f'{fraction(value)}"'


def dollars(value: float) -> str:
    return f"${value:,.0f}"


def number(value: float) -> str:
    """Write a number with a real minus sign, and no plus."""
    return f"{value:g}".replace("-", "−")


def signed(value: int) -> str:
    """Write a modifier, such as +1, −2 or ±0."""
    if value == 0:
        return "±0"
    return f"{value:+}".replace("-", "−")


def mph(value: float) -> str:
    return f"{value:g} mph"


def counted(count: int, noun: str) -> str:
    """Write a count with its noun, such as "1 sheet" or "8 sheets"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def spans(numbers: Sequence[int]) -> str:
    """Write rising numbers with their runs joined, as "1–3, 7". None give a dash."""
    runs: list[list[int]] = []
    for value in numbers:
        if runs and value == runs[-1][-1] + 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    texts = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(texts) or "–"
