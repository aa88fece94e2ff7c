"""Rolls a Rush Hour kit: the start, the road and the traffic."""

from collections.abc import Iterator
from itertools import count

from kitgen.designs.garage import deal, load_garage, paint_ids
from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.names import roll_name
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.rush_hour.model import (
    Bystander,
    Faces,
    Row,
    RushHourRolls,
    Section,
    Start,
)
from kitgen.scenarios.rush_hour.tables import (
    LANES,
    REFEREES_CHOICE,
    Lane,
    Tables,
    load_tables,
)

DUELLIST_PAINTS = {"A": "red", "B": "blue"}


def roll_start(dice: Dice, tables: Tables) -> Start:
    first, second = (dice / "leader").roll(2)
    leader = None if first == second else 1 if first > second else 2
    lead = (dice / "lead").d6() if leader else 0
    lane_dice = dice / "lanes"
    while True:
        lanes = tables.start_lanes.roll(lane_dice), tables.start_lanes.roll(lane_dice)
        if leader or lanes[0] != lanes[1]:
            break
    tail = tables.spacing.trailing_tail
    return Start(
        leader, lead, lanes, (tail + lead * (leader == 1), tail + lead * (leader == 2))
    )


def roll_section(dice: Dice, tables: Tables) -> Section:
    return Section(*tables.sections.roll_openly(dice))


def roll_gap(dice: Dice, tables: Tables) -> tuple[float, Faces]:
    gap, faces = tables.gaps.roll_openly(dice)
    more, more_faces = roll_gap(dice, tables) if gap.again else (0, ())
    return gap.inches + more, faces + more_faces


def roll_lanes(dice: Dice, tables: Tables) -> tuple[tuple[Lane, ...], Faces]:
    rolled: set[str] = set()
    faces: Faces = ()
    owed = 1
    while owed:
        result, face = tables.lanes.roll_openly(dice)
        rolled.add(result)
        faces += face
        owed += -1 if result in LANES else 1  # A 6 uses up one roll, and adds two.
    return tuple([lane for lane in LANES if lane in rolled]), faces


class Traffic:
    """Rolls rows one after another, numbering their vehicles and keeping their designs."""

    def __init__(self, rules: Rules, edition: Edition) -> None:
        self.edition = edition
        self.tables = load_tables(edition.number)
        self.paints = [
            paint
            for paint in paint_ids(edition)
            if paint not in DUELLIST_PAINTS.values()
        ]
        self.garage = load_garage(rules.files.get("garage"), edition)
        self.uniform_speed = (
            self.tables.uniform_speed if rules.values["uniform_speed"] else None
        )
        models = (
            row.result
            for row in self.tables.models.rows
            if row.result != REFEREES_CHOICE
        )
        self.designs = {model: self.garage.vehicle(model) for model in models}
        self.count = 0
        self._names: set[str] = set()

    def _referees_choice(self, dice: Dice) -> str:
        design = dice.pick(self.garage.stock)
        self.designs[design.title] = design
        return design.title

    def vehicle(self, dice: Dice, lane: Lane) -> Bystander:
        self.count += 1
        result, model_dice = self.tables.models.roll_openly(dice / "model")
        model = (
            self._referees_choice(dice / "choice")
            if result == REFEREES_CHOICE
            else result
        )
        speed_dice = () if self.uniform_speed else (dice / "speed").roll(1)
        disposition, disposition_dice = self.tables.dispositions.roll_openly(
            dice / "disposition"
        )
        name_dice = dice / "names"
        names = [
            roll_name(name_dice, self._names, self.edition)
            for _ in self.designs[model].seats
        ]
        return Bystander(
            number=self.count,
            lane=lane,
            model=model,
            referees_choice=result == REFEREES_CHOICE,
            speed=self.uniform_speed or self.tables.speed.of(speed_dice[0], lane),
            disposition=disposition,
            paint=self.paints[self.count % len(self.paints)],
            occupants=tuple(names),
            model_dice=model_dice,
            speed_dice=speed_dice,
            disposition_dice=disposition_dice,
        )

    def rows(self, dice: Dice, nose: float, at_least: int) -> Iterator[Row]:
        """The rows ahead of `nose`: the whole opening, and more until there are `at_least` vehicles."""
        spacing = self.tables.spacing
        for number in count(1):
            row = dice / number
            gap, gap_dice = roll_gap(row / "gap", self.tables)
            tail, nose = nose + gap, nose + gap + spacing.row_depth
            in_opening = nose <= spacing.opening_sections * spacing.section
            if self.count >= at_least and not in_opening:
                return
            lanes, lane_dice = roll_lanes(row / "lanes", self.tables)
            vehicles = tuple([self.vehicle(row / lane, lane) for lane in lanes])
            yield Row(gap, tail if in_opening else None, gap_dice, lane_dice, vehicles)


def roll(dice: Dice, rules: Rules, edition: Edition) -> RushHourRolls:
    tables = load_tables(edition.number)
    start = roll_start(dice / "start", tables)
    numbers = range(2, rules.values["sections"] + 1)
    later = (roll_section(dice / "section" / number, tables) for number in numbers)
    traffic, nose = Traffic(rules, edition), max(start.tails) + tables.spacing.row_depth
    rows = tuple(traffic.rows(dice / "row", nose, rules.values["traffic"]))
    return RushHourRolls(
        start=start,
        sections=(Section("straight", ()), *later),
        rows=rows,
        traffic=rules.values["traffic"],
        uniform_speed=traffic.uniform_speed,
        designs=traffic.designs,
        duellists=deal(dice / "duellists", traffic.garage.duellists, players=2),
        edition=edition.number,
    )
