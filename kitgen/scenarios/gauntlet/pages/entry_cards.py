"""Sets the entries of a town, each of which tells all about one intersection."""

from collections import Counter

from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Stack
from kitgen.layout.elements import warning
from kitgen.layout.numbers import counted
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph
from kitgen.printing.items import BookletPage
from kitgen.scenarios.gauntlet.maps.corner import (
    SIZES,
    Caption,
    Plate,
    corner_picture,
    sheet_grid,
)
from kitgen.scenarios.gauntlet.pages.chain import Chain, CornerEntry
from kitgen.scenarios.gauntlet.pages.common import HIDDEN, WORDS
from kitgen.scenarios.gauntlet.reveals import Finding
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town


def strip_label(rolled: GauntletRolls, section: int) -> str:
    return f"Rd {rolled.lookup.roads[section]}"


def pieces_in_words(road: Road) -> str:
    """List what lies on a road, such as "3 debris, 1 obstacle", but for a wreck."""
    counts = Counter(piece.kind for piece in road.pieces)
    words = []
    if counts["debris"]:
        words.append(f"{counts['debris']} debris")
    if counts["obstacle"]:
        words.append(counted(counts["obstacle"], "obstacle"))
    if counts["rubble"]:
        words.append("rubble")
    return ", ".join(words)


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _plate(finding: Finding, key: int) -> Plate:
    title = WORDS.phrase("findings", finding.result, gang=key)
    if finding.starts:
        return Plate(title, finding.starts)
    remark = "if_found" if finding.result == "roll" else "revisit"
    return Plate(title, remark=WORDS.phrase("findings", remark, gang=key))


def _captions(
    entry: CornerEntry, rolled: GauntletRolls, town: Town, overlays: bool
) -> list[Caption]:
    captions = []
    for arm in town.intersections[entry.corner].arms:
        if arm.section is None:
            continue
        road = entry.roads[arm.section]
        title = f"{arm.side[0].upper()}: {WORDS.phrase('roads', road.hazard)}"
        detail = pieces_in_words(road)
        if overlays:
            detail = f"overlay {strip_label(rolled, arm.section)}"
        onward = "ends"
        if arm.section in entry.onward:
            onward = f"to {entry.onward[arm.section]}"
        captions.append(Caption(arm.side, title, detail, onward))
    return captions


def entry_card(
    entry: CornerEntry, rolled: GauntletRolls, town: Town, overlays: bool = False
) -> Box:
    """Draw one entry. With `overlays`, it names each road's strip."""
    plates = {
        finding.block: _plate(finding, entry.keys[finding.block])
        for finding in entry.findings
    }
    picture = corner_picture(
        town,
        entry.corner,
        SIZES[sheet_grid(town)],
        list(entry.roads.values()),
        plates,
        _captions(entry, rolled, town, overlays),
        _span(entry.numbers[0], entry.numbers[-1]),
    )
    return Picture(picture)


def entry_sheet(
    cards: list[Box], across: int, numbers: range, warns: str, on_phone: bool = True
) -> BookletPage:
    """Set a sheet of entries under the warning of that id, and the sheet's numbers."""
    title = f"Entries {_span(numbers[0], numbers[-1])}"
    stop = warning(title, Paragraph(WORDS.phrase("warnings", warns), theme.NOTE))
    body = Stack([stop, Grow(Grid(cards, across))], theme.SMALL)
    return HIDDEN.page(title.lower(), body, on_phone=on_phone)


def entry_sheets(
    entries: Chain, rolled: GauntletRolls, town: Town, overlays: bool
) -> list[BookletPage]:
    across, _ = sheet_grid(town)
    pages = []
    for sheet in entries.sheets:
        cards = [entry_card(entry, rolled, town, overlays) for entry in sheet]
        numbers = range(sheet[0].numbers.start, sheet[-1].numbers.stop)
        pages.append(entry_sheet(cards, across, numbers, "entries", not overlays))
    return pages
