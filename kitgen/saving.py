"""Writes files and folders whole or not at all.

They go first into a draft folder, and are then moved into place by renaming.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from kitgen.errors import OutputError
from kitgen.locking import locked

PRIVATE_FOLDER = "private"
"""Only their owner can read the files in a folder of this name."""
_DRAFT_PREFIX = "unfinished-batch-"
# A draft folder holds its lock, the files to save, and the files that they replace.
_LOCK = "in-use.lock"
_NEW = "new"
_OLD = "old"
_DRAFT_ID_BYTES = 6
# Starting threads pays only for more files than this.
_MOST_FLUSHED_IN_TURN = 2
_FLUSHING_THREADS = 16

Files = Iterable[tuple[str, bytes]]
"""The name and content of each file, in a stream that need not fit in memory."""


def _flush_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _flush_files(paths: Sequence[Path]) -> None:
    """Make sure that the files' content is on the disk."""
    if len(paths) <= _MOST_FLUSHED_IN_TURN:
        for path in paths:
            _flush_file(path)
        return
    # Flushed together, thirty files take a fifth of the time.
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(_FLUSHING_THREADS) as pool:
        list(pool.map(_flush_file, paths))


def _flush_folder(folder: Path) -> None:
    """Make sure that the renames in a folder are on the disk, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _discard(draft: Path) -> None:
    """Delete a draft, and put back any folder that it took away and did not replace."""
    for old in draft.glob(f"{_OLD}/*/"):
        original_path = draft.with_name(old.name)
        if not original_path.exists():
            old.rename(original_path)
    shutil.rmtree(draft, ignore_errors=True)


def _discard_abandoned_drafts(place: Path) -> None:
    """Clear away the drafts of runs that were killed."""
    any_id = "[0-9a-f]" * (2 * _DRAFT_ID_BYTES)
    # A draft with no folder in it is spared: its run may be about to take the lock.
    inner_folders = place.glob(f"{_DRAFT_PREFIX}{any_id}/*/")
    for draft in {inner.parent for inner in inner_folders}:
        with suppress(OSError):
            if (draft / _LOCK).exists():
                _discard_if_unlocked(draft)


def _discard_if_unlocked(draft: Path) -> None:
    """Discard a draft that no run is using. One in use raises TimeoutError."""
    with locked(draft / _LOCK, seconds=0) as drive_has_locks:
        if not drive_has_locks:
            return
    # Only one of two runs that both found it free can remove the lock.
    (draft / _LOCK).unlink()
    _discard(draft)


def _write_files(folder: Path, files: Files) -> None:
    paths = []
    for name, content in files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_private = PRIVATE_FOLDER in Path(name).parts[:-1]
        path.touch(0o600 if is_private else 0o666)
        path.write_bytes(content)
        paths.append(path)
    _flush_files(paths)


@contextmanager
def _drafted(folder: Path, files: Files, place: Path) -> Iterator[Path]:
    """Write the files to a draft inside `place`, which lasts as long as the context.

    `folder` is where they are meant to go, and is only named in errors.
    """
    draft = place / f"{_DRAFT_PREFIX}{os.urandom(_DRAFT_ID_BYTES).hex()}"
    new_parents = [parent for parent in draft.parents if not os.path.lexists(parent)]
    try:
        draft.mkdir(parents=True)
        _discard_abandoned_drafts(place)
        with locked(draft / _LOCK):
            (draft / _OLD).mkdir()
            _write_files(draft / _NEW, files)
            yield draft
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise OutputError(
            f"Cannot write {folder}: {reason}. "
            "Choose another folder, or make room in this one."
        ) from error
    finally:
        with suppress(OSError, ValueError):
            _discard(draft)
            for parent in new_parents:
                parent.rmdir()  # Fails, as it should, once anything was saved there.


@contextmanager
def _replacing(path: Path) -> Iterator[None]:
    """Explain a PermissionError, which Windows raises for a file that is open."""
    try:
        yield
    except PermissionError as error:
        raise OutputError(
            f"Cannot replace {path}, so nothing was changed. "
            "If it is open in another program, close it and run again."
        ) from error


def _copy_aside(draft: Path, folder: Path, names: Collection[str]) -> dict[str, Path]:
    """Copy the files that are about to be replaced, and return the copies by name."""
    copies = {}
    for index, name in enumerate(names):
        if (folder / name).exists():
            copies[name] = draft / _OLD / str(index)
            with _replacing(folder / name):
                shutil.copy2(folder / name, copies[name])
    return copies


def _move_in(draft: Path, folder: Path, names: Collection[str]) -> None:
    """Move the draft's files into the folder in order, and undo it all if one fails."""
    copies = _copy_aside(draft, folder, names)
    try:
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with _replacing(folder / name):
                (draft / _NEW / name).replace(folder / name)
    except BaseException:
        moved = [name for name in names if not (draft / _NEW / name).exists()]
        for name in moved:
            if name in copies:
                copies[name].replace(folder / name)
            else:
                (folder / name).unlink()
        raise
    for changed in {(folder / name).parent for name in names}:
        _flush_folder(changed)


def save_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write or replace some of a folder's files, all or none.

    They are moved in order, so name last the one that the others are derived from.
    """
    with _drafted(folder, files.items(), place=folder) as draft:
        _move_in(draft, folder, files)


def save(path: Path, content: bytes) -> None:
    """Write or replace one file, whole or not at all."""
    save_files(path.parent, {path.name: content})


def _add_to(folder: Path, draft: Path, files: Mapping[str, bytes]) -> bool:
    """Add the files that a folder lacks, and return True.

    If it has a different file by one of their names, add nothing and return False.
    """
    with locked(folder):
        missing = []
        for name, content in files.items():
            path = folder / name
            if not path.exists():
                missing.append(name)
            elif not path.is_file() or path.read_bytes() != content:
                return False
        _move_in(draft, folder, missing)
        return True


def _rename_to(folder: Path, draft: Path) -> bool:
    """Make the draft's files the folder. Return False if its name is taken."""
    try:
        (draft / _NEW).replace(folder)
    except OSError:
        if os.path.lexists(folder):
            return False
        raise
    _flush_folder(folder.parent)
    return True


def _names_to_try(folder: Path) -> Iterator[Path]:
    yield folder
    for number in count(2):
        yield folder.with_name(f"{folder.name}-{number}")


def save_folder(folder: Path, files: Mapping[str, bytes] | Files) -> Path:
    """Write a folder without overwriting anything, and return where it went.

    If its name is taken, it becomes `folder-2`, and so on. Files given as a mapping may
    join an existing folder that has no different file by one of their names.
    """
    stream = files.items() if isinstance(files, Mapping) else files
    with _drafted(folder, stream, folder.parent) as draft:
        for choice in _names_to_try(folder):
            if _rename_to(choice, draft):
                break
            if not isinstance(files, Mapping):
                continue  # A stream is used up, and cannot be compared.
            if choice.is_dir() and _add_to(choice, draft, files):
                break
    return choice


def _copy_users_files(folder: Path, new: Path, outdated: Sequence[str]) -> None:
    """Copy each file that matches no outdated pattern, unless the new folder has it."""
    ours = {path for pattern in outdated for path in folder.glob(pattern)}
    for path in folder.rglob("*"):
        copy = new / path.relative_to(folder)
        if path.is_file() and path not in ours and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, copy)


def replace_folder(
    folder: Path, files: Mapping[str, bytes], outdated: Sequence[str] = ()
) -> None:
    """Swap a folder for a new one, together with some files beside it.

    The files' names start from the folder's parent. Old files that match no `outdated`
    pattern are the user's, and stay.
    """
    beside = [name for name in files if not name.startswith(f"{folder.name}/")]
    with _drafted(folder, files.items(), folder.parent) as draft:
        new = draft / _NEW / folder.name
        _copy_users_files(folder, new, outdated)
        if folder.is_dir():
            with _replacing(folder / "*"):
                folder.replace(draft / _OLD / folder.name)
        _move_in(draft, folder.parent, beside)
        new.replace(folder)
        _flush_folder(folder.parent)
