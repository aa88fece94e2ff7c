"""Adding the designs of a user's garage file to ours."""

from msgspec.structs import replace

from kitgen.designs.garage import STOCK, Garage, Parked, pool_key
from kitgen.designs.garage_file import GarageFile, refuse
from kitgen.designs.inspection import problems
from kitgen.designs.limits import over_limits
from kitgen.designs.table_reader import MAX_TABLES
from kitgen.designs.verdicts import verdict_on
from kitgen.errors import InputError, quoted
from kitgen.game.design import Design, model_key
from kitgen.game.parts import plain
from kitgen.game.shelf import hint, misspelt
from kitgen.game.vehicle import Vehicle


def _is_spoilt(ready_made: Parked, file: GarageFile) -> bool:
    """Tell whether a user's parts have made one of our cars illegal or too dear."""
    if not file.has_own_parts or ready_made.pool in (None, STOCK):
        return False
    car = ready_made.vehicle
    budget = file.parts.rules.budgets.get(str(ready_made.pool))
    return bool(problems(car, file.parts) or over_limits(car, budget))


def _admitted(design: Design, file: GarageFile) -> Vehicle:
    """Build a user's design, or raise an error with every rule that it breaks."""
    verdict = verdict_on(design, file)
    # Being published excuses how a design is built, but not an empty driver's seat.
    is_excusable = bool(verdict.vehicle.crew)
    if not verdict.problems or (design.as_printed and is_excusable):
        return verdict.vehicle
    remedy = "Correct the design"
    if is_excusable:
        remedy += (
            " or, if it was published that way, add as_printed = true "
            "(in a paragraph, 'as printed')"
        )
    raise InputError(f"{file.where(design)} {'; '.join(verdict.problems)}. {remedy}.")


def _named_pool(typed: str, ours: Garage, where: str) -> str:
    """Return the key of the pool that a design asks to join."""
    pools = [each.pool for each in ours.parked.values() if each.pool]
    if pool_key(plain(typed)) in pools:
        return pool_key(plain(typed))
    raise InputError(
        f"{where}, pool cannot be {quoted(typed)}.{hint(misspelt(typed, pools))} "
        f"The choices are {', '.join(dict.fromkeys(pools))}."
    )


def _parked(
    design: Design, replaced: Parked | None, ours: Garage, file: GarageFile
) -> Parked:
    """Build a user's design. By default it has the pool and look of one it replaces."""
    pool = STOCK
    if replaced:
        pool = replaced.pool or STOCK
        design = replace(design, look=design.look or replaced.vehicle.look)
    if design.pool:
        pool = _named_pool(design.pool, ours, file.where(design))
    return Parked(_admitted(design, file), pool)


def with_own_vehicles(ours: Garage, file: GarageFile) -> Garage:
    """Add a user's designs. One with the name of one of ours takes its place."""
    if len(file.designs) > MAX_TABLES:
        raise InputError(
            f"{file.name} has {len(file.designs):,} designs. "
            f"A garage's limit is {MAX_TABLES}."
        )
    parked = dict(ours.parked)
    for key, ready_made in ours.parked.items():
        if _is_spoilt(ready_made, file):
            parked[key] = replace(ready_made, pool=None)
    mistakes = list(file.mistakes)
    names = set()
    for design in file.designs:
        key = model_key(design.name)
        try:
            if plain(design.name) in names:
                raise InputError(
                    f"{file.where(design)}: an earlier vehicle has the same name. "
                    "Rename or remove one."
                )
            names.add(plain(design.name))
            parked[key] = _parked(design, parked.get(key), ours, file)
        except InputError as error:
            mistakes.append(str(error))
    if mistakes and file.is_paragraphs and file.parts.predates_strict_reading:
        mistakes.append("If release 2.0 made a kit from this file, use its kit.json.")
    refuse(mistakes)
    return replace(ours, parked=parked)
