"""Rolls a Rush Hour kit: the start, the road and the traffic."""

from collections.abc import Iterator, Sequence, Set
from itertools import count

from kitgen.designs.garage import CHOICES, deal, load_garage, paint_ids
from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.names import roll_name
from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.rush_hour import DUELLISTS
from kitgen.scenarios.rush_hour.model import (
    DUELLIST_PAINTS,
    Bystander,
    DuelStart,
    Faces,
    RoadSection,
    RushHourRolls,
    TrafficRow,
)
from kitgen.scenarios.rush_hour.tables import (
    LANES,
    REFEREES_CHOICE,
    ROLL_TWICE_MORE,
    DuelTerms,
    Lane,
    RushHourTables,
    load_duel_terms,
    load_tables,
)

_TRIES_A_CAR = 20


def roll_start(dice: Dice, tables: RushHourTables, apart: bool = False) -> DuelStart:
    """Roll who leads, by how much, and in which lanes the duellists start."""
    first, second = (dice / "leader").roll(2)
    leader = None
    lead = 0
    back_bumpers = [tables.spacing.trailing_tail] * 2
    if first != second:
        leader = 1 if first > second else 2
        lead = (dice / "lead").d6()
        back_bumpers[leader - 1] += lead
    lane_dice = dice / "lanes"
    while True:
        lanes = tables.start_lanes.roll(lane_dice), tables.start_lanes.roll(lane_dice)
        start = DuelStart(leader, lead, lanes, (back_bumpers[0], back_bumpers[1]))
        overlap = not leader and lanes[0] == lanes[1]
        if not overlap and not (apart and start.touching):
            return start


def _matches(
    cars: Sequence[Vehicle], foes: Sequence[Vehicle], unfair: Set[frozenset[str]]
) -> list[Vehicle]:
    """List the cars that may face all these foes. The foes themselves come last."""
    fair = [
        car
        for car in cars
        if not any(frozenset((car.name, foe.name)) in unfair for foe in foes)
    ]
    names = {foe.name for foe in foes}
    return sorted(fair, key=lambda car: car.name in names)


def deal_fairly(
    dice: Dice, cars: Sequence[Vehicle], unfair: Set[frozenset[str]]
) -> tuple[tuple[Vehicle, ...], ...]:
    """Deal two hands in which no car faces one that it is known not to match.

    The deal is built round one car, so that those with few matches are dealt too. A car
    is in both hands only for want of others. If a garage leaves no fair deal at all,
    any deal will do.
    """
    for featured in dice.shuffled(cars):
        others = [car for car in cars if car is not featured]
        for _ in range(_TRIES_A_CAR):
            foes = _matches(dice.shuffled(cars), [featured], unfair)[:CHOICES]
            friends = _matches(dice.shuffled(others), foes, unfair)[: CHOICES - 1]
            hands = [tuple(dice.shuffled([featured, *friends])), tuple(foes)]
            if all(len(hand) == CHOICES for hand in hands):
                return tuple(dice.shuffled(hands))
    return deal(dice, cars, players=2)


def _duellists(
    dice: Dice, cars: Sequence[Vehicle], terms: DuelTerms
) -> tuple[tuple[Vehicle, ...], ...]:
    if terms.unfair:
        return deal_fairly(dice, cars, terms.unfair)
    return deal(dice, cars, players=2)


def roll_section(dice: Dice, tables: RushHourTables) -> RoadSection:
    kind, faces = tables.sections.roll_openly(dice)
    return RoadSection(kind, faces)


def roll_gap(dice: Dice, tables: RushHourTables) -> tuple[float, Faces]:
    """Roll the inches of clear road before a row, and give the dice too."""
    gap, faces = tables.gaps.roll_openly(dice)
    if not gap.again:
        return gap.inches, faces
    more, more_faces = roll_gap(dice, tables)
    return gap.inches + more, faces + more_faces


def roll_lanes(dice: Dice, tables: RushHourTables) -> tuple[tuple[Lane, ...], Faces]:
    """Roll which lanes of a row hold a vehicle, and give the dice too."""
    results: set[str] = set()
    faces: Faces = ()
    rolls_left = 1
    while rolls_left:
        result, face = tables.lanes.roll_openly(dice)
        results.add(result)
        faces += face
        rolls_left -= 1
        if result == ROLL_TWICE_MORE:
            rolls_left += 2
    return tuple([lane for lane in LANES if lane in results]), faces


class TrafficRoller:
    """This rolls rows one by one, numbers their vehicles and keeps their designs."""

    def __init__(self, rules: Rules, edition: Edition) -> None:
        self.edition = edition
        self.tables = load_tables(edition.number)
        taken = DUELLIST_PAINTS.values()
        self.paints = [paint for paint in paint_ids(edition) if paint not in taken]
        self.garage = load_garage(rules.files.get("garage"), edition)
        self.uniform_speed = None
        if rules.values["uniform_speed"]:
            self.uniform_speed = self.tables.uniform_speed
        self.designs = {
            model: self.garage.vehicle(model) for model in self.tables.model_names
        }
        self.count = 0
        self._names: set[str] = set()

    def _referees_choice(self, dice: Dice) -> str:
        design = dice.pick(self.garage.stock)
        self.designs[design.title] = design
        return design.title

    def _speed(self, dice: Dice, lane: Lane) -> tuple[int, Faces]:
        if self.uniform_speed:
            return self.uniform_speed, ()
        faces = dice.roll(1)
        return self.tables.speed.of(faces[0], lane), faces

    def vehicle(self, dice: Dice, lane: Lane) -> Bystander:
        """Roll the next bystander."""
        self.count += 1
        model, model_dice = self.tables.models.roll_openly(dice / "model")
        is_chosen = model == REFEREES_CHOICE
        if is_chosen:
            model = self._referees_choice(dice / "choice")
        speed, speed_dice = self._speed(dice / "speed", lane)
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
            referees_choice=is_chosen,
            speed=speed,
            disposition=disposition,
            paint=self.paints[self.count % len(self.paints)],
            occupants=tuple(names),
            model_dice=model_dice,
            speed_dice=speed_dice,
            disposition_dice=disposition_dice,
        )

    def rows(self, dice: Dice, nose: float, at_least: int) -> Iterator[TrafficRow]:
        """Roll rows until the first sections are full and `at_least` cars exist."""
        spacing = self.tables.spacing
        for number in count(1):
            row_dice = dice / number
            gap, gap_faces = roll_gap(row_dice / "gap", self.tables)
            tail = nose + gap
            nose = tail + spacing.row_depth
            in_opening = nose <= spacing.opening_sections * spacing.section
            if self.count >= at_least and not in_opening:
                return
            lanes, lane_faces = roll_lanes(row_dice / "lanes", self.tables)
            vehicles = tuple([self.vehicle(row_dice / lane, lane) for lane in lanes])
            listed_tail = tail if in_opening else None
            yield TrafficRow(gap, listed_tail, gap_faces, lane_faces, vehicles)


def roll(dice: Dice, rules: Rules, edition: Edition) -> RushHourRolls:
    tables = load_tables(edition.number)
    terms = load_duel_terms(edition.number)
    start = roll_start(dice / "start", tables, terms.start_apart)
    sections = [RoadSection("straight", ())]
    for number in range(2, rules.values["sections"] + 1):
        sections.append(roll_section(dice / "section" / number, tables))
    traffic = TrafficRoller(rules, edition)
    leading_nose = max(start.tails) + tables.spacing.row_depth
    rows = tuple(traffic.rows(dice / "row", leading_nose, rules.values["traffic"]))
    cars = traffic.garage.cars_in(DUELLISTS)
    return RushHourRolls(
        start=start,
        sections=tuple(sections),
        rows=rows,
        traffic=rules.values["traffic"],
        uniform_speed=traffic.uniform_speed,
        designs=traffic.designs,
        duellists=_duellists(dice / "duellists", cars, terms),
        edition=edition.number,
    )
