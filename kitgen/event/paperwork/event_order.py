"""A tournament's order for the shop. It names no player, so the roster may still change."""

from collections.abc import Mapping

from kitgen.event.deal.settings import Settings
from kitgen.event.deal.terms import FINAL, RESERVE
from kitgen.event.folder import Event
from kitgen.event.paperwork.order import SHOP_FILES, Sitting, draw_packet
from kitgen.event.paperwork.shop_folder import PRINT_FOLDER, ShopFolder, shop_folder
from kitgen.saving import replace_folder
from kitgen.scenarios import find_scenario

# What release 1.0 wrote in print/. A new order replaces these, so that the shop gets none of them.
_OF_RELEASE_1 = (
    "kits/r*.pdf",
    "reusable/*.pdf",
    "print-order.csv",
    "proof.pdf",
    "signs.pdf",
    "labels.pdf",
)


def save_order(
    event: Event, settings: Settings, owned: Mapping[str, int], extra: list[str]
) -> ShopFolder:
    """Replace the shop's folder. It holds every round and, if `extra` names them, the reserve and final."""
    event.ledger.tables_printed = tables = max(
        1, len(event.ledger.active) // 2 + settings.spare_tables
    )
    sittings = []
    for name in [name for name in settings.terms.named if name != RESERVE] + extra:
        kit, slot = event.kit(name), name.capitalize()
        options = settings.print_options(find_scenario(kit.scenario))
        numbers = [1] if name == FINAL else range(1, tables + 1)
        sittings.append(
            Sitting(
                slot,
                kit,
                options,
                dict.fromkeys(numbers, draw_packet(kit, options, slot)),
            )
        )
    shop = shop_folder(settings.title, sittings, owned, event.ledger.commitment)
    replace_folder(
        event.folder / PRINT_FOLDER,
        shop.files | event.ledger_file,
        [*SHOP_FILES, *_OF_RELEASE_1],
    )
    return shop
