"""The entries: all that the motorist learns at one intersection, in one look."""

from kitgen.components.cards import card, card_grid
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Row, Share, Stack
from kitgen.layout.elements import Badge, warning
from kitgen.layout.numbers import counted
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.items import BookletPage
from kitgen.scenarios.gauntlet.maps.corner import SIZES, corner_picture, sheet_grid
from kitgen.scenarios.gauntlet.pages.common import HIDDEN, WORDS
from kitgen.scenarios.gauntlet.reveals import QUARTERS, Entry, entries
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.roll import GauntletRolls

_ANY_MAP_GRID = (2, 10)


def strip_label(rolled: GauntletRolls, road: int) -> str:
    return f"Rd {rolled.lookup.roads[road]}"


def _road_words(road: Road) -> tuple[str, str]:
    """Such as "Moderate" and "3 debris, 1 obstacle"."""
    kinds = [piece.kind for piece in road.pieces]
    debris, obstacles = kinds.count("debris"), kinds.count("obstacle")
    pieces = [
        debris and f"{debris} debris",
        obstacles and counted(obstacles, "obstacle"),
        "rubble" in kinds and "rubble",
    ]
    return WORDS.phrase("roads", road.hazard), ", ".join(
        words for words in pieces if words
    )


def road_line(way: str, road: Road) -> Paragraph:
    result, pieces = _road_words(road)
    spans = [Span(f"{way} ", theme.LABEL), Span(result, theme.RECORD.bold)]
    return Paragraph([*spans, f": {pieces}" if pieces else ""], theme.RECORD)


def findings_table(entry: Entry) -> Box:
    """For `--any-map`, which has no picture."""
    lines = []
    for quarter, finding in zip(QUARTERS.values(), entry.findings, strict=True):
        found = (
            Span(f"GANG {finding.gang}", theme.RECORD.bold)
            if finding.gang
            else WORDS.phrase("findings", "quiet")
        )
        lines.append(Paragraph([Span(f"{quarter} ", theme.LABEL), found], theme.RECORD))
    return Grid(lines, 2, theme.TIGHT)


def entry_card(
    entry: Entry, rolled: GauntletRolls, grid: tuple[int, int], overlays: bool = False
) -> Box:
    """`grid` is the entries across and down its sheet."""
    if rolled.town is None:
        lines = [
            *(road_line(way, rolled.roads[at]) for way, at in entry.roads),
            findings_table(entry),
        ]
        return card(
            [
                Row(
                    [Badge(str(entry.label), theme.BADGE), Share(Stack(lines, 0))],
                    theme.NORMAL,
                )
            ]
        )
    captions = {}
    for way, at in entry.roads:
        result, pieces = _road_words(rolled.roads[at])
        detail = f"overlay {strip_label(rolled, at)}" if overlays else pieces
        captions[way] = f"{way[0].upper()}: {result}", detail
    return Picture(
        corner_picture(rolled.town, entry, rolled.roads, SIZES[grid], captions)
    )


def entry_sheets(rolled: GauntletRolls, overlays: bool) -> list[BookletPage]:
    across, down = sheet_grid(rolled.town) if rolled.town else _ANY_MAP_GRID
    ordered, pages = sorted(entries(rolled), key=lambda entry: entry.label), []
    for at in range(0, len(ordered), across * down):
        own = ordered[at : at + across * down]
        grid = card_grid(
            [entry_card(entry, rolled, (across, down), overlays) for entry in own],
            across,
        )
        title = f"Entries {own[0].label}–{own[-1].label}"
        stop = warning(
            title, Paragraph(WORDS.phrase("warnings", "entries"), theme.NOTE)
        )
        body = Stack(
            [stop, Grow(grid) if len(own) == across * down else grid], theme.SMALL
        )
        pages.append(HIDDEN.page("entries", body, on_phone=not overlays))
    return pages
