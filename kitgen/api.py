"""The library: roll or load a kit, then write its pack."""

import os
from pathlib import Path

from msgspec import Struct

from kitgen.errors import OptionError, quoted
from kitgen.kit.code import Recipe, decode
from kitgen.kit.kit import Kit, roll_kit, roll_recipe
from kitgen.kit.rules import check_rules
from kitgen.kit.seed import fresh_long_key, refuse_key_in_title, seed_key
from kitgen.kit.typed import code_in
from kitgen.printing.options import PrintOptions, print_options
from kitgen.saving import PRIVATE_FOLDER, save_folder
from kitgen.scenarios import find_scenario

Source = str | os.PathLike[str]


class Written(Struct, frozen=True):
    """What `write` made."""

    folder: Path
    files: tuple[Path, ...]
    """The pages' files; kit.json is not among them."""
    kit_file: Path
    pages: int
    warnings: tuple[str, ...]


def roll(scenario: str, seed: str | int | None = None, **rules: object) -> Kit:
    """Roll a kit. With no seed, it gets a fresh key that is long enough to be sealed."""
    declared = find_scenario(scenario)
    if seed is not None and (recipe := code_in(str(seed))):
        if recipe.scenario is not declared:
            cause = (
                f"{quoted(seed)} is a kit code for {recipe.scenario.title}, not a seed"
            )
            raise OptionError(f"{cause}. Use: kitgen make CODE", "seed")
        return roll_recipe(recipe, rules)
    key = fresh_long_key() if seed is None else seed_key(str(seed), declared.name)
    return roll_kit(declared, key, check_rules(declared, rules))


def is_file(source: Source) -> bool:
    """Whether it names a file, which need not exist. Asked first, since a kit's path has its code in it."""
    # os.path, unlike pathlib, takes any text without raising.
    return (
        not isinstance(source, str)
        or source.lower().endswith(".json")
        or Path(source).is_file()
    )


def recipe_of(source: Source) -> Recipe | None:
    """What the kit code holds, if it is a kit code."""
    return None if is_file(source) else code_in(str(source))


def load(source: Source, **files: object) -> Kit:
    """The kit of a kit code, or of a kit.json. A code needs the `garage` or `town` that it was made with."""
    if recipe := recipe_of(source):
        return roll_recipe(recipe, files)
    if files:
        raise OptionError(
            "A kit.json already holds its rules options and files. Leave them out.",
            min(files),
        )
    from kitgen.kit.kit_file import read_json, stored_kit

    return stored_kit(read_json(source), str(source))


def verify(source: Source, **files: object) -> Kit:
    """The same as `load`, which refuses a kit.json that is not exactly what its code rolls."""
    return load(source, **files)


def options_for(scenario: str, **options: object) -> PrintOptions:
    """The print options, checked for this scenario."""
    declared = find_scenario(scenario)
    chosen, seats = (
        print_options(options, declared.extras, declared.parts),
        len(declared.bring_pools),
    )
    if chosen.bring and not seats:
        raise OptionError(
            f"In {declared.title}, no player brings a car. Leave out --bring.", "bring"
        )
    if len(chosen.bring) > seats:
        names = " and ".join(declared.seats[:seats])
        raise OptionError(
            f"In {declared.title}, only {names} may bring a car. Give fewer --bring.",
            "bring",
        )
    return chosen


def kit_name(kit: Kit, sealed: bool) -> str:
    """A name for the kit's folder or download that gives away no more than its pages do."""
    return "-".join((kit.scenario, *(kit.check if sealed else [kit.code])))


def write(kit: Kit, out: Source = "output", **options: object) -> Written:
    """Write the kit's pack and kit.json to a folder of their own under `out`. Takes the print options."""
    chosen = options_for(kit.scenario, **options)
    if chosen.sealed:
        refuse_key_in_title(decode(kit.code), chosen.title)
    from kitgen.pack import render

    rendered = render(kit, chosen)
    kit_file = f"{PRIVATE_FOLDER}/kit.json" if chosen.sealed else "kit.json"
    files = {**rendered.files, kit_file: kit.to_json(indent=1)}
    folder = save_folder(Path(out) / kit_name(kit, chosen.sealed), files)
    paths = tuple(folder / name for name in rendered.files)
    return Written(
        folder, paths, folder / kit_file, len(rendered.pages), tuple(rendered.warnings)
    )
