"""The rig's true-scale map, and the small maps of the booklet pages."""

from collections.abc import Iterator

from kitgen.art import rig_works as works
from kitgen.art.map_marks import north_arrow, tag
from kitgen.art.rig_fixtures import fixture
from kitgen.drawing.colors import BLUE, GREY, INK, RED, WATER, Color
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import INCH, Art, Figure, Point, Rect, Shape, Text, place
from kitgen.layout.numbers import inches
from kitgen.layout.pictures import centered_figure
from kitgen.printing.items import TableMap
from kitgen.scenarios.oil_rig.maps import rig as art
from kitgen.scenarios.oil_rig.maps.rig import (
    along_ramp,
    angle,
    box_in_points,
    center_in_points,
)
from kitgen.scenarios.oil_rig.rig import Rig, Work

OVERVIEW_WIDTH = 270.0
_LEAST_LABELED = 0.18
"""At a smaller scale, labels would hide the rig."""


def margins(rig: Rig) -> Point:
    """Measure the inches of open sea beside the rig's map, and above and below it."""
    return (rig.sea[0] - rig.size[0]) / 2, (rig.sea[1] - rig.size[1]) / 2


def _behind(cupola: Work, distance: float) -> Point:
    """Find the point so many inches into a cupola's blind arc."""
    return polar(
        *center_in_points(cupola.box), distance * INCH, angle(cupola.facing) + 180
    )


def _names(rig: Rig) -> Iterator[tuple[str, Point]]:
    """Yield the name of every numbered thing, with the place for its label."""
    for bunker in rig.bunkers:
        yield bunker.name, polar(*center_in_points(bunker.box), 0.33 * INCH, 225)
    for cupola in rig.cupolas:
        yield cupola.name, _behind(cupola, 0.8)
    for ramp in rig.ramps:
        yield f"RAMP {ramp.name}", along_ramp(ramp, -0.35)
    center = center_in_points(rig.building)
    away = 0.62 * INCH
    for ladder in rig.ladders:  # Each label goes on the side with more room.
        x, y = center_in_points(ladder.box)
        if ladder.facing in ("north", "south"):
            yield ladder.name, (x + (away if x < center[0] else -away), y)
        else:
            yield ladder.name, (x, y + (-away if y < center[1] else away))


def _caption(spot: Point, text: str, size: float = 7.5, color: Color = GREY) -> Shape:
    return Text(spot[0], spot[1] + size * 0.35, text, size, "bold", color, "middle")


def _draft_spots(rig: Rig) -> Iterator[tuple[str, Point]]:
    # Each sits where no bridge or catwalk crosses its reach.
    for ramp in rig.ramps:
        for index, draft in enumerate(rig.drafts):
            into_reach = 0.5 if index == 3 else 1.4
            yield inches(draft), along_ramp(ramp, index * rig.draft_step + into_reach)


def _captions(rig: Rig) -> Iterator[Shape]:
    for depth, (x, y) in _draft_spots(rig):
        yield _caption((x, y - 8), "DRAFT", 7.5, BLUE)
        yield Text(x, y + 12, depth, 16, "bold", BLUE, "middle")
    for cupola in rig.cupolas:
        x, y = _behind(cupola, 1.2)
        yield _caption((x, y - 4), "BLIND TO", 7, RED)
        yield _caption((x, y + 4), "BOATS", 7, RED)
    for box in rig.pillars:
        x, y = center_in_points(box)
        yield _caption((x, y - 0.4 * box[3] * INCH), "PILLAR", 7.5, INK)
    height = f"+{inches(rig.roof_height)}"
    for box in rig.catwalks:
        yield from tag(*center_in_points(box), f"CATWALK {height}", 7)
    left, top, width, _ = box_in_points(rig.building)
    y = top + 2.3 * INCH
    for share, words in ((0.25, f"ROOF {height}"), (0.75, "ROVELLI OIL")):
        yield Text(left + width * share, y, words, 13, "display", GREY, "middle")


def table_map(rig: Rig, with_water: bool) -> TableMap:
    """Draw the map that is played on: the rig, or the whole sea around it."""
    across, down = margins(rig) if with_water else (0, 0)
    area = box_in_points((-across, -down, *(rig.sea if with_water else rig.size)))
    shapes: list[Shape] = [
        Rect(*area, WATER),
        *art.swell(area, (2 if with_water else 1) * INCH),
        *art.rig_shapes(rig, area),
        *_captions(rig),
        *(Art(tag(*spot, name, 10)) for name, spot in _names(rig)),
        *north_arrow((rig.size[0] - 0.5) * INCH, 0.5 * INCH, 14),
        Text(14, (rig.size[1] - 0.2) * INCH, "House map by kitgen", 8, color=GREY),
    ]
    if with_water:
        shapes = [place([shape], across * INCH, down * INCH) for shape in shapes]
    return TableMap(
        "the rig and the sea" if with_water else "the rig", *area[2:], shapes
    )


def labeled_rig(rig: Rig, scale: float) -> list[Shape]:
    shapes: list[Shape] = [place([art.rig_art(rig)], 0, 0, scale=scale)]
    if scale > _LEAST_LABELED:
        for name, (x, y) in _names(rig):
            shapes += tag(x * scale, y * scale, name, 6.5)
    return shapes


def rig_diagram(rig: Rig, width: float, drafts: bool = False) -> Figure:
    scale = width / (rig.size[0] * INCH)
    height = rig.size[1] * INCH * scale
    shapes = [
        art.sea(width, height),
        *labeled_rig(rig, scale),
        *north_arrow(width - 13, 16, 9),
    ]
    if drafts:
        shapes += [
            _caption((x * scale, y * scale), depth, 8, BLUE)
            for depth, (x, y) in _draft_spots(rig)
        ]
    return Figure(width, height, shapes)


def map_key() -> dict[str, Figure]:
    """Draw a picture of each kind of thing on the map."""
    pictures: dict[str, Shape] = {
        "bunker": works.bunker(INCH, art.DEFENDER),
        "cupola": works.cupola(0.75 * INCH),
        "gate": place([works.gate(0.85 * INCH)], 0, 0, 90),
        "ladder": place([works.ladder(INCH / 2, INCH / 2)], 4, 4, scale=1.4),
        "catwalk": works.walkway(INCH, INCH / 2, art.ROOF),
        "pillar": works.pillar(INCH),
        "crates": fixture("crates", 0.8 * INCH, 0.8 * INCH),
    }
    return {
        name: centered_figure(picture, INCH, INCH) for name, picture in pictures.items()
    }
