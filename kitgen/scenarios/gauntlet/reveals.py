"""What the motorist learns at each intersection, and the shuffled labels that it is filed under.

Each corner of a block takes one of the block's check dice. A finding depends on its own die alone, and never
shows the face, so it tells nothing of the block's other corners.
"""

from collections.abc import Sequence
from itertools import count
from math import dist
from typing import Literal

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.scenarios.gauntlet.gangs import RolledBlock
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Intersection, Town
from kitgen.scenarios.gauntlet.town.places import (
    BlockPlaces,
    StartingPlace,
    starting_places,
)

QUARTERS = {
    (-1, -1): "north-west",
    (1, -1): "north-east",
    (-1, 1): "south-west",
    (1, 1): "south-east",
}
"""The diagonals from an intersection, by their steps east and south."""
_WAYS = ("left", "ahead", "right")
"""The roads that a crossroads can show to a car that came by the fourth."""
_FIRST_ENTRY = 21
"""Above the numbers of Midville's blocks and starting places."""
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


class Finding(Struct, frozen=True):
    """One block's check at one intersection. `roll` is for a block with more corners than printed dice."""

    result: Literal["quiet", "gang", "roll", "starts empty"]
    block: int = 0
    gang: str = ""
    starts: tuple[int, ...] = ()
    """The number of each biker's place."""


class Entry(Struct, frozen=True):
    label: int
    roads: Sequence[tuple[str, int]]
    """Each road's direction, and its index in the kit."""
    findings: Sequence[Finding]
    """With no town, one for each of the QUARTERS."""
    intersection: Intersection | None = None


def _labels(shuffle: Sequence[int], first: int, rolled: GauntletRolls) -> list[int]:
    """Numbers from `first` on, in the shuffle's order. They skip every block's, so that none is mistaken."""
    blocks = {block.number for block in rolled.blocks}
    free = (number for number in count(first) if number not in blocks)
    label = dict(zip(sorted(shuffle), free, strict=False))
    return [label[number] for number in shuffle]


def gang_letter(card: int) -> str:
    """A to Z without I and O, and then AA."""
    laps, letter = divmod(card - 1, len(_LETTERS))
    return (_LETTERS[laps - 1] if laps else "") + _LETTERS[letter]


def gangs(rolled: GauntletRolls) -> dict[str, RolledBlock]:
    """By letter, in the letters' order."""
    cards = dict(zip(rolled.lookup.cards, rolled.blocks, strict=True))
    return {gang_letter(card): cards[card] for card in sorted(cards)}


def block_keys(rolled: GauntletRolls) -> list[int]:
    """For each block, the number under which its gang is found after a live die. No entry has the same."""
    first = 101 + max(entry_labels(rolled)) // 100 * 100
    return _labels([numbers[0] for numbers in rolled.lookup.entries], first, rolled)


def entry_labels(rolled: GauntletRolls) -> Sequence[int]:
    """In the order of the town's intersections or, with no town, of the motorist's stops."""
    return _labels(
        rolled.lookup.diagrams or rolled.lookup.roads[:: len(_WAYS)],
        _FIRST_ENTRY,
        rolled,
    )


def _starts(
    dice: Dice, block: RolledBlock, places: BlockPlaces, index: int, town: Town
) -> list[StartingPlace]:
    """Cycles choose first, and line up if they must. Those on foot take doorways while there are any."""
    covering = dice.shuffled(places.covering[index])
    middle = town.intersections[index].area.center
    garages = [place for place in covering if place.kind != "sidewalk"] or [
        min(
            (p for p in places.numbers if p.kind != "sidewalk"),
            key=lambda place: dist(place.at, middle),
        )
    ]
    footholds = sorted(
        covering, key=lambda place: ("door", "sidewalk", "parking").index(place.kind)
    )
    taken: dict[int, StartingPlace] = {}
    for at, biker in sorted(
        enumerate(block.bikers), key=lambda pair: not pair[1].rides
    ):
        taken[at] = min(
            garages if biker.rides else footholds, key=list(taken.values()).count
        )
    return [taken[at] for at in sorted(taken)]


def _town_entries(rolled: GauntletRolls, town: Town) -> list[Entry]:
    findings: list[list[Finding]] = [[] for _ in town.intersections]
    tables, lookup, all_places = rolled.tables, rolled.lookup, starting_places(town)
    for block, card, shuffle in zip(
        rolled.blocks, lookup.cards, lookup.entries, strict=True
    ):
        places = all_places[block.number]
        for die, index in enumerate(places.covering):
            if (block.number, index) == (town.empty_block, town.entry.intersection):
                finding = Finding("starts empty", block.number)
            elif die >= tables.printed_checks:
                finding = Finding("roll", block.number)
            elif tables.finds_bikers(block.checks[die]):
                # The labels' shuffle varies the places, since it tells nothing of any hidden roll.
                starts = _starts(
                    Dice(b"places") / card / shuffle[die], block, places, index, town
                )
                numbered = tuple(places.numbers[place] for place in starts)
                finding = Finding("gang", block.number, gang_letter(card), numbered)
            else:
                finding = Finding("quiet", block.number)
            findings[index].append(finding)
    return [
        Entry(
            label,
            [(arm.side, arm.section) for arm in corner.arms if arm.section is not None],
            own,
            corner,
        )
        for label, corner, own in zip(
            entry_labels(rolled), town.intersections, findings, strict=True
        )
    ]


def _any_map_entries(rolled: GauntletRolls) -> list[Entry]:
    """Every stop takes fresh dice: three roads, and a check for each of four blocks."""
    tables, entries = rolled.tables, []
    for stop, label in enumerate(entry_labels(rolled)):
        findings = []
        for slot in range(stop * len(QUARTERS), (stop + 1) * len(QUARTERS)):
            die, at = divmod(slot, len(rolled.blocks))
            gang = Finding("gang", gang=gang_letter(rolled.lookup.cards[at]))
            findings.append(
                gang
                if tables.finds_bikers(rolled.blocks[at].checks[die])
                else Finding("quiet")
            )
        roads = [(way, at) for at, way in enumerate(_WAYS, stop * len(_WAYS))]
        entries.append(Entry(label, roads, findings))
    return entries


def entries(rolled: GauntletRolls) -> list[Entry]:
    return (
        _town_entries(rolled, rolled.town) if rolled.town else _any_map_entries(rolled)
    )
