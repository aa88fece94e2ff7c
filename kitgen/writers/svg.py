"""Writes a page as a self-contained SVG at true size.

Letters are outlines, since many programs ignore an embedded font. Unseen text lies on
top of them, so that the page can be searched.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from svgwrite import Drawing, container, masking, path, shapes
from svgwrite import text as svg_text

from kitgen.drawing.bounds import text_left
from kitgen.drawing.colors import WHITE
from kitgen.drawing.fonts import printable, text_width, typeface
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Ellipse,
    Font,
    Group,
    Lines,
    Link,
    Page,
    Path,
    Rect,
    Shape,
    Text,
)
from kitgen.writers import Document
from kitgen.writers.svg_letters import EM, letter_outline

Element: TypeAlias = Any
"""One of svgwrite's elements, which have no type annotations."""

_FONT_ATTRIBUTES: dict[Font, dict[str, str]] = {
    "regular": {"font-family": "Fira Sans Condensed"},
    "bold": {"font-family": "Fira Sans Condensed", "font-weight": "700"},
    "display": {"font-family": "Russo One"},
}
# Two numbers are a line, four are a separate segment, and six are a curve.
_STEP_BY_LENGTH = {
    2: "L%.2f %.2f",
    4: "M%.2f %.2f %.2f %.2f",
    6: "C%.2f %.2f %.2f %.2f %.2f %.2f",
}


def _short(*numbers: float) -> list[str]:
    return [f"{number:g}" for number in numbers]


def _matrix(*numbers: float) -> str:
    return f"matrix({' '.join(_short(*numbers))})"


def _paint(shape: Rect | Ellipse | Path | Lines) -> dict[str, str]:
    """Gather the attributes that fill and stroke a shape."""
    fill = None if isinstance(shape, Lines) else shape.fill
    attributes = {"fill": fill or "none"}
    if shape.stroke:
        attributes["stroke"] = shape.stroke
        attributes["stroke-width"] = f"{shape.line:g}"
        if shape.dash:
            attributes["stroke-dasharray"] = " ".join(_short(*shape.dash))
    return attributes


def _path_data(steps: Iterable[tuple[float, ...]]) -> str:
    commands = "".join([_STEP_BY_LENGTH[len(step)] % step for step in steps])
    # A path must begin with a move, which takes the place of the first letter.
    return f"M{commands[1:]}"


class _PageWriter:
    """Turns the shapes of one page into the elements of its drawing."""

    def __init__(self, page: Page) -> None:
        self.drawing = Drawing(
            size=(f"{page.width / INCH:.4f}in", f"{page.height / INCH:.4f}in"),
            viewBox=f"0 0 {page.width:g} {page.height:g}",
            stroke_linejoin="round",
            debug=False,
        )
        self.missing: set[str] = set()
        self._letters: dict[tuple[Font, str], Element] = {}
        self._art_ids: dict[Art, str] = {}
        self._clip_count = 0
        self._text_count = 0

    def add(self, parent: Element, contents: Iterable[Shape]) -> None:
        """Add the elements for some shapes to a parent element."""
        for shape in contents:
            if isinstance(shape, Text):
                self._add_text(parent, shape)
            elif isinstance(shape, Group):
                parent.add(self._group(shape))
            elif isinstance(shape, Art):
                parent.add(self._art(shape))
            elif not isinstance(shape, Link):
                self._add_outline(parent, shape)

    def _add_outline(
        self, parent: Element, shape: Rect | Ellipse | Path | Lines
    ) -> None:
        if isinstance(shape, Rect):
            parent.add(self._rect(shape))
        elif isinstance(shape, Ellipse):
            center = _short(shape.x, shape.y)
            radii = _short(shape.rx, shape.ry)
            paint = _paint(shape)
            parent.add(shapes.Ellipse(center, radii, factory=self.drawing, **paint))
        elif isinstance(shape, Path) and shape.steps:
            data = _path_data(shape.steps) + ("Z" if shape.closed else "")
            parent.add(path.Path(data, factory=self.drawing, **_paint(shape)))
        elif isinstance(shape, Lines) and shape.segments:
            data = _path_data(shape.segments)
            parent.add(path.Path(data, factory=self.drawing, **_paint(shape)))

    def _rect(self, rect: Rect) -> Element:
        # SVG allows no negative width or height.
        left = min(rect.x, rect.x + rect.width)
        top = min(rect.y, rect.y + rect.height)
        width = abs(rect.width)
        height = abs(rect.height)
        element = shapes.Rect(
            _short(left, top),
            _short(width, height),
            factory=self.drawing,
            **_paint(rect),
        )
        if rect.radius:
            element["rx"] = f"{min(rect.radius, width / 2, height / 2):g}"
        return element

    def _art(self, art: Art) -> Element:
        """Draw art, or point to its first copy.

        Art with text in it is drawn every time, so that a search finds each copy.
        """
        if art in self._art_ids:
            return container.Use(f"#{self._art_ids[art]}", factory=self.drawing)
        texts_before = self._text_count
        element = container.Group(factory=self.drawing)
        self.add(element, art.shapes)
        if self._text_count == texts_before:
            self._art_ids[art] = f"art{len(self._art_ids)}"
            element["id"] = self._art_ids[art]
        return element

    def _group(self, group: Group) -> Element:
        transform = _matrix(*group.matrix)
        element = container.Group(factory=self.drawing, transform=transform)
        if group.clip:
            self._clip_count += 1
            clip = masking.ClipPath(factory=self.drawing, id=f"clip{self._clip_count}")
            clip.add(self._rect(Rect(*group.clip)))
            self.drawing.defs.add(clip)
            element["clip-path"] = clip.get_funciri()
        self.add(element, group.shapes)
        return element

    def _letter(self, font: Font, character: str) -> Element:
        """Find a letter's outline among the definitions, adding it on first use."""
        if (font, character) not in self._letters:
            outline = path.Path(
                letter_outline(font, character),
                factory=self.drawing,
                id=f"{font[0]}{ord(character)}",
            )
            self._letters[font, character] = self.drawing.defs.add(outline)
        return self._letters[font, character]

    def _add_text(self, parent: Element, text: Text) -> None:
        if not text.text.strip():
            return
        shown, font, missing = printable(text.text.rstrip(), text.font)
        self.missing.update(missing)
        self._text_count += 1
        x = round(text_left(text), 2)
        y = round(text.y, 2)
        scale = text.size / EM
        letters = container.Group(
            factory=self.drawing,
            class_="letters",
            fill=text.color,
            transform=_matrix(scale, 0, 0, -scale, x, y),
        )
        widths = typeface(font).widths
        ems_so_far = 0.0
        for character in shown:
            if character != " ":
                outline = self._letter(font, character)
                left = int(ems_so_far * EM + 0.5)
                letters.add(container.Use(outline, factory=self.drawing, x=left))
            ems_so_far += widths[character]
        parent.add(letters)
        unseen = svg_text.Text(
            shown,
            insert=(x, y),
            factory=self.drawing,
            font_size=f"{text.size:g}",
            textLength=f"{text_width(shown, text.size, font):.2f}",
            fill=text.color,
            fill_opacity=0,
            **_FONT_ATTRIBUTES[font],
        )
        parent.add(unseen)


def write_svg(page: Page) -> Document:
    """Write one page as an SVG file's content."""
    writer = _PageWriter(page)
    drawing = writer.drawing
    drawing["xml:space"] = "preserve"
    title, _, _ = printable(" · ".join(page.bookmark), "regular")
    drawing.set_desc(title)
    writer.add(drawing, [Rect(0, 0, page.width, page.height, WHITE), *page.shapes])
    return Document(drawing.tostring().encode(), frozenset(writer.missing))
