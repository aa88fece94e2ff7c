"""Rolls a convention's kits, and makes its order for the shop and the organizer's own lists."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import repeat
from typing import Any

from kitgen.errors import OptionError
from kitgen.event.deal.terms import long_key
from kitgen.event.paperwork.order import Sitting, draw_packet
from kitgen.event.paperwork.plan import Booking
from kitgen.event.paperwork.shop_folder import ShopFolder, shop_folder
from kitgen.event.signups.spreadsheet import csv_bytes
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.sealing import refuse_seed_in_title
from kitgen.kit.seed import fresh_long_key, seed_key
from kitgen.printing.options import print_options
from kitgen.saving import PRIVATE_FOLDER
from kitgen.workers import parallel_map

KITS_PER_WORKER = 4  # Fewer do not repay the start of a process.
COLUMNS = ("slot", "table", "scenario", "table_inches", "box", "check", "code", "file")
Seed = str | int | None
"""A number is the key of a kit that is already rolled, for table 1. With None, each kit has a fresh key."""


def _key(seed: Seed, scenario: str, number: int) -> int:
    if seed is None:
        return fresh_long_key()
    if isinstance(seed, str):
        return seed_key(seed, scenario, number)
    return seed if number == 1 else long_key(str(seed), f"table {number}")


class Convention:
    """A scenario's Nth game gets the Nth kit of the seed's series. `options` are as for `kitgen.write`."""

    def __init__(
        self,
        bookings: list[Booking],
        seed: Seed,
        same_kit: bool,
        options: dict[str, Any],
    ) -> None:
        played = {each.scenario.name: each.scenario for each in bookings}
        extras = {
            option.name: option for each in played.values() for option in each.extras
        }
        self.options = print_options(options, list(extras.values()))
        for_referees = {
            name for each in played.values() for name in each.referee_extras
        }
        if name := min(self.options.extras & for_referees, default=""):
            raise OptionError(
                f"{extras[name].flag} would show the players every secret. Leave it out.",
                name,
            )
        self.notes = (
            ["--split changes nothing in a print order."] if self.options.split else []
        )
        try:
            if isinstance(seed, str):
                refuse_seed_in_title(
                    seed,
                    " ".join([self.options.title, *(each.slot for each in bookings)]),
                )
        except OptionError:
            if self.options.sealed:
                raise
            self.notes.append(
                "The title shows the seed, so anyone can roll these kits. Change one of them."
            )
        # Each kit, with its booking and the tables that play it.
        self.deals: list[tuple[Kit, Booking, Sequence[int]]] = []
        dealt: Counter[str] = Counter()
        for each in bookings:
            for tables in (
                [each.tables] if same_kit else [[table] for table in each.tables]
            ):
                dealt[name := each.scenario.name] += 1
                kit = roll_kit(each.scenario, _key(seed, name, dealt[name]), each.rules)
                self.deals.append((kit, each, tables))
        first, is_mixed = self.deals[0][0], len(played) > 1
        self.title = self.options.title or (
            "Car Wars" if is_mixed else bookings[0].scenario.title
        )
        self.tables = len({table for each in bookings for table in each.tables})
        words = [
            "convention" if is_mixed else first.scenario,
            f"{self.tables}-tables",
            *first.check[:2],
        ]
        words += [
            kind
            for kind, is_so in (("same-kit", same_kit), ("sealed", self.options.sealed))
            if is_so
        ]
        self.name = "-".join(words)

    def make(
        self,
        owned: Mapping[str, int] = {},
        workers: int = 1,
        on_kit: Callable[[], object] = lambda: None,
    ) -> ShopFolder:
        """`owned` counts boxes by scenario. Only the files under private/ hold a code or a roll."""
        kits, slots = (
            [kit for kit, _, _ in self.deals],
            [each.slot for _, each, _ in self.deals],
        )
        places = [
            f"Table {tables[0]}" if len(tables) == 1 else ""
            for _, _, tables in self.deals
        ]
        sittings: list[Sitting] = []
        files, rows = dict[str, bytes](), []
        with parallel_map(min(workers, len(kits) // KITS_PER_WORKER)) as mapped:
            packets = mapped(draw_packet, kits, repeat(self.options), slots, places)
            for (kit, each, tables), packet in zip(self.deals, packets, strict=True):
                if tables[0] == each.tables[0]:
                    sittings.append(
                        sitting := Sitting(each.slot, kit, self.options, {})
                    )
                sitting.envelopes |= dict.fromkeys(tables, packet)
                name, size = (
                    f"kit-{len(files) + 1:02}.kit.json",
                    "{} x {}".format(*sitting.table_inches),
                )
                files[f"{PRIVATE_FOLDER}/{name}"] = kit.to_json(indent=1)
                about = (
                    kit.scenario,
                    size,
                    sitting.box_mark,
                    packet.check,
                    kit.code,
                    name,
                )
                rows += [(each.slot, table, *about) for table in tables]
                on_kit()
        files["tables.csv"] = csv_bytes(
            row[: COLUMNS.index("code")] for row in [COLUMNS, *rows]
        )
        files[f"{PRIVATE_FOLDER}/tables.csv"] = csv_bytes([COLUMNS, *rows])
        shop = shop_folder(self.title, sittings, owned, commitment="")
        return ShopFolder(shop.files | files, shop.summary, self.notes + shop.warnings)
