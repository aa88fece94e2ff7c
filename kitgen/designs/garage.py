"""The vehicles that a kit can roll and deal: our designs, and those of a user's garage file."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct, json
from msgspec.structs import replace

from kitgen.designs.workshop import build
from kitgen.dice import Dice
from kitgen.edition import COMMON, Edition
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue, hint, misspelt, our_parts
from kitgen.game.design import Design, Pool, model_key
from kitgen.game.vehicle import Pooled, Vehicle
from kitgen.reading import UserFile

CHOICES = 3
"""How many ready-made cars a player is dealt."""

# The house stand-ins are in no pool: they are only ever asked for by name.
_FILES: dict[str, Pool | None] = {
    "stock": "stock",
    "house": None,
    "duellists": "duellist",
    "gauntlet": "gauntlet",
}


class _Designs(Struct, frozen=True):
    vehicle: tuple[Design, ...]


class _Paints(Struct, frozen=True):
    paints: tuple[str, ...]


class Garage(Struct, frozen=True):
    parts: Catalogue
    vehicles: Mapping[str, Vehicle]
    stock: tuple[Vehicle, ...]
    """What referee's choice is rolled from."""
    duellists: tuple[Vehicle, ...]
    gauntlet_cars: tuple[Vehicle, ...]

    def vehicle(self, name: str) -> Vehicle:
        if found := self.vehicles.get(model_key(name)):
            return found
        meant = misspelt(name, (vehicle.name for vehicle in self.vehicles.values()))
        raise InputError(f"There is no vehicle called {quoted(name)}.{hint(meant)}")


def _ready_made(parts: Catalogue, edition: Edition, file_name: str = "") -> Pooled:
    cars: Pooled = {}
    for name, pool in _FILES.items():
        for design in edition.load(f"vehicles/{name}.toml", _Designs).vehicle:
            car = build(design, parts, f"{file_name}, vehicle {quoted(design.name)}")
            cars[model_key(design.name)] = replace(car, ours=True), pool
    return cars


def _garage(parts: Catalogue, cars: Pooled, file_name: str = "") -> Garage:
    def members(pool: Pool) -> tuple[Vehicle, ...]:
        found = tuple(car for car, its_pool in cars.values() if its_pool == pool)
        if len(found) < CHOICES:
            raise InputError(
                f"{file_name} leaves {len(found)} legal vehicles in the {pool} pool, which needs {CHOICES}. "
                f'Give your changed parts new names, or add designs with pool = "{pool}".'
            )
        return found

    vehicles = {key: car for key, (car, _) in cars.items()}
    return Garage(
        parts, vehicles, members("stock"), members("duellist"), members("gauntlet")
    )


@lru_cache(
    maxsize=8
)  # Every kit of a batch rolls from one garage, which takes longer to build than a kit.
def load_garage(file: UserFile | None = None, edition: Edition = COMMON) -> Garage:
    if file is None:
        parts = our_parts(edition)
        return _garage(parts, _ready_made(parts, edition))
    from kitgen.designs.garage_additions import with_own_vehicles
    from kitgen.designs.garage_file import read_garage_file

    own = read_garage_file(file, edition)
    return _garage(
        own.parts,
        with_own_vehicles(_ready_made(own.parts, edition, own.name), own),
        own.name,
    )


def undealt_warnings(
    file: UserFile | None, edition: Edition, pools: Sequence[str], rolled: object
) -> list[str]:
    """A word about the user's cars that joined these pools, and that the dice did not put in the kit."""
    if not (file and pools):
        return []
    garage, kit = load_garage(file, edition), json.encode(rolled)
    members = {"duellist": garage.duellists, "gauntlet": garage.gauntlet_cars}
    cars = (car for pool in members if pool in pools for car in members[pool])
    names = ", ".join(
        quoted(car.name) for car in cars if not car.ours and json.encode(car) not in kit
    )
    advice = f"Each player is dealt {CHOICES} cars by the dice. To be sure of one, use --bring."
    return [f"Not dealt in this kit: {names}. {advice}"] if names else []


def paint_ids(edition: Edition) -> tuple[str, ...]:
    """The paints that a roll may pick from."""
    return edition.load("paints.toml", _Paints).paints


def deal(
    dice: Dice, cars: Sequence[Vehicle], players: int = 1
) -> tuple[tuple[Vehicle, ...], ...]:
    """A choice of three for each player. No car is dealt twice while there are enough to go round."""
    deck = dice.sample(cars, min(len(cars), CHOICES * players))
    return tuple(
        tuple(deck[(player * CHOICES + card) % len(deck)] for card in range(CHOICES))
        for player in range(players)
    )
