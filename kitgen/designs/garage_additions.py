"""Adding the designs of a user's garage file to ours. A kit without such a file never loads this."""

from msgspec.structs import replace

from kitgen.designs.garage_file import MAX_TABLES, GarageFile, refuse
from kitgen.designs.inspection import problems
from kitgen.designs.verdicts import over_limits, verdict_on
from kitgen.errors import InputError
from kitgen.game.design import Design, Pool, model_key
from kitgen.game.parts import plain
from kitgen.game.vehicle import Pooled, Vehicle


def _can_be_dealt(car: Vehicle, pool: Pool | None, file: GarageFile) -> bool:
    """A user's parts can make a ready-made car illegal or too dear."""
    if not file.has_own_parts or pool is None or pool == "stock":
        return True
    return not (
        problems(car, file.parts)
        or over_limits(car, file.parts.rules.budgets.get(pool), pool)
    )


def _admitted(design: Design, pool: Pool, file: GarageFile) -> Vehicle:
    verdict = verdict_on(design, file)
    limits = over_limits(verdict.vehicle, file.parts.rules.budgets.get(pool), pool)
    # Being published excuses how a design is built, but not a broken budget or an empty driver's seat.
    excusable = bool(verdict.vehicle.crew) and not limits
    if (found := verdict.problems + limits) and not (design.as_printed and excusable):
        waiver = " or, if it was published that way, add as_printed = true (in a paragraph, 'as printed')"
        raise InputError(
            f"{file.where(design)} {'; '.join(found)}. Correct the design{waiver if excusable else ''}."
        )
    return verdict.vehicle


def with_own_vehicles(ours: Pooled, file: GarageFile) -> Pooled:
    """A design with the name of one of ours takes its place, and by default its pool and look."""
    if len(file.designs) > MAX_TABLES:
        raise InputError(
            f"{file.name} has {len(file.designs):,} designs. A garage's limit is {MAX_TABLES}."
        )
    cars = {
        key: (car, pool if _can_be_dealt(car, pool, file) else None)
        for key, (car, pool) in ours.items()
    }
    mistakes, seen = list(file.mistakes), set()
    for design in file.designs:
        replaced, its_pool = cars.get(key := model_key(design.name), (None, None))
        pool = design.pool or its_pool or "stock"
        if replaced and not design.look:
            design = replace(design, look=replaced.look)
        if plain(design.name) in seen:
            mistakes.append(
                f"{file.where(design)}: an earlier vehicle has the same name. Rename or remove one."
            )
            continue
        seen.add(plain(design.name))
        try:
            cars[key] = _admitted(design, pool, file), pool
        except InputError as error:
            mistakes.append(str(error))
    refuse(mistakes)
    return cars
