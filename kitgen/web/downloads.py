"""The downloads: the files that the command line writes, zipped if they are several."""

from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec import Struct

from kitgen.api import kit_name
from kitgen.box import box_mark
from kitgen.drawing.shapes import INCH
from kitgen.errors import KitgenError, OptionError
from kitgen.event.paperwork.batch import Convention
from kitgen.event.paperwork.plan import booking
from kitgen.event.paperwork.shop_folder import PRINT_FOLDER
from kitgen.kit.code import decode
from kitgen.kit.kit import Kit
from kitgen.kit.sealing import refuse_key_in_title, refuse_seed_in_title
from kitgen.pack import calibration_pdf, lay_out, render
from kitgen.printing.options import BOX_PART, GAME_PARTS, PrintOptions
from kitgen.saving import PRIVATE_FOLDER
from kitgen.web.form import SAME_KIT, TABLES, Form
from kitgen.web.previews import box_and_game

# A download is made in memory, while the user waits.
MAX_PAGES = 10_000
MAX_PIXELS = 2_000_000_000


class Download(Struct, frozen=True):
    """One file for the browser to save."""

    name: str
    content: bytes
    notes: Sequence[str] = ()
    """The warnings that the command would print."""


def _zipped(name: str, files: Mapping[str, bytes], notes: Sequence[str]) -> Download:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for inner_name, content in files.items():
            # A bare ZipInfo has a fixed date, so the same choices give the same zip.
            entry = ZipInfo(f"{name}/{inner_name}")
            archive.writestr(entry, content, ZIP_DEFLATED, compresslevel=1)
    return Download(f"{name}.zip", buffer.getvalue(), notes)


def _refuse_too_many_pixels(kit: Kit, options: PrintOptions) -> None:
    pages = [printed.page for printed in lay_out(kit, options)]
    square_inches = sum(page.width * page.height for page in pages) / INCH**2
    if square_inches * options.ppi**2 > MAX_PIXELS:
        raise OptionError(
            f"This page makes at most {MAX_PIXELS:,} pixels in one download. "
            "Lower this, or download one part at a time.",
            "ppi",
        )


def _pack_name(kit: Kit, options: PrintOptions, parts: list[str]) -> str:
    # A phone file goes to one player, who could read the other's secrets by the code.
    hides_code = options.sealed or options.format == "phone"
    if parts == [BOX_PART]:
        words = [kit.scenario, "box", box_mark(kit, options)]
    elif parts == [GAME_PARTS]:
        words = [kit_name(kit, hides_code), GAME_PARTS]
    else:
        words = [kit_name(kit, hides_code), *options.parts]
    if options.format != "pdf":
        words.append(options.format)
    return "-".join(words)


def _rendered(
    form: Form, kit: Kit, parts: list[str], ignored: Sequence[str], **chosen: str
) -> Download:
    """Render these parts, with the `ignored` print options at their defaults."""
    defaults = {option.name: option.default for option in form.printing}
    reset = {name: defaults[name] for name in ignored}
    options = form.print_options(**reset, **chosen, parts=parts)
    if options.format == "png":
        _refuse_too_many_pixels(kit, options)
    name = _pack_name(kit, options, parts)
    rendered = render(kit, options)
    if options.split or options.format in ("svg", "png"):
        return _zipped(name, rendered.files, rendered.warnings)
    (content,) = rendered.files.values()
    return Download(f"{name}.pdf", content, rendered.warnings)


def _pack(form: Form, kit: Kit, parts: list[str]) -> Download:
    return _rendered(form, kit, parts, ignored=())


def _svgs(form: Form, kit: Kit, parts: list[str]) -> Download:
    return _rendered(form, kit, parts, ignored=("ppi", "split"), format="svg")


def _phone_file(form: Form, kit: Kit, parts: list[str]) -> Download:
    ignored = ("ppi", "split", "backs", "back_offset")
    return _rendered(form, kit, parts, ignored, format="phone")


def _calibration_sheet(form: Form, kit: Kit, parts: list[str]) -> Download:
    options = form.print_options()
    content = calibration_pdf(paper=options.paper, back_offset=options.back_offset)
    return Download(f"calibration-{options.paper}.pdf", content)


def _refuse_too_many_pages(form: Form, tables: int) -> None:
    pages_per_kit = sum(len(preview.pages) for preview in box_and_game(form))
    most_tables = max(1, MAX_PAGES // pages_per_kit)
    if tables > most_tables:
        raise OptionError(
            f"This page makes at most {MAX_PAGES:,} pages at once. Ask for "
            f"{most_tables} tables or fewer, or use kitgen batch on the command line."
        )


def _title_notes(form: Form, kit: Kit) -> list[str]:
    """Warn of a title that would let the players roll every table's kit."""
    title = str(form.values["title"])
    try:
        refuse_seed_in_title(form.seed, title)
        refuse_key_in_title(decode(kit.code), title)
    except OptionError:
        # These refuse a sealed kit's title. Here the same test only warns.
        return ["The title shows the seed, so anyone can roll these kits. Change one."]
    return []


def _convention(form: Form, kit: Kit) -> Convention:
    """Deal the kit on the screen to table 1, and kits that follow from it to the rest.

    They follow from its key, so its seed and its code give the same tables.
    """
    tables = TABLES.checked(form.values[TABLES.name])
    same_kit = SAME_KIT.checked(form.values[SAME_KIT.name])
    if not same_kit:
        _refuse_too_many_pages(form, tables)
    bookings = [booking(form.scenario.name, tables, form.changed(form.rules))]
    options = form.changed(form.printing)
    # Tables always get PDFs, and no page that shows every secret.
    for name in ("format", "ppi", *form.scenario.referee_extras):
        options.pop(name, None)
    return Convention(bookings, decode(kit.code).key, same_kit, options)


def _tables_zip(
    form: Form, kit: Kit, suffix: str, is_wanted: Callable[[str], bool]
) -> Download:
    """Zip those files of the tables' folder whose names are wanted."""
    try:
        convention = _convention(form, kit)
        folder = convention.make()
    except KitgenError as error:
        # The error must show in the tables' dialog, which hides every other field.
        raise OptionError(str(error), TABLES.name) from error
    files = {name: file for name, file in folder.files.items() if is_wanted(name)}
    notes = [*_title_notes(form, kit), *folder.warnings]
    return _zipped(f"{convention.name}-{suffix}", files, notes)


def _shops_zip(form: Form, kit: Kit, parts: list[str]) -> Download:
    """Zip the files that go to the print shop."""
    printed = f"{PRINT_FOLDER}/"
    return _tables_zip(form, kit, "shop", lambda name: name.startswith(printed))


def _organizers_zip(form: Form, kit: Kit, parts: list[str]) -> Download:
    """Zip the files that stay with the organizer, without a sealed kit's secrets."""
    left_out = [f"{PRINT_FOLDER}/"]
    if form.values["sealed"]:
        left_out.append(f"{PRIVATE_FOLDER}/")
    return _tables_zip(
        form, kit, "organizer", lambda name: not name.startswith(tuple(left_out))
    )


DOWNLOADS: dict[str, Callable[[Form, Kit, list[str]], Download]] = {
    "pack": _pack,
    "svg": _svgs,
    "phone": _phone_file,
    "calibration": _calibration_sheet,
    "tables": _shops_zip,
    "organizer": _organizers_zip,
}
"""What makes each download from the form, its kit and the parts that were asked for."""
