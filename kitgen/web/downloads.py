"""The downloads: the same files that the command line writes, zipped if there are several."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kitgen.api import kit_name
from kitgen.box import box_mark
from kitgen.drawing.shapes import INCH
from kitgen.errors import OptionError
from kitgen.event.paperwork.batch import Convention
from kitgen.event.paperwork.plan import booking
from kitgen.kit.kit import Kit
from kitgen.pack import calibration_pdf, lay_out, render
from kitgen.printing.options import BOX_PART, GAME_PARTS, PrintOptions
from kitgen.saving import PRIVATE_FOLDER
from kitgen.web.fields import SAME_KIT, TABLES
from kitgen.web.form import Form
from kitgen.web.previews import box_and_game

# A download is made in memory, while the user waits.
MAX_PAGES, MAX_PIXELS = 10_000, 2_000_000_000
# These downloads choose their own format, and so drop the options that do not go with it.
_DROPPED = {"svg": ("ppi", "split"), "phone": ("ppi", "split", "backs", "back_offset")}


def _zipped(name: str, files: Mapping[str, bytes]) -> tuple[str, bytes]:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for inner, content in files.items():
            # A bare ZipInfo has a fixed date, so the same choices give the same zip.
            archive.writestr(ZipInfo(f"{name}/{inner}"), content, ZIP_DEFLATED, 1)
    return f"{name}.zip", buffer.getvalue()


def _refuse_too_many_pixels(kit: Kit, options: PrintOptions) -> None:
    pages = [printed.page for printed in lay_out(kit, options)]
    if (
        sum(page.width * page.height for page in pages) * (options.ppi / INCH) ** 2
        > MAX_PIXELS
    ):
        advice = "Lower this, or download one part at a time."
        raise OptionError(
            f"This page makes at most {MAX_PIXELS:,} pixels in one download. {advice}",
            "ppi",
        )


def _pack(kit: Kit, options: PrintOptions, parts: list[str]) -> tuple[str, bytes]:
    if options.format == "png":
        _refuse_too_many_pixels(kit, options)
    words = [
        kit_name(kit, options.sealed),
        *(parts if parts == [GAME_PARTS] else options.parts),
    ]
    if parts == [BOX_PART]:
        words = [kit.scenario, "box", box_mark(kit, options)]
    name = "-".join(words if options.format == "pdf" else [*words, options.format])
    files = render(kit, options).files
    if options.split or options.format in ("svg", "png"):
        return _zipped(name, files)
    return f"{name}.pdf", next(iter(files.values()))


def _tables(form: Form) -> tuple[str, bytes]:
    """Table 1 gets the kit on the screen. The others follow from it, so the address records them all."""
    tables, same_kit = (
        TABLES.checked(form.values[TABLES.name]),
        SAME_KIT.checked(form.values[SAME_KIT.name]),
    )
    most = max(
        1, MAX_PAGES // sum(len(preview.pages) for preview in box_and_game(form))
    )
    if tables > most and not same_kit:
        advice = (
            f"Ask for {most} tables or fewer, or use kitgen batch on the command line."
        )
        raise OptionError(
            f"This page makes at most {MAX_PAGES:,} pages at once. {advice}",
            TABLES.name,
        )
    bookings = [booking(form.scenario.name, tables, form.changed(form.rules))]
    options = form.changed(
        option for option in form.printing if option.name not in ("format", "ppi")
    )
    convention = Convention(
        bookings, form.recipe.key if form.recipe else form.seed, same_kit, options
    )
    files = convention.make().files
    if form.values["sealed"]:
        files = {
            name: file
            for name, file in files.items()
            if not name.startswith(f"{PRIVATE_FOLDER}/")
        }
    return _zipped(convention.name, files)


def make_download(
    what: str, form: Form, kit: Kit, parts: list[str]
) -> tuple[str, bytes]:
    """The file's name and content. `what` is pack, svg, phone, tables or calibration."""
    if what == "tables":
        return _tables(form)
    if what == "calibration":
        chosen = form.print_options()
        content = calibration_pdf(paper=chosen.paper, back_offset=chosen.back_offset)
        return f"calibration-{chosen.paper}.pdf", content
    defaults = {
        it.name: it.default for it in form.printing if it.name in _DROPPED.get(what, ())
    }
    format = form.values["format"] if what == "pack" else what
    return _pack(kit, form.print_options(**defaults, format=format, parts=parts), parts)
