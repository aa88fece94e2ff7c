"""The two-sided sheet from which a user checks his printer's scale and reads its back offset."""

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

STEP_MM = 0.5
X_MIDDLE, X_PITCH = 430.0, 15.0
Y_LINE, Y_PITCH = 668.0, 23.0
RULER_INCHES = 5

_STEPS = range(
    -int(MAX_BACK_OFFSET_MM / STEP_MM), int(MAX_BACK_OFFSET_MM / STEP_MM) + 1
)


def _heading(side: str, options: PrintOptions) -> list[Shape]:
    text = from_template("calibration", side=side, offset=options.back_offset)
    banner = Booklet("Calibration", side).banner("scale and back offset")
    return list(drawn(Stack([banner, text], WIDE), PAGE_WIDTH - 30).shapes)


def _front(middle: float) -> list[Shape]:
    reach_x, reach_y = (pitch * len(_STEPS) / 2 for pitch in (X_PITCH, Y_PITCH))
    lines = [
        (middle, X_MIDDLE - reach_x, middle, X_MIDDLE + reach_x),
        (middle - reach_y, Y_LINE, middle + reach_y, Y_LINE),
    ]
    length = RULER_INCHES * INCH
    label = Text(
        length / 2,
        -16,
        f'{RULER_INCHES}" = {length / MM:.0f} mm, end to end',
        9,
        "bold",
        INK,
        "middle",
    )
    return [
        Lines(lines, INK, 0.9),
        Text(middle + 8, X_MIDDLE, "X line", 11, "display"),
        Text(middle, Y_LINE - 8, "Y line", 11, "display", anchor="middle"),
        place([edge_ruler(length, 1), label], 60, 245),
        place([edge_ruler(length, 1, True), place([label], 4, 0, 90)], 30, 255),
    ]


def _back(middle: float) -> list[Shape]:
    """A staircase of dashes for each axis, every step half a millimeter further over."""
    shapes: list[Shape] = [
        Text(middle - 60, X_MIDDLE + 6, "X", 18, "display", RED, "middle"),
        Text(middle, Y_LINE - 40, "Y", 18, "display", RED, "middle"),
    ]
    for step in _STEPS:
        shift, label = step * STEP_MM * MM, f"{step * STEP_MM:g}".replace("-", "−")
        x, y = middle + step * Y_PITCH, X_MIDDLE + step * X_PITCH
        dashes = [
            (middle + shift, y - 6, middle + shift, y + 6),
            (x - 9, Y_LINE + shift, x + 9, Y_LINE + shift),
        ]
        shapes += [
            Lines(dashes, RED, 0.9),
            Lines(
                [
                    (middle + shift + 3, y, middle + 26, y),
                    (x, Y_LINE + shift + 3, x, Y_LINE + 22),
                ],
                GREY,
                0.3,
                (1, 2),
            ),
            Text(middle + 48, y + 3, label, 9, "bold", anchor="end"),
            Text(x, Y_LINE + 32, label, 9, "bold", anchor="middle"),
        ]
    return shapes


def calibration_sheet(options: PrintOptions) -> Sheet:
    # The paper's own middle, which is in the same place from either side.
    middle = (PAPERS[options.paper].block_width + MARGIN) / 2
    front, back = _heading("front", options), _heading("back", options)
    # Smaller, so that an offset cannot carry it into the margin.
    return Sheet(
        "",
        "cutout",
        [*front, *_front(middle)],
        [place(back, MARGIN, 0, scale=0.96), *_back(middle)],
    )
