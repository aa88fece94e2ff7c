"""Draws the envelopes and boxes of an order, and sorts their sheets by stock."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from kitgen.box import box_mark
from kitgen.drawing.shapes import INCH
from kitgen.errors import OptionError, quoted
from kitgen.event.limits import TABLES
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.rules import check_rules
from kitgen.layout.box import collecting_overflows
from kitgen.pack import cover_of, lay_out
from kitgen.printing.effort import Effort, effort
from kitgen.printing.frame import Printed
from kitgen.printing.options import BOX_PART, PrintOptions, print_options
from kitgen.scenarios import find_scenario, scenarios
from kitgen.writers.pdf import DrawnPage, draw_page

SHOP_FILES = {
    "games-paper.pdf": ("Game sheets", "paper"),
    "games-card.pdf": ("Game sheets to cut", "card"),
    "boxes-paper.pdf": ("Maps, rules and aids", "paper"),
    "boxes-card.pdf": ("Counters and tools to cut", "card"),
    "posters.pdf": ("Maps", "poster"),
}
"""What each file that an order may have holds, and the stock that it is printed on."""
_OWNED = re.compile(r"(?:(?P<scenario>.*[^\s=:])\s*[=: ])?\s*(?P<count>\d+|all)")


class Packet(Struct, frozen=True):
    """What goes into one envelope or one box."""

    check: str
    sheets: dict[str, list[list[DrawnPage]]]
    """By stock. A sheet is its front and, with duplex backs, its back."""
    two_sided: set[str]
    """The stocks that have more than a blank on some back."""
    effort: Effort
    overflows: list[str]


class Sitting:
    """The tables that play one scenario in one time slot or round."""

    def __init__(
        self, slot: str, moments: Iterable[str], kit: Kit, options: PrintOptions
    ) -> None:
        """`kit` is any of the sitting's, since they all need the same box and table."""
        self.slot = slot
        self.moments = moments
        """Sittings that have one of these in common cannot share a box."""
        self.kit = kit
        self.options = options
        self.scenario = kit.declaration
        self.box_mark = box_mark(kit, options)
        sides = cover_of(kit, options).table_inches
        self.table_inches = [side * options.scale for side in sides]
        self.envelopes: dict[int, Packet] = {}
        """By table."""


class BoxOrder(Struct, frozen=True):
    """How many of one kind of box are needed, and how many of those are printed."""

    mark: str
    title: str
    packet: Packet
    needed: int
    printed: int


class ShopFile(Struct, frozen=True):
    """One line of the order: a file that is printed once, on one stock."""

    name: str
    holds: str
    paper: str
    sheets: int
    sides: int = 1
    pages: Sequence[DrawnPage] = ()


def _stock(page: Printed) -> str:
    if page.sheet.poster:
        return "poster"
    return "card" if page.kind == "card" else "paper"


def _packet(kit: Kit, options: PrintOptions, parts: Iterable[str]) -> Packet:
    # Always sealed: a code on a page would give the shop and the players every secret.
    sealed = replace(options, parts=tuple(parts), sealed=True, split=False)
    with collecting_overflows() as overflows:
        pages = lay_out(kit, sealed)
    sheets: dict[str, list[list[DrawnPage]]] = defaultdict(list)
    two_sided = set()
    for page in pages:
        stock = _stock(page)
        if not page.is_back:
            sheets[stock].append([])
        elif page.sheet.back:
            two_sided.add(stock)
        sheets[stock][-1].append(draw_page(page.page))
    work = effort(page.sheet for page in pages if not page.is_back)
    return Packet(" ".join(kit.check), dict(sheets), two_sided, work, overflows)


def draw_envelope(kit: Kit, options: PrintOptions, *destination: str) -> Packet:
    """Draw a kit's game sheets. The cover names the destination, such as a round."""
    title = " · ".join(filter(None, (options.title, *destination)))
    parts = [part for part in kit.declaration.parts if part != BOX_PART]
    return _packet(kit, replace(options, title=title), parts)


class TableSize(Struct, frozen=True):
    """How much there is to print and cut for one table of a scenario."""

    game_sheets: int
    box_sheets: int
    box_minutes: int


@cache
def usual_size(scenario_name: str) -> TableSize:
    """Measure a standard kit of a scenario, to estimate an order before it is dealt."""
    scenario = find_scenario(scenario_name)
    kit = roll_kit(scenario, 0, check_rules(scenario, {}))
    options = print_options({}, scenario.extras, scenario.parts)
    game = draw_envelope(kit, options).effort
    box = _packet(kit, options, [BOX_PART]).effort
    return TableSize(game.sheets, box.sheets, round(box.cutting_seconds / 60))


def boxes_owned(typed: Iterable[str]) -> dict[str, int]:
    """Count the boxes by scenario, from such texts as "6", "all" or "gauntlet=2"."""
    of_each = 0
    named = {}
    for entry in filter(str.strip, re.split("[,;]", ",".join(typed))):
        found = _OWNED.fullmatch(entry.strip()[:99].lower())
        if not found:
            raise OptionError(
                "--boxes-owned takes a number, all, or a scenario's number such as "
                f"rush-hour=6; not {quoted(entry)}.",
                "boxes_owned",
            )
        count = TABLES.high if found["count"] == "all" else int(found["count"])
        if found["scenario"]:
            named[find_scenario(found["scenario"]).name] = min(count, TABLES.high)
        else:
            of_each = min(count, TABLES.high)
    return dict.fromkeys(scenarios(), of_each) | named


def box_orders(sittings: Sequence[Sitting], owned: Mapping[str, int]) -> list[BoxOrder]:
    """Order as many of each box as are in use at the busiest moment, less the owned."""
    in_use: dict[str, Counter[str]] = defaultdict(Counter)
    for sitting in sittings:
        for moment in sitting.moments:
            in_use[sitting.box_mark][moment] += len(sitting.envelopes)
    orders = []
    for mark, sitting in {each.box_mark: each for each in sittings}.items():
        needed = max(in_use[mark].values())
        packet = _packet(sitting.kit, sitting.options, [BOX_PART])
        lacking = max(0, needed - owned.get(sitting.scenario.name, 0))
        orders.append(BoxOrder(mark, sitting.scenario.title, packet, needed, lacking))
    return orders


def _poster_sizes(pages: Iterable[DrawnPage]) -> str:
    sizes = Counter(
        f'{drawn.page.width / INCH:.1f}" x {drawn.page.height / INCH:.1f}"'
        for drawn in pages
    )
    return "Posters: " + ", ".join(f"{n} of {size}" for size, n in sizes.items())


def _shop_file(name: str, packets: list[tuple[str, Packet]], paper: str) -> ShopFile:
    """Stack one stock's sheets of each packet, under the packet's bookmark."""
    holds, stock = SHOP_FILES[name]
    sides = 2 if any(stock in packet.two_sided for _, packet in packets) else 1
    pages = []
    for bookmark, packet in packets:
        for sheet in packet.sheets.get(stock, ()):
            for side in sheet[:sides]:
                marked = replace(side.page, bookmark=(bookmark,))
                pages.append(replace(side, page=marked))
    printed_on = _poster_sizes(pages) if stock == "poster" else f"{paper} {stock}"
    return ShopFile(name, holds, printed_on, len(pages) // sides, sides, pages)


def shop_files(
    sittings: Sequence[Sitting], boxes: Sequence[BoxOrder], paper: str
) -> Iterator[ShopFile]:
    """Make each of SHOP_FILES that has any pages in this order."""
    games = []
    for sitting in sittings:
        for table, packet in sitting.envelopes.items():
            games.append((f"Table {table} {sitting.slot}", packet))
    copies = []
    for box in boxes:
        for copy in range(1, box.printed + 1):
            copies.append((f"Box {box.mark}, copy {copy}", box.packet))
    packets = {"games": games, "boxes": copies, "posters": games + copies}
    for name in SHOP_FILES:
        kind = re.split("[-.]", name)[0]
        file = _shop_file(name, packets[kind], paper)
        if file.pages:
            yield file
