"""Writes an order as the files of the shop's folder, with the pages that say what to do with them."""

from collections.abc import Mapping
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

PRINT_FOLDER, ORDER_FILE = "print", "print-order.pdf"


class ShopFolder(Struct, frozen=True):
    files: dict[str, bytes]
    """Those under print/, and the organizer's own beside it."""
    summary: dict[str, str]
    warnings: list[str]


def _duration(seconds: float) -> str:
    minutes = ceil(seconds / 60)
    return (
        f"{minutes / 60:,.1f} h"
        if minutes > 99
        else f"{minutes} min"
        if minutes
        else "none"
    )


def shop_folder(
    title: str, sittings: list[Sitting], owned: Mapping[str, int], commitment: str
) -> ShopFolder:
    options, boxes = sittings[0].options, box_orders(sittings, owned)
    plain, paper = paperwork_options(options), PAPERS[options.paper]
    files = list(shop_files(sittings, boxes, paper.label))
    games = [packet for each in sittings for packet in each.envelopes.values()]
    facts = {
        "sittings": sittings,
        "box_orders": boxes,
        "options": options,
        "commitment": commitment,
    }
    with collecting_overflows() as overflows:
        packing = from_template(
            "event/packing", {}, **facts, games=games, spans=spans, duration=_duration
        )
        pages: list[Item] = [
            *Booklet(title, "Organizer").pages("packing list", packing)
        ]
        labels = [
            (table, {"at": each}) for each in sittings for table in each.envelopes
        ]
        pages += [
            forms("envelope labels", ENVELOPE_LABEL, labels),
            *table_signs(title, sorted(dict(labels))),
        ]
        work = effort(impose(pages, plain))
        own = ShopFile(
            ORDER_FILE,
            "Order, packing, labels, signs",
            f"{paper.label} paper",
            1 + work.sheets,
        )
        sheets = f"{sum(file.sheets for file in (own, *files)):,}"
        card = f"{sum(file.sheets for file in files if file.paper.endswith('card')):,}"
        cutting = work.cutting_seconds + sum(
            box.printed * box.packet.effort.cutting_seconds for box in boxes
        )
        before, at_table = (
            _duration(cutting),
            _duration(max(game.effort.cutting_seconds for game in games)),
        )
        facts |= {
            "sheets": sheets,
            "card": card,
            "before": before,
            "at_table": at_table,
        }
        order = from_template(
            "event/order", {"grid": proof_grid(paper)}, files=[own, *files], **facts
        )
        # As a secret page does, it gets a red label and a sheet to itself: the 1 in the count above.
        pages.insert(
            0,
            Booklet(title, "Print this first", secret=True).page("print order", order),
        )
    documents = {ORDER_FILE: loose_document(title, pages, plain)}
    documents |= {
        file.name: write_pdf(file.pages, f"{title}: {file.name}") for file in files
    }
    contents = {
        f"{PRINT_FOLDER}/{name}": document.content
        for name, document in documents.items()
    }
    rows = [
        (file.name, 1, file.paper, file.sides, file.sheets) for file in (own, *files)
    ]
    contents["print-order.csv"] = csv_bytes(
        [("file", "copies", "paper", "sides", "total_sheets"), *rows]
    )
    brought = ", ".join(
        f"{it.needed - it.printed:,} of {it.mark}"
        for it in boxes
        if it.printed < it.needed
    )
    printed = sum(box.printed for box in boxes)
    summary = {
        "Sheets": f"{sheets}, of which {card} on card, in {counted(len(documents), 'PDF')}",
        "Boxes": f"{printed:,} printed; you bring {brought or 'none (see --boxes-owned)'}",
        "Cutting": f"about {before} before the day, and {at_table} at a table",
    }
    packets = [*games, *(box.packet for box in boxes if box.printed)]
    warnings = missing_warnings(
        {char for document in documents.values() for char in document.missing}
    )
    warnings += dict.fromkeys(
        [*overflows, *(note for packet in packets for note in packet.overflows)]
    )
    if (
        options.scale > 1
        and not options.poster
        and any(packet.effort.joins for packet in packets)
    ):
        warnings.append(
            "At this scale there are many maps to tape together. --poster puts each on one page."
        )
    return ShopFolder(contents, summary, warnings)
