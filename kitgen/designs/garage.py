"""The vehicles that a kit can roll and deal: ours, and those of a user's garage file.

Ours are in the `vehicles/` folder of an edition, one file to a pool. A file hides the
one of the same name that the edition inherits.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.limits import over_limits
from kitgen.designs.workshop import build
from kitgen.dice import Dice
from kitgen.edition import COMMON, Edition
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue, our_parts
from kitgen.game.design import Design, model_key
from kitgen.game.pools import Pool
from kitgen.game.shelf import hint, misspelt
from kitgen.game.vehicle import Vehicle
from kitgen.reading import UserFile, data_path

CHOICES = 3
"""How many ready-made cars a player is dealt."""
STOCK = "stock"
"""The pool of published designs, which a user's design joins unless it says."""
_HOUSE = "house"
"""The file of our stand-ins, which are in no pool and are asked for by name."""


class _VehicleFile(Struct, frozen=True):
    vehicle: tuple[Design, ...]


class _PaintFile(Struct, frozen=True):
    paints: tuple[str, ...]


class Parked(Struct, frozen=True):
    """A vehicle in a garage, with the pool that it belongs to."""

    vehicle: Vehicle
    pool: str | None
    """The `pool_key` of the pool that it is rolled from, if there is one."""


class HeldGarage(UserFile, frozen=True):
    """A garage file whose text is not read, since a kit.json holds its vehicles."""

    vehicles: tuple[Vehicle | None, ...]
    """Its vehicles in order, with None for each that the dice did not pick."""


def pool_key(name: str) -> str:
    """Return one spelling for a pool's name in any letter case, singular or plural."""
    return name.strip().lower().removesuffix("s")


class Garage(Struct, frozen=True):
    """The vehicles of one edition, after the changes that a user's file makes."""

    parts: Catalogue
    parked: Mapping[str, Parked]
    """Each vehicle by its `model_key`, in the order that the dice pick from."""
    file_name: str = ""

    @property
    def vehicles(self) -> list[Vehicle]:
        return [each.vehicle for each in self.parked.values()]

    @property
    def stock(self) -> tuple[Vehicle, ...]:
        """The vehicles that referee's choice is rolled from."""
        return self._enough(self._members(STOCK), STOCK)

    def vehicle(self, name: str) -> Vehicle:
        """Find a vehicle by its name."""
        if found := self.parked.get(model_key(name)):
            return found.vehicle
        meant = misspelt(name, (vehicle.name for vehicle in self.vehicles))
        raise InputError(f"There is no vehicle called {quoted(name)}.{hint(meant)}")

    def cars_in(self, pool: Pool) -> tuple[Vehicle, ...]:
        """List the cars that a pool deals.

        A user's car that breaks the pool's limits is refused. One of ours, which his
        parts have made too dear, is left out.
        """
        cars = []
        mistakes = []
        for car in self._members(pool.name):
            faults = "; ".join(over_limits(car, pool.budget, pool.crew))
            if not faults:
                cars.append(car)
            elif not car.ours:
                where = f"{self.file_name}, vehicle {quoted(car.name)}"
                mistakes.append(f"{where} {faults}. Correct the design.")
        if mistakes:
            raise InputError("\n".join(mistakes))
        return self._enough(cars, pool.name)

    def _members(self, pool_name: str) -> list[Vehicle]:
        """List a pool's vehicles, whether or not they keep to its limits."""
        key = pool_key(pool_name)
        return [each.vehicle for each in self.parked.values() if each.pool == key]

    def _enough(self, cars: list[Vehicle], pool_name: str) -> tuple[Vehicle, ...]:
        """Return a pool's cars, or raise an error if there are too few to deal."""
        if len(cars) < CHOICES:
            raise InputError(
                f"{self.file_name} leaves {len(cars)} legal vehicles in the "
                f"{pool_name} pool, which needs {CHOICES}. Give your changed parts "
                f'new names, or add designs with pool = "{pool_name}".'
            )
        return tuple(cars)


def _vehicle_files(edition: Edition) -> list[str]:
    """Name an edition's files of vehicles, in an order that the rolls depend on."""
    names = set()
    for folder in edition.folders:
        for path in data_path(f"editions/{folder}/vehicles").glob("*.toml"):
            names.add(path.stem)
    return [STOCK, _HOUSE, *sorted(names - {STOCK, _HOUSE})]


def _ready_made(parts: Catalogue, edition: Edition, file_name: str = "") -> Garage:
    """Build our own designs from these parts, which may include a user's."""
    parked = {}
    for name in _vehicle_files(edition):
        pool = None if name == _HOUSE else pool_key(name)
        for design in edition.load(f"vehicles/{name}.toml", _VehicleFile).vehicle:
            car = build(design, parts, f"{file_name}, vehicle {quoted(design.name)}")
            parked[model_key(design.name)] = Parked(replace(car, ours=True), pool)
    return Garage(parts, parked, file_name)


def _with_held_vehicles(ours: Garage, file: HeldGarage) -> Garage:
    """Put the vehicles that a kit.json holds where its garage file once put them."""
    parked = dict(ours.parked)
    for place, vehicle in enumerate(file.vehicles):
        if vehicle is None:
            # The dice still count its place. A car of ours adds no card to the box.
            parked[f"place {place}"] = Parked(ours.stock[0], STOCK)
            continue
        key = model_key(vehicle.name)
        pool = parked[key].pool if key in parked else None
        parked[key] = Parked(vehicle, pool or STOCK)
    return replace(ours, parked=parked)


# Every kit of a batch rolls from one garage, which takes longer to build than a kit.
@lru_cache(maxsize=8)
def load_garage(file: UserFile | None = None, edition: Edition = COMMON) -> Garage:
    """Build an edition's vehicles, and add those of a user's file if there is one."""
    if file is None:
        return _ready_made(our_parts(edition), edition)
    if isinstance(file, HeldGarage):
        return _with_held_vehicles(load_garage(None, edition), file)
    from kitgen.designs.garage_additions import with_own_vehicles
    from kitgen.designs.garage_file import read_garage_file, without_comments

    own = read_garage_file(without_comments(file), edition)
    return with_own_vehicles(_ready_made(own.parts, edition, own.name), own)


def paint_ids(edition: Edition) -> tuple[str, ...]:
    """List the paints that a roll may pick from."""
    return edition.load("paints.toml", _PaintFile).paints


def deal(
    dice: Dice, cars: Sequence[Vehicle], players: int = 1
) -> tuple[tuple[Vehicle, ...], ...]:
    """Deal each player a choice of three cars.

    No car is dealt twice while there are enough to go round.
    """
    deck = dice.sample(cars, min(len(cars), CHOICES * players))
    hands = []
    for player in range(players):
        places = range(player * CHOICES, (player + 1) * CHOICES)
        hands.append(tuple(deck[place % len(deck)] for place in places))
    return tuple(hands)
