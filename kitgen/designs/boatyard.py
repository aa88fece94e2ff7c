"""The boats that each side may buy, priced: ours, and those of a user's garage file."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.turrets import turret_problems
from kitgen.designs.workshop import mounted, weapon_fittings
from kitgen.edition import COMMON, Edition
from kitgen.errors import InputError, quoted
from kitgen.game.boats import Boat, BoatDesign, BoatHull, Side
from kitgen.game.catalogue import Catalogue, our_parts
from kitgen.game.parts import plain
from kitgen.game.shelf import Shelf
from kitgen.game.vehicle import Mount
from kitgen.reading import UserFile, data_path, load_data

MAX_OWN_BOATS = 24


class _BoatTables(Struct, frozen=True):
    hull: tuple[BoatHull, ...] = ()
    boat: tuple[BoatDesign, ...] = ()


class Offer(Struct, frozen=True):
    """A boat, and the side that may buy it."""

    boat: Boat
    side: Side
    where: str
    """How a message about it starts. It is empty for one of ours."""


def _price(
    design: BoatDesign,
    hull: BoatHull,
    mounts: Sequence[Mount],
    parts: Catalogue,
    where: str,
) -> int:
    """Add up the price of a boat's parts. Breaking its hull's limits is an error."""
    faults = []
    spaces = sum(mount.count * mount.weapon.spaces for mount in mounts)
    if spaces > hull.spaces:
        faults.append(f"has {spaces:g} spaces of weapons, but room for {hull.spaces}")
    faults += turret_problems(mounts, design.turret, hull.largest_turret, "hull")
    if faults:
        raise InputError(
            f"{where}: it {'; it '.join(faults)}. "
            "Correct it, or give its published price as cost."
        )
    cost = hull.cost + design.armor.total * hull.armor_cost
    cost += sum(item.cost for item in weapon_fittings(mounts, parts))
    if design.turret:
        cost += parts.turret.find(f"{design.turret}-space turret", where).cost
    return cost


def _build(
    design: BoatDesign, hulls: Shelf[BoatHull], parts: Catalogue, where: str
) -> Boat:
    """Build and price a boat. `where` starts any message about it."""
    hull = hulls.find(design.hull, where)
    mounts = mounted(design.weapons, parts, where)
    gunners = design.gunners if mounts else 0
    if gunners >= hull.seats:
        raise InputError(
            f"{where}: its pilot and gunners need {gunners + 1} seats, and the hull "
            f"has {hull.seats}. Give it fewer gunners or a larger hull."
        )
    cost = design.cost
    if cost is None:
        cost = _price(design, hull, mounts, parts, where)
    return Boat(
        name=" ".join(design.name.split()),
        cost=cost,
        hull=hull,
        mounts=mounts,
        armor=design.armor,
        gunners=gunners,
        tactics=design.tactics,
        house=False,
    )


def _own_tables(file: UserFile, edition: Edition) -> tuple[Catalogue, _BoatTables]:
    """Read the parts, hulls and boats of a user's file."""
    from kitgen.designs.garage_file import read_garage_file, refuse
    from kitgen.designs.table_reader import TableReader

    garage = read_garage_file(file, edition)
    if garage.is_paragraphs:
        # Paragraphs hold only cars, whose mistakes are nothing to a game of boats.
        return garage.parts, _BoatTables()
    for key in garage.boat_tables:
        if key not in _BoatTables.__struct_fields__:
            raise InputError(
                f"{file.name}: there is no table {quoted(key)}. "
                "Use [[boat]] or [[hull]]."
            )
    reader = TableReader(file.name, garage.parts)
    hulls = reader.records(garage.boat_tables.get("hull", []), BoatHull, "hull")
    designs = reader.records(garage.boat_tables.get("boat", []), BoatDesign, "boat")
    refuse([*garage.mistakes, *reader.mistakes])
    if len(designs) > MAX_OWN_BOATS:
        raise InputError(
            f"{file.name} has {len(designs)} boats. "
            f"The limit is {MAX_OWN_BOATS}: remove some."
        )
    return garage.parts, _BoatTables(hulls, designs)


def our_hulls(edition: Edition = COMMON) -> tuple[BoatHull, ...]:
    """List an edition's hulls. Its own hide those of the same name that it inherits."""
    hulls: dict[str, BoatHull] = {}
    for folder in edition.folders:
        path = f"editions/{folder}/boats.toml"
        if data_path(path).is_file():
            for hull in load_data(path, _BoatTables).hull:
                hulls.setdefault(hull.name, hull)
    return tuple(hulls.values())


def boats_on_offer(file: UserFile | None, edition: Edition = COMMON) -> list[Offer]:
    """List our boats and then a user's. One with a name of ours takes its place.

    Ours are always built from our own hulls and parts, so that his cannot spoil them.
    """
    hulls = Shelf("boat hull", our_hulls(edition))
    offers = {}
    for design in edition.load("boats.toml", _BoatTables).boat:
        boat = _build(design, hulls, our_parts(edition), design.name)
        boat = replace(boat, house=True)
        offers[plain(design.name)] = Offer(boat, design.side or "either", "")
    if file is None:
        return list(offers.values())
    parts, own = _own_tables(file, edition)
    hulls = Shelf("boat hull", (*own.hull, *hulls))
    for design in own.boat:
        where = f"{file.name}, boat {quoted(design.name)}"
        replaced = offers.get(plain(design.name))
        usual_side = replaced.side if replaced else "either"
        boat = _build(design, hulls, parts, where)
        offers[plain(design.name)] = Offer(boat, design.side or usual_side, where)
    return list(offers.values())
