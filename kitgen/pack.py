"""Lays out a kit's pack, and renders the files that hold it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from kitgen.components.cover import Identity, cover_page
from kitgen.designs.garage import undealt_warnings
from kitgen.drawing.shapes import Art
from kitgen.edition import Edition
from kitgen.errors import NoPagesError
from kitgen.kit.code import ALPHABET
from kitgen.kit.kit import Kit
from kitgen.kit.rules import changed_values, describe_rules, files_digest
from kitgen.layout.box import collecting_overflows
from kitgen.printing.frame import Printed, Section, frame
from kitgen.printing.impose import impose
from kitgen.printing.items import Cover, Item
from kitgen.printing.options import BOX_PART, PrintOptions, print_options
from kitgen.printing.sheet import Sheet
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import Rules
from kitgen.wording import reworded
from kitgen.writers import Document
from kitgen.writers.pdf import write_pdf

BOX_VERSION = 2
"""Raise it when game sheets can no longer be played with a box that was printed before."""


class Rendered(Struct, frozen=True):
    files: dict[str, bytes]
    """By file name. kit.json is not among them."""
    pages: Sequence[Printed]
    warnings: Sequence[str]


def _box_rules(kit: Kit) -> Rules:
    """All of the kit that its box may know."""
    scenario = find_scenario(kit.scenario)
    values = {
        name: value
        for name, value in kit.rules.values.items()
        if name in scenario.box_rules
    }
    files = {
        name: file
        for name, file in kit.rules.files.items()
        if name in scenario.box_rules
    }
    return Rules(values, files, scenario.newest_edition)


def box_mark(kit: Kit) -> str:
    """The short name of the box that a kit is played with, such as RH-2, or GA-2-7KQ with a user's town."""
    scenario, rules = find_scenario(kit.scenario), _box_rules(kit)
    changed, digest = changed_values(scenario, rules), files_digest(rules.files)
    if not changed and digest is None:
        return f"{scenario.prefix}-{BOX_VERSION}"
    own = blake2b(f"{sorted(changed)}{digest}".encode(), digest_size=3).digest()
    return f"{scenario.prefix}-{BOX_VERSION}-{''.join(ALPHABET[byte % len(ALPHABET)] for byte in own)}"


@lru_cache(
    maxsize=8
)  # The box is over half of a pack, and a batch or a server needs it again and again.
def _box_sheets(
    name: str,
    values: frozenset[tuple[str, int]],
    files: frozenset[tuple[str, UserFile]],
    options: PrintOptions,
) -> list[Sheet]:
    scenario = find_scenario(name)
    items = scenario.page_module("box").items(
        Rules(dict(values), dict(files), scenario.newest_edition), options
    )
    return [
        replace(sheet, shapes=[Art(sheet.shapes)]) for sheet in impose(items, options)
    ]


def _box_of(kit: Kit, options: PrintOptions) -> list[Sheet]:
    rules = _box_rules(kit)
    plain = replace(
        options, title="", sealed=False, split=False, deck=False, parts=(), bring=()
    )
    return _box_sheets(
        kit.scenario,
        frozenset(rules.values.items()),
        frozenset(rules.files.items()),
        plain,
    )


def cover_of(kit: Kit, options: PrintOptions) -> Cover:
    cover: Cover = (
        find_scenario(kit.scenario)
        .page_module("game")
        .cover(reworded(kit.rolled), options)
    )
    return cover


def _identity(kit: Kit, options: PrintOptions) -> Identity:
    scenario = find_scenario(kit.scenario)
    code, rules = (
        "" if options.sealed else kit.code,
        describe_rules(scenario, kit.rules),
    )
    return Identity(
        scenario.title,
        code,
        " ".join(kit.check),
        rules,
        scenario.hidden_parts,
        box_mark(kit),
    )


def _sheets_by_part(
    kit: Kit, options: PrintOptions, identity: Identity
) -> dict[str, list[Sheet]]:
    """The game sheets first, so that they have the same numbers with the box and without it."""
    scenario = find_scenario(kit.scenario)
    wanted = options.parts or scenario.parts
    box = {BOX_PART: _box_of(kit, options)} if BOX_PART in wanted else {}
    if set(wanted) == {BOX_PART}:
        return box
    game, rolled = scenario.page_module("game"), reworded(kit.rolled)
    parts = {
        part.name: impose(part.items, options)
        for part in game.parts(rolled, options)
        if part.name in wanted
    }
    parts |= box
    if (first := scenario.parts[0]) in parts:
        parts[first].insert(0, Sheet("cover", "booklet", []))
        parts[first][:1] = impose(
            [cover_page(game.cover(rolled, options), identity, parts, options)], options
        )
    return {name: sheets for name, sheets in parts.items() if sheets}


def lay_out(kit: Kit, options: PrintOptions) -> list[Printed]:
    """The pages of the chosen parts, in printing order. Each file's are numbered from 1."""
    scenario, identity = find_scenario(kit.scenario), _identity(kit, options)
    if options.format == "phone":
        from kitgen.printing.phone import phone_pages

        screens = scenario.page_module("phone").screens(reworded(kit.rolled), options)
        return phone_pages(screens, identity.check)
    sections = [
        Section(
            sheets,
            name,
            f"box {identity.box_mark}" if name == BOX_PART else identity.footer_code,
        )
        for name, sheets in _sheets_by_part(kit, options, identity).items()
    ]
    if not sections:
        cause = f"{scenario.title} has no paper pages in the part {options.parts[0]}"
        raise NoPagesError(
            f"{cause}. Choose another part, or use --format phone.", "parts"
        )
    files = [[section] for section in sections] if options.split else [sections]
    return [page for file in files for page in frame(file, options, scenario.title)]


def pack_pdf(kit: Kit, pages: Sequence[Printed]) -> Document:
    """Some of a kit's pages as one PDF. The box by itself says nothing of the kit."""
    parts = list(dict.fromkeys(page.part for page in pages))
    title = find_scenario(kit.scenario).title + (
        f": {parts[0]}" if len(parts) == 1 else ""
    )
    subject = "" if parts == [BOX_PART] else f"Check words: {' '.join(kit.check)}"
    return write_pdf([page.page for page in pages], title, subject)


def missing_warnings(missing: Iterable[str]) -> list[str]:
    """What to tell the user about characters that our fonts lack."""
    names = [
        f"{char if char.isprintable() else ''} (U+{ord(char):04X})".strip()
        for char in sorted(missing)
    ]
    listed = ", ".join(names[:20]) + (
        f" and {len(names) - 20} more" if len(names) > 20 else ""
    )
    return (
        [f"Our fonts lack {listed}: each is printed as a question mark."]
        if names
        else []
    )


def scale_warnings(pages: Sequence[Printed], options: PrintOptions) -> list[str]:
    if options.scale == 1 or options.poster:
        return []
    fronts = [page for page in pages if not page.is_back]
    maps = sum(page.kind == "map" for page in fronts)
    return [
        f"At scale {options.scale} this takes {len(fronts)} sheets, {maps} of them maps to tape together. "
        "--poster puts each map on one large page for a print shop."
    ]


def _documents(
    kit: Kit, pages: Sequence[Printed], options: PrintOptions
) -> dict[str, Document]:
    if options.format in ("svg", "png"):
        from kitgen.printing.images import png_files, svg_files

        if options.format == "svg":
            return svg_files(pages)
        return png_files(pack_pdf(kit, pages), pages, options.ppi)
    by_file = groupby(
        pages,
        lambda page: (
            page.part if options.split or options.format == "phone" else "pack"
        ),
    )
    return {f"{name}.pdf": pack_pdf(kit, list(group)) for name, group in by_file}


def render(kit: Kit, options: PrintOptions) -> Rendered:
    with collecting_overflows() as overflows:
        pages = lay_out(kit, options)
    documents = _documents(kit, pages, options)
    files = {name: document.content for name, document in documents.items()}
    missing = {char for document in documents.values() for char in document.missing}
    pools, edition = (
        find_scenario(kit.scenario).bring_pools,
        Edition(kit.scenario, kit.edition),
    )
    undealt = undealt_warnings(
        kit.rules.files.get("garage"), edition, pools, kit.rolled
    )
    warnings = [
        *missing_warnings(missing),
        *scale_warnings(pages, options),
        *undealt,
        *overflows,
    ]
    return Rendered(files, pages, warnings)


def loose_document(
    title: str, items: Iterable[Item], options: PrintOptions
) -> Document:
    """A document that is no kit, such as a seating list, in the same frame."""
    return write_pdf(
        [
            page.page
            for page in frame([Section(impose(items, options))], options, title)
        ],
        title,
    )


def calibration_pdf(**given: object) -> bytes:
    """The sheet for checking a printer. Takes `paper` and `back_offset`."""
    from kitgen.printing.calibration import calibration_sheet  # It loads jinja2.

    options = print_options({**given, "backs": "duplex"})
    pages = frame([Section([calibration_sheet(options)])], options, "Calibration")
    return write_pdf([printed.page for printed in pages], "Calibration").content
