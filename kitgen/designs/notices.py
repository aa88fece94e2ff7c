"""What the maker of a pack should be told about the users' own vehicles in it."""

from collections.abc import Iterator, Sequence

from msgspec import json

from kitgen.designs.garage import CHOICES, HeldGarage, load_garage
from kitgen.edition import Edition
from kitgen.errors import quoted
from kitgen.game.catalogue import our_parts
from kitgen.game.pools import Pool
from kitgen.reading import UserFile


def rereading_notes(file: UserFile | None, edition: Edition) -> list[str]:
    """Warn that a garage of paragraphs may not mean what it did in release 2.0."""
    if isinstance(file, HeldGarage):
        return [
            f"{file.name} is now read otherwise than when this kit was made, so the "
            "kit keeps the vehicles that its kit.json holds. Its code no longer gives "
            "this kit. To see what is read now, run kitgen design on that file."
        ]
    if file is None or not our_parts(edition).predates_strict_reading:
        return []
    from kitgen.designs.garage_file import is_toml

    if is_toml(file):
        return []
    return [
        "Release 2.0 read some pasted designs otherwise. If it made this kit, compare "
        "the check words with the old cover. If they differ, use the kit's kit.json."
    ]


def _undealt(
    file: UserFile, edition: Edition, pools: Sequence[Pool], rolled: object
) -> Iterator[str]:
    """Name the user's cars that joined these pools, and that the dice did not deal."""
    # Each scenario keeps its cars in fields of its own, so we look for them as JSON.
    kit = json.encode(rolled)
    for pool in dict.fromkeys(pools):
        for car in load_garage(file, edition).cars_in(pool):
            if not car.ours and json.encode(car) not in kit:
                yield quoted(car.name)


def garage_notes(
    file: UserFile | None, edition: Edition, pools: Sequence[Pool], rolled: object
) -> list[str]:
    """Tell of anything in a garage file that did not reach the kit as written."""
    notes = rereading_notes(file, edition)
    names = ", ".join(_undealt(file, edition, pools, rolled)) if file else ""
    if names:
        notes.append(
            f"Not dealt in this kit: {names}. Each player is dealt {CHOICES} cars by "
            "the dice. To be sure of one, use --bring."
        )
    return notes


def brought_notes(files: Sequence[UserFile | None], pools: Sequence[Pool]) -> list[str]:
    """Pass on the inspector's notes about the cars that players brought."""
    notes = []
    for file, pool in zip(files, pools, strict=False):
        if file and file.text.strip():
            from kitgen.designs.verdicts import judge

            verdict = judge(file, pool)
            notes += [
                f"{quoted(verdict.vehicle.name)} {note}." for note in verdict.notes
            ]
    return notes
