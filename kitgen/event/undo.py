"""Takes back the organizer's last action. The log keeps both it and the undoing."""

from kitgen.event.folder import UNDO_FILE, Event
from kitgen.event.ledger_file import read_ledger
from kitgen.event.messages import Refusal
from kitgen.event.play.ledger import Ledger
from kitgen.event.play.recording import sheet_files
from kitgen.event.play.result_sheet import result_sheet
from kitgen.event.play.stage import Stage

_ENTRIES_QUOTED = 3


def last_action(ledger: Ledger) -> str:
    """Say what an undo would take back, or give "" if nothing can be."""
    if not ledger.undoable:
        return ""
    entries = [entry.text for entry in ledger.log[-ledger.undoable :]]
    if len(entries) > _ENTRIES_QUOTED:
        return f"{len(entries)} changes at once, ending with: {entries[-1]}"
    return " ".join(reversed(entries))


def _earlier_ledger(event: Event) -> Ledger:
    path = event.folder / UNDO_FILE
    if event.ledger.undoable and path.is_file():
        earlier, _ = read_ledger(path)
        # A save that was killed halfway leaves a copy that belongs to no action.
        if earlier.log == event.ledger.log[: -event.ledger.undoable]:
            return earlier
    raise Refusal("There is nothing to undo.")


def _needs_new_sheet(before: Stage, now: Stage) -> bool:
    """Tell whether to rewrite a sheet. One that was taken whole stays, to correct."""
    changed = set(before.played.games) - set(now.played.games)
    if len(changed) > 1 and not now.played.finished:
        return False
    return result_sheet(before) != result_sheet(now)


def undo(event: Event) -> None:
    """Go back to the ledger as it was before the last action, with its papers."""
    from kitgen.event.paperwork.stage_files import discard_papers, save_stage

    earlier = _earlier_ledger(event)
    undone = last_action(event.ledger)
    stages = {name: event.stage(name) for name in event.ledger.stages}
    earlier.log = event.ledger.log
    event.ledger = earlier
    event.record(f"Undid this: {undone}")
    event.forbid_undo()
    sheets: dict[str, bytes] = {}
    for name in earlier.stages:
        before = stages.pop(name, None)
        now = event.stage(name)
        if not before or before.seating != now.seating:
            save_stage(event, name, before)
        elif _needs_new_sheet(before, now):
            sheets |= sheet_files(event, name, before)
    event.save(sheets)
    for called_off in stages.values():
        discard_papers(event, called_off)
