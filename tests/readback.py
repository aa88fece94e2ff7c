"""Reads facts back from a PDF by what stands near what, whatever the layout."""

import re
from dataclasses import dataclass
from io import BytesIO

import pypdf
from pagechecks import all_marks, page_texts


def _holds(outer, inner, slack=0.6):
    return all(
        inner[at] >= outer[at] - slack and inner[at + 2] <= outer[at + 2] + slack
        for at in (0, 1)
    )


def _area(box):
    return (box[2] - box[0]) * (box[3] - box[1])


def _middle(mark):
    return (mark.box[1] + mark.box[3]) / 2


@dataclass
class Region:
    """A page, or a framed part of one, such as a card."""

    texts: list
    shapes: list
    box: tuple = (0, 0, 1e6, 1e6)

    @property
    def text(self):
        """Join the texts in drawing order, which is reading order within a box."""
        return " ".join(" ".join(mark.text for mark in self.texts).split())

    def find(self, pattern):
        """Find the texts that match in full."""
        return [mark for mark in self.texts if re.fullmatch(pattern, mark.text)]

    def within(self, box):
        texts = [mark for mark in self.texts if _holds(box, mark.box)]
        shapes = [mark for mark in self.shapes if _holds(box, mark.box)]
        return Region(texts, shapes, box)

    def frames_around(self, mark):
        """List the frames around a mark, from the innermost out."""
        boxes = {
            shape.box
            for shape in self.shapes
            if shape.framed and _holds(shape.box, mark.box)
        }
        return [self.within(box) for box in sorted(boxes, key=_area)]

    def framed(self, pattern, holding=""):
        """Find the smallest frame around each match whose text matches `holding`."""
        found = []
        for mark in self.find(pattern):
            frames = self.frames_around(mark)
            found += [frame for frame in frames if re.search(holding, frame.text)][:1]
        return found

    def line_of(self, mark, reach=4):
        """Gather all that is level with a text, such as a table's row."""

        def level(marks):
            near = [m for m in marks if abs(_middle(m) - _middle(mark)) <= reach]
            return sorted(near, key=lambda m: m.box[0])

        return Region(level(self.texts), level(self.shapes))

    def tick_groups(self):
        """Count the boxes in each unbroken run to tick, in drawing order."""
        return [shape.ticks for shape in self.shapes if shape.ticks]

    def ticks(self):
        return sum(self.tick_groups())


def pages_of(pdf):
    return [Region(texts, shapes) for texts, shapes in all_marks(pdf)]


@dataclass
class PhonePage:
    number: int
    text: str
    links: list
    """Each is a label, its target's index, and a width and height in points."""


def phone_pages(pdf):
    reader = pypdf.PdfReader(BytesIO(pdf))
    pages = []
    index = {page.indirect_reference.idnum: at for at, page in enumerate(reader.pages)}
    for at, (page, region, text) in enumerate(
        zip(reader.pages, pages_of(pdf), page_texts(pdf), strict=True)
    ):
        links = []
        for note in (note.get_object() for note in page.get("/Annots", [])):
            box = tuple(map(float, note["/Rect"]))
            links.append(
                (
                    region.within(box).text,
                    index[note["/A"]["/D"][0].idnum],
                    box[2] - box[0],
                    box[3] - box[1],
                )
            )
        pages.append(PhonePage(at + 1, " ".join(text.split()), links))
    return pages


def tap(pages, page, pattern):
    """Give the page that the one link whose label matches leads to."""
    (target,) = {
        target for label, target, *_ in page.links if re.search(pattern, label)
    }
    return pages[target]


def taps_from_home(pages):
    """Count the fewest taps to each page that can be reached, by index."""
    taps = {0: 0}
    waiting = [0]
    for at in waiting:
        for _, target, *_ in pages[at].links:
            if target not in taps:
                taps[target] = taps[at] + 1
                waiting.append(target)
    return taps
