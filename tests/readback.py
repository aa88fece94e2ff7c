"""Reads printed facts back from a real PDF by what stands near what, so that tests survive a new layout."""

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


@dataclass
class Region:
    """A page, or a framed part of one, such as a card or one side of an armor diagram."""

    texts: list
    shapes: list
    box: tuple = (0, 0, 1e6, 1e6)

    @property
    def text(self):
        """In drawing order, which is reading order within a box, with single spaces."""
        return " ".join(" ".join(mark.text for mark in self.texts).split())

    def find(self, pattern):
        """The texts that match in full."""
        return [mark for mark in self.texts if re.fullmatch(pattern, mark.text)]

    def within(self, box):
        texts, shapes = (
            [m for m in marks if _holds(box, m.box)]
            for marks in (self.texts, self.shapes)
        )
        return Region(texts, shapes, box)

    def frames_around(self, mark):
        """From the innermost out."""
        boxes = {
            shape.box
            for shape in self.shapes
            if shape.framed and _holds(shape.box, mark.box)
        }
        return [self.within(box) for box in sorted(boxes, key=_area)]

    def framed(self, pattern, holding=""):
        """For each text that matches, the smallest frame around it whose text also matches `holding`."""
        found = (
            next(
                (
                    frame
                    for frame in self.frames_around(mark)
                    if re.search(holding, frame.text)
                ),
                None,
            )
            for mark in self.find(pattern)
        )
        return [frame for frame in found if frame]

    def line_of(self, mark, reach=4):
        """All that is level with a text, such as a table's row."""
        middle = (mark.box[1] + mark.box[3]) / 2
        texts, shapes = (
            sorted(
                (m for m in marks if abs((m.box[1] + m.box[3]) / 2 - middle) <= reach),
                key=lambda m: m.box[0],
            )
            for marks in (self.texts, self.shapes)
        )
        return Region(texts, shapes)

    def tick_groups(self):
        """How many boxes to tick each unbroken run has, in drawing order. A run has up to five."""
        sizes = [
            (s.box[2] - s.box[0], s.box[3] - s.box[1])
            for s in self.shapes
            if s.framed and s.filled
        ]
        counts = [width / height for width, height in sizes if 5.6 < height < 9.1]
        return [
            round(count)
            for count in counts
            if abs(count - round(count)) < 0.02 and count < 5.5
        ]

    def ticks(self):
        return sum(self.tick_groups())


def pages_of(pdf):
    return [Region(texts, shapes) for texts, shapes in all_marks(pdf)]


@dataclass
class PhonePage:
    number: int
    text: str
    links: list
    """Each as its label, the index of its target, and its width and height in points."""


def phone_pages(pdf):
    reader, pages = pypdf.PdfReader(BytesIO(pdf)), []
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
                    index[note["/Dest"][0].idnum],
                    box[2] - box[0],
                    box[3] - box[1],
                )
            )
        pages.append(PhonePage(at + 1, " ".join(text.split()), links))
    return pages


def tap(pages, page, pattern):
    """The page that the one link whose label matches leads to."""
    (target,) = {
        target for label, target, *_ in page.links if re.search(pattern, label)
    }
    return pages[target]


def taps_from_home(pages):
    """The fewest taps to each page that can be reached, by index."""
    taps, waiting = {0: 0}, [0]
    for at in waiting:
        for _, target, *_ in pages[at].links:
            if target not in taps:
                taps[target] = taps[at] + 1
                waiting.append(target)
    return taps
