"""Redraws the README's picture from real packs: `python docs/picture.py`."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

import kitgen
from kitgen.api import options_for
from kitgen.pack import render
from kitgen.writers.png import write_png

SEED, PPI, GAP = "tonight", 44, 12
# Each page is a scenario, a part and the page's number in it.
ROWS = (
    (
        ("rush-hour", "players", 1),
        ("rush-hour", "referee", 6),
        ("gauntlet", "table", 11),
        ("oil-rig", "table", 1),
    ),
    (
        ("rush-hour", "players", 8),
        ("gauntlet", "players", 1),
        ("gauntlet", "referee", 2),
        ("oil-rig", "defender", 2),
    ),
)


def page_image(scenario: str, part: str, number: int) -> Image.Image:
    pdf = render(kitgen.roll(scenario, SEED), options_for(scenario, parts=part)).files["pack.pdf"]
    return ImageOps.expand(Image.open(BytesIO(write_png(pdf, number - 1, PPI * 4))).reduce(4), 1, "#b4b9c1")


if __name__ == "__main__":
    images = [[page_image(*page) for page in row] for row in ROWS]
    width, height = (side + GAP for side in images[0][0].size)
    picture = Image.new("RGB", (width * len(ROWS[0]) + GAP, height * len(ROWS) + GAP), "#e4e6ea")
    for down, row in enumerate(images):
        for across, image in enumerate(row):
            picture.paste(image, (GAP + across * width, GAP + down * height))
    picture.save(Path(__file__).parent / "images/pages.png", optimize=True)
