"""The road at true scale: pieces to cut out or, enlarged or for posters, whole sections."""

from collections.abc import Iterator, Sequence

from kitgen.art.paints import PAINTS
from kitgen.drawing.colors import GREY, INK, WHITE
from kitgen.drawing.shapes import INCH, Group, Path, Rect, Shape, Text, place
from kitgen.printing.items import Cutouts, Item, Piece, PieceSet, TableMap
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.rush_hour.maps import geometry
from kitgen.scenarios.rush_hour.maps.charts import SIGNS
from kitgen.scenarios.rush_hour.maps.geometry import (
    BEND,
    SHOULDER_MIDDLE,
    WHOLE,
    Span,
    lane_middle,
    on_road,
)
from kitgen.scenarios.rush_hour.maps.opening import RoadSection, Starter
from kitgen.scenarios.rush_hour.maps.surface import STRAIGHT_TINTS, ramp, surface, tint
from kitgen.scenarios.rush_hour.tables import LANES, Kind
from kitgen.scenarios.rush_hour.timetable import SECTION
from kitgen.scenarios.rush_hour.words import WORDS

_CURVE_PITCH = 237.4
"""A curve's three pieces nest, to fit one sheet."""
_LAST_NAMED = 21
_CHEVRON = Path([(-7, -11), (0, -18), (7, -11)], None, GREY, 1.5, closed=False)


def _start_box(starter: Starter, span: Span) -> Iterator[Shape]:
    """As much of the box as lies in the span. Its label goes on the piece that holds the nose."""
    top, bottom = (
        max(0, starter.inch - span[1]) * INCH,
        min(1, starter.inch - span[0]) * INCH,
    )
    if top < bottom:
        yield Rect(-INCH / 4, top, INCH / 2, bottom - top, WHITE, INK, 0.7, 0, (3, 1.5))
    if top == 0 < bottom:
        yield Path([(0, 3), (7, 11), (-7, 11)], PAINTS[starter.paint], INK)
        yield Text(0, 24, starter.label, 13, "display", INK, "middle")
        yield Text(
            0,
            33,
            f"{starter.speed} mph" if starter.speed else "duellist",
            7.5,
            "bold",
            INK,
            "middle",
        )


def _inch_mark(inch: int) -> list[Shape]:
    return [Text(0, 14, str(inch), 14, "display", INK, "middle")]


def _lane_names(kind: Kind, along: float, turn: float = 0) -> Iterator[Shape]:
    """For a driver who starts there. With a turn of 180, he drives the piece the other way."""
    for lane in LANES:
        paint: list[Shape] = [
            _CHEVRON,
            Text(0, 0, lane.upper(), 7, "display", GREY, "middle"),
        ]
        yield on_road(paint, kind, along, lane_middle(lane) * (-1 if turn else 1), turn)


def _curve_sign(kind: Kind) -> list[Shape]:
    """The route's sign, and its name along the lane."""
    name = Text(0, 3.5, f"{WORDS.sections[kind].upper()} →", 10, "display", GREY)
    return [place(SIGNS[kind][1], 0, 0, scale=1.8), place([name], 0, -24, -90)]


def _drawn(section: RoadSection, span: Span) -> list[Shape]:
    """Inch marks are on the driver's left, each just short of its line. The box's curves run both ways."""
    kind, name, (start, end) = section.kind, f"SECTION {section.number}", span
    shapes: list[Shape] = [
        surface(kind, span, tint(section.number, kind), detailed=True)
    ]
    shapes += [
        on_road(_inch_mark(at + 1), kind, at + 1, -SHOULDER_MIDDLE)
        for at in range(*span)
    ]
    if section.starters is not None:
        for each in section.starters:
            shapes.append(
                on_road(
                    [*_start_box(each, span)], kind, each.inch, lane_middle(each.lane)
                )
            )
    elif BEND[kind]:
        return [
            *shapes,
            *(
                on_road(_inch_mark(SECTION - at), kind, at, SHOULDER_MIDDLE, 180)
                for at in range(*span)
            ),
            *(_lane_names(kind, 0.3) if start == 0 else ()),
            *(_lane_names(kind, SECTION - 0.3, 180) if end == SECTION else ()),
            on_road(_curve_sign("curve-right"), kind, start + 1.5, lane_middle("left")),
            on_road(
                _curve_sign("curve-left"), kind, end - 1.5, lane_middle("right"), 180
            ),
        ]
    else:
        numbers = range(section.number, _LAST_NAMED + 1, len(STRAIGHT_TINTS))
        name = f"SECTIONS  {'   '.join(map(str, numbers))} …"
        shapes += _lane_names(kind, start + 0.3)
    # A ramp covers one end of the right shoulder, so the name stands toward the section's middle.
    along = sum(span) / 2 + (
        0 if BEND[kind] or span == WHOLE else 3.3 if start == 0 else -3.3
    )
    title = Text(0, 4, name, 12, "display", INK, "middle")
    return [*shapes, on_road([title], kind, along, SHOULDER_MIDDLE, -90)]


def _piece_set(section: RoadSection) -> PieceSet:
    kind, pieces = section.kind, []
    for span in geometry.piece_spans(kind):
        view = geometry.view(kind, span, 90 if BEND[kind] else 0)
        pieces.append(
            Piece(view.width, view.height, [Group(_drawn(section, span), view.matrix)])
        )
    if not BEND[kind]:
        return PieceSet(pieces, touching=kind == "straight")
    width, height = pieces[0].width, pieces[0].height + _CURVE_PITCH * (len(pieces) - 1)
    nest = [
        place(each.front, (width - each.width) / 2, at * _CURVE_PITCH)
        for at, each in enumerate(pieces)
    ]
    return PieceSet([Piece(width, height, nest, edges=4 * len(pieces))], touching=False)


def _whole_section(section: RoadSection, title: str) -> TableMap:
    view = geometry.view(section.kind, WHOLE)
    shapes = [Group([each], view.matrix) for each in _drawn(section, WHOLE)]
    return TableMap(title, view.width, view.height, shapes)


def road_items(
    title: str, sections: Sequence[RoadSection], options: PrintOptions
) -> list[Item]:
    if options.scale > 1 or options.poster:
        return [
            _whole_section(section, f"{title}, {at}")
            for at, section in enumerate(sections, 1)
        ]
    return [Cutouts(title, [_piece_set(section) for section in sections])]


def ramp_piece(kind: Kind) -> Piece:
    """It is laid over a straight's right shoulder."""
    start, end = geometry.RAMP_SPANS[kind]
    width, height = (
        geometry.RAMP_LENGTH * INCH,
        (geometry.RAMP_EDGE - geometry.LANES_EDGE) * INCH,
    )
    shapes = [
        place(ramp(kind, detailed=True), -start * INCH, -geometry.LANES_EDGE * INCH, 90)
    ]
    words = f'Lay over the right shoulder, {start}" to {end}".'
    note = Text(
        6 if start else width - 6,
        height - 6,
        words,
        8,
        "bold",
        GREY,
        "start" if start else "end",
    )
    return Piece(width, height, [*shapes, note])
