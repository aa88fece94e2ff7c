"""Numbers the entries, and chains them together as in a gamebook.

No number is printed twice, so none can tie an unread entry to one that has been read.
An entry has a number for each road that leads to it, and a gang has a key for each
corner of its block. A sheet's spare room holds decoys, which no road leads to.
"""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count, islice

from msgspec import Struct
from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.scenarios.gauntlet.gangs import RolledBlock
from kitgen.scenarios.gauntlet.maps.corner import sheet_grid
from kitgen.scenarios.gauntlet.pages.filing import filed
from kitgen.scenarios.gauntlet.reveals import (
    Finding,
    gang_letters,
    printed_starts,
    town_findings,
)
from kitgen.scenarios.gauntlet.roads import Road, roll_road
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.network import far_ends, roads_to_exit

FIRST_NUMBER = 21
"""Entries' numbers lie above those of Midville's blocks and starting places."""


class CornerEntry(Struct, frozen=True):
    """All that the motorist learns at one intersection."""

    corner: int
    """The index of the intersection whose shape it has."""
    numbers: range
    roads: dict[int, Road]
    """This and `onward` are keyed by the index of each road's section."""
    onward: dict[int, int]
    findings: Sequence[Finding]
    keys: dict[int, int]
    """The key of the gang in each block beside it, by the block's number."""


class Chain(Struct, frozen=True):
    """A town's entries, sheet by sheet."""

    sheets: list[list[CornerEntry]]
    by_corner: dict[int, CornerEntry]
    """The entries that are not decoys."""
    cards: dict[int, str]
    """The letter of the card that each key stands for, in the order of the keys."""


class _EntrySlot(Struct, eq=False):
    """An entry's place on a sheet, and the numbers that it has to give out."""

    corner: int
    is_decoy: bool
    numbers: range = range(0)
    unused: list[int] = []
    """Roads take these from the end, which leaves the first for the cover."""


def open_dice(rolled: GauntletRolls) -> Dice:
    """Make dice that vary with the seed, and tell nothing of any hidden roll."""
    return Dice(blake2b(repr(rolled.lookup.entries).encode()).digest())


def _slots(dice: Dice, town: Town, room: int) -> list[list[_EntrySlot]]:
    """Fill each sheet. Decoys take the shapes of its corners nearest the exit."""
    remaining = roads_to_exit(town)
    sheets = []
    for corners in dice.shuffled(filed(town, room)):
        slots = [_EntrySlot(corner, False) for corner in corners]
        telling = sorted(corners, key=lambda at: remaining.get(at, len(remaining)))
        twins = islice(telling * room, room - len(corners))
        slots += [_EntrySlot(corner, True) for corner in twins]
        sheets.append(dice.shuffled(slots))
    return sheets


def _number(dice: Dice, slots: list[_EntrySlot], town: Town) -> None:
    """Give each slot a number for every road to it, and one for the cover."""
    ends = far_ends(town)
    start = FIRST_NUMBER
    for slot in slots:
        ways_in = len(ends[slot.corner]) + (slot.corner == town.entry.intersection)
        slot.numbers = range(start, start + max(1, ways_in))
        slot.unused = dice.shuffled(slot.numbers)
        start = slot.numbers.stop


def _keys(dice: Dice, slots: list[_EntrySlot], town: Town) -> Iterator[int]:
    """Shuffle enough keys, from the first round hundred above the entries' numbers."""
    needed = sum(len(town.intersections[slot.corner].blocks) for slot in slots)
    first = 101 + slots[-1].numbers[-1] // 100 * 100
    return iter(dice.shuffled(islice(count(first), needed)))


def _false_leads(slots: list[_EntrySlot]) -> dict[int, int]:
    """Pair each decoy's number with the one half-way round, on another sheet."""
    numbers = [number for slot in slots if slot.is_decoy for number in slot.numbers]
    half = len(numbers) // 2
    return dict(zip(numbers, numbers[half:] + numbers[:half], strict=True))


class _Chainer:
    """Writes the entries of one kit."""

    def __init__(
        self, rolled: GauntletRolls, town: Town, slots: list[_EntrySlot]
    ) -> None:
        self.rolled = rolled
        self.town = town
        self.dice = open_dice(rolled) / "decoys"
        self.ends = far_ends(town)
        self.findings = town_findings(rolled, town)
        self.letters = gang_letters(rolled)
        self.real = {slot.corner: slot for slot in slots if not slot.is_decoy}
        self.false_leads = _false_leads(slots)
        self.keys = _keys(open_dice(rolled) / "keys", slots, town)
        self.cards: dict[int, str] = {}

    def _key_for(self, block: int) -> int:
        key = next(self.keys)
        self.cards[key] = self.letters[block]
        return key

    def entry(self, slot: _EntrySlot) -> CornerEntry:
        corner = self.town.intersections[slot.corner]
        ends = self.ends[slot.corner]
        return CornerEntry(
            slot.corner,
            slot.numbers,
            {section: self.rolled.roads[section] for section in corner.sections},
            {section: self.real[far].unused.pop() for section, far in ends.items()},
            self.findings[slot.corner],
            {block: self._key_for(block) for block in corner.blocks},
        )

    def _false_finding(
        self, dice: Dice, block: int, gang: RolledBlock, corner: int
    ) -> Finding:
        """Make up a block's check, which finds some other block's gang or nobody."""
        if not self.rolled.tables.finds_bikers(dice.d6()):
            return Finding("quiet", block)
        moved = replace(gang, number=block)
        return Finding("gang", block, printed_starts(dice, moved, self.town, corner))

    def decoy(self, slot: _EntrySlot) -> CornerEntry:
        """Make up an entry from dice of its own. It leads only to other decoys."""
        dice = self.dice / slot.numbers[0]
        corner = self.town.intersections[slot.corner]
        roads = {
            at: roll_road(dice / at, self.town.sections[at], self.rolled.tables)
            for at in corner.sections
        }
        onward = {
            section: self.false_leads[number]
            for section, number in zip(
                self.ends[slot.corner], slot.unused, strict=False
            )
        }
        gangs = (dice / "gangs").sample(self.rolled.blocks, len(corner.blocks))
        findings = []
        keys = {}
        for block, gang in zip(corner.blocks, gangs, strict=True):
            findings.append(
                self._false_finding(dice / "block" / block, block, gang, slot.corner)
            )
            keys[block] = self._key_for(gang.number)
        return CornerEntry(slot.corner, slot.numbers, roads, onward, findings, keys)


def _numbered_slots(rolled: GauntletRolls, town: Town) -> list[list[_EntrySlot]]:
    dice = open_dice(rolled)
    across, down = sheet_grid(town)
    sheets = _slots(dice / "slots", town, across * down)
    _number(dice / "numbers", [slot for sheet in sheets for slot in sheet], town)
    return sheets


def first_number(rolled: GauntletRolls, town: Town) -> int:
    """Find the number that leads to the first entry, which the cover gives."""
    for sheet in _numbered_slots(rolled, town):
        for slot in sheet:
            if slot.corner == town.entry.intersection and not slot.is_decoy:
                return slot.unused[0]
    raise AssertionError("every intersection has an entry")


def chain(rolled: GauntletRolls, town: Town) -> Chain:
    """Write a kit's entries, with as many on a sheet as its town's roads allow."""
    sheets = _numbered_slots(rolled, town)
    slots = [slot for sheet in sheets for slot in sheet]
    chainer = _Chainer(rolled, town, slots)
    written = {
        slot: chainer.decoy(slot) if slot.is_decoy else chainer.entry(slot)
        for slot in slots
    }
    return Chain(
        sheets=[[written[slot] for slot in sheet] for sheet in sheets],
        by_corner={corner: written[slot] for corner, slot in chainer.real.items()},
        cards=dict(sorted(chainer.cards.items())),
    )
