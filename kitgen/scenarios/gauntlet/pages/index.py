"""The index, which leads from an intersection to its entry, and the whole town for a referee."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from kitgen.drawing.colors import RED
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Row, Share, Stack
from kitgen.layout.elements import Badge, Heading, listing, warning
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import inches
from kitgen.layout.pictures import Picture
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.printing.items import BookletPage
from kitgen.scenarios.gauntlet.maps.plan import index_plan
from kitgen.scenarios.gauntlet.maps.symbols import listed_block, sample
from kitgen.scenarios.gauntlet.maps.view import panels
from kitgen.scenarios.gauntlet.pages.common import CYCLES, HIDDEN, OPEN, WORDS
from kitgen.scenarios.gauntlet.reveals import (
    block_keys,
    entries,
    entry_labels,
    gang_letter,
)
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town

_LONGEST_NAME = 10
_ROOMY = 20
"""More blocks than this on a page are listed closer together."""


def _steps(rolled: GauntletRolls) -> Box:
    tables, steps = (
        rolled.tables,
        "steps" if rolled.town else "steps_any_map",
    )
    items = [
        rich(WORDS.phrase(steps, step, bikers_on=tables.bikers_on), theme.NOTE)
        for step in WORDS.ids(steps)
    ]
    legend = [
        Row([Picture(sample(kind)), Paragraph(kind, theme.NOTE)])
        for kind in (*tables.piece_sizes, "rubble")
    ]
    heading = Heading(f"{inches(tables.trigger)} from an intersection")
    return Stack([heading, listing(items, 1), Grid(legend, 2) if rolled.town else None])


def _blocks_met(keys: Mapping[int, str]) -> Box:
    """A line for each block's gang, with the block's key."""
    lines = [
        Row(
            [
                Picture(listed_block(block)),
                Share(WriteIn()),
                Paragraph(key, theme.CARD_ASIDE),
            ]
        )
        for block, key in keys.items()
    ]
    return Stack(
        [
            Heading("Blocks met"),
            Grid(lines, 2, theme.WIDE if len(lines) <= _ROOMY else theme.HAIR),
        ]
    )


def _long_names(town: Town, labels: Sequence[int]) -> Box | None:
    """A plan has no room for long street names, so such a town's intersections are listed too."""
    if all(len(stretch.street) <= _LONGEST_NAME for stretch in town.stretches):
        return None
    named = zip(labels, town.intersections, strict=True)
    return Grid(
        [
            Row([Badge(str(label)), Share(Paragraph(each.name, theme.NOTE))])
            for label, each in named
        ],
        2,
    )


def _cycle_tracks(cycle: Vehicle) -> Box:
    """A column is as wide as its boxes need, and they wrap if a user's cycle has too many."""
    guns = [mount for mount in cycle.mounts for _ in range(mount.count)]
    parts = [
        *((side, getattr(cycle.armor, side)) for side in ("front", "back")),
        *(("Tire", dp) for _, dp in cycle.tire_positions),
        ("Plant", cycle.plant_dp),
        *((gun.weapon.abbreviation, gun.dp) for gun in guns),
        *(("Shots", gun.shots) for gun in guns if gun.shots),
    ]
    boxes = [Ticks(count) for _, count in parts]
    rows: list[list[Cell]] = [
        [Span(label, theme.CARD_TITLE.colored(RED)), "", *boxes, ""] for label in CYCLES
    ]
    widths = " ".join(str(max(count, 3) + 1.5) for _, count in parts)
    table = Table(
        f"* 6 {widths} 7",
        rows,
        ["", "Rider", *(name for name, _ in parts), "Speed"],
        theme.BLANK_TABLE,
    )
    return Stack(
        [
            Heading(
                "Cycles", "each takes the next counter: write in its rider, such as K2"
            ),
            table,
        ],
        theme.TIGHT,
    )


def index_pages(rolled: GauntletRolls) -> list[BookletPage]:
    town, labels = rolled.town, entry_labels(rolled)
    body: list[Box | None] = []
    if town is None:
        stops = [
            Row([Ticks(1, theme.LARGE_TICK), Badge(str(label), theme.BADGE)])
            for label in labels
        ]
        body += [
            _steps(rolled),
            Heading("Entries", "in this order, row by row"),
            Grid(stops, 10, theme.WIDE),
        ]
        body.append(_blocks_met({block.number: "" for block in rolled.blocks}))
    else:
        keys = list(zip(town.blocks, block_keys(rolled), strict=True))
        for window in panels(town.area):
            met = _blocks_met(
                {
                    block.number: f"key {key}"
                    for block, key in keys
                    if window.has(block.at)
                }
            )
            beside = Share(Stack([None if body else _steps(rolled), met], theme.WIDE))
            body.append(
                Row(
                    [Picture(index_plan(town, window, labels)), beside],
                    theme.WIDE,
                    "top",
                )
            )
        body.append(_long_names(town, labels))
    notes = Heading("Notes", "each grenade's square, turn and phase; cycles' handling")
    body += [_cycle_tracks(rolled.outfit.cycle), notes, Grow(WriteIn(2, theme.ICON))]
    return OPEN.pages("index", Stack(body))


def whole_town_pages(rolled: GauntletRolls, town: Town) -> list[BookletPage]:
    found_at = defaultdict(list)
    for entry in sorted(entries(rolled), key=lambda entry: entry.label):
        for finding in (finding for finding in entry.findings if finding.gang):
            found_at[finding.block].append(str(entry.label))
    pages = []
    for window in panels(town.area):
        rows: list[list[Cell]] = [
            [
                block.number,
                Span(gang_letter(card), theme.NOTE.bold),
                ", ".join(found_at[block.number]) or "–",
            ]
            for block, card in zip(town.blocks, rolled.lookup.cards, strict=True)
            if window.has(block.at)
        ]
        plan = Picture(index_plan(town, window, entry_labels(rolled), rolled.roads))
        table = Table("*c *c 1", rows, ("Block", "Gang", "Entries"))
        body = [
            warning("For a referee's eyes only"),
            Row([plan, Share(table)], theme.NORMAL, "top"),
        ]
        pages.append(HIDDEN.page("whole town", Stack(body)))
    return pages
