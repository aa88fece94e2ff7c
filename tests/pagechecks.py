"""Reads a real PDF back, and lists where it breaks the print standard."""

import ctypes
import re
from dataclasses import dataclass
from io import BytesIO
from math import hypot

import pypdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import ImageChops

MARGIN = 18
SMALLEST_TEXT = 6
CARD_TEXT = 8
SIZE_SLACK = 0.02
MOST_SMALL_PRINT = 1 / 5
SMALLEST_TICK = 2.5 * 72 / 25.4
SHEET_BUDGETS = {
    "rush-hour": {"game": 9, "box": 13},
    "gauntlet": {"game": 9, "box": 23},
    "oil-rig": {"game": 10, "box": 14},
}
FOOTER_REACH = 72
TICK_LINE = 0.4
TOUCH = 0.35
"""Boxes may share this many points without counting as overlapping."""


@dataclass
class Mark:
    """A text, or a shape, with its box as left, bottom, right, top."""

    box: tuple
    order: int
    text: str = ""
    size: float = 0
    corners: tuple = ()
    framed: bool = False
    filled: bool = False
    ticks: int = 0
    """How many boxes to tick it is, if it is a run of them."""


def _floats(function, handle, count):
    values = [ctypes.c_float() for _ in range(count)]
    function(handle, *values)
    return tuple(value.value for value in values)


def _points(segments):
    return [_floats(raw.FPDFPathSegment_GetPoint, segment, 2) for segment in segments]


def _around(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _common(one, other):
    return (
        max(one[0], other[0]),
        max(one[1], other[1]),
        min(one[2], other[2]),
        min(one[3], other[3]),
    )


def _clipped(handle, box):
    """Cut a box down to what its object's clipping paths let through."""
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for path in range(max(0, raw.FPDFClipPath_CountPaths(clip))):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        segments = [
            raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count)
        ]
        box = _common(box, _around(_points(segments)))
    return box


def _matrix(handle):
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return matrix


def _text_mark(handle, order, textpage):
    buffer = (ctypes.c_ushort * 1024)()
    length = raw.FPDFTextObj_GetText(handle, textpage, buffer, 2048)
    text = bytes(buffer)[: max(0, length - 2)].decode("utf-16-le").strip()
    box = _clipped(handle, _floats(raw.FPDFPageObj_GetBounds, handle, 4))
    matrix = _matrix(handle)
    (font_size,) = _floats(raw.FPDFTextObj_GetFontSize, handle, 1)
    quad = raw.FS_QUADPOINTSF()
    raw.FPDFPageObj_GetRotatedBounds(handle, quad)
    corners = (
        (quad.x1, quad.y1),
        (quad.x2, quad.y2),
        (quad.x3, quad.y3),
        (quad.x4, quad.y4),
    )
    return Mark(box, order, text, font_size * hypot(matrix.a, matrix.b), corners)


def _page_points(handle, count):
    """Give a path's points as they stand on the page."""
    m = _matrix(handle)
    points = _points(raw.FPDFPath_GetPathSegment(handle, at) for at in range(count))
    return [(m.a * x + m.c * y + m.e, m.b * x + m.d * y + m.f) for x, y in points]


def _is_upright_rectangle(points):
    left, bottom, right, top = _around(points)
    for x, y in points:
        if min(x - left, right - x, y - bottom, top - y) >= 0.01:
            return False
    level_steps = (0, 1, 2, 3) if len(points) == 5 else (0, 2, 3)
    for step in level_steps:
        (x1, y1), (x2, y2) = points[step : step + 2]
        if min(abs(x1 - x2), abs(y1 - y2)) >= 0.01:
            return False
    return True


def _ticks_in(handle, box):
    """Count the boxes in a run to tick: up to five squares, white and finely ruled."""
    channels = [ctypes.c_uint() for _ in "rgba"]
    raw.FPDFPageObj_GetFillColor(handle, *channels)
    is_white = all(channel.value == 255 for channel in channels)
    (line,) = _floats(raw.FPDFPageObj_GetStrokeWidth, handle, 1)
    height = box[3] - box[1]
    if not is_white or abs(line - TICK_LINE) > 0.001 or not 4 < height < 13:
        return 0
    squares = (box[2] - box[0]) / height
    return (
        round(squares) if abs(squares - round(squares)) < 0.02 and squares < 5.5 else 0
    )


def _shape_mark(handle, order):
    fill = ctypes.c_int()
    stroke = ctypes.c_int()
    raw.FPDFPath_GetDrawMode(handle, fill, stroke)
    count = raw.FPDFPath_CountSegments(handle)
    # Five segments make a rectangle, and 17 or 18 one with round corners.
    if stroke.value and count in (5, 17, 18):
        points = _page_points(handle, count)
        box = _around(points)
        if _is_upright_rectangle(points) and _within(box, _clipped(handle, box)):
            ticks = _ticks_in(handle, box) if fill.value and count == 5 else 0
            return Mark(box, order, framed=True, filled=bool(fill.value), ticks=ticks)
    if fill.value:
        return Mark(_floats(raw.FPDFPageObj_GetBounds, handle, 4), order, filled=True)
    return None


def page_marks(page):
    """List a page's visible texts, and its filled or framed shapes."""
    textpage = page.get_textpage()
    texts = []
    shapes = []
    for order in range(raw.FPDFPage_CountObjects(page)):
        handle = raw.FPDFPage_GetObject(page, order)
        if raw.FPDFPageObj_GetType(handle) == raw.FPDF_PAGEOBJ_TEXT:
            mark = _text_mark(handle, order, textpage)
            if mark.text and mark.box[0] < mark.box[2] and mark.box[1] < mark.box[3]:
                texts.append(mark)
        else:
            shapes.append(_shape_mark(handle, order))
    return texts, [shape for shape in shapes if shape]


def penetration(one, other):
    """Measure how far two convex outlines reach into each other."""
    depths = []
    for corners in (one, other):
        for (x1, y1), (x2, y2) in (corners[:2], corners[1:3]):
            length = hypot(x2 - x1, y2 - y1) or 1
            spans = [
                [((y1 - y2) * x + (x2 - x1) * y) / length for x, y in shape]
                for shape in (one, other)
            ]
            depths.append(min(map(max, spans)) - max(map(min, spans)))
    return min(depths)


def _meet(one, other):
    left, bottom, right, top = _common(one, other)
    return right - left > TOUCH and top - bottom > TOUCH


def _within(inner, outer):
    return all(
        inner[at] >= outer[at] - TOUCH and inner[at + 2] <= outer[at + 2] + TOUCH
        for at in (0, 1)
    )


def _overlapped(text, later_texts):
    """Find the texts that one runs into, among those that start no lower."""
    for other in later_texts:
        if other.box[1] >= text.box[3]:
            break
        if not _meet(text.box, other.box):
            continue
        if penetration(text.corners, other.corners) > TOUCH:
            yield other


def _crosses(text, frame, shapes):
    """Say whether a text lies across a frame's edge, with nothing to excuse it."""
    if not _meet(text.box, frame.box) or _within(text.box, frame.box):
        return False
    if any(abs(text.box[side] - frame.box[side]) < 0.01 for side in range(4)):
        return False  # The edge of a map sheet cuts it.
    plates = [s for s in shapes if s.filled and frame.order < s.order < text.order]
    return not any(_within(text.box, plate.box) for plate in plates)


def _text_faults(texts, shapes):
    texts = sorted(texts, key=lambda mark: mark.box[1])
    frames = [shape for shape in shapes if shape.framed]
    for at, text in enumerate(texts):
        if text.size < SMALLEST_TEXT - SIZE_SLACK:
            yield f"{text.text!r} is {text.size:.1f} pt"
        for other in _overlapped(text, texts[at + 1 :]):
            yield f"{text.text!r} overlaps {other.text!r}"
        _, bottom, _, top = text.box
        level = [f for f in frames if f.box[1] < top and bottom < f.box[3]]
        if any(_crosses(text, frame, shapes) for frame in level):
            yield f"{text.text!r} crosses the edge of a box"


def _margin_faults(page):
    width, height = page.get_size()
    scale = 2 if width * height < 2_000_000 else 0.5
    edge = MARGIN - 1 / scale
    strips = {"left": (0, 0, width - edge, 0), "right": (width - edge, 0, 0, 0)}
    strips |= {"bottom": (0, 0, 0, height - edge), "top": (0, height - edge, 0, 0)}
    for side, crop in strips.items():
        strip = page.render(scale, crop=crop, grayscale=True).to_pil()
        if ImageChops.invert(strip).getbbox():
            yield f"ink in the {side} margin"


def _font_faults(pdf):
    fonts = pypdf.PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"]
    for name, font in fonts.items():
        descriptor = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        if "/FontFile2" not in descriptor:
            yield f"font {name} is not embedded"


def page_faults(pdf, margins=True):
    """List every fault of type, overlap and margin. A phone's pages need no margins."""
    faults = list(_font_faults(pdf))
    with pdfium.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            found = [
                *_text_faults(*page_marks(page)),
                *(_margin_faults(page) if margins else ()),
            ]
            faults += [f"page {number}: {fault}" for fault in found]
    return faults


def page_texts(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def all_marks(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [page_marks(page) for page in document]


def page_images(pdf, ppi=50):
    with pdfium.PdfDocument(pdf) as document:
        return [page.render(ppi / 72).to_pil().convert("L") for page in document]


def small_print(pdf):
    """Give the share of a file's letters that are under 8 pt, footers aside."""
    small = 0
    total = 0
    for texts, _ in all_marks(pdf):
        for mark in _without_footer(texts):
            total += len(mark.text)
            if mark.size < CARD_TEXT - SIZE_SLACK:
                small += len(mark.text)
    return small / total


def _without_footer(texts):
    """Leave out the line that holds the page's number, and nothing else."""
    at_foot = [mark for mark in texts if mark.box[3] < FOOTER_REACH]
    numbers = [mark for mark in at_foot if re.search(r"(^|· )\d+ / \d+$", mark.text)]
    if not numbers:
        return texts
    return [mark for mark in texts if mark.box[1] >= numbers[-1].box[3]]


def _small_ticks(shapes):
    """Find runs of boxes to tick that are under 2.5 mm."""
    for shape in shapes:
        if shape.ticks and shape.box[3] - shape.box[1] < SMALLEST_TICK:
            yield shape


def standard_faults(scenario, game_pdf, box_pdf):
    """List where a game's sheets and its box are too many, or too small to read."""
    faults = []
    files = {"game": game_pdf, "box": box_pdf}
    for part, pdf in files.items():
        pages = all_marks(pdf)
        budget = SHEET_BUDGETS[scenario][part]
        if len(pages) > budget:
            faults.append(f"{part}: {len(pages)} sheets, for a budget of {budget}")
        for number, (_, shapes) in enumerate(pages, 1):
            if any(_small_ticks(shapes)):
                faults.append(f"{part}, page {number}: boxes to tick are under 2.5 mm")
    share = small_print(game_pdf)
    if share > MOST_SMALL_PRINT:
        faults.append(f"game: {share:.0%} of the text is under 8 pt")
    return faults
