"""Sets the open page on which players write what they learn, and the referee's town."""

from collections import defaultdict

from kitgen.drawing.colors import INK, PALE, RED
from kitgen.drawing.shapes import Figure, Rect, Shape, Text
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
from kitgen.printing.items import PAGE_WIDTH, BookletPage
from kitgen.scenarios.gauntlet.maps.plan import open_plan, whole_plan
from kitgen.scenarios.gauntlet.maps.symbols import sample
from kitgen.scenarios.gauntlet.maps.view import panels
from kitgen.scenarios.gauntlet.pages.chain import Chain
from kitgen.scenarios.gauntlet.pages.common import CYCLES, HIDDEN, OPEN, WORDS
from kitgen.scenarios.gauntlet.reveals import gang_letters
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town

_KEYS_ACROSS = 15
_KEY_HEIGHT = 10.5


def _steps(rolled: GauntletRolls, name: str) -> Box:
    """List what to do at an intersection, over a legend of the pieces."""
    tables = rolled.tables
    steps = [
        rich(WORDS.phrase(name, step, bikers_on=tables.bikers_on), theme.NOTE)
        for step in WORDS.ids(name)
    ]
    legend = [
        Row([Picture(sample(kind)), Paragraph(kind, theme.NOTE)])
        for kind in (*tables.piece_sizes, "rubble")
    ]
    heading = Heading(f"{inches(tables.trigger)} from an intersection")
    return Stack([heading, listing(steps, 1), Grid(legend, 2)])


def _key_row(cards: list[tuple[int, str]], shaded: bool) -> Picture:
    """Draw one line of keys. A table of so many cells would be slow to set."""
    pitch = PAGE_WIDTH / _KEYS_ACROSS
    shapes: list[Shape] = []
    if shaded:
        shapes.append(Rect(0, 0, PAGE_WIDTH, _KEY_HEIGHT, PALE))
    for column, (key, letter) in enumerate(cards):
        x = column * pitch + 19
        shapes.append(Text(x, 8.2, str(key), 8, "regular", INK, "end"))
        shapes.append(Text(x + 2, 8.2, letter, 8.5, "display", RED))
    return Picture(Figure(PAGE_WIDTH, _KEY_HEIGHT, shapes))


def _key_table(entries: Chain) -> Box:
    cards = list(entries.cards.items())
    rows = [
        _key_row(cards[first : first + _KEYS_ACROSS], bool(row % 2))
        for row, first in enumerate(range(0, len(cards), _KEYS_ACROSS))
    ]
    heading = Heading("Gangs", WORDS.phrase("plan", "keys"))
    return Stack([heading, Stack(rows, 0)], theme.TIGHT)


def _cycle_parts(cycle: Vehicle) -> list[tuple[str, int]]:
    """Name each part of a cycle that is marked in play, and count its boxes."""
    parts = [("Front", cycle.armor.front), ("Back", cycle.armor.back)]
    parts += [("Tire", dp) for _, dp in cycle.tire_positions]
    parts.append(("Plant", cycle.plant_dp))
    for mount in cycle.mounts:
        parts += [(mount.weapon.abbreviation, mount.dp)] * mount.count
    return parts


def _cycle_tracks(cycle: Vehicle) -> Box:
    """Give each cycle counter a row of boxes, which wrap if there are too many."""
    parts = _cycle_parts(cycle)
    boxes = [Ticks(count, theme.TICK) for _, count in parts]
    rows: list[list[Cell]] = [
        [Span(label, theme.CARD_TITLE.colored(RED)), "", *boxes, "", "", ""]
        for label in CYCLES
    ]
    widths = " ".join(str(max(count, 3) + 1.2) for _, count in parts)
    header = ["", "Rider", *(name for name, _ in parts), "Shots", "Speed", "Status"]
    table = Table(f"* 4.2 {widths} 4.6 4.6 5.2", rows, header, theme.FACT_TABLE)
    return Stack(
        [Heading("Cycles", WORDS.phrase("plan", "cycles")), table], theme.TIGHT
    )


def _notes() -> Box:
    heading = Heading("Notes", WORDS.phrase("plan", "notes"))
    return Stack([heading, Grow(WriteIn(2, theme.ICON))])


def plan_pages(rolled: GauntletRolls, town: Town, entries: Chain) -> list[BookletPage]:
    """Set the town plan, with the steps of an intersection and the cycles' tracks."""
    rows = []
    for index, window in enumerate(panels(town.area)):
        beside = Stack([_steps(rolled, "steps"), _notes()], theme.WIDE)
        if index:
            beside = Stack([_notes()])
        plan = Picture(open_plan(town, window))
        rows.append(Row([Stack([plan]), Share(beside)], theme.WIDE, "stretch"))
    body = [*rows, _key_table(entries), _cycle_tracks(rolled.outfit.cycle)]
    if town.area.height < town.area.width:
        body.append(Grow(WriteIn(1, theme.ICON)))
    return OPEN.pages("town plan", Stack(body))


def any_map_pages(rolled: GauntletRolls) -> list[BookletPage]:
    """Set the page that stands in for the town plan, when there is no town."""
    blocks = [
        Row([Badge(str(block.number)), Share(WriteIn())]) for block in rolled.blocks
    ]
    body = [
        _steps(rolled, "steps_any_map"),
        Heading("Blocks met", WORDS.phrase("any_map", "blocks")),
        Grid(blocks, 5, theme.WIDE),
        _cycle_tracks(rolled.outfit.cycle),
        _notes(),
    ]
    return OPEN.pages("notes", Stack(body))


def whole_town_pages(
    rolled: GauntletRolls, town: Town, entries: Chain
) -> list[BookletPage]:
    """Set the referee's plan, beside a list of the entries that find each gang."""
    numbers = {corner: entry.numbers[0] for corner, entry in entries.by_corner.items()}
    letters = gang_letters(rolled)
    found_at = defaultdict(list)
    for corner, entry in entries.by_corner.items():
        for finding in entry.findings:
            if finding.starts:
                found_at[finding.block].append(str(numbers[corner]))
    pages = []
    for window in panels(town.area):
        rows: list[list[Cell]] = []
        for block in town.blocks:
            if window.has(block.at):
                letter = Span(letters[block.number], theme.NOTE.bold)
                rows.append(
                    [block.number, letter, ", ".join(found_at[block.number]) or "–"]
                )
        plan = Picture(whole_plan(town, window, rolled.roads, numbers, letters))
        table = Table("*c *c 1", rows, ("Block", "Gang", "Found at"))
        body = [
            warning("For a referee's eyes only"),
            Row([plan, Share(table)], theme.NORMAL, "top"),
        ]
        pages.append(HIDDEN.page("whole town", Stack(body)))
    return pages
