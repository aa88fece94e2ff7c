"""Redraws the README's picture from real packs: `python -m docs.picture`."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

import kitgen
from kitgen.api import options_for
from kitgen.pack import render
from kitgen.writers.png import write_png

SEED = "tonight"
HEIGHT = 440
GAP = 12
BEZEL = 10
GROUND = "#e4e6ea"


class Shown(NamedTuple):
    """One page of the picture."""

    scenario: str
    format: str
    title_start: str
    skipped: int = 0
    """How many pages with such a title come before it."""


ROWS = (
    (
        Shown("rush-hour", "pdf", "map and counters"),
        Shown("gauntlet", "pdf", "town map", skipped=9),
        Shown("oil-rig", "pdf", "cover"),
        Shown("rush-hour", "phone", "Turn 1 · section 2"),
    ),
    (
        Shown("rush-hour", "pdf", "records"),
        Shown("gauntlet", "pdf", "entries"),
        Shown("rush-hour", "pdf", "dashboards"),
        Shown("gauntlet", "phone", ""),
    ),
)


def in_a_phone(page: Image.Image) -> Image.Image:
    room = HEIGHT, HEIGHT - 4 * BEZEL
    screen = ImageOps.contain(page, room, Image.Resampling.LANCZOS)
    phone = Image.new("RGB", (screen.width + 2 * BEZEL, HEIGHT), GROUND)
    outline = 0, 0, phone.width - 1, HEIGHT - 1
    ImageDraw.Draw(phone).rounded_rectangle(outline, 2 * BEZEL, "#1b1c20")
    phone.paste(screen, (BEZEL, (HEIGHT - screen.height) // 2))
    return phone


def on_paper(page: Image.Image) -> Image.Image:
    sheet = ImageOps.contain(page, (HEIGHT, HEIGHT - 2), Image.Resampling.LANCZOS)
    return ImageOps.expand(sheet, 1, "#b4b9c1")


def page_image(shown: Shown) -> Image.Image:
    kit = kitgen.roll(shown.scenario, SEED)
    rendered = render(kit, options_for(shown.scenario, format=shown.format))
    matching = [
        index
        for index, page in enumerate(rendered.pages)
        if page.title.startswith(shown.title_start)
    ]
    (pdf,) = rendered.files.values()
    page = Image.open(BytesIO(write_png(pdf, matching[shown.skipped], 240)))
    return in_a_phone(page) if shown.format == "phone" else on_paper(page)


if __name__ == "__main__":
    rows = [[page_image(shown) for shown in row] for row in ROWS]
    width = sum(image.width + GAP for image in rows[0]) + GAP
    picture = Image.new("RGB", (width, (HEIGHT + GAP) * len(ROWS) + GAP), GROUND)
    for down, row in enumerate(rows):
        left = GAP
        for image in row:
            picture.paste(image, (left, GAP + down * (HEIGHT + GAP)))
            left += image.width + GAP
    picture.save(Path(__file__).parent / "images/pages.png", optimize=True)
