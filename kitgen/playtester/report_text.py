"""These functions put a report into words, for a terminal."""

from collections.abc import Sequence
from math import ceil, floor
from textwrap import fill

from kitgen.playtester.report import (
    BroughtCar,
    Report,
    Results,
    likeliest_share,
    margin_of,
)

_WIDTH = 79
_MOST_DOWNFALLS = 4
_FEWEST_FOR_A_RATE = 10
_MOVES = "counter moves"
_RANGES = "The range beside a rate holds the true one 19 times in 20."


def report_text(report: Report) -> str:
    sections = [
        _title(report),
        _seats(report),
        _cars(report),
        *(_brought(car) for car in report.brought),
        _endings(report),
        _chores(report),
        "\n".join(["Left out", *(_wrapped(f"- {part}") for part in report.left_out)]),
        fill(f"{report.caveat} {_RANGES}", _WIDTH),
    ]
    return "\n\n".join(filter(None, sections))


def _counted(count: float, noun: str) -> str:
    return f"{count:,.10g} {noun}" if count == 1 else f"{count:,.10g} {noun}s"


def _wrapped(text: str) -> str:
    hanging = "    " if text.startswith("- ") else "  "
    return fill(text, _WIDTH, initial_indent="  ", subsequent_indent=hanging)


def _title(report: Report) -> str:
    title = f"{report.scenario}: {_counted(report.games, 'simulated game')}"
    title += f" of {_counted(report.kits, 'kit')}"
    choices = [f"{name}: {value}" for name, value in report.options.items()]
    return f"{title} ({', '.join(choices)})" if choices else title


def _table(heading: str, rows: Sequence[tuple[str, str]]) -> str:
    width = max(len(name) for name, _ in rows)
    return "\n".join([heading, *(f"  {name:{width}}  {text}" for name, text in rows)])


def _percent(count: int, games: int) -> str:
    share = count / games
    return " <1%" if 0 < share < 0.005 else f"{share:4.0%}"


def _rate(count: int, games: int, margin: float) -> str:
    """Write a share with its range of error, or a plain count of a few games."""
    if games < _FEWEST_FOR_A_RATE:
        return f"{count} of {games}"
    middle = likeliest_share(count, games)
    low = floor(100 * max(middle - margin, 0))
    high = ceil(100 * min(middle + margin, 1))
    return f"{_percent(count, games)} ({low}-{high})"


def _seats(report: Report) -> str:
    rows = [
        (seat, _rate(wins, report.games, margin))
        for seat, wins, margin in zip(
            report.seats, report.wins, report.margins, strict=True
        )
    ]
    if report.draws:
        margin = margin_of(report.draws, report.games)
        rows.append(("Draws", _rate(report.draws, report.games, margin)))
    return _table("Wins", rows)


def _results(results: Results) -> str:
    rate = _rate(results.wins, results.games, margin_of(results.wins, results.games))
    counts = f"won {results.wins:,}, lost {results.losses:,}"
    if results.draws:
        counts += f", drew {results.draws:,}"
    return f"{rate:14} {counts}"


def _cars(report: Report) -> str:
    cars = report.cars
    if not cars:
        return ""
    ranked = sorted(cars, key=lambda name: -cars[name].wins / cars[name].games)
    return _table("Wins by car", [(name, _results(cars[name])) for name in ranked])


def _brought(car: BroughtCar) -> str:
    rows = [(f"against {name}", _results(each)) for name, each in car.against.items()]
    rows.append(("in all", _results(car.results)))
    text = _table(f"{car.name}, brought by {car.seat}", rows)
    commonest = list(car.downfalls.items())[:_MOST_DOWNFALLS]
    if not commonest:
        return text
    rows = [(cause, _counted(count, "game")) for cause, count in commonest]
    return text + "\n\n" + _table(f"What usually stops {car.name}", rows)


def _endings(report: Report) -> str:
    rows = [
        (ending, _percent(count, report.games))
        for ending, count in report.endings.items()
    ]
    return _table("How the games ended", rows)


def _chores(report: Report) -> str:
    rolls = {kind: mean for kind, mean in report.chores.items() if kind != _MOVES}
    kinds = [f"{mean:,.0f} {kind}" for kind, mean in rolls.items() if mean > 0.5]
    text = (
        f"The median game lasts {_counted(report.median_turns, 'turn')}."
        f" An average one takes {report.chores.get(_MOVES, 0):,.0f} {_MOVES}"
        f" and {sum(rolls.values()):,.0f} rolls"
    )
    text += f": {', '.join(kinds)}." if kinds else "."
    return "At the table\n" + _wrapped(text)
