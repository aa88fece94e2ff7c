"""The road at true scale: pieces to cut out, or whole sections for large prints."""

from collections.abc import Sequence

from kitgen.art.paints import PAINTS
from kitgen.drawing.colors import GREY, INK, WHITE
from kitgen.drawing.shapes import INCH, Group, Path, Rect, Shape, Text, place
from kitgen.printing.items import Cutouts, Item, Piece, PieceSet, TableMap
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.rush_hour.maps.charts import SIGNS
from kitgen.scenarios.rush_hour.maps.geometry import (
    SHOULDER_MIDDLE,
    framing,
    on_road,
    piece_stretches,
)
from kitgen.scenarios.rush_hour.maps.opening import DrawnSection, Starter
from kitgen.scenarios.rush_hour.maps.surface import STRAIGHT_TINTS, ramp, surface, tint
from kitgen.scenarios.rush_hour.road import (
    BEND,
    LANES_EDGE,
    RAMP_EDGE,
    RAMP_LENGTH,
    RAMP_STRETCHES,
    SECTION,
    WHOLE,
    Stretch,
    lane_middle,
)
from kitgen.scenarios.rush_hour.tables import LANES, SectionKind
from kitgen.scenarios.rush_hour.words import section_name

_CURVE_PITCH = 237.4
"""A curve's three pieces nest this far apart, to fit one sheet."""
_LAST_NAMED = 21
"""A straight lists the sections that it stands for, up to this one."""
_CHEVRON = Path([(-7, -11), (0, -18), (7, -11)], None, GREY, 1.5, closed=False)


def _start_box(starter: Starter, stretch: Stretch) -> list[Shape]:
    """Draw as much of a start box as lies in a stretch, and label it at the nose."""
    start, end = stretch
    top = max(0, starter.inch - end) * INCH
    bottom = min(1, starter.inch - start) * INCH
    if top >= bottom:
        return []
    box = Rect(-INCH / 4, top, INCH / 2, bottom - top, WHITE, INK, 0.7, 0, (3, 1.5))
    if top > 0:
        return [box]
    caption = f"{starter.speed} mph" if starter.speed else "duellist"
    return [
        box,
        Path([(0, 3), (7, 11), (-7, 11)], PAINTS[starter.paint], INK),
        Text(0, 24, starter.label, 13, "display", INK, "middle"),
        Text(0, 33, caption, 7.5, "bold", INK, "middle"),
    ]


def _inch_mark(inch: int) -> list[Shape]:
    return [Text(0, 14, str(inch), 14, "display", INK, "middle")]


def _lane_names(kind: SectionKind, along: float, turn: float = 0) -> list[Shape]:
    """Name the lanes. With a turn of 180, they are named for driving the other way."""
    names: list[Shape] = []
    for lane in LANES:
        name = Text(0, 0, lane.upper(), 7, "display", GREY, "middle")
        across = -lane_middle(lane) if turn else lane_middle(lane)
        names.append(on_road([_CHEVRON, name], kind, along, across, turn))
    return names


def _curve_sign(kind: SectionKind) -> list[Shape]:
    """Draw the sign that the route shows for a curve, and its name along the lane."""
    name = Text(0, 3.5, f"{section_name(kind).upper()} →", 10, "display", GREY)
    _, sign = SIGNS[kind]
    return [place(sign, 0, 0, scale=1.8), place([name], 0, -24, -90)]


def _two_way_marks(kind: SectionKind, stretch: Stretch) -> list[Shape]:
    """Mark a curve of the box so that it can be driven from either end."""
    start, end = stretch
    shapes: list[Shape] = [
        on_road(_inch_mark(SECTION - inch), kind, inch, SHOULDER_MIDDLE, 180)
        for inch in range(start, end)
    ]
    if start == 0:
        shapes += _lane_names(kind, 0.3)
    if end == SECTION:
        shapes += _lane_names(kind, SECTION - 0.3, 180)
    return [
        *shapes,
        on_road(_curve_sign("curve-right"), kind, start + 1.5, lane_middle("left")),
        on_road(_curve_sign("curve-left"), kind, end - 1.5, lane_middle("right"), 180),
    ]


def _shoulder_title(name: str, kind: SectionKind, stretch: Stretch) -> Shape:
    """Write on the right shoulder, away from the end that a ramp may cover."""
    start, end = stretch
    along = (start + end) / 2
    if not BEND[kind] and stretch != WHOLE:
        along += 3.3 if start == 0 else -3.3
    title = Text(0, 4, name, 12, "display", INK, "middle")
    return on_road([title], kind, along, SHOULDER_MIDDLE, -90)


def _drawn(section: DrawnSection, stretch: Stretch) -> list[Shape]:
    """Draw a stretch with its inch marks, each just short of its line on the left."""
    kind = section.kind
    start, end = stretch
    shapes: list[Shape] = [
        surface(kind, stretch, tint(section.number, kind), detailed=True)
    ]
    for inch in range(start + 1, end + 1):
        shapes.append(on_road(_inch_mark(inch), kind, inch, -SHOULDER_MIDDLE))
    if section.starters is not None:
        for each in section.starters:
            box = _start_box(each, stretch)
            shapes.append(on_road(box, kind, each.inch, lane_middle(each.lane)))
        shapes.append(_shoulder_title(f"SECTION {section.number}", kind, stretch))
    elif BEND[kind]:
        shapes += _two_way_marks(kind, stretch)
    else:
        numbers = range(section.number, _LAST_NAMED + 1, len(STRAIGHT_TINTS))
        name = f"SECTIONS  {'   '.join(map(str, numbers))} …"
        shapes += _lane_names(kind, start + 0.3)
        shapes.append(_shoulder_title(name, kind, stretch))
    return shapes


def _nested(pieces: Sequence[Piece]) -> Piece:
    """Tuck a curve's pieces into one another."""
    width = pieces[0].width
    height = pieces[0].height + _CURVE_PITCH * (len(pieces) - 1)
    shapes = [
        place(piece.front, (width - piece.width) / 2, index * _CURVE_PITCH)
        for index, piece in enumerate(pieces)
    ]
    return Piece(width, height, shapes, edges=4 * len(pieces))


def _piece_set(section: DrawnSection) -> PieceSet:
    kind = section.kind
    pieces = []
    for stretch in piece_stretches(kind):
        frame = framing(kind, stretch, 90 if BEND[kind] else 0)
        road = Group(_drawn(section, stretch), frame.matrix)
        pieces.append(Piece(frame.width, frame.height, [road]))
    if BEND[kind]:
        return PieceSet([_nested(pieces)], touching=False)
    return PieceSet(pieces, touching=kind == "straight")


def _whole_section(section: DrawnSection, title: str) -> TableMap:
    frame = framing(section.kind, WHOLE)
    shapes = [Group([each], frame.matrix) for each in _drawn(section, WHOLE)]
    return TableMap(title, frame.width, frame.height, shapes)


def road_items(
    title: str, sections: Sequence[DrawnSection], options: PrintOptions
) -> list[Item]:
    """Describe these sections as pieces to cut out, or whole if they are enlarged."""
    if options.scale > 1 or options.poster:
        return [
            _whole_section(section, f"{title}, {number}")
            for number, section in enumerate(sections, 1)
        ]
    return [Cutouts(title, [_piece_set(section) for section in sections])]


def ramp_piece(kind: SectionKind) -> Piece:
    """Draw the exit or entrance that is laid over a straight's right shoulder."""
    start, end = RAMP_STRETCHES[kind]
    width = RAMP_LENGTH * INCH
    height = (RAMP_EDGE - LANES_EDGE) * INCH
    road = place(ramp(kind, detailed=True), -start * INCH, -LANES_EDGE * INCH, 90)
    words = f'Lay over the right shoulder, {start}" to {end}".'
    if kind == "exit":
        note = Text(6, height - 6, words, 8, "bold", GREY, "start")
    else:
        note = Text(width - 6, height - 6, words, 8, "bold", GREY, "end")
    return Piece(width, height, [road, note])
