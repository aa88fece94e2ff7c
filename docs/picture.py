"""Redraws the README's picture from real packs: `python docs/picture.py`."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

import kitgen
from kitgen.api import options_for
from kitgen.pack import render
from kitgen.writers.png import write_png

SEED, HEIGHT, GAP, BEZEL = "tonight", 440, 12, 10
# Each is a scenario, a format, the start of a title, and which page of that title.
ROWS = (
    (
        ("rush-hour", "pdf", "map and counters", 0),
        ("gauntlet", "pdf", "town map", 9),
        ("oil-rig", "pdf", "cover", 0),
        ("rush-hour", "phone", "Turn 3", 0),
    ),
    (
        ("rush-hour", "pdf", "records", 0),
        ("gauntlet", "pdf", "entries", 0),
        ("oil-rig", "pdf", "crew", 0),
        ("gauntlet", "phone", "", 0),
    ),
)


def in_a_phone(screen: Image.Image) -> Image.Image:
    phone = Image.new("RGB", (screen.width + 2 * BEZEL, HEIGHT), "#e4e6ea")
    ImageDraw.Draw(phone).rounded_rectangle(
        (0, 0, phone.width - 1, HEIGHT - 1), 2 * BEZEL, "#1b1c20"
    )
    phone.paste(screen, (BEZEL, (HEIGHT - screen.height) // 2))
    return phone


def page_image(scenario: str, kind: str, title: str, which: int) -> Image.Image:
    rendered = render(kitgen.roll(scenario, SEED), options_for(scenario, format=kind))
    index = [
        at for at, page in enumerate(rendered.pages) if page.title.startswith(title)
    ][which]
    image = Image.open(BytesIO(write_png(*rendered.files.values(), index, 240)))
    if kind == "phone":
        return in_a_phone(
            ImageOps.contain(
                image, (HEIGHT, HEIGHT - 4 * BEZEL), Image.Resampling.LANCZOS
            )
        )
    return ImageOps.expand(
        ImageOps.contain(image, (HEIGHT, HEIGHT - 2), Image.Resampling.LANCZOS),
        1,
        "#b4b9c1",
    )


if __name__ == "__main__":
    rows = [[page_image(*page) for page in row] for row in ROWS]
    width = sum(image.width + GAP for image in rows[0]) + GAP
    picture = Image.new("RGB", (width, (HEIGHT + GAP) * len(ROWS) + GAP), "#e4e6ea")
    for down, row in enumerate(rows):
        left = GAP
        for image in row:
            picture.paste(image, (left, GAP + down * (HEIGHT + GAP)))
            left += image.width + GAP
    picture.save(Path(__file__).parent / "images/pages.png", optimize=True)
