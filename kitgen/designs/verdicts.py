"""Judging players' own designs: by the rules, against the totals that they state, and against a budget."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from kitgen.designs.garage_file import GarageFile, read_garage_file, refuse
from kitgen.designs.inspection import problems
from kitgen.designs.limits import over_limits
from kitgen.designs.stand_ins import part_or_stand_in
from kitgen.designs.workshop import acceleration, build, top_speed
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue, our_parts
from kitgen.game.design import Design, GearEntry, Totals
from kitgen.game.pools import Pool
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.reading import UserFile

H = TypeVar("H", bound=Hull)
_WINGS = ("spoiler", "airdam")
_FIGURES = {
    "cost": "${:,}", "weight": "{:,} lb", "acceleration": "acceleration {}", "top_speed": "top speed {:g}",
    "handling": "HC {}",
}  # fmt: skip


class Verdict(Struct, frozen=True):
    """Each problem and note is worded to follow the vehicle's name."""

    vehicle: Vehicle
    problems: list[str]
    notes: list[str]
    """What is legal only on the file's own word, for an inspector to look at."""

    @property
    def summary(self) -> str:
        car = self.vehicle
        figures = [form.format(getattr(car, name)) for name, form in _FIGURES.items()]
        figures.insert(
            2,
            "as stated"
            if car.unchecked
            else f"{car.spaces_taken:g} of {car.spaces} spaces",
        )
        return ", ".join(figures)

    @property
    def report(self) -> list[str]:
        """The lines that `kitgen design` prints."""
        count, unchecked = len(self.problems), self.vehicle.unchecked
        passed = "unchecked" if unchecked else "legal"
        return [
            f"{self.vehicle.name}: "
            + {0: passed, 1: "1 problem"}.get(count, f"{count} problems"),
            f"  {self.summary}",
            *(f"  - It {problem}." for problem in self.problems),
            *([f"  Kept as text: {'; '.join(unchecked)}"] if unchecked else []),
            *(f"  Note: it {note}." for note in self.notes),
        ]


def _contradictions(stated: Totals, *readings: Hull) -> Iterator[str]:
    """The stated totals that fit none of `readings`, which are the ways of counting the vehicle."""
    # Design tools round up each part of reflective armor.
    slack = (
        5 if any(item.armor_weight_percent % 100 for item in readings[0].gear) else 1
    )
    for name, claim in asdict(stated).items():
        form, found = (
            _FIGURES[name],
            [getattr(hull, name) for hull in readings if hasattr(hull, name)],
        )
        most = slack if name in ("cost", "weight") else 0
        if (
            claim is not None
            and found
            and not any(0 <= claim - figure <= most for figure in found)
        ):
            yield f"states {form.format(claim)}, but its parts give {form.format(found[0])}"


def _checked(design: Design, parts: Catalogue, where: str) -> tuple[Vehicle, list[str]]:
    """With a sidecar, a total may be that of one half or of both. With a cargo area, a speed may be laden."""
    vehicle, pod = build(design, parts, where), design.sidecar
    readings = (
        [build(replace(design, sidecar=None), parts), vehicle] if pod else [vehicle]
    )
    if parts.body.find(design.body).cargo:
        laden = (parts.plant.find(design.plant).power, vehicle.max_load, parts.rules)
        readings.append(
            replace(
                vehicle, acceleration=acceleration(*laden), top_speed=top_speed(*laden)
            )
        )
    found = list(_contradictions(design.stated, *readings))
    if pod and vehicle.sidecar:
        for fault in _contradictions(pod.stated, vehicle.sidecar, vehicle):
            found.append(f"has a sidecar that {fault}")
    return vehicle, found


def _with_matching_spoilers(design: Design, vehicle: Vehicle) -> Design:
    """A spoiler or an airdam is plastic, unless only the vehicle's own armor gives the stated totals."""
    armor = next(
        (item.name for item in vehicle.gear if item.is_armor and not item.is_metal),
        None,
    )
    gear = (GearEntry(item) if isinstance(item, str) else item for item in design.gear)
    matched = (
        replace(item, made_of=item.made_of or armor) if item.type in _WINGS else item
        for item in gear
    )
    return replace(design, gear=tuple(matched))


def _as_stated(hull: H, stated: Totals) -> H:
    claims = {
        name: claim for name, claim in asdict(stated).items() if claim is not None
    }
    return replace(
        hull, **{name: claim for name, claim in claims.items() if hasattr(hull, name)}
    )


def _unchecked(
    design: Design, parts: Catalogue, where: str
) -> tuple[Vehicle, list[str]]:
    """The vehicle takes its stated totals, which must at least cover the parts that we know."""
    vehicle, stated, pod = build(design, parts, where), design.stated, design.sidecar
    if stated.cost is None or stated.weight is None:
        raise InputError(
            f"{where} has unchecked parts, so it needs stated = {{ cost = ..., weight = ... }}."
        )
    if pod and vehicle.sidecar:
        vehicle = replace(
            vehicle,
            sidecar=_as_stated(vehicle.sidecar, replace(pod.stated, handling=None)),
        )
        cost, weight = (
            stated.cost + (pod.stated.cost or 0),
            stated.weight + (pod.stated.weight or 0),
        )
        stated = replace(stated, cost=cost, weight=weight)
    claimed = _as_stated(vehicle, stated)
    # A later book's ammunition may replace ours, and its frame may halve a body's weight.
    shots = [
        (each.count * each.shots, each.weapon)
        for hull in vehicle.hulls
        for each in hull.mounts
    ]
    frames = sum(
        part_or_stand_in(parts.body, hull.body, design.unchecked).weight
        for hull in vehicle.hulls
    )
    least = {
        "cost": vehicle.cost - sum(count * weapon.shot_cost for count, weapon in shots),
        "weight": vehicle.weight
        - sum(count * weapon.shot_weight for count, weapon in shots)
        - frames / 2,
    }
    return claimed, [
        f"states {_FIGURES[name].format(claim)}, but the parts that we know come to at least {int(figure):,}"
        for name, figure in least.items()
        if (claim := getattr(claimed, name)) < int(figure)
    ]


def _rests_on_own_parts(design: Design, verdict: Verdict) -> bool:
    try:
        ours = verdict_on(design, GarageFile("", our_parts()))
    except InputError:
        return True
    return (ours.vehicle, ours.problems) != (verdict.vehicle, verdict.problems)


def verdict_on(design: Design, file: GarageFile) -> Verdict:
    """By the construction rules alone."""
    built = _unchecked if design.unchecked else _checked
    vehicle, found = built(design, file.parts, file.where(design))
    if found and not design.unchecked:
        matched, left = _checked(
            _with_matching_spoilers(design, vehicle), file.parts, ""
        )
        if len(left) < len(found):
            vehicle, found = matched, left
    verdict = Verdict(
        vehicle, [*problems(vehicle, file.parts), *found], [*file.notes.get(design, ())]
    )
    if design.handling is not None:
        by_tables = build(replace(design, handling=None), file.parts).handling
        if by_tables != design.handling:
            verdict.notes.append(
                f"states HC {design.handling}, where the tables give {by_tables}"
            )
    if file.has_own_parts and _rests_on_own_parts(design, verdict):
        verdict.notes.append(
            "relies on parts that this file defines: check their figures"
        )
    return verdict


def inspect_file(
    source: UserFile, budget: int | None = None, crew: int | None = None
) -> tuple[list[Verdict], list[str]]:
    """A verdict on each design that can be read, and the mistakes in the others."""
    file = read_garage_file(source)
    verdicts, mistakes = [], list(file.mistakes)
    for design in file.designs:
        try:
            verdicts.append(verdict := verdict_on(design, file))
            verdict.problems.extend(over_limits(verdict.vehicle, budget, crew))
        except InputError as error:
            mistakes.append(str(error))
    if not verdicts and not mistakes:
        raise InputError(
            f"{file.name} holds no vehicle. Start each design with a [[vehicle]] line."
        )
    return verdicts, mistakes


def judge(file: UserFile, pool: Pool) -> Verdict:
    """The verdict on the one design that a player brings. Raises InputError if it cannot be read."""
    verdicts, mistakes = inspect_file(file, pool.budget, pool.crew)
    refuse(mistakes)
    if len(verdicts) > 1:
        names = ", ".join(quoted(verdict.vehicle.name) for verdict in verdicts[:5])
        raise InputError(
            f"{file.name} holds {len(verdicts)} designs ({names}). A player brings one: remove the rest."
        )
    return verdicts[0]


def brought_vehicle(file: UserFile | None, pool: Pool) -> Vehicle | None:
    """A player's own vehicle, or None if he brought none. Raises InputError with all that is wrong."""
    if file is None:
        return None
    verdict = judge(file, pool)
    if verdict.problems:
        name, reasons = quoted(verdict.vehicle.name), "; it ".join(verdict.problems)
        remedy = (
            "Correct it, or delete a stated figure"
            if "states" in reasons
            else "Correct it"
        )
        raise InputError(
            f"{file.name}, vehicle {name} cannot be played: it {reasons}. {remedy}."
        )
    return verdict.vehicle
