"""Makes the files of the shop's folder, and the pages that say what to do with them."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from msgspec import Struct

from kitgen.event.paperwork.art import proof_grid
from kitgen.event.paperwork.order import ShopFile, Sitting, box_orders, shop_files
from kitgen.event.paperwork.pages import forms, paperwork_options, table_signs
from kitgen.event.signups.spreadsheet import csv_bytes
from kitgen.layout.box import collecting_overflows
from kitgen.layout.markup import from_template
from kitgen.layout.numbers import counted, spans
from kitgen.layout.theme import ENVELOPE_LABEL
from kitgen.pack import loose_document, missing_warnings
from kitgen.printing.booklet import Booklet
from kitgen.printing.effort import effort
from kitgen.printing.impose import impose
from kitgen.printing.items import Item
from kitgen.printing.paper import PAPERS
from kitgen.writers.pdf import write_pdf

PRINT_FOLDER = "print"
ORDER_FILE = "print-order.pdf"


class ShopFolder(Struct, frozen=True):
    """An order's files, with what to tell the organizer of them."""

    files: dict[str, bytes]
    """Those under print/, and the organizer's own beside it."""
    summary: dict[str, str]
    warnings: list[str]


def _duration(seconds: float) -> str:
    minutes = ceil(seconds / 60)
    if minutes > 99:
        return f"{minutes / 60:,.1f} h"
    return f"{minutes} min" if minutes else "none"


class _Order:
    """Everything that the shop prints, and its totals. The templates read these."""

    def __init__(
        self,
        title: str,
        sittings: Sequence[Sitting],
        owned: Mapping[str, int],
        commitment: str,
    ) -> None:
        self.title = title
        self.sittings = sittings
        self.commitment = commitment
        self.options = sittings[0].options
        self.paper = PAPERS[self.options.paper]
        self.paperwork_options = paperwork_options(self.options.paper, self.options.ink)
        self.boxes = box_orders(sittings, owned)
        self.games = [packet for it in sittings for packet in it.envelopes.values()]
        self.kit_files = list(shop_files(sittings, self.boxes, self.paper.label))
        self.organizers_pages = self._organizers_pages()

        work = effort(impose(self.organizers_pages, self.paperwork_options))
        holds = "Order, packing, labels, signs"
        stock = f"{self.paper.label} paper"
        # The one more sheet is the order itself.
        own_file = ShopFile(ORDER_FILE, holds, stock, 1 + work.sheets)
        self.files = [own_file, *self.kit_files]
        self.sheets = sum(file.sheets for file in self.files)
        self.card = sum(it.sheets for it in self.files if it.paper.endswith("card"))
        boxes = sum(
            box.printed * box.packet.effort.cutting_seconds for box in self.boxes
        )
        self.cutting_before = _duration(work.cutting_seconds + boxes)
        longest = max(game.effort.cutting_seconds for game in self.games)
        self.cutting_at_table = _duration(longest)

    def _organizers_pages(self) -> list[Item]:
        packing = from_template(
            "event/packing", order=self, spans=spans, duration=_duration
        )
        labels = [(n, {"at": it}) for it in self.sittings for n in it.envelopes]
        tables = sorted({table for table, _ in labels})
        return [
            *Booklet(self.title, "Organizer").pages("packing list", packing),
            forms("envelope labels", ENVELOPE_LABEL, labels),
            *table_signs(self.title, tables),
        ]

    def first_page(self) -> Item:
        body = from_template(
            "event/order", {"grid": proof_grid(self.paper)}, order=self
        )
        # As a secret page does, it gets a red label and a sheet to itself.
        booklet = Booklet(self.title, "Print this first", secret=True)
        return booklet.page("print order", body)

    def as_csv(self) -> bytes:
        rows = [(it.name, 1, it.paper, it.sides, it.sheets) for it in self.files]
        return csv_bytes([("file", "copies", "paper", "sides", "total_sheets"), *rows])

    def summary(self) -> dict[str, str]:
        brought = ", ".join(
            f"{box.needed - box.printed:,} of {box.mark}"
            for box in self.boxes
            if box.printed < box.needed
        )
        printed = sum(box.printed for box in self.boxes)
        boxes = f"{printed:,} printed"
        if brought:
            boxes += f"; you bring {brought}"
        pdfs = counted(len(self.files), "PDF")
        return {
            "Sheets": f"{self.sheets:,}, of which {self.card:,} on card, in {pdfs}",
            "Envelopes": f"{len(self.games):,} to fill, of full-sheet size",
            "Boxes": boxes,
            "Cutting": f"about {self.cutting_before} before the day, "
            f"and {self.cutting_at_table} by the players before a game",
        }

    def warnings(self) -> Iterator[str]:
        packets = [*self.games, *(box.packet for box in self.boxes if box.printed)]
        for packet in packets:
            yield from packet.overflows
        is_tiled = self.options.scale > 1 and not self.options.poster
        if is_tiled and any(packet.effort.joins for packet in packets):
            yield (
                "At this scale there are many maps to tape together. "
                "--poster puts each on one page."
            )


def shop_folder(
    title: str, sittings: Sequence[Sitting], owned: Mapping[str, int], commitment: str
) -> ShopFolder:
    """Make an order's files. `owned` counts by scenario the boxes not to print."""
    with collecting_overflows() as overflows:
        order = _Order(title, sittings, owned, commitment)
        pages = [order.first_page(), *order.organizers_pages]
        documents = {ORDER_FILE: loose_document(title, pages, order.paperwork_options)}
    for file in order.kit_files:
        documents[file.name] = write_pdf(file.pages, f"{title}: {file.name}")
    files = {f"{PRINT_FOLDER}/{name}": it.content for name, it in documents.items()}
    files["print-order.csv"] = order.as_csv()
    missing = {char for document in documents.values() for char in document.missing}
    warnings = [*missing_warnings(missing), *overflows, *order.warnings()]
    return ShopFolder(files, order.summary(), list(dict.fromkeys(warnings)))
