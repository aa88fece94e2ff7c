"""Judging players' own designs by the rules, their stated totals and a budget."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.garage_file import GarageFile, read_garage_file, refuse
from kitgen.designs.inspection import problems
from kitgen.designs.limits import over_limits
from kitgen.designs.paragraphs.writer import as_read, later_parts
from kitgen.designs.totals import FIGURES, built_and_checked
from kitgen.designs.workshop import build
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import our_parts
from kitgen.game.design import Design
from kitgen.game.pools import Pool
from kitgen.game.vehicle import Vehicle
from kitgen.reading import UserFile


class Verdict(Struct, frozen=True):
    """A built vehicle, and what an inspector has to say about it."""

    vehicle: Vehicle
    problems: list[str]
    """The rules that it breaks, each without a subject: "has 2 drivers"."""
    notes: list[str]
    """What should be looked at although it breaks no rule, worded in the same way."""
    misstates_totals: bool = False
    """One of its problems is a stated figure that its parts do not give."""

    @property
    def headline(self) -> str:
        """The vehicle's name, and whether it passed."""
        count = len(self.problems)
        if count:
            outcome = "1 problem" if count == 1 else f"{count} problems"
        else:
            outcome = "unchecked" if self.vehicle.unchecked else "legal"
        return f"{self.vehicle.name}: {outcome}"

    @property
    def summary(self) -> str:
        """The vehicle's totals, on one line."""
        car = self.vehicle
        cost, weight, *performance = [
            form.format(getattr(car, name)) for name, form in FIGURES.items()
        ]
        if car.unchecked:
            # Its spaces are unknown, and its cost and weight are the player's word.
            return ", ".join([cost, weight, "as stated", *performance])
        spaces = f"{car.spaces_taken:g} of {car.spaces} spaces"
        return ", ".join([cost, weight, spaces, *performance])

    @property
    def reading(self) -> str:
        """Every part and point of armor that was read, in our own words."""
        return as_read(self.vehicle)

    @property
    def report(self) -> list[str]:
        """The lines that `kitgen design` prints."""
        lines = [self.headline, f"  {self.summary}", f"  Read as: {self.reading}"]
        lines += [f"  - It {problem}." for problem in self.problems]
        if kept := later_parts(self.vehicle):
            lines.append(f"  Kept as text: {'; '.join(kept)}")
        lines += [f"  Note: it {note}." for note in self.notes]
        return lines


def _rests_on_own_parts(
    design: Design, vehicle: Vehicle, faults: list[str], file: GarageFile
) -> bool:
    """Tell whether the verdict changes if the file's own parts are left out."""
    try:
        ours = verdict_on(design, replace(file, parts=our_parts(), has_own_parts=False))
    except InputError:
        return True
    return (ours.vehicle, ours.problems) != (vehicle, faults)


def verdict_on(design: Design, file: GarageFile) -> Verdict:
    """Judge a design by the construction rules and its own stated totals."""
    built = built_and_checked(design, file.parts, file.where(design))
    faults = [*problems(built.vehicle, file.parts), *built.faults]
    notes = [*file.notes.get(design, ()), *built.notes]
    if design.handling is not None:
        by_tables = build(replace(design, handling=None), file.parts).handling
        if by_tables != design.handling:
            notes.append(
                f"states HC {design.handling}, where the tables give {by_tables}"
            )
    if file.has_own_parts and _rests_on_own_parts(design, built.vehicle, faults, file):
        notes.append("relies on parts that this file defines: check their figures")
    return Verdict(built.vehicle, faults, notes, misstates_totals=bool(built.faults))


def inspect_file(
    source: UserFile, budget: int | None = None, crew: int | None = None
) -> tuple[list[Verdict], list[str]]:
    """Return a verdict on each design that can be read, and the others' mistakes."""
    file = read_garage_file(source)
    verdicts = []
    mistakes = list(file.mistakes)
    for design in file.designs:
        try:
            verdict = verdict_on(design, file)
        except InputError as error:
            mistakes.append(str(error))
        else:
            excesses = over_limits(verdict.vehicle, budget, crew)
            verdicts.append(replace(verdict, problems=verdict.problems + excesses))
    if not verdicts and not mistakes:
        raise InputError(
            f"{file.name} holds no vehicle. Start each design with a [[vehicle]] line."
        )
    return verdicts, mistakes


@lru_cache(maxsize=16)  # A form, a cover, a record and a phone file all ask.
def judge(file: UserFile, pool: Pool) -> Verdict:
    """Judge the one design in a player's file. A refusal or a second is an error."""
    verdicts, mistakes = inspect_file(file, pool.budget, pool.crew)
    refuse(mistakes)
    if len(verdicts) > 1:
        names = ", ".join(quoted(verdict.vehicle.name) for verdict in verdicts[:5])
        raise InputError(
            f"{file.name} holds {len(verdicts)} designs ({names}). "
            "A player brings one: remove the rest."
        )
    return verdicts[0]


def brought_vehicle(file: UserFile | None, pool: Pool) -> Vehicle | None:
    """Return a player's own vehicle, if he brought one. An illegal one is an error."""
    if file is None:
        return None
    verdict = judge(file, pool)
    if not verdict.problems:
        return verdict.vehicle
    reasons = "; it ".join(verdict.problems)
    remedy = "Correct it"
    if verdict.misstates_totals:
        remedy += ", or delete a stated figure"
    raise InputError(
        f"{file.name}, vehicle {quoted(verdict.vehicle.name)} cannot be played: it "
        f"{reasons}. {remedy}. It was read as: {verdict.reading}"
    )
