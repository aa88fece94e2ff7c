"""The dashboard's chart: a row for each speed, and a column for each handling status.

The places for the two coins lie along its outer edges, where a coin hides no figure.
"""

from functools import cache

from msgspec import Struct

from kitgen.drawing.colors import GREY, INK, PALE, RED, RULE, WHITE, YELLOW, Color, mix
from kitgen.drawing.shapes import Art, Lines, Rect, Shape, Text, circle
from kitgen.game.rules.collisions import ram_damage
from kitgen.game.rules.control import (
    BEST_STATUS,
    LOST,
    SAFE,
    WORST_STATUS,
    control_needed,
    control_row,
)
from kitgen.game.rules.movement import PHASES, SPEED_STEP, inches_by_phase
from kitgen.game.rules.shooting import speed_modifier
from kitgen.layout import theme
from kitgen.layout.numbers import fraction, number, signed
from kitgen.layout.theme import TextStyle

FASTEST = 130
SPEEDS = range(0, FASTEST + 1, SPEED_STEP)
STATUSES = range(BEST_STATUS, WORST_STATUS - 1, -1)
RISKY_STATUSES = [status for status in STATUSES if control_needed(FASTEST, status)]

# From left to right.
_SPEED_PLACES = 53.0
_MPH_WIDTH = 21.0
_PHASE_WIDTH = 15.0
_RAM_WIDTH = 24.0
_HIT_WIDTH = 23.0
_STATUS_WIDTH = 24.5
_CRASH_WIDTH = 24.0
_PHASES_LEFT = _SPEED_PLACES + _MPH_WIDTH
_RAM_LEFT = _PHASES_LEFT + PHASES * _PHASE_WIDTH
_HIT_LEFT = _RAM_LEFT + _RAM_WIDTH
_CONTROL_LEFT = _HIT_LEFT + _HIT_WIDTH
_CRASH_LEFT = _CONTROL_LEFT + len(RISKY_STATUSES) * _STATUS_WIDTH
WIDTH = _CRASH_LEFT + _CRASH_WIDTH

# From top to bottom.
_STATUS_PLACES = 26.0
_HEADING_LINE = 9.5
_ROWS_TOP = _STATUS_PLACES + 2 * _HEADING_LINE + 2

_DANGER_FILLS = {
    2: mix(YELLOW, WHITE, 0.75),
    3: mix(YELLOW, WHITE, 0.45),
    4: mix(YELLOW, RED, 0.1),
    5: mix(mix(YELLOW, RED, 0.55), WHITE, 0.15),
    6: RED,
    LOST: INK,
}
"""Each darker than the last, so that the danger shows in greyscale too."""


class _Line(Struct, frozen=True):
    """A line across the chart, on which texts are centered in their columns."""

    top: float
    height: float

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    def text(self, words: str, left: float, width: float, style: TextStyle) -> Text:
        x = left + width / 2
        baseline = self.middle + style.size * 0.34
        return Text(x, baseline, words, style.size, style.font, style.color, "middle")

    def fill(self, left: float, width: float, color: Color) -> Rect:
        return Rect(left, self.top, width, self.height, color)


def _status_left(status: int) -> float:
    return _CONTROL_LEFT + (RISKY_STATUSES[0] - status) * _STATUS_WIDTH


def _status_places() -> list[Shape]:
    """Draw a place for each status. The risky ones stand over their columns."""
    line = _Line(0, _STATUS_PLACES - 2)
    shapes: list[Shape] = []
    for status in STATUSES:
        left = _status_left(status)
        fill = theme.CREAM if status in RISKY_STATUSES else WHITE
        x = left + _STATUS_WIDTH / 2
        shapes.append(circle(x, line.middle, line.height / 2 - 0.5, fill, INK, 0.8))
        shapes.append(line.text(number(status), left, _STATUS_WIDTH, theme.FIGURE))
    return shapes


def _headings() -> list[Shape]:
    upper = _Line(_STATUS_PLACES + 1, _HEADING_LINE)
    lower = _Line(upper.top + _HEADING_LINE, _HEADING_LINE)
    style = theme.FACT_BOLD.colored(WHITE)
    control = "Control roll: this or more on 1d. Blank is safe"
    shapes: list[Shape] = [
        Rect(_SPEED_PLACES, _STATUS_PLACES, WIDTH - _SPEED_PLACES, 21, INK),
        upper.text("SPEED", 0, _SPEED_PLACES - 6, theme.FACT_LABEL),
        lower.text("mph", _SPEED_PLACES, _MPH_WIDTH, style),
        upper.text("Inches in phase", _PHASES_LEFT, _RAM_LEFT - _PHASES_LEFT, style),
        upper.text("Ram", _RAM_LEFT, _RAM_WIDTH, style),
        lower.text("dice", _RAM_LEFT, _RAM_WIDTH, style),
        upper.text("To", _HIT_LEFT, _HIT_WIDTH, style),
        lower.text("hit it", _HIT_LEFT, _HIT_WIDTH, style),
        upper.text(control, _CONTROL_LEFT, _CRASH_LEFT - _CONTROL_LEFT, style),
        upper.text("Crash", _CRASH_LEFT, _CRASH_WIDTH, style),
        lower.text("mod.", _CRASH_LEFT, _CRASH_WIDTH, style),
    ]
    for phase in range(PHASES):
        left = _PHASES_LEFT + phase * _PHASE_WIDTH
        shapes.append(lower.text(str(phase + 1), left, _PHASE_WIDTH, style))
    for status in RISKY_STATUSES:
        left = _status_left(status)
        shapes.append(lower.text(number(status), left, _STATUS_WIDTH, style))
    return shapes


def _speed_place(speed: int, line: _Line) -> list[Shape]:
    """Draw a speed's place. They alternate between two columns, to be twice as tall."""
    radius = line.height - 0.9
    is_outer = speed % (2 * SPEED_STEP) == 0
    x = radius + 0.5 if is_outer else 3 * radius + 3
    return [
        Lines([(x, line.middle, _SPEED_PLACES, line.middle)], INK, 0.6),
        circle(x, line.middle, radius, theme.CREAM, INK, 0.8),
        line.text(str(speed), x, 0, theme.FACT_BAND.colored(INK)),
    ]


def _control_cells(speed: int, line: _Line) -> list[Shape]:
    shapes: list[Shape] = []
    for status in RISKY_STATUSES:
        needed = control_needed(speed, status)
        if needed == SAFE:
            continue
        left = _status_left(status)
        label = "XX" if needed == LOST else str(needed)
        style = theme.FACT_BOLD.colored(WHITE if needed >= 6 else INK)
        shapes.append(line.fill(left, _STATUS_WIDTH, _DANGER_FILLS[needed]))
        shapes.append(line.text(label, left, _STATUS_WIDTH, style))
    return shapes


def _speed_row(speed: int, line: _Line) -> list[Shape]:
    shapes = _speed_place(speed, line)
    if speed % (2 * SPEED_STEP) == 0:
        shapes.append(line.fill(_SPEED_PLACES, WIDTH - _SPEED_PLACES, PALE))
    shapes.append(line.text(str(speed), _SPEED_PLACES, _MPH_WIDTH, theme.FACT_BOLD))
    for phase, inches in enumerate(inches_by_phase(speed)):
        if inches:
            left = _PHASES_LEFT + phase * _PHASE_WIDTH
            shapes.append(line.text(fraction(inches), left, _PHASE_WIDTH, theme.FACT))
    to_hit = speed_modifier(speed)
    if to_hit:
        shapes.append(line.text(signed(to_hit), _HIT_LEFT, _HIT_WIDTH, theme.FACT))
    if speed:
        ram = str(ram_damage(speed))
        crash = signed(control_row(speed).crash_modifier)
        shapes.append(line.text(ram, _RAM_LEFT, _RAM_WIDTH, theme.FACT))
        shapes.append(line.text(crash, _CRASH_LEFT, _CRASH_WIDTH, theme.FACT))
    return shapes + _control_cells(speed, line)


def _grid(row_height: float) -> list[Shape]:
    """Rule the rows and columns, which low-ink printing leaves with no fills."""
    levels = [_ROWS_TOP + row * row_height for row in range(1, len(SPEEDS) + 1)]
    bottom = levels.pop()
    light = [_PHASES_LEFT + phase * _PHASE_WIDTH for phase in range(1, PHASES)]
    light += [_status_left(status) for status in RISKY_STATUSES[1:]]
    heavy = [_PHASES_LEFT, _RAM_LEFT, _HIT_LEFT, _CONTROL_LEFT, _CRASH_LEFT]
    width = WIDTH - _SPEED_PLACES
    return [
        Lines([(_SPEED_PLACES, y, WIDTH, y) for y in levels], RULE, 0.3),
        Lines([(x, _ROWS_TOP, x, bottom) for x in light], RULE, 0.3),
        Lines([(x, _ROWS_TOP, x, bottom) for x in heavy], GREY, 0.6),
        Rect(_SPEED_PLACES, _STATUS_PLACES, width, bottom - _STATUS_PLACES, None, INK),
    ]


@cache  # It has some 500 shapes, and every box holds it twice.
def speed_chart(height: float) -> Art:
    """Draw the chart, WIDTH wide. The last speed's place hangs below its row."""
    row_height = (height - _ROWS_TOP) / (len(SPEEDS) + 0.5)
    shapes = _status_places() + _headings()
    for index, speed in enumerate(SPEEDS):
        shapes += _speed_row(speed, _Line(_ROWS_TOP + index * row_height, row_height))
    return Art(shapes + _grid(row_height))
