"""The movement sheet: traffic grouped by speed, with the inches that it moves in each phase."""

from collections.abc import Sequence

from kitgen.art.paints import PAINTS
from kitgen.drawing.colors import GREY, INK, PALE, RULE, WHITE
from kitgen.drawing.shapes import Figure, Lines, Rect, Shape, Text, place
from kitgen.game.movement import inches_by_phase
from kitgen.scenarios.rush_hour.model import Bystander, Rolled
from kitgen.scenarios.rush_hour.tables import LANES, TABLES
from kitgen.sheets.booklet import BODY_HEIGHT, Booklet, passage
from kitgen.sheets.items import LEAF_WIDTH, Leaf
from kitgen.sheets.prose import fraction
from kitgen.sheets.widgets import rule

PHASE_LEFT, PHASE_WIDTH, CHIPS_LEFT = 48.0, 27.0, 192.0
CHIP_WIDTH, CHIP_PITCH = 20.0, 23.0
SPEEDS = sorted({TABLES.speed.of(die, lane) for die in range(1, 7) for lane in LANES})
LATER_PER_PAGE = 45


def _chip(vehicle: Bystander, x: float, y: float) -> list[Shape]:
    return [
        Rect(x, y, CHIP_WIDTH, 14, WHITE, INK, 0.5),
        Rect(x, y + 11.5, CHIP_WIDTH, 2.5, PAINTS[vehicle.paint], INK, 0.3),
        Text(x + CHIP_WIDTH / 2, y + 9.3, str(vehicle.number), 9, "bold", anchor="middle"),
    ]


def _chart(vehicles: Sequence[Bystander], speeds: Sequence[int], heading: str, height: float) -> Figure:
    """The rows share `height`, after each has had the lines that its vehicles need."""
    per_line = int((LEAF_WIDTH - CHIPS_LEFT) // CHIP_PITCH)
    groups = [[vehicle for vehicle in vehicles if vehicle.speed == speed] for speed in speeds]
    needs = [max(1, -(-len(group) // per_line)) * 16 + 4 for group in groups]
    spare = max(0, height - 16 - sum(needs)) / len(speeds)
    shapes: list[Shape] = [
        Rect(PHASE_LEFT + at * PHASE_WIDTH, 16, PHASE_WIDTH, height - 16, PALE) for at in (0, 2, 4)
    ]
    shapes += [Text(0, 11, "Mph   Phase", 9, "bold", GREY), Text(CHIPS_LEFT, 11, heading, 9, "bold", GREY)]
    middles = [PHASE_LEFT + (phase + 0.5) * PHASE_WIDTH for phase in range(5)]
    shapes += [Text(x, 11, str(phase), 9, "bold", GREY, "middle") for phase, x in enumerate(middles, 1)]
    y = 16.0
    for speed, group, need in zip(speeds, groups, needs, strict=True):
        baseline = y + (need + spare) / 2 + 4
        shapes += [
            rule(0, y, LEAF_WIDTH, INK if y == 16 else RULE),
            Text(30, baseline, str(speed), 12, "display", anchor="end"),
        ]
        for x, moved in zip(middles, inches_by_phase(speed), strict=True):
            shapes.append(
                Text(
                    x,
                    baseline,
                    fraction(moved) if moved else "–",
                    11,
                    "bold",
                    INK if moved else GREY,
                    "middle",
                )
            )
        for at, vehicle in enumerate(group):
            shapes += _chip(
                vehicle, CHIPS_LEFT + at % per_line * CHIP_PITCH, y + spare / 2 + 3 + at // per_line * 16
            )
        y += need + spare
    return Figure(LEAF_WIDTH, y, [*shapes, rule(0, y, LEAF_WIDTH)])


def movement_sheets(rolled: Rolled, booklet: Booklet, later_length: int) -> list[Leaf]:
    """The later traffic is below a fold, so that players with no referee can use the top."""
    note = passage("rush_hour/movement_note", LEAF_WIDTH)
    all_speeds = [*range(10, SPEEDS[0], 10), *SPEEDS]
    opening = _chart(
        rolled.opening, all_speeds, "On the road: add and cross out vehicles as they come and go", 330
    )
    fold, later = note.height + opening.height + 26, rolled.later
    heading = "Still to come (secret)"
    first = _chart(later[:LATER_PER_PAGE], SPEEDS, heading, BODY_HEIGHT - fold - 22)
    shapes: list[Shape] = [
        *note.shapes,
        place(opening.shapes, 0, note.height + 8),
        Lines([(0, fold, LEAF_WIDTH, fold)], INK, 0.7, (5, 3)),
        Text(
            LEAF_WIDTH / 2,
            fold - 4,
            "With no referee, fold the rest of this page under",
            9,
            "bold",
            GREY,
            "middle",
        ),
        place(first.shapes, 0, fold + 18),
    ]
    leaves = [booklet.leaf("movement sheet", shapes)]
    for start in range(LATER_PER_PAGE, later_length, 8 * LATER_PER_PAGE):
        chart = _chart(later[start : start + 8 * LATER_PER_PAGE], SPEEDS, heading, BODY_HEIGHT - 4)
        leaves.append(booklet.leaf("movement sheet", chart.shapes))
    return leaves
