"""The referee's strip map: every section in order, with a list to read through the mask."""

from collections.abc import Sequence

from kitgen.drawing.bounds import bounds
from kitgen.drawing.colors import GREY, INK, RULE, WHITE, YELLOW
from kitgen.drawing.shapes import Path, Rect, Shape, Text, circle, place
from kitgen.scenarios.rush_hour.geometry import WHOLE, chained, course
from kitgen.scenarios.rush_hour.model import Rolled, Section
from kitgen.scenarios.rush_hour.pages.overview import opening_sketch, section_sketch
from kitgen.scenarios.rush_hour.pages.road_art import KIND_NAMES
from kitgen.scenarios.rush_hour.pages.roster import LINE
from kitgen.scenarios.rush_hour.tables import ROAD
from kitgen.sheets.booklet import BODY_HEIGHT, Booklet, passage
from kitgen.sheets.dice_faces import faces
from kitgen.sheets.items import LEAF_WIDTH, Leaf
from kitgen.sheets.widgets import rule

MAP_WIDTH, LIST_LEFT = 396.0, 410.0
LIST_WIDTH = LEAF_WIDTH - LIST_LEFT
COLUMNS, CELL_HEIGHT = 3, 56.0
FIRST_PAGE, LATER_PAGE = 18, 36
"""Sections in small, after the opening."""

Numbered = Sequence[tuple[int, Section]]


def _cells(sections: Numbered, top: float, height: float) -> list[Shape]:
    width = MAP_WIDTH / COLUMNS
    return [
        place(
            section_sketch(number, section.kind, width - 4).shapes,
            at % COLUMNS * width,
            top + at // COLUMNS * height,
        )
        for at, (number, section) in enumerate(sections)
    ]


def _list(sections: Numbered) -> list[Shape]:
    shapes: list[Shape] = [Text(0, 10, "SECTIONS", 11, "display"), rule(0, LINE, LIST_WIDTH, INK, 0.7)]
    for line, (number, section) in enumerate(sections, 1):
        y = line * LINE
        shapes += [
            Text(17, y + 10.3, str(number), 9, "bold", anchor="end"),
            Text(25, y + 10.3, KIND_NAMES[section.kind].capitalize(), 9),
            *faces(LIST_WIDTH - 20, y + 2.7, section.dice),
            rule(0, y + LINE, LIST_WIDTH),
        ]
    return [place(shapes, LIST_LEFT, 0)]


def _plan(sections: Sequence[Section], top: float, height: float) -> list[Shape]:
    """The whole road's true course, from a ring at its start."""
    skeleton = chained([(each.kind, [Path(course(each.kind, WHOLE, 0))]) for each in sections])
    left, upper, right, lower = bounds(place(skeleton, 0, 0))
    scale = min((LIST_WIDTH - 24) / max(1, right - left), (height - 40) / (lower - upper))
    road = chained(
        [
            (
                each.kind,
                [
                    Path(
                        course(each.kind, WHOLE, 0),
                        None,
                        YELLOW if at < ROAD.opening_sections else GREY,
                        3 / scale,
                        False,
                    ),
                    circle(0, 0, (1.6 if at else 4) / scale, WHITE, INK, 0.6 / scale),
                ],
            )
            for at, each in enumerate(sections)
        ]
    )
    x = LIST_LEFT + LIST_WIDTH / 2 - scale * (left + right) / 2
    y = top + (height + 14) / 2 - scale * (upper + lower) / 2
    return [
        Rect(LIST_LEFT, top, LIST_WIDTH, height, None, RULE, radius=4),
        Text(LIST_LEFT + 6, top + 12, "The whole road, from the ring", 9, "bold", GREY),
        place(road, x, y, scale=scale),
    ]


def strip_map(rolled: Rolled, booklet: Booklet) -> list[Leaf]:
    numbered = list(enumerate(rolled.sections, 1))
    first_end = ROAD.opening_sections + FIRST_PAGE
    opening = opening_sketch(rolled, MAP_WIDTH)
    note = passage("rush_hour/road_note", LEAF_WIDTH, sections=len(numbered))
    bottom = BODY_HEIGHT - note.height - 8
    top = opening.height + 12
    plan_top = (len(numbered[:first_end]) + 1) * LINE + 12
    bodies = [
        [
            *opening.shapes,
            *_cells(numbered[ROAD.opening_sections : first_end], top, (bottom - top) * COLUMNS / FIRST_PAGE),
            *_list(numbered[:first_end]),
            *_plan(rolled.sections[:first_end], plan_top, bottom - plan_top),
            place(note.shapes, 0, bottom + 8),
        ]
    ]
    for start in range(first_end, len(numbered), LATER_PAGE):
        share = numbered[start : start + LATER_PAGE]
        bodies.append([*_cells(share, 0, CELL_HEIGHT), *_list(share)])
    return [booklet.leaf("strip map", body) for body in bodies]
