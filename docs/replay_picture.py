"""Redraw the picture of docs/playtest.md: `python docs/replay_picture.py`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

import kitgen
from kitgen.playtesting import Trial, recorded_game
from kitgen.replay import replay_pdf
from kitgen.writers.png import write_png

PAGES = (("rush-hour", "tonight", 2), ("gauntlet", "tonight", 1))
"""Each is a scenario, a seed, and the index of a page of its first game's replay."""
GAP = 12
PIXELS_PER_INCH = 80


def page_image(scenario: str, seed: str, index: int) -> Image.Image:
    kit = kitgen.roll(scenario, seed)
    pdf = replay_pdf(kit, recorded_game(kit, 0, Trial()))
    return Image.open(BytesIO(write_png(pdf, index, PIXELS_PER_INCH)))


if __name__ == "__main__":
    images = [page_image(*page) for page in PAGES]
    width, height = images[0].size
    size = (len(images) * (width + GAP) + GAP, height + 2 * GAP)
    picture = Image.new("RGB", size, "#e4e6ea")
    for place, image in enumerate(images):
        picture.paste(image, (GAP + place * (width + GAP), GAP))
    picture.save(Path(__file__).parent / "images/replay.png", optimize=True)
