"""The two-sided sheet that checks a printer's scale and shows its back offset.

The front has one line for each axis. The back has a staircase of dashes behind each
line, and the dash that meets the line against the light names the offset.
"""

from kitgen.drawing.colors import GREY, INK, RED
from kitgen.drawing.shapes import INCH, Lines, Shape, Text, place
from kitgen.layout.box import drawn
from kitgen.layout.containers import Stack
from kitgen.layout.markup import from_template
from kitgen.layout.theme import WIDE
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import PAGE_WIDTH
from kitgen.printing.options import MAX_BACK_OFFSET_MM, PrintOptions
from kitgen.printing.paper import MARGIN, MM, PAPERS
from kitgen.printing.rulers import edge_ruler
from kitgen.printing.sheet import Sheet

_STEP_MM = 0.5
_STEPS_EACH_WAY = int(MAX_BACK_OFFSET_MM / _STEP_MM)
_STEPS = range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1)
# The X line stands upright, and the Y line lies level. Each pitch spaces their dashes.
_X_LINE_MIDDLE = 430.0
_X_PITCH = 15.0
_Y_LINE_LEVEL = 668.0
_Y_PITCH = 23.0
_RULER_INCHES = 5


def _heading(side: str, options: PrintOptions) -> list[Shape]:
    text = from_template("calibration", side=side, offset=options.back_offset)
    banner = Booklet("Calibration", side).banner("scale and back offset")
    return list(drawn(Stack([banner, text], WIDE), PAGE_WIDTH - 30).shapes)


def _rulers() -> list[Shape]:
    length = _RULER_INCHES * INCH
    words = f'{_RULER_INCHES}" = {length / MM:.0f} mm, end to end'
    label = Text(length / 2, -16, words, 9, "bold", INK, "middle")
    level: list[Shape] = [edge_ruler(length, 1), label]
    upright = [edge_ruler(length, 1, upright=True), place([label], 4, 0, 90)]
    return [place(level, 60, 245), place(upright, 30, 255)]


def _lines(middle: float) -> list[Shape]:
    """Draw the front's two lines, each as long as the staircase behind it."""
    x_reach = _X_PITCH * len(_STEPS) / 2
    y_reach = _Y_PITCH * len(_STEPS) / 2
    x_line = middle, _X_LINE_MIDDLE - x_reach, middle, _X_LINE_MIDDLE + x_reach
    y_line = middle - y_reach, _Y_LINE_LEVEL, middle + y_reach, _Y_LINE_LEVEL
    return [
        Lines([x_line, y_line], INK, 0.9),
        Text(middle + 8, _X_LINE_MIDDLE, "X line", 11, "display"),
        Text(middle, _Y_LINE_LEVEL - 8, "Y line", 11, "display", anchor="middle"),
    ]


def _dashes(middle: float, step: int) -> list[Shape]:
    """Draw one step of both staircases: two dashes, each with a leader to its label."""
    shift = step * _STEP_MM * MM
    label = f"{step * _STEP_MM:g}".replace("-", "−")
    x = middle + step * _Y_PITCH
    y = _X_LINE_MIDDLE + step * _X_PITCH
    shifted_x, shifted_y = middle + shift, _Y_LINE_LEVEL + shift
    x_dash = shifted_x, y - 6, shifted_x, y + 6
    y_dash = x - 9, shifted_y, x + 9, shifted_y
    x_leader = shifted_x + 3, y, middle + 26, y
    y_leader = x, shifted_y + 3, x, _Y_LINE_LEVEL + 22
    return [
        Lines([x_dash, y_dash], RED, 0.9),
        Lines([x_leader, y_leader], GREY, 0.3, (1, 2)),
        Text(middle + 48, y + 3, label, 9, "bold", anchor="end"),
        Text(x, _Y_LINE_LEVEL + 32, label, 9, "bold", anchor="middle"),
    ]


def _staircases(middle: float) -> list[Shape]:
    shapes: list[Shape] = [
        Text(middle - 60, _X_LINE_MIDDLE + 6, "X", 18, "display", RED, "middle"),
        Text(middle, _Y_LINE_LEVEL - 40, "Y", 18, "display", RED, "middle"),
    ]
    for step in _STEPS:
        shapes += _dashes(middle, step)
    return shapes


def calibration_sheet(options: PrintOptions) -> Sheet:
    """Draw both sides of the calibration sheet."""
    # The paper's own middle is in the same place from either side.
    middle = (PAPERS[options.paper].block_width + MARGIN) / 2
    front = [*_heading("front", options), *_lines(middle), *_rulers()]
    # It is smaller, so that an offset cannot carry it into the margin.
    back_heading = place(_heading("back", options), MARGIN, 0, scale=0.96)
    return Sheet("", "cutout", front, [back_heading, *_staircases(middle)])
