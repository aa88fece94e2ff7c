"""A tournament's order for the shop. It names no player, so the roster may change."""

from collections.abc import Mapping

from msgspec.structs import replace

from kitgen.event.deal.settings import checked_printing, kit_options
from kitgen.event.deal.terms import KNOCKOUT, RESERVE
from kitgen.event.folder import Event
from kitgen.event.paperwork.order import SHOP_FILES, Sitting, draw_envelope
from kitgen.event.paperwork.shop_folder import PRINT_FOLDER, ShopFolder, shop_folder
from kitgen.event.play.knockout import planned_stages
from kitgen.layout.numbers import counted
from kitgen.saving import replace_folder

_EVER_OURS = (
    *SHOP_FILES,
    *("kits/r*.pdf", "reusable/*.pdf", "print-order.csv"),
    *("proof.pdf", "signs.pdf", "labels.pdf"),
)
"""What any release has put in print/. A new order clears these, and keeps the rest."""


def choose(
    event: Event,
    printing: Mapping[str, object],
    owned: Mapping[str, int] | None = None,
    reserve: bool | None = None,
    knockout: bool | None = None,
) -> None:
    """Change the choices for the order. What is not given stays as it last was."""
    ledger = event.ledger
    in_file = event.settings.printing
    chosen = checked_printing({**event.printing, **printing})
    changed = {
        name: (in_file[name], value)
        for name, value in chosen.items()
        if value != in_file[name]
    }
    earlier = ledger.order.extra_kits
    if reserve is None:
        reserve = RESERVE in earlier
    if knockout is None:
        knockout = any(name in KNOCKOUT for name in earlier)
    extra_kits = [RESERVE] if reserve else []
    if knockout:
        extra_kits += planned_stages(ledger, event.settings.cut or 2)
    ledger.order = replace(ledger.order, printing=changed, extra_kits=tuple(extra_kits))
    if owned is not None:
        ledger.order = replace(ledger.order, boxes_owned=dict(owned))


def tables_to_print(event: Event) -> int:
    return max(1, len(event.ledger.active) // 2 + event.settings.spare_tables)


def _sitting(event: Event, name: str) -> Sitting:
    kit = event.kit(name)
    slot = name.capitalize()
    options = kit_options(event.printing, kit.declaration, title=event.settings.title)
    tables = KNOCKOUT[name] // 2 if name in KNOCKOUT else tables_to_print(event)
    sitting = Sitting(slot, [slot], kit, options)
    envelope = draw_envelope(kit, options, slot)
    sitting.envelopes = dict.fromkeys(range(1, tables + 1), envelope)
    return sitting


def save_order(event: Event) -> ShopFolder:
    """Replace the shop's folder with one for every round, and any extra kits chosen."""
    ledger = event.ledger
    rounds = [name for name in event.settings.terms.named if name != RESERVE]
    sittings = [_sitting(event, name) for name in (*rounds, *ledger.order.extra_kits)]
    owned = ledger.order.boxes_owned
    shop = shop_folder(event.settings.title, sittings, owned, ledger.commitment)
    tables = tables_to_print(event)
    if tables != ledger.tables_printed:
        event.record(f"Made the print order, for {counted(tables, 'table')}.")
    ledger.tables_printed = tables
    event.forbid_undo()
    files = shop.files | event.ledger_files()
    replace_folder(event.folder / PRINT_FOLDER, files, _EVER_OURS)
    return shop
