"""The boats that each side may buy, priced: ours, and those of a user's garage file."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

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
    boat: Boat
    side: Side
    where: str
    """How a message about it starts."""


def _problems(
    design: BoatDesign, hull: BoatHull, mounts: Sequence[Mount]
) -> Iterator[str]:
    spaces = sum(mount.count * mount.weapon.spaces for mount in mounts)
    in_turret = sum(
        mount.count * mount.weapon.spaces
        for mount in mounts
        if mount.facing == "turret"
    )
    if spaces > hull.spaces:
        yield f"its weapons take {spaces:g} spaces, and the hull has {hull.spaces}"
    if in_turret > design.turret:
        yield f"its turret weapons take {in_turret:g} spaces, but turret = {design.turret}"
    if design.turret > hull.largest_turret:
        yield f"its turret holds {design.turret} spaces, and the hull allows {hull.largest_turret}"


def _price(
    design: BoatDesign,
    hull: BoatHull,
    mounts: Sequence[Mount],
    parts: Catalogue,
    where: str,
) -> int:
    if found := list(_problems(design, hull, mounts)):
        raise InputError(
            f"{where}: {'; '.join(found)}. Correct it, or give its published price as cost."
        )
    return (
        hull.cost
        + design.armor.total * hull.armor_cost
        + sum(item.cost for item in weapon_fittings(mounts, parts))
        + (
            parts.turret.find(f"{design.turret}-space turret", where).cost
            if design.turret
            else 0
        )
    )


def _build(
    design: BoatDesign,
    hulls: Sequence[BoatHull],
    parts: Catalogue,
    where: str,
    house: bool,
) -> Boat:
    hull, mounts = (
        Shelf("boat hull", hulls).find(design.hull, where),
        mounted(design.weapons, parts, where),
    )
    gunners = design.gunners if mounts else 0
    if gunners >= hull.seats:
        raise InputError(
            f"{where}: its pilot and gunners need {gunners + 1} seats, and the hull has {hull.seats}. "
            "Give it fewer gunners or a larger hull."
        )
    cost = (
        _price(design, hull, mounts, parts, where)
        if design.cost is None
        else design.cost
    )
    return Boat(
        " ".join(design.name.split()),
        cost,
        hull,
        mounts,
        design.armor,
        gunners,
        design.tactics,
        house,
    )


def _own_tables(file: UserFile, edition: Edition) -> tuple[Catalogue, _BoatTables]:
    from kitgen.designs.garage_file import TableReader, read_garage_file, refuse

    garage = read_garage_file(file, edition)
    for key in garage.boat_tables:
        if key not in _BoatTables.__struct_fields__:
            raise InputError(
                f"{file.name}: there is no table {quoted(key)}. Use [[boat]] or [[hull]]."
            )
    reader = TableReader(file.name, garage.parts)
    hulls = reader.records(garage.boat_tables.get("hull", []), BoatHull, "hull")
    designs = reader.records(garage.boat_tables.get("boat", []), BoatDesign, "boat")
    refuse([*garage.mistakes, *reader.mistakes])
    if len(designs) > MAX_OWN_BOATS:
        raise InputError(
            f"{file.name} has {len(designs)} boats. The limit is {MAX_OWN_BOATS}: remove some."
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
    """Ours, then the user's. One of his with the name of one of ours takes its place and its side.

    Ours are always built from our own hulls and parts, so that his cannot spoil them.
    """
    ours = edition.load("boats.toml", _BoatTables)
    hulls = our_hulls(edition)
    offers = {
        plain(design.name): Offer(
            _build(design, hulls, our_parts(edition), "", True),
            design.side or "either",
            "",
        )
        for design in ours.boat
    }
    if file:
        parts, own = _own_tables(file, edition)
        for design in own.boat:
            key, where = plain(design.name), f"{file.name}, boat {quoted(design.name)}"
            side = design.side or (offers[key].side if key in offers else "either")
            offers[key] = Offer(
                _build(design, (*own.hull, *hulls), parts, where, False),
                side,
                where,
            )
    return list(offers.values())
