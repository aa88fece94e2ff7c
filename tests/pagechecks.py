"""Reads a real PDF back, and lists where it breaks the print standard."""

import ctypes
from dataclasses import dataclass
from io import BytesIO
from math import hypot

import pypdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import ImageChops

MARGIN = 18
SMALLEST_TEXT = 6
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
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for path in range(max(0, raw.FPDFClipPath_CountPaths(clip))):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        box = _common(
            box,
            _around(
                _points(
                    raw.FPDFClipPath_GetPathSegment(clip, path, at)
                    for at in range(count)
                )
            ),
        )
    return box


def _matrix(handle):
    raw.FPDFPageObj_GetMatrix(handle, matrix := raw.FS_MATRIX())
    return matrix


def _text_mark(handle, order, textpage):
    buffer = (ctypes.c_ushort * 1024)()
    length = raw.FPDFTextObj_GetText(handle, textpage, buffer, 2048)
    text = bytes(buffer)[: max(0, length - 2)].decode("utf-16-le").strip()
    box = _clipped(handle, _floats(raw.FPDFPageObj_GetBounds, handle, 4))
    matrix = _matrix(handle)
    size = _floats(raw.FPDFTextObj_GetFontSize, handle, 1)[0] * hypot(
        matrix.a, matrix.b
    )
    raw.FPDFPageObj_GetRotatedBounds(handle, quad := raw.FS_QUADPOINTSF())
    corners = (
        (quad.x1, quad.y1),
        (quad.x2, quad.y2),
        (quad.x3, quad.y3),
        (quad.x4, quad.y4),
    )
    return Mark(box, order, text, size, corners)


def _shape_mark(handle, order):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(handle, fill, stroke)
    count = raw.FPDFPath_CountSegments(handle)
    # Five segments make a rectangle, and 17 or 18 one with round corners.
    if stroke.value and count in (5, 17, 18):
        matrix = _matrix(handle)
        points = _points(raw.FPDFPath_GetPathSegment(handle, at) for at in range(count))
        points = [
            (
                matrix.a * x + matrix.c * y + matrix.e,
                matrix.b * x + matrix.d * y + matrix.f,
            )
            for x, y in points
        ]
        box = _around(points)
        on_edge = all(
            min(abs(x - box[0]), abs(x - box[2]), abs(y - box[1]), abs(y - box[3]))
            < 0.01
            for x, y in points
        )
        upright = all(
            min(
                abs(points[at][0] - points[at + 1][0]),
                abs(points[at][1] - points[at + 1][1]),
            )
            < 0.01
            for at in ((0, 1, 2, 3) if count == 5 else (0, 2, 3))
        )
        if on_edge and upright and _within(box, _clipped(handle, box)):
            return Mark(box, order, framed=True, filled=bool(fill.value))
    return (
        Mark(_floats(raw.FPDFPageObj_GetBounds, handle, 4), order, filled=True)
        if fill.value
        else None
    )


def page_marks(page):
    """The page's visible texts, and its filled or framed shapes."""
    textpage = page.get_textpage()
    texts, shapes = [], []
    for order in range(raw.FPDFPage_CountObjects(page)):
        handle = raw.FPDFPage_GetObject(page, order)
        if raw.FPDFPageObj_GetType(handle) == raw.FPDF_PAGEOBJ_TEXT:
            mark = _text_mark(handle, order, textpage)
            if mark.text and mark.box[0] < mark.box[2] and mark.box[1] < mark.box[3]:
                texts.append(mark)
        elif mark := _shape_mark(handle, order):
            shapes.append(mark)
    return texts, shapes


def penetration(one, other):
    """How far two convex outlines reach into each other."""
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


def _text_faults(texts, shapes):
    texts = sorted(texts, key=lambda mark: mark.box[1])
    frames = [shape for shape in shapes if shape.framed]
    for at, text in enumerate(texts):
        if text.size < SMALLEST_TEXT - 0.02:
            yield f"{text.text!r} is {text.size:.1f} pt"
        for other in texts[at + 1 :]:
            if other.box[1] >= text.box[3]:
                break
            if (
                _meet(text.box, other.box)
                and penetration(text.corners, other.corners) > TOUCH
            ):
                yield f"{text.text!r} overlaps {other.text!r}"
        left, bottom, right, top = text.box
        for frame in [
            f
            for f in frames
            if f.box[0] < right
            and left < f.box[2]
            and f.box[1] < top
            and bottom < f.box[3]
        ]:
            if _meet(text.box, frame.box) and not _within(text.box, frame.box):
                plates = (
                    s for s in shapes if s.filled and frame.order < s.order < text.order
                )
                cut_by_seam = any(
                    abs(text.box[side] - frame.box[side]) < 0.01 for side in range(4)
                )
                if not cut_by_seam and not any(
                    _within(text.box, plate.box) for plate in plates
                ):
                    yield f"{text.text!r} crosses the edge of a box"
                    break


def _margin_faults(page):
    width, height = page.get_size()
    scale = 2 if width * height < 2_000_000 else 0.5
    edge = MARGIN - 1 / scale
    strips = {"left": (0, 0, width - edge, 0), "right": (width - edge, 0, 0, 0)}
    strips |= {"bottom": (0, 0, 0, height - edge), "top": (0, height - edge, 0, 0)}
    for side, crop in strips.items():
        if ImageChops.invert(
            page.render(scale, crop=crop, grayscale=True).to_pil()
        ).getbbox():
            yield f"ink in the {side} margin"


def _font_faults(pdf):
    for name, font in (
        pypdf.PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].items()
    ):
        if (
            "/FontFile2"
            not in font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        ):
            yield f"font {name} is not embedded"


def page_faults(pdf, margins=True):
    """A phone's pages need no margins."""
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
