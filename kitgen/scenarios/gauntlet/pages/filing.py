"""Shares a town's intersections among sheets, so that near ones never lie together.

No sheet holds two that are within two roads of each other. Whatever else a player
sees on a sheet is therefore neither next to the car, nor next to where it can go.
"""

from functools import lru_cache
from math import ceil

from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.network import far_ends

_PATIENCE = 5000
"""After this many placings that led nowhere, one more sheet is used."""


def _too_near(town: Town) -> list[set[int]]:
    """List, for each intersection, the others that are within two roads of it."""
    neighbors = [set(ends.values()) for ends in far_ends(town)]
    return [
        own.union(*(neighbors[other] for other in own)) - {corner}
        for corner, own in enumerate(neighbors)
    ]


class _Filing:
    """Searches for a way to file every intersection on a given number of sheets."""

    def __init__(self, near: list[set[int]], sheets: int, room: int) -> None:
        self.near = near
        self.room = room
        self.sheets: list[set[int]] = [set() for _ in range(sheets)]
        self.patience = _PATIENCE

    def file_from(self, corner: int) -> bool:
        """File this intersection and all later ones, and tell whether they fitted."""
        if corner == len(self.near):
            return True
        for sheet in sorted(self.sheets, key=len):
            if len(sheet) == self.room or not sheet.isdisjoint(self.near[corner]):
                continue
            sheet.add(corner)
            if self.file_from(corner + 1):
                return True
            sheet.remove(corner)
            self.patience -= 1
            # One empty sheet is as good as another, so there is no need to try more.
            if self.patience <= 0 or not sheet:
                break
        return False


@lru_cache(maxsize=4)
def filed(town: Town, room: int) -> list[list[int]]:
    """List the intersections on each sheet, when a sheet has room for so many."""
    near = _too_near(town)
    filing = _Filing(near, ceil(len(near) / room), room)
    while not filing.file_from(0):
        filing = _Filing(near, len(filing.sheets) + 1, room)
    return [sorted(sheet) for sheet in filing.sheets]
