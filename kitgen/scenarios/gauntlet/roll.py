"""Rolls a whole Gauntlet.

Only the dice under `road` and `block` are secret. Nothing else may depend on them.
"""

from msgspec import Struct

from kitgen.designs.garage import Garage, deal, load_garage, paint_ids
from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.game.gear import Gear, gear
from kitgen.game.names import roll_name
from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.gauntlet import MOTORIST_CARS, SCENARIO
from kitgen.scenarios.gauntlet.gangs import RolledBlock, roll_block
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.roads import Road, open_route_dice, roll_road
from kitgen.scenarios.gauntlet.tables import (
    GauntletTables,
    WeaponName,
    driver_builds,
    load_tables,
)
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.posts import town_posts
from kitgen.scenarios.gauntlet.town.reader import read_town


class Motorist(Struct, frozen=True):
    name: str
    style: str
    skills: dict[str, int]
    paint: str
    cars: tuple[Vehicle, ...]


class Carried(Struct, frozen=True):
    """The hand weapons of one biker, such as three VLAWs."""

    label: str
    gear: Gear
    count: int

    @property
    def shots(self) -> int:
        return self.count * self.gear.attack.shots if self.gear.attack else 0


class Outfit(Struct, frozen=True):
    """The skills, weapons, armor and cycle that all bikers draw on."""

    skills: dict[str, int]
    weapons: dict[WeaponName, Carried]
    armor: Gear
    cycle: Vehicle
    paint: str


class Lookup(Struct, frozen=True):
    """The shuffled numbers that secrets are filed under."""

    diagrams: tuple[int, ...]
    """Only the check words still use it."""
    roads: tuple[int, ...]
    """Overlay strips or, with no town, entries in the list of road results."""
    cards: tuple[int, ...]
    entries: tuple[tuple[int, ...], ...]
    """For each block, one for each printed check."""


class GauntletRolls(Struct, frozen=True):
    motorist: Motorist
    roads: tuple[Road, ...]
    blocks: tuple[RolledBlock, ...]
    lookup: Lookup
    outfit: Outfit
    town: Town | None
    """None for `--any-map`, where roads and blocks are lists to be read in order."""
    edition: int

    @property
    def tables(self) -> GauntletTables:
        return load_tables(Edition(SCENARIO.name, self.edition))


def chosen_town(rules: Rules, edition: Edition) -> Town | None:
    """Read the town that the rules ask for. With `--any-map` there is none."""
    file = rules.files.get("town")
    if not rules.values["any_map"]:
        return read_town(file, edition)
    if file:
        raise OptionError(
            "--any-map prints no town, so it cannot go with --town. Leave one out.",
            "any_map",
        )
    return None


def sidearm(edition: Edition) -> Gear | None:
    """Give the weapon of a ready-made driver with Handgunner, if there is one."""
    if any("Handgunner" in build.skills for build in driver_builds(edition)):
        return gear(GAUNTLET.sidearm, edition)
    return None


def _roll_motorist(
    dice: Dice, garage: Garage, names: set[str], edition: Edition
) -> Motorist:
    tables = load_tables(edition)
    build = (dice / "build").pick(driver_builds(edition))
    return Motorist(
        name=roll_name(dice / "name", names, edition),
        style=build.style,
        skills=dict(build.skills),
        paint=(dice / "paint").pick(
            [paint for paint in paint_ids(edition) if paint != tables.gang_paint]
        ),
        cars=deal(dice / "cars", garage.cars_in(MOTORIST_CARS))[0],
    )


def gang_outfit(garage: Garage, edition: Edition) -> Outfit:
    tables = load_tables(edition)
    armaments = [row.result for row in tables.weapons.rows if row.result.gear]
    return Outfit(
        skills=dict(tables.biker_skills),
        weapons={
            armament.name: Carried(
                armament.label, gear(armament.gear, edition), armament.count
            )
            for armament in armaments
        },
        armor=gear(tables.armor, edition),
        cycle=garage.vehicle(tables.cycle),
        paint=tables.gang_paint,
    )


def _roll_lookup(
    dice: Dice, intersections: int, roads: int, blocks: int, tables: GauntletTables
) -> Lookup:
    def numbers(name: str, count: int) -> tuple[int, ...]:
        return tuple((dice / name).shuffled(range(1, count + 1)))

    each = tables.printed_checks
    entries = numbers("entries", blocks * each)
    return Lookup(
        diagrams=numbers("diagrams", intersections),
        roads=numbers("roads", roads),
        cards=numbers("cards", blocks),
        entries=tuple(
            entries[start : start + each] for start in range(0, len(entries), each)
        ),
    )


def roll(dice: Dice, rules: Rules, edition: Edition) -> GauntletRolls:
    tables = load_tables(edition)
    town = chosen_town(rules, edition)
    any_map = tables.any_map
    garage = load_garage(rules.files.get("garage"), edition)
    sections = town.sections if town else (None,) * any_map.roads
    posts = town_posts(town) if town else dict.fromkeys(range(1, any_map.blocks + 1))
    names: set[str] = set()
    # The motorist is named first, so that no secret biker can take his name from him.
    motorist = _roll_motorist(dice / "motorist", garage, names, edition)
    road_dice = dice / "road"
    if town and rules.values["open_route"]:
        road_dice = open_route_dice(road_dice, town, tables)
    roads = [
        roll_road(road_dice / number, section, tables)
        for number, section in enumerate(sections, 1)
    ]
    blocks = [
        roll_block(dice / "block" / number, number, own, names, edition)
        for number, own in posts.items()
    ]
    lookup = _roll_lookup(
        dice / "lookup",
        len(town.intersections) if town else 0,
        len(roads),
        len(blocks),
        tables,
    )
    return GauntletRolls(
        motorist,
        tuple(roads),
        tuple(blocks),
        lookup,
        gang_outfit(garage, edition),
        town,
        edition.number,
    )
