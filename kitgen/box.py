"""A kit's box: the sheets that no seed changes, and the mark that names them."""

from functools import lru_cache
from hashlib import blake2b

from msgspec.structs import replace

from kitgen.drawing.shapes import Art
from kitgen.kit.code import ALPHABET
from kitgen.kit.kit import Kit
from kitgen.kit.rules import changed_values, files_digest
from kitgen.printing.impose import impose
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheet import Sheet
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import EDITION, Rules

BOX_VERSION = 3
"""Raise it when game sheets can no longer be played with a box printed before."""


def _box_rules(kit: Kit) -> Rules:
    """Keep only those of a kit's rules that change its box."""
    known = kit.declaration.box_rules
    values = {name: value for name, value in kit.rules.values.items() if name in known}
    files = {name: file for name, file in kit.rules.files.items() if name in known}
    if EDITION.name in known:
        return Rules(values, files, kit.edition)
    return Rules(values, files, kit.declaration.newest_edition)


def _differences(kit: Kit, options: PrintOptions) -> list[str]:
    """List each way in which a kit's box differs from its scenario's usual one."""
    scenario = kit.declaration
    rules = _box_rules(kit)
    changed = changed_values(scenario, rules)
    differences = [f"{name} {value}" for name, value in changed.items()]
    differences += options.extras.intersection(scenario.box_extras)
    if rules.files:
        differences.append(f"files {files_digest(rules.files)}")
    if rules.edition != scenario.newest_edition:
        differences.append(f"edition {rules.edition}")
    if options.scale != 1:
        differences.append(f"scale {options.scale}")
    return sorted(differences)


def box_mark(kit: Kit, options: PrintOptions) -> str:
    """Name the box that a kit is played with, such as RH-3.

    An unusual box, such as one with a user's town, gets three letters more: GA-3-7KQ.
    """
    usual = f"{kit.declaration.prefix}-{BOX_VERSION}"
    differences = _differences(kit, options)
    if not differences:
        return usual
    digest = blake2b(", ".join(differences).encode(), digest_size=3).digest()
    letters = "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest)
    return f"{usual}-{letters}"


# The box is over half of a pack, and a batch or a server needs it again and again.
@lru_cache(maxsize=8)
def _laid_out(
    scenario_name: str,
    values: frozenset[tuple[str, int]],
    files: frozenset[tuple[str, UserFile]],
    edition: int,
    options: PrintOptions,
) -> list[Sheet]:
    """Lay out a box. Its rules come as frozen sets, since a cache cannot take dicts."""
    rules = Rules(dict(values), dict(files), edition)
    items = find_scenario(scenario_name).box_pages().items(rules, options)
    sheets = impose(items, options)
    # Wrapped in Art, each sheet is also translated for the PDF only once.
    return [replace(sheet, shapes=[Art(sheet.shapes)]) for sheet in sheets]


def box_sheets(kit: Kit, options: PrintOptions) -> list[Sheet]:
    """Lay out the box that a kit is played with."""
    rules = _box_rules(kit)
    # Options that cannot change a box are reset, so that more kits share a cached one.
    box_options = replace(
        options,
        title="",
        sealed=False,
        split=False,
        deck=False,
        parts=(),
        bring=(),
        extras=options.extras.intersection(kit.declaration.box_extras),
    )
    values = frozenset(rules.values.items())
    files = frozenset(rules.files.items())
    return _laid_out(kit.scenario, values, files, rules.edition, box_options)
