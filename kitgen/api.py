"""The library: roll or load a kit, then write its pack."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from kitgen.errors import OptionError, quoted
from kitgen.kit.code import Recipe, decode
from kitgen.kit.kit import Kit, roll_kit, roll_recipe
from kitgen.kit.rules import check_rules
from kitgen.kit.sealing import refuse_key_in_title
from kitgen.kit.seed import fresh_long_key, seed_key
from kitgen.kit.typed import code_in
from kitgen.printing.options import PrintOptions, print_options
from kitgen.saving import PRIVATE_FOLDER, save_folder
from kitgen.scenarios import find_scenario

if TYPE_CHECKING:
    from kitgen.playtester.report import Report

Source = str | os.PathLike[str]


class Written(Struct, frozen=True):
    """The files that `write` made, and what to warn the user of."""

    folder: Path
    files: tuple[Path, ...]
    """The pages' files; kit.json is not among them."""
    kit_file: Path
    pages: int
    warnings: tuple[str, ...]


def roll(scenario: str, seed: str | int | None = None, **rules: object) -> Kit:
    """Roll a kit from a seed, or from a kit code of the same scenario.

    With neither, it gets a fresh key, long enough for the kit to be sealed.
    """
    declared = find_scenario(scenario)
    if seed is None:
        return roll_kit(declared, fresh_long_key(), check_rules(declared, rules))
    recipe = code_in(str(seed))
    if recipe is None:
        key = seed_key(str(seed), declared.name)
        return roll_kit(declared, key, check_rules(declared, rules))
    if recipe.scenario is not declared:
        raise OptionError(
            f"{quoted(seed)} is a kit code for {recipe.scenario.title}, not a seed. "
            "Use: kitgen make CODE",
            "seed",
        )
    return roll_recipe(recipe, rules)


def is_file(source: Source) -> bool:
    """Tell whether a source names a kit.json, which need not exist."""
    if not isinstance(source, str) or source.lower().endswith(".json"):
        return True
    # os.path, unlike pathlib, takes any text without raising.
    return os.path.isfile(source)  # noqa: PTH113


def recipe_of(source: Source) -> Recipe | None:
    """Read a source as a kit code, or return None if it is not one."""
    # Files are ruled out first, since a kit's path has its code in it.
    if is_file(source):
        return None
    return code_in(str(source))


def load(source: Source, **files: object) -> Kit:
    """Load the kit of a kit code, or of a kit.json.

    A code needs the `garage` or `town` that it was made with.
    """
    recipe = recipe_of(source)
    if recipe:
        return roll_recipe(recipe, files)
    if files:
        raise OptionError(
            "A kit.json already holds its rules options and files. Leave them out.",
            min(files),
        )
    from kitgen.kit.kit_file import read_json, stored_kit

    return stored_kit(read_json(source), str(source))


def verify(source: Source, **files: object) -> Kit:
    """Load a kit, refusing one that is not what its code rolls. So does `load`."""
    return load(source, **files)


def options_for(scenario: str, **options: object) -> PrintOptions:
    """Check print options for one scenario, and fill in the defaults."""
    declared = find_scenario(scenario)
    chosen = print_options(options, declared.extras, declared.parts)
    seats_that_bring = declared.seats[: len(declared.bring_pools)]
    if chosen.bring and not seats_that_bring:
        raise OptionError(
            f"In {declared.title}, no player brings a car. Leave out --bring.", "bring"
        )
    if len(chosen.bring) > len(seats_that_bring):
        names = " and ".join(seats_that_bring)
        raise OptionError(
            f"In {declared.title}, only {names} may bring a car. Give fewer --bring.",
            "bring",
        )
    return chosen


def kit_name(kit: Kit, sealed: bool) -> str:
    """Name a kit's folder or download, giving away no more than its pages do."""
    if sealed:
        return "-".join((kit.scenario, *kit.check))
    return f"{kit.scenario}-{kit.code}"


def write(kit: Kit, out: Source = "output", **options: object) -> Written:
    """Write a kit's pack and kit.json to a folder of their own under `out`.

    The keywords are the print options.
    """
    from kitgen.pack import render

    chosen = options_for(kit.scenario, **options)
    kit_file = "kit.json"
    if chosen.sealed:
        refuse_key_in_title(decode(kit.code), chosen.title)
        kit_file = f"{PRIVATE_FOLDER}/kit.json"
    rendered = render(kit, chosen)
    files = {**rendered.files, kit_file: kit.to_json(indent=1)}
    folder = save_folder(Path(out) / kit_name(kit, chosen.sealed), files)
    return Written(
        folder=folder,
        files=tuple(folder / name for name in rendered.files),
        kit_file=folder / kit_file,
        pages=len(rendered.pages),
        warnings=tuple(rendered.warnings),
    )


def playtest(
    kit: Kit,
    games: int | None = None,
    *,
    bring: object = (),
    workers: int = 1,
    progress: Callable[[int, int], object] | None = None,
    **options: object,
) -> "Report":
    """Simulate a kit's game many times, and report who wins.

    `bring` is as in `write`, and `options` are the scenario's own, such as `bikers`.
    `progress` is called now and then with the count of games played, and the total.
    """
    from kitgen import playtesting

    if not isinstance(kit, Kit):
        raise OptionError(f"Give a kit from roll or load, not {quoted(kit)}.", "kit")
    brought = options_for(kit.scenario, bring=bring).bring
    if games is None:
        games = int(playtesting.GAMES.default)
    return playtesting.run(
        [playtesting.recipe_of(kit)],
        playtesting.GAMES.checked(games),
        playtesting.trial_for(kit.declaration, brought, **options),
        playtesting.WORKERS.checked(workers),
        progress,
    )
