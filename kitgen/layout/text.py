"""Text that wraps. It is never cut short: a word wider than the line is broken."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Shape, Text
from kitgen.layout.box import SHARE_LEFT, SLACK, Align, Block, Box
from kitgen.layout.theme import PROSE, TextStyle

_CAPITAL_HEIGHT = 0.69


class Span(Struct, frozen=True, gc=False):
    """A stretch of a paragraph in a style of its own."""

    text: str
    style: TextStyle


class _Run(Struct, gc=False):
    text: str
    style: TextStyle
    width: float


Content: TypeAlias = str | Sequence[str | Span]


def _run(text: str, style: TextStyle) -> _Run:
    return _Run(text, style, text_width(text, style.size, style.font))


def _width(runs: Sequence[_Run]) -> float:
    return runs[0].width if len(runs) == 1 else sum([run.width for run in runs])


def _broken(word: list[_Run], width: float) -> Iterator[list[_Run]]:
    """A word that is wider than the line, in pieces that fit."""
    piece: list[_Run] = []
    for letter in (_run(letter, run.style) for run in word for letter in run.text):
        if piece and _width(piece) + letter.width > width:
            yield piece
            piece = []
        piece.append(letter)
    yield piece


def _words(runs: Sequence[_Run], width: float) -> Iterator[list[_Run]]:
    """A word may change style."""
    words: list[list[_Run]] = [[]]
    for run in runs:
        for index, text in enumerate(run.text.split(" ")):
            if index:
                words.append([])
            if text:
                words[-1].append(_run(text, run.style))
    for word in filter(None, words):
        yield from _broken(word, width) if _width(word) > width + SLACK else [word]


def _wrapped(runs: Sequence[_Run], width: float) -> list[list[_Run]]:
    lines: list[list[_Run]] = []
    line: list[_Run] = []
    used = 0.0
    for word in _words(runs, width):
        length = _width(word)
        space = text_width(" ", line[-1].style.size, line[-1].style.font) if line else 0
        if line and used + space + length <= width + SLACK:
            line[-1].text += " "
            line[-1].width += space
            used += space + length
        else:
            lines.append(line := [])
            used = length
        for run in word:
            if line and line[-1].style is run.style:
                line[-1].text += run.text
                line[-1].width += run.width
            else:
                line.append(run)
    return lines


def _baseline(size: float, leading: float) -> float:
    """Below the top of its line, such that capitals look centered."""
    return size * ((leading + _CAPITAL_HEIGHT) / 2 - 0.03)


class Paragraph(Box, frozen=True):
    content: Content
    style: TextStyle = PROSE
    align: Align = "left"

    def _runs(self) -> list[_Run]:
        runs = []
        for part in (self.content,) if isinstance(self.content, str) else self.content:
            text, style = (
                (part, self.style) if isinstance(part, str) else (part.text, part.style)
            )
            if text := text.upper() if style.upper else text:
                runs.append(_Run(text, style, text_width(text, style.size, style.font)))
        return runs

    def natural_width(self) -> float:
        if isinstance(self.content, str):
            style = self.style
            return text_width(
                self.content.upper() if style.upper else self.content,
                style.size,
                style.font,
            )
        return _width(self._runs())

    def _lines(self, width: float) -> list[list[_Run]]:
        runs = self._runs()
        length = _width(runs)
        if length <= width + SLACK:
            return [runs] if runs else []
        if len(runs) == 1 and (style := runs[0].style).smallest:
            size = max(style.smallest, int(10 * style.size * width / length) / 10)
            runs = [
                _run(
                    runs[0].text,
                    TextStyle(size, style.font, style.color, leading=style.leading),
                )
            ]
        return _wrapped(runs, width)

    def _label(self, text: str, spare_width: float) -> Block:
        """Most paragraphs are a few plain words on one line, which need none of the work of wrapping."""
        style, left = self.style, spare_width * SHARE_LEFT[self.align]
        shown, down = (
            text.upper() if style.upper else text,
            _baseline(style.size, style.leading),
        )
        return Block(
            style.size * style.leading,
            lambda x, y, _: [
                Text(x + left, y + down, shown, style.size, style.font, style.color)
            ],
        )

    def measure(self, width: float) -> Block:
        if (
            self.content
            and isinstance(self.content, str)
            and (spare := width - self.natural_width()) > -SLACK
        ):
            return self._label(self.content, spare)
        placed: list[tuple[float, float, _Run]] = []
        top = 0.0
        for line in self._lines(width):
            size = max([run.style.size for run in line])
            left = (width - _width(line)) * SHARE_LEFT[self.align]
            for run in line:
                placed.append((left, top + _baseline(size, self.style.leading), run))
                left += run.width
            top += size * self.style.leading

        def draw(x: float, y: float, height: float) -> list[Shape]:
            return [
                Text(
                    x + left,
                    y + down,
                    run.text,
                    run.style.size,
                    run.style.font,
                    run.style.color,
                )
                for left, down, run in placed
            ]

        return Block(top or self.style.size * self.style.leading, draw)


def rich(text: str, style: TextStyle = PROSE, align: Align = "left") -> Paragraph:
    """Our own wording, in which **this** is bold. Users' text goes straight into a Paragraph."""
    bold = style.bold
    parts = [
        Span(part, bold) if index % 2 else part
        for index, part in enumerate(text.split("**"))
    ]
    return Paragraph(parts, style, align)
