"""Text that wraps. It is never cut short: a word wider than the line is broken."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from kitgen.drawing.colors import GREEN
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Shape, Text
from kitgen.layout.box import SHARE_LEFT, SLACK, Align, Block, Box, Draw
from kitgen.layout.theme import PROSE, TextStyle

_CAPITAL_HEIGHT = 0.69
"""The height of a capital letter, as a share of the size of its type."""
_RICH_MARKS = re.compile(r"(\*\*.*?\*\*|\(ours\))")


class Span(Struct, frozen=True, gc=False):
    """A stretch of a paragraph in a style of its own."""

    text: str
    style: TextStyle


class _Run(Struct, gc=False):
    """A measured stretch of one line, all in one style."""

    text: str
    style: TextStyle
    width: float


Content: TypeAlias = str | Sequence[str | Span]


def _run(text: str, style: TextStyle) -> _Run:
    return _Run(text, style, text_width(text, style.size, style.font))


def _width(runs: Sequence[_Run]) -> float:
    return runs[0].width if len(runs) == 1 else sum([run.width for run in runs])


def _broken(word: list[_Run], width: float) -> Iterator[list[_Run]]:
    """Break a word that is wider than the line into pieces that fit."""
    piece: list[_Run] = []
    for run in word:
        for character in run.text:
            letter = _run(character, run.style)
            if piece and _width(piece) + letter.width > width:
                yield piece
                piece = []
            piece.append(letter)
    yield piece


def _words(runs: Sequence[_Run], width: float) -> Iterator[list[_Run]]:
    """Split runs at their spaces. A word has several runs if its style changes."""
    words: list[list[_Run]] = [[]]
    for run in runs:
        for index, text in enumerate(run.text.split(" ")):
            if index:
                words.append([])
            if text:
                words[-1].append(_run(text, run.style))
    for word in filter(None, words):
        if _width(word) > width + SLACK:
            yield from _broken(word, width)
        else:
            yield word


def _extend(line: list[_Run], word: list[_Run]) -> None:
    """Add a word to a line, and merge neighbouring runs of one style."""
    for run in word:
        if line and line[-1].style is run.style:
            line[-1].text += run.text
            line[-1].width += run.width
        else:
            line.append(run)


def _wrapped(runs: Sequence[_Run], width: float) -> list[list[_Run]]:
    """Fill each line with as many words as fit."""
    lines: list[list[_Run]] = []
    used = 0.0
    for word in _words(runs, width):
        length = _width(word)
        if lines:
            last = lines[-1][-1]
            space = text_width(" ", last.style.size, last.style.font)
            if used + space + length <= width + SLACK:
                last.text += " "
                last.width += space
                used += space + length
                _extend(lines[-1], word)
                continue
        lines.append([])
        _extend(lines[-1], word)
        used = length
    return lines


def _shrunk(run: _Run, width: float) -> _Run:
    """Make a run small enough to fit, or as small as its style allows."""
    style = run.style
    fitting = int(10 * style.size * width / run.width) / 10  # Rounded down to tenths.
    return _run(run.text, replace(style, size=max(style.smallest, fitting)))


def _baseline(size: float, leading: float) -> float:
    """Find how far down its line a text must stand for capitals to look centered."""
    return size * ((leading + _CAPITAL_HEIGHT) / 2 - 0.03)


def _styled(text: str, style: TextStyle) -> _Run:
    return _run(text.upper() if style.upper else text, style)


def _runs(content: Content, style: TextStyle) -> list[_Run]:
    parts = [content] if isinstance(content, str) else content
    runs = []
    for part in parts:
        if isinstance(part, str):
            run = _styled(part, style)
        else:
            run = _styled(part.text, part.style)
        if run.text:
            runs.append(run)
    return runs


def _lines(runs: list[_Run], width: float) -> list[list[_Run]]:
    """Set runs on one line if they fit or may shrink to fit, and else wrap them."""
    if not runs:
        return []
    if _width(runs) <= width + SLACK:
        return [runs]
    if len(runs) == 1 and runs[0].style.smallest:
        runs = [_shrunk(runs[0], width)]
    return _wrapped(runs, width)


# Most of a pack's paragraphs are labels and phrases that it has set before.
@lru_cache(maxsize=8192)
def _natural_width(content: Content, style: TextStyle) -> float:
    return _width(_runs(content, style))


@lru_cache(maxsize=8192)
def _typeset(
    content: Content, style: TextStyle, align: Align, width: float
) -> tuple[float, Draw]:
    """Break a paragraph into lines, and return its height and how to draw it."""
    placed = []
    top = 0.0
    for line in _lines(_runs(content, style), width):
        size = max([run.style.size for run in line])
        baseline = top + _baseline(size, style.leading)
        left = (width - _width(line)) * SHARE_LEFT[align]
        for run in line:
            placed.append((left, baseline, run.text, run.style))
            left += run.width
        top += size * style.leading

    def draw(x: float, y: float, height: float) -> list[Shape]:
        return [
            Text(x + left, y + down, text, own.size, own.font, own.color)
            for left, down, text, own in placed
        ]

    height = top or style.size * style.leading  # Even an empty one takes a line.
    return height, draw


class Paragraph(Box, frozen=True):
    """Text in one style, with any spans in styles of their own."""

    content: Content
    style: TextStyle = PROSE
    align: Align = "left"

    def __post_init__(self) -> None:
        if not isinstance(self.content, str):
            force_setattr(self, "content", tuple(self.content))  # to be a cache's key

    def natural_width(self) -> float:
        return _natural_width(self.content, self.style)

    def measure(self, width: float) -> Block:
        height, draw = _typeset(self.content, self.style, self.align, width)
        return Block(height, draw)


def ours_mark(style: TextStyle, words: str = "ours") -> Span:
    """Make the mark that follows a ruling or a figure of our own."""
    return Span(f"({words})", style.bold.colored(GREEN))


def rich(text: str, style: TextStyle = PROSE, align: Align = "left") -> Paragraph:
    """Set our own wording, in which **this** is bold and "(ours)" is our mark.

    Users' text goes straight into a Paragraph, so that it stays as they typed it.
    """
    parts: list[str | Span] = []
    for part in _RICH_MARKS.split(text):
        if part == "(ours)":
            parts.append(ours_mark(style))
        elif part.startswith("**"):
            parts.append(Span(part.strip("*"), style.bold))
        else:
            parts.append(part)
    return Paragraph(parts, style, align)
