"""Works out which gangs the motorist finds at an intersection, and where they start.

Each corner of a block takes one of the block's check dice. A finding depends on its
own die alone and never shows the face, so it tells nothing of the other corners.
"""

from collections.abc import Sequence
from math import dist
from typing import Literal

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.scenarios.gauntlet.gangs import Biker, RolledBlock
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.places import (
    BlockPlaces,
    StartingPlace,
    starting_places,
)

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_BEST_ON_FOOT = ("door", "sidewalk", "parking")


class Finding(Struct, frozen=True):
    """The result of one block's check at one intersection."""

    result: Literal["quiet", "gang", "roll", "starts empty"]
    """A block with more corners than printed dice says "roll" at the rest."""
    block: int
    starts: tuple[int, ...] = ()
    """The number of the place where each biker starts."""


def gang_letter(card: int) -> str:
    """Letter a gang's card: A to Z without I and O, and then AA."""
    laps, letter = divmod(card - 1, len(_LETTERS))
    if laps:
        return _LETTERS[laps - 1] + _LETTERS[letter]
    return _LETTERS[letter]


def gang_letters(rolled: GauntletRolls) -> dict[int, str]:
    """Map each block's number to the letter of its gang's card."""
    cards = zip(rolled.blocks, rolled.lookup.cards, strict=True)
    return {block.number: gang_letter(card) for block, card in cards}


def gangs(rolled: GauntletRolls) -> dict[str, RolledBlock]:
    """Map each card's letter to its gang, in the order of the letters."""
    cards = dict(zip(rolled.lookup.cards, rolled.blocks, strict=True))
    return {gang_letter(card): cards[card] for card in sorted(cards)}


def _take_places(
    bikers: Sequence[Biker],
    for_cycles: Sequence[StartingPlace],
    on_foot: Sequence[StartingPlace],
) -> list[StartingPlace]:
    """Give each biker the first of his places that is least crowded, cycles first."""
    riders = [index for index, biker in enumerate(bikers) if biker.rides]
    walkers = [index for index, biker in enumerate(bikers) if not biker.rides]
    taken: dict[int, StartingPlace] = {}
    for indexes, choices in ((riders, for_cycles), (walkers, on_foot)):
        for index in indexes:
            taken[index] = min(choices, key=list(taken.values()).count)
    return [taken[index] for index in range(len(bikers))]


def _nearest_first(places: BlockPlaces, town: Town, corner: int) -> list[StartingPlace]:
    middle = town.intersections[corner].area.center
    return sorted(places.numbers, key=lambda place: dist(place.at, middle))


def _fit_for_cycles(places: Sequence[StartingPlace]) -> list[StartingPlace]:
    return [place for place in places if place.kind != "sidewalk"]


def printed_starts(
    dice: Dice, block: RolledBlock, town: Town, corner: int
) -> tuple[int, ...]:
    """Pick places that can fire on a corner's roads. Walkers prefer doorways."""
    places = starting_places(town)[block.number]
    covering = dice.shuffled(places.covering[corner])
    for_cycles = _fit_for_cycles(covering)
    if not for_cycles:
        for_cycles = _fit_for_cycles(_nearest_first(places, town, corner))[:1]
    on_foot = sorted(covering, key=lambda place: _BEST_ON_FOOT.index(place.kind))
    taken = _take_places(block.bikers, for_cycles, on_foot)
    return tuple(places.numbers[place] for place in taken)


def nearest_starts(block: RolledBlock, town: Town, corner: int) -> tuple[int, ...]:
    """Pick the places nearest to a corner, for a gang that a live die has found."""
    places = starting_places(town)[block.number]
    nearest = _nearest_first(places, town, corner)
    taken = _take_places(block.bikers, _fit_for_cycles(nearest), nearest)
    return tuple(places.numbers[place] for place in taken)


def first_visit(rolled: GauntletRolls, town: Town, corner: int, at: int) -> Finding:
    """Check the block of index `at`, on the first visit to one of its corners."""
    block = rolled.blocks[at]
    if block.number == town.empty_block and corner == town.entry.intersection:
        return Finding("starts empty", block.number)
    die = list(starting_places(town)[block.number].covering).index(corner)
    if die >= rolled.tables.printed_checks:
        return Finding("roll", block.number)
    if not rolled.tables.finds_bikers(block.checks[die]):
        return Finding("quiet", block.number)
    # The labels' shuffle varies the places, since it tells nothing of a hidden roll.
    dice = Dice(b"places") / rolled.lookup.cards[at] / rolled.lookup.entries[at][die]
    return Finding("gang", block.number, printed_starts(dice, block, town, corner))


def block_indexes(rolled: GauntletRolls) -> dict[int, int]:
    """Map each block's number to its index in the kit."""
    return {block.number: at for at, block in enumerate(rolled.blocks)}


def town_findings(rolled: GauntletRolls, town: Town) -> list[list[Finding]]:
    """List, for each intersection, what a first visit finds in the blocks beside it."""
    indexes = block_indexes(rolled)
    return [
        [first_visit(rolled, town, corner, indexes[number]) for number in each.blocks]
        for corner, each in enumerate(town.intersections)
    ]
