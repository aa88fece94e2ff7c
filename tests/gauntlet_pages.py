"""Reads a Gauntlet's real PDF as a player would."""

import re
from functools import cache
from pathlib import Path

from packs import pdf_of
from readback import pages_of

import kitgen
from kitgen.scenarios.gauntlet.town.network import far_ends

LONG_STREETS = Path(__file__).parent / "scenarios" / "gauntlet" / "long-streets.toml"


@cache
def kit(seed="one", **rules):
    return kitgen.roll("gauntlet", seed, **rules)


@cache
def sheets(seed="one", parts="game", overlays=False, **rules):
    return pages_of(pdf_of(kit(seed, **rules), parts=parts, overlays=overlays))


def titled(pages, title):
    return [page for page in pages if page.find(f"The Gauntlet · {title}( \\d+–\\d+)?")]


def cards_on(pages, width):
    """Find each card of about that width, by the first thing that it says."""
    cards = [
        page.within(shape.box)
        for page in pages
        for shape in page.shapes
        if shape.framed and abs(shape.box[2] - shape.box[0] - width) < 3
    ]
    return {card.texts[0].text: card for card in cards}


def middle(mark):
    """Return a mark's middle, as distances right and down."""
    return (mark.box[0] + mark.box[2]) / 2, -(mark.box[1] + mark.box[3]) / 2


def own_numbers(card):
    """Read an entry's heading, such as 21-23."""
    first, _, last = card.texts[0].text.partition("–")
    return range(int(first), int(last or first) + 1)


def onward_numbers(card):
    """Read the number at the far end of each road, by the first letter of its side."""
    found = re.findall(r"([NESW]): [A-Za-z, ]+ to (\d+)", card.text)
    return {side: int(number) for side, number in found}


def gang_keys(card):
    return [int(key) for key in re.findall(r"(?:GANG|gang|if back:) (\d+)", card.text)]


class Gamebook:
    """The entries of a kit, reached only by the numbers that its pages give."""

    def __init__(self, seed, overlays=False, **rules):
        self.pages = sheets(seed, overlays=overlays, **rules)
        self.town = kit(seed, **rules).rolled.town
        self.sheets = [
            list(cards_on([page], 268).values())
            for page in titled(self.pages, "entries")
        ]
        self.first = int(re.search(r"entry (\d+)", self.pages[0].text)[1])
        plan = " ".join(page.text for page in titled(self.pages, "town plan"))
        self.letters = dict(re.findall(r"\b(\d{3}) ([A-Z]{1,2})\b", plan))
        self.cards = cards_on(titled(self.pages, "gangs"), 132)

    def look_up(self, number):
        """Return the entry that holds a number, and all the entries on its sheet."""
        (found,) = [
            (card, sheet)
            for sheet in self.sheets
            for card in sheet
            if number in own_numbers(card)
        ]
        return found

    def gang(self, key):
        return self.cards[self.letters[str(key)]]

    def ways_on(self, corner, card):
        """Map each intersection next to this one to the number that its entry gives."""
        printed = onward_numbers(card)
        ends = far_ends(self.town)[corner]
        return {
            ends[arm.section]: printed[arm.side[0].upper()]
            for arm in self.town.intersections[corner].arms
            if arm.section in ends
        }

    def in_town_order(self):
        """Follow every road from the cover's number, and list the entries found."""
        waiting = [self.town.entry.intersection]
        found = {waiting[0]: self.look_up(self.first)[0]}
        for corner in waiting:
            for there, number in self.ways_on(corner, found[corner]).items():
                card, _ = self.look_up(number)
                if there not in found:
                    found[there] = card
                    waiting.append(there)
                assert found[there] is card
        return [found[corner] for corner in sorted(found)]
