"""Translates shapes into a PDF page's drawing operators.

They go to reportlab as finished streams, which is ten times as fast as its path objects.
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

Letters = set[tuple[str, Font]]
"""The texts that are not plain ASCII, each with its font. They decide what a file must embed."""

_STEP = {2: "%.2f %.2f l", 6: "%.2f %.2f %.2f %.2f %.2f %.2f c"}
_LARGE_ART = 6000
"""In characters of operators."""
# A cache: maps and counters are most of a pack's shapes, and are the same in every pack.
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
    """What goes before a path, and after it."""
    before = f"{_rgb(fill)} rg " if fill else ""
    if not stroke:
        return before, " f" if fill else " n"
    before += f"{_rgb(stroke)} RG {line:.2f} w "
    after = " B" if fill else " S"
    if dash:
        return (
            f"{before}[{' '.join(f'{length:.2f}' for length in dash)}] 0 d ",
            f"{after} [] 0 d",
        )
    return before, after


def _path(path: Path) -> str:
    before, after = _paint(path.fill, path.stroke, path.line, path.dash)
    x, y = path.steps[0]
    rest = " ".join([_STEP[len(step)] % step for step in path.steps[1:]])
    return f"{before}{x:.2f} {y:.2f} m {rest}{' h' if path.closed else ''}{after}"


def _numbers(*values: float) -> list[str]:
    return ("%.2f " * len(values) % values).split()


def _rect(rect: Rect) -> str:
    before, after = _paint(rect.fill, rect.stroke, rect.line, rect.dash)
    x, y, width, height = rect.x, rect.y, rect.width, rect.height
    if not rect.radius:
        return f"{before}{x:.2f} {y:.2f} {width:.2f} {height:.2f} re{after}"
    radius = min(rect.radius, width / 2, height / 2)
    handle = radius * (1 - QUARTER_CIRCLE)
    x0, x1, x2, x3, x4, x5 = _numbers(
        x, x + handle, x + radius, x + width - radius, x + width - handle, x + width
    )
    y0, y1, y2, y3, y4, y5 = _numbers(
        y, y + handle, y + radius, y + height - radius, y + height - handle, y + height
    )
    return (
        f"{before}{x0} {y2} m {x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c {x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c h{after}"
    )


def _ellipse(oval: Ellipse) -> str:
    before, after = _paint(oval.fill, oval.stroke, oval.line, oval.dash)
    x, y, across, down = (
        oval.x,
        oval.y,
        oval.rx * QUARTER_CIRCLE,
        oval.ry * QUARTER_CIRCLE,
    )
    x0, x1, x2, x3, x4 = _numbers(x - oval.rx, x - across, x, x + across, x + oval.rx)
    y0, y1, y2, y3, y4 = _numbers(y - oval.ry, y - down, y, y + down, y + oval.ry)
    return (
        f"{before}{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c h{after}"
    )


def _lines(lines: Lines) -> str:
    before, after = _paint(None, lines.stroke, lines.line, lines.dash)
    return (
        before
        + " ".join(["%.2f %.2f m %.2f %.2f l" % segment for segment in lines.segments])  # noqa: UP031
        + after
    )


@lru_cache(
    maxsize=8192
)  # Most of a pack's texts are labels that it has printed before.
def _shown(text: str, font: Font, size: float, color: Color) -> str:
    printed, font, _ = printable(text, font)
    # The embedded fonts number each letter by its Unicode value, so operators hold in any file.
    return f"{_paint(color)[0]}/{font} {size:.2f} Tf <{printed.encode('utf-16-be').hex()}> Tj"


def _group_start(group: Group) -> str:
    a, b, c, d, x, y = group.matrix
    linear = (
        "1 0 0 1"
        if a == d == 1 and b == c == 0
        else f"{a:z.6f} {b:z.6f} {c:z.6f} {d:z.6f}"
    )
    clip = (
        " {:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*group.clip) if group.clip else ""
    )
    return f"q {linear} {x:z.3f} {y:z.3f} cm{clip}"


class Content:
    """Shapes as operators, in streams that follow each other.

    A large Art has streams of its own, which are compressed once, and stand once in a file.
    """

    def __init__(self, shapes: Iterable[Shape], start: str = "") -> None:
        self.letters: Letters = set()
        self.streams: list[bytes] = []
        self._operators = [start] if start else []
        self._add(shapes)

    def _unpacked(self) -> str:
        # 0.0 and -0.0 are one key to a cache of art, so their sign would depend on what was drawn before.
        return "\n".join(self._operators).replace("-0.00 ", "0.00 ")

    def pack(self) -> list[bytes]:
        """End the stream that is being written, and give all of them."""
        if self._operators:
            self.streams.append(stream(f"{self._unpacked()}\n".encode()))
            self._operators.clear()
        return self.streams

    def _add_art(self, art: Art) -> None:
        if (own := _translated.get(art)) is None:
            own = Content(art.shapes)
            own._operators = [own._unpacked()]
            if own.streams or len(own._operators[0]) > _LARGE_ART:
                own.pack()
            _translated[art] = own
        if own.streams:
            self.pack().extend(own.streams)
        self._operators += own._operators
        self.letters |= own.letters

    def _add(self, shapes: Iterable[Shape]) -> None:
        write = self._operators.append
        for shape in shapes:
            if type(shape) is Text and (text := shape.text):
                if not (text.isascii() and text.isprintable()):
                    self.letters.add((text, shape.font))
                shown = _shown(text, shape.font, shape.size, shape.color)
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
