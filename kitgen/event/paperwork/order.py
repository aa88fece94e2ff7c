"""Draws the envelopes and boxes that an event needs, and sorts their sheets into one file for each stock."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.box import box_mark
from kitgen.drawing.shapes import INCH
from kitgen.errors import OptionError, quoted
from kitgen.event.limits import TABLES
from kitgen.kit.kit import Kit
from kitgen.layout.box import collecting_overflows
from kitgen.pack import cover_of, lay_out
from kitgen.printing.effort import Effort, effort
from kitgen.printing.options import BOX_PART, PrintOptions
from kitgen.scenarios import find_scenario, scenarios
from kitgen.writers.pdf import DrawnPage, draw_page

SHOP_FILES = {
    "games-paper.pdf": ("Game sheets", "paper"),
    "games-card.pdf": ("Game sheets to cut", "card"),
    "boxes-paper.pdf": ("Maps, rules and aids", "paper"),
    "boxes-card.pdf": ("Counters and tools to cut", "card"),
    "posters.pdf": ("Maps", "poster"),
}


class Packet(Struct, frozen=True):
    """What goes into one envelope or one box. A stock is "paper", "card" or "poster"."""

    check: str
    sheets: dict[str, list[list[DrawnPage]]]
    """By stock. A sheet is its front and, with duplex backs, its back."""
    two_sided: set[str]
    """The stocks that have more than a blank on some back."""
    effort: Effort
    overflows: list[str]


def draw_packet(
    kit: Kit, options: PrintOptions, *destination: str, box: bool = False
) -> Packet:
    """The cover names the destination, such as a round or a table."""
    parts = tuple(
        part for part in find_scenario(kit.scenario).parts if (part == BOX_PART) == box
    )
    title = " · ".join(filter(None, (options.title, *destination)))
    # Always sealed: a code on a page would give the shop and the players every secret.
    with collecting_overflows() as overflows:
        pages = lay_out(
            kit, replace(options, title=title, parts=parts, sealed=True, split=False)
        )
    sheets: dict[str, list[list[DrawnPage]]] = defaultdict(list)
    two_sided = set()
    for page in pages:
        stock = (
            "poster"
            if page.sheet.poster
            else "card"
            if page.kind == "card"
            else "paper"
        )
        if not page.is_back:
            sheets[stock].append([])
        elif page.sheet.back:
            two_sided.add(stock)
        sheets[stock][-1].append(draw_page(page.page))
    work = effort(page.sheet for page in pages if not page.is_back)
    return Packet(" ".join(kit.check), dict(sheets), two_sided, work, overflows)


class Sitting:
    """The tables that play one scenario in one time slot or round, each with its envelope's contents."""

    def __init__(
        self, slot: str, kit: Kit, options: PrintOptions, envelopes: dict[int, Packet]
    ) -> None:
        """`kit` is any of the sitting's, since they all need the same box and table."""
        self.slot, self.kit, self.options, self.envelopes = (
            slot,
            kit,
            options,
            envelopes,
        )
        self.scenario, self.box_mark = (
            find_scenario(kit.scenario),
            box_mark(kit, options),
        )
        self.table_inches = [
            side * options.scale for side in cover_of(kit, options).table_inches
        ]


class BoxOrder(Struct, frozen=True):
    mark: str
    title: str
    packet: Packet
    needed: int
    printed: int


class ShopFile(Struct, frozen=True):
    name: str
    holds: str
    paper: str
    sheets: int
    sides: int = 1
    pages: Sequence[DrawnPage] = ()


def boxes_owned(typed: Iterable[str]) -> dict[str, int]:
    """By scenario, from such texts as "6", "all" or "rush-hour=6, gauntlet=2"."""
    owned: dict[str | None, int] = {}  # None stands for every scenario.
    for entry in filter(str.strip, re.split("[,;]", ",".join(typed))):
        if not (
            found := re.fullmatch(
                r"(?:(.*[^\s=:])\s*[=: ])?\s*(\d+|all)", entry.strip()[:99].lower()
            )
        ):
            wanted = "a number, all, or a scenario's number such as rush-hour=6"
            raise OptionError(
                f"--boxes-owned takes {wanted}; not {quoted(entry)}.", "boxes_owned"
            )
        owned[found[1] and find_scenario(found[1]).name] = (
            TABLES.high if found[2] == "all" else int(found[2])
        )
    return {name: owned.get(name, owned.get(None, 0)) for name in scenarios()}


def box_orders(sittings: Sequence[Sitting], owned: Mapping[str, int]) -> list[BoxOrder]:
    """A box is free again when its slot ends, so the busiest slot decides how many are needed."""
    in_use: dict[str, Counter[str]] = defaultdict(Counter)
    for each in sittings:
        in_use[each.box_mark][each.slot] += len(each.envelopes)
    orders = []
    for mark, each in {each.box_mark: each for each in sittings}.items():
        needed, packet = (
            max(in_use[mark].values()),
            draw_packet(each.kit, each.options, box=True),
        )
        lacking = max(0, needed - owned.get(each.scenario.name, 0))
        orders.append(BoxOrder(mark, each.scenario.title, packet, needed, lacking))
    return orders


def shop_files(
    sittings: Sequence[Sitting], boxes: Sequence[BoxOrder], paper: str
) -> Iterator[ShopFile]:
    games = [
        (f"Table {n} {it.slot}", packet)
        for it in sittings
        for n, packet in it.envelopes.items()
    ]
    copies = [
        (f"Box {box.mark}, copy {n + 1}", box.packet)
        for box in boxes
        for n in range(box.printed)
    ]
    for name, (holds, stock) in SHOP_FILES.items():
        bookmarked = (
            games + copies
            if stock == "poster"
            else games
            if name.startswith("games")
            else copies
        )
        sides = 2 if any(stock in packet.two_sided for _, packet in bookmarked) else 1
        pages = [
            replace(side, page=replace(side.page, bookmark=(bookmark,)))
            for bookmark, packet in bookmarked
            for sheet in packet.sheets.get(stock, ())
            for side in sheet[:sides]
        ]
        sizes = Counter(
            f'{it.page.width / INCH:.1f}" x {it.page.height / INCH:.1f}"'
            for it in pages
        )
        posters = "Posters: " + ", ".join(
            f"{count} of {size}" for size, count in sizes.items()
        )
        if pages:
            printed_on = posters if stock == "poster" else f"{paper} {stock}"
            yield ShopFile(name, holds, printed_on, len(pages) // sides, sides, pages)
