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


def _needs_new_sheet(undone: Stage, restored: Stage) -> bool:
    """Tell whether an undo must rewrite a stage's result sheet."""
    undone_games = set(undone.played.games) - set(restored.played.games)
    came_from_sheet = len(undone_games) > 1
    # A sheet that was taken whole is kept, to be corrected and taken again. But a stage
    # that is finished must agree with its sheet, or the standings would wait for it.
    if came_from_sheet and not restored.played.finished:
        return False
    return result_sheet(undone) != result_sheet(restored)


def undo(event: Event) -> None:
    """Go back to the ledger as it was before the last action, with its papers."""
    from kitgen.event.paperwork.stage_files import discard_papers, save_stage

    restored_ledger = _earlier_ledger(event)
    action = last_action(event.ledger)
    undone_stages = {name: event.stage(name) for name in event.ledger.stages}
    restored_ledger.log = event.ledger.log
    event.ledger = restored_ledger
    event.record(f"Undid this: {action}")
    event.forbid_undo()
    sheets: dict[str, bytes] = {}
    for name in restored_ledger.stages:
        undone = undone_stages.get(name)
        restored = event.stage(name)
        if not undone or undone.seating != restored.seating:
            save_stage(event, name, undone)
        elif _needs_new_sheet(undone, restored):
            sheets |= sheet_files(event, name, undone)
    event.save(sheets)
    for name, undone in undone_stages.items():
        if name not in restored_ledger.stages:
            discard_papers(event, undone)
