"""Lays out a kit's pack, and renders the files that hold it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from kitgen.box import box_mark, box_sheets
from kitgen.components.cover import Identity, cover_page
from kitgen.designs.notices import brought_notes, garage_notes
from kitgen.edition import Edition
from kitgen.errors import NoPagesError
from kitgen.kit.kit import Kit
from kitgen.kit.rules import describe_rules
from kitgen.layout.box import collecting_overflows
from kitgen.printing.frame import Printed, SheetRun, frame
from kitgen.printing.impose import impose
from kitgen.printing.items import Cover, Item
from kitgen.printing.options import BOX_PART, PrintOptions, print_options
from kitgen.printing.sheet import Sheet
from kitgen.scenarios.declaration import Model
from kitgen.writers import Document
from kitgen.writers.pdf import write_pdf

_MOST_CHARACTERS_NAMED = 20


class Rendered(Struct, frozen=True):
    """A pack's files, with the pages that they hold and what to warn the user of."""

    files: dict[str, bytes]
    """The content of each file by its name. kit.json is not among them."""
    pages: Sequence[Printed]
    warnings: Sequence[str]


def cover_of(kit: Kit[Model], options: PrintOptions) -> Cover:
    """Ask a kit's scenario for its share of the cover."""
    return kit.declaration.game_pages().cover(kit.rolled, options)


def _identity(kit: Kit, options: PrintOptions) -> Identity:
    scenario = kit.declaration
    return Identity(
        title=scenario.title,
        code="" if options.sealed else kit.code,
        check=" ".join(kit.check),
        rules=describe_rules(scenario, kit.rules),
        hidden_parts=scenario.hidden_parts,
        box_mark=box_mark(kit, options),
    )


def _sheets_by_part(
    kit: Kit[Model], options: PrintOptions, identity: Identity
) -> dict[str, list[Sheet]]:
    """Lay out the sheets of each chosen part.

    The game sheets come first, so that they have the same numbers without the box.
    """
    scenario = kit.declaration
    wanted = options.parts or scenario.parts
    parts = {}
    if set(wanted) != {BOX_PART}:
        for part in scenario.game_pages().parts(kit.rolled, options):
            if part.name in wanted:
                parts[part.name] = impose(part.items, options)
    if BOX_PART in wanted:
        parts[BOX_PART] = box_sheets(kit, options)
    # The cover belongs to the scenario's first part, and is left out with it.
    first_part = parts.get(scenario.parts[0])
    if first_part is not None:
        # The cover counts every sheet, itself included, so a blank holds its place.
        first_part.insert(0, Sheet("cover", "booklet", []))
        cover = cover_page(cover_of(kit, options), identity, parts, options)
        first_part[:1] = impose([cover], options)
    return {name: sheets for name, sheets in parts.items() if sheets}


def lay_out(kit: Kit[Model], options: PrintOptions) -> list[Printed]:
    """Lay out the pages of the chosen parts, numbered from 1 in each file."""
    scenario = kit.declaration
    identity = _identity(kit, options)
    if options.format == "phone":
        from kitgen.printing.phone import phone_pages

        screens = scenario.phone_pages().screens(kit.rolled, options)
        return phone_pages(screens, identity.check)
    runs = []
    for part, sheets in _sheets_by_part(kit, options, identity).items():
        if part == BOX_PART:
            runs.append(SheetRun(sheets, part, f"box {identity.box_mark}"))
        else:
            runs.append(SheetRun(sheets, part, identity.footer_code))
    if not runs:
        raise NoPagesError(
            f"{scenario.title} has no paper pages in the part {options.parts[0]}. "
            "Choose another part, or use --format phone.",
            "parts",
        )
    if not options.split:
        return frame(runs, options, scenario.title)
    pages = []
    for run in runs:
        pages += frame([run], options, scenario.title)
    return pages


def pack_pdf(kit: Kit, pages: Sequence[Printed]) -> Document:
    """Write some of a kit's pages as one PDF."""
    parts = {page.part for page in pages}
    title = kit.declaration.title
    if len(parts) == 1:
        title += f": {pages[0].part}"
    # The box serves many kits, so by itself it names none.
    subject = "" if parts == {BOX_PART} else f"Check words: {' '.join(kit.check)}"
    return write_pdf([page.page for page in pages], title, subject)


def _character_name(character: str) -> str:
    number = f"(U+{ord(character):04X})"
    if not character.isprintable():
        return number
    return f"{character} {number}".strip()


def missing_warnings(missing: Iterable[str]) -> list[str]:
    """Word the warning about characters that our fonts lack, if there are any."""
    names = [_character_name(character) for character in sorted(missing)]
    if not names:
        return []
    listed = ", ".join(names[:_MOST_CHARACTERS_NAMED])
    if len(names) > _MOST_CHARACTERS_NAMED:
        listed += f" and {len(names) - _MOST_CHARACTERS_NAMED} more"
    return [f"Our fonts lack {listed}: each is printed as a question mark."]


def scale_warnings(pages: Sequence[Printed], options: PrintOptions) -> list[str]:
    """Warn of how many sheets an enlarged pack takes, unless its maps are posters."""
    if options.scale == 1 or options.poster:
        return []
    fronts = [page for page in pages if not page.is_back]
    maps = sum(page.kind == "map" for page in fronts)
    return [
        f"At scale {options.scale} this takes {len(fronts)} sheets, "
        f"{maps} of them maps to tape together. "
        "--poster puts each map on one large page for a print shop."
    ]


def _documents(
    kit: Kit, pages: Sequence[Printed], options: PrintOptions
) -> dict[str, Document]:
    """Write the pages in the chosen format, and return each file by its name."""
    if options.format == "svg":
        from kitgen.printing.images import svg_files

        return svg_files(pages)
    if options.format == "png":
        from kitgen.printing.images import png_files

        return png_files(pack_pdf(kit, pages), pages, options.ppi)
    if options.split or options.format == "phone":
        by_part = groupby(pages, lambda page: page.part)
        return {f"{part}.pdf": pack_pdf(kit, list(group)) for part, group in by_part}
    return {"pack.pdf": pack_pdf(kit, pages)}


def render(kit: Kit, options: PrintOptions) -> Rendered:
    """Make the files of a kit's pack, in memory."""
    with collecting_overflows() as overflows:
        pages = lay_out(kit, options)
    documents = _documents(kit, pages, options)
    files = {name: document.content for name, document in documents.items()}
    missing = {char for document in documents.values() for char in document.missing}
    edition = Edition(kit.scenario, kit.edition)
    pools = kit.declaration.bring_pools
    garage = kit.rules.files.get("garage")
    warnings = [
        *missing_warnings(missing),
        *scale_warnings(pages, options),
        *garage_notes(garage, edition, pools, kit.rolled),
        *brought_notes(options.bring, pools),
        *overflows,
    ]
    return Rendered(files, pages, warnings)


def loose_document(
    title: str, items: Iterable[Item], options: PrintOptions
) -> Document:
    """Write a PDF that belongs to no kit, such as a seating list, in a pack's look."""
    pages = frame([SheetRun(impose(items, options))], options, title)
    return write_pdf([printed.page for printed in pages], title)


def calibration_pdf(**given: object) -> bytes:
    """Write the sheet for checking a printer. It takes `paper` and `back_offset`."""
    from kitgen.printing.calibration import calibration_sheet  # It loads jinja2.

    options = print_options({**given, "backs": "duplex"})
    pages = frame([SheetRun([calibration_sheet(options)])], options, "Calibration")
    return write_pdf([printed.page for printed in pages], "Calibration").content
