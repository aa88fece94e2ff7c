"""Rolls a convention's kits, and makes its order and the organizer's own lists."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any

from msgspec import Struct

from kitgen.errors import OptionError
from kitgen.event.deal.terms import long_key
from kitgen.event.option_tables import REFEREE_EXTRAS
from kitgen.event.paperwork.order import Packet, Sitting, draw_envelope
from kitgen.event.paperwork.plan import Booking
from kitgen.event.paperwork.shop_folder import ShopFolder, shop_folder
from kitgen.event.signups.spreadsheet import csv_bytes
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.sealing import refuse_seed_in_title
from kitgen.kit.seed import fresh_long_key, seed_key
from kitgen.options import flag_of
from kitgen.printing.options import PrintOptions, print_options
from kitgen.saving import PRIVATE_FOLDER
from kitgen.workers import parallel_map

KITS_PER_WORKER = 4
"""Fewer than this do not repay the start of a process."""
OPEN_COLUMNS = ("slot", "table", "scenario", "table_inches", "box", "check")
PRIVATE_COLUMNS = (*OPEN_COLUMNS, "code", "file")

Seed = str | int | None
"""A seed, or the key of table 1's kit, or None to give each kit a fresh key."""


class Deal(Struct, frozen=True):
    """One kit of a convention, and the tables of its booking that play it."""

    kit: Kit
    booking: Booking
    tables: Sequence[int]

    @property
    def place(self) -> str:
        """What its cover says of the table, if only one plays it."""
        return f"Table {self.tables[0]}" if len(self.tables) == 1 else ""


def _key(seed: Seed, scenario: str, number: int) -> int:
    if seed is None:
        return fresh_long_key()
    if isinstance(seed, str):
        return seed_key(seed, scenario, number)
    return seed if number == 1 else long_key(str(seed), f"table {number}")


def _deals(bookings: Sequence[Booking], seed: Seed, same_kit: bool) -> Iterator[Deal]:
    """Give a scenario's Nth game the Nth kit of the seed's series."""
    dealt: Counter[str] = Counter()
    for booking in bookings:
        name = booking.scenario.name
        apart = [[table] for table in booking.tables]
        groups: Sequence[Sequence[int]] = [booking.tables] if same_kit else apart
        for tables in groups:
            dealt[name] += 1
            key = _key(seed, name, dealt[name])
            yield Deal(roll_kit(booking.scenario, key, booking.rules), booking, tables)


def _checked_options(
    bookings: Sequence[Booking], given: dict[str, Any]
) -> PrintOptions:
    extras = {extra for booking in bookings for extra in booking.scenario.extras}
    options = print_options(given, list(extras))
    for name in sorted(options.extras & REFEREE_EXTRAS):
        raise OptionError(
            f"{flag_of(name)} would show the players every secret. Leave it out.", name
        )
    return options


def _notes(bookings: Sequence[Booking], seed: Seed, options: PrintOptions) -> list[str]:
    """Point out what is unwise. With a sealed order, a seed in print is refused."""
    notes = ["--split changes nothing in a print order."] if options.split else []
    if not isinstance(seed, str):
        return notes
    printed = " ".join([options.title, *(booking.slot for booking in bookings)])
    try:
        refuse_seed_in_title(seed, printed)
    except OptionError:
        if options.sealed:
            raise
        notes.append(
            "The title shows the seed, so anyone can roll these kits. "
            "Change one of them."
        )
    return notes


class Convention:
    """The kits for some bookings. `options` are those of `kitgen.write`."""

    def __init__(
        self,
        bookings: list[Booking],
        seed: Seed,
        same_kit: bool,
        options: dict[str, Any],
    ) -> None:
        self.options = _checked_options(bookings, options)
        self.notes = _notes(bookings, seed, self.options)
        self.deals = list(_deals(bookings, seed, same_kit))
        self.tables = len({table for each in bookings for table in each.tables})
        first = self.deals[0].kit
        is_mixed = len({booking.scenario.name for booking in bookings}) > 1
        usual_title = "Car Wars" if is_mixed else first.declaration.title
        self.title = self.options.title or usual_title
        words = ["convention" if is_mixed else first.scenario]
        words += [f"{self.tables}-tables", *first.check[:2]]
        if same_kit:
            words.append("same-kit")
        if self.options.sealed:
            words.append("sealed")
        self.name = "-".join(words)
        """A name for its folder."""

    def _envelopes(self, workers: int, on_kit: Callable[[], object]) -> list[Packet]:
        kits = [deal.kit for deal in self.deals]
        slots = [deal.booking.slot for deal in self.deals]
        places = [deal.place for deal in self.deals]
        options = repeat(self.options)
        packets = []
        with parallel_map(min(workers, len(kits) // KITS_PER_WORKER)) as mapped:
            for packet in mapped(draw_envelope, kits, options, slots, places):
                packets.append(packet)
                on_kit()
        return packets

    def make(
        self,
        owned: Mapping[str, int] = {},
        workers: int = 1,
        on_kit: Callable[[], object] = lambda: None,
    ) -> ShopFolder:
        """Make every file. Only those under private/ hold a code or a roll.

        `owned` counts by scenario the boxes that need not be printed.
        """
        sittings: list[Sitting] = []
        files: dict[str, bytes] = {}
        rows: list[Sequence[object]] = [PRIVATE_COLUMNS]
        packets = self._envelopes(workers, on_kit)
        for deal, packet in zip(self.deals, packets, strict=True):
            kit = deal.kit
            slot = deal.booking.slot
            if deal.tables[0] == deal.booking.tables[0]:
                sittings.append(Sitting(slot, deal.booking.moments, kit, self.options))
            sitting = sittings[-1]
            sitting.envelopes |= dict.fromkeys(deal.tables, packet)
            name = f"kit-{len(files) + 1:02}.kit.json"
            files[f"{PRIVATE_FOLDER}/{name}"] = kit.to_json(indent=1)
            size = " x ".join(map(str, sitting.table_inches))
            about = (kit.scenario, size, sitting.box_mark, packet.check, kit.code, name)
            rows += [(slot, table, *about) for table in deal.tables]
        files["tables.csv"] = csv_bytes(row[: len(OPEN_COLUMNS)] for row in rows)
        files[f"{PRIVATE_FOLDER}/tables.csv"] = csv_bytes(rows)
        shop = shop_folder(self.title, sittings, owned, commitment="")
        return ShopFolder(shop.files | files, shop.summary, self.notes + shop.warnings)
