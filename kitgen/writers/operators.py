"""Translates shapes into a PDF page's drawing operators.

They go to reportlab as finished streams, which is ten times as fast as its paths.
An operator follows its numbers. These are the ones that we use:

    m, l, c, re, h   move, line, curve, rectangle, close the path
    rg, RG, w, d     set the fill color, stroke color, line width, dashes
    f, S, B, n       fill, stroke, both, neither
    q, Q, cm, W      save the state, restore it, transform, clip
    BT, ET           begin and end a text
    Tm, Tf, Tj       place it, choose its font, show it
"""

from collections.abc import Iterable
from functools import lru_cache
from weakref import WeakKeyDictionary

from kitgen.drawing.bounds import text_left
from kitgen.drawing.colors import Color, channels
from kitgen.drawing.curves import QUARTER_CIRCLE
from kitgen.drawing.fonts import printable
from kitgen.drawing.shapes import (
    Art,
    Ellipse,
    Font,
    Group,
    Lines,
    Path,
    Rect,
    Shape,
    Text,
)
from kitgen.writers.pdf_canvas import stream

UnusualTexts = set[tuple[str, Font]]
"""Texts that are not plain ASCII, with their fonts. They decide what a file embeds."""

_STEP_BY_LENGTH = {2: "%.2f %.2f l", 6: "%.2f %.2f %.2f %.2f %.2f %.2f c"}
_SEGMENT = "%.2f %.2f m %.2f %.2f l"
_LARGE_ART = 6000
"""Art with more characters of operators than this gets a stream of its own."""
# Maps and counters are most of a pack's shapes, and are the same in every pack.
_translated: "WeakKeyDictionary[Art, Content]" = WeakKeyDictionary()


def _rgb(color: Color) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in channels(color))


@lru_cache(maxsize=4096)  # Every shape needs one of a few hundred paints.
def _paint(
    fill: Color | None,
    stroke: Color | None = None,
    line: float = 0,
    dash: tuple[float, ...] = (),
) -> tuple[str, str]:
    """Write the operators that paint a path: those before it, and those after it."""
    before = f"{_rgb(fill)} rg " if fill else ""
    if not stroke:
        return before, " f" if fill else " n"
    before += f"{_rgb(stroke)} RG {line:.2f} w "
    after = " B" if fill else " S"
    if dash:
        lengths = " ".join(f"{length:.2f}" for length in dash)
        before += f"[{lengths}] 0 d "
        after += " [] 0 d"
    return before, after


def _path(path: Path) -> str:
    before, after = _paint(path.fill, path.stroke, path.line, path.dash)
    x, y = path.steps[0]
    rest = " ".join([_STEP_BY_LENGTH[len(step)] % step for step in path.steps[1:]])
    closing = " h" if path.closed else ""
    return f"{before}{x:.2f} {y:.2f} m {rest}{closing}{after}"


def _numbers(*values: float) -> list[str]:
    """Format several numbers in one call, which is quicker than one by one."""
    return ("%.2f " * len(values) % values).split()


def _rounded_side(start: float, length: float, radius: float) -> list[str]:
    """List the six places along one axis that a rounded rectangle's outline uses."""
    handle = radius * (1 - QUARTER_CIRCLE)
    end = start + length
    return _numbers(
        start, start + handle, start + radius, end - radius, end - handle, end
    )


def _rect(rect: Rect) -> str:
    before, after = _paint(rect.fill, rect.stroke, rect.line, rect.dash)
    if not rect.radius:
        return (
            f"{before}{rect.x:.2f} {rect.y:.2f} "
            f"{rect.width:.2f} {rect.height:.2f} re{after}"
        )
    radius = min(rect.radius, rect.width / 2, rect.height / 2)
    x0, x1, x2, x3, x4, x5 = _rounded_side(rect.x, rect.width, radius)
    y0, y1, y2, y3, y4, y5 = _rounded_side(rect.y, rect.height, radius)
    return (
        f"{before}{x0} {y2} m {x0} {y1} {x1} {y0} {x2} {y0} c "
        f"{x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c h{after}"
    )


def _ellipse_axis(middle: float, radius: float) -> list[str]:
    """List the five places along one axis that an ellipse's outline uses."""
    handle = radius * QUARTER_CIRCLE
    return _numbers(
        middle - radius, middle - handle, middle, middle + handle, middle + radius
    )


def _ellipse(oval: Ellipse) -> str:
    before, after = _paint(oval.fill, oval.stroke, oval.line, oval.dash)
    x0, x1, x2, x3, x4 = _ellipse_axis(oval.x, oval.rx)
    y0, y1, y2, y3, y4 = _ellipse_axis(oval.y, oval.ry)
    return (
        f"{before}{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c "
        f"{x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c "
        f"{x3} {y0} {x4} {y1} {x4} {y2} c h{after}"
    )


def _lines(lines: Lines) -> str:
    before, after = _paint(None, lines.stroke, lines.line, lines.dash)
    segments = " ".join([_SEGMENT % segment for segment in lines.segments])
    return f"{before}{segments}{after}"


@lru_cache(maxsize=8192)  # Most of a pack's texts are labels that it printed before.
def _text_operators(text: str, font: Font, size: float, color: Color) -> str:
    """Write the operators that show a text, wherever it is placed."""
    printed, font, _ = printable(text, font)
    set_color, _ = _paint(color)
    # Our fonts number each letter by its Unicode value, so this holds in any file.
    codes = printed.encode("utf-16-be").hex()
    return f"{set_color}/{font} {size:.2f} Tf <{codes}> Tj"


def _group_start(group: Group) -> str:
    a, b, c, d, x, y = group.matrix
    if a == d == 1 and b == c == 0:
        start = f"q 1 0 0 1 {x:z.3f} {y:z.3f} cm"
    else:
        start = f"q {a:z.6f} {b:z.6f} {c:z.6f} {d:z.6f} {x:z.3f} {y:z.3f} cm"
    if group.clip:
        start += " {:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*group.clip)
    return start


class Content:
    """The operators that draw some shapes, in streams that follow each other.

    A large Art has streams of its own, which are compressed once, and stand once in a
    file.
    """

    def __init__(self, shapes: Iterable[Shape], start: str = "") -> None:
        self.unusual_texts: UnusualTexts = set()
        self.streams: list[bytes] = []
        self._operators = [start] if start else []
        self._add(shapes)

    def _joined(self) -> str:
        # A cache takes 0.0 and -0.0 for the same key, so a zero's sign depends on what
        # was drawn before. Dropping the sign keeps a file's bytes the same.
        return "\n".join(self._operators).replace("-0.00 ", "0.00 ")

    def end_stream(self) -> list[bytes]:
        """End the stream that is being written, and return all the streams."""
        if self._operators:
            self.streams.append(stream(f"{self._joined()}\n".encode()))
            self._operators.clear()
        return self.streams

    @classmethod
    def _of_art(cls, art: Art) -> "Content":
        """Translate art into streams if it is large, or else into one run of text."""
        content = cls(art.shapes)
        joined = content._joined()
        content._operators = [joined]
        if content.streams or len(joined) > _LARGE_ART:
            content.end_stream()
        return content

    def _add_art(self, art: Art) -> None:
        content = _translated.get(art)
        if content is None:
            content = self._of_art(art)
            _translated[art] = content
        if content.streams:
            self.end_stream()
            self.streams += content.streams
        self._operators += content._operators
        self.unusual_texts |= content.unusual_texts

    def _add(self, shapes: Iterable[Shape]) -> None:
        # This is a pack's hottest loop, so the commonest shapes are tried first.
        write = self._operators.append
        for shape in shapes:
            if type(shape) is Text and shape.text:
                text = shape.text
                if not (text.isascii() and text.isprintable()):
                    self.unusual_texts.add((text, shape.font))
                shown = _text_operators(text, shape.font, shape.size, shape.color)
                # The page is flipped so that y runs down, and this flips letters back.
                write(f"BT 1 0 0 -1 {text_left(shape):.2f} {shape.y:.2f} Tm {shown} ET")
            elif type(shape) is Rect:
                write(_rect(shape))
            elif type(shape) is Group:
                write(_group_start(shape))
                self._add(shape.shapes)
                write("Q")
            elif type(shape) is Art:
                self._add_art(shape)
            elif type(shape) is Path and shape.steps:
                write(_path(shape))
            elif type(shape) is Lines and shape.segments:
                write(_lines(shape))
            elif type(shape) is Ellipse:
                write(_ellipse(shape))
