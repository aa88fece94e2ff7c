"""Writes files and folders whole or not at all: first into a draft folder, then into place by renaming."""

import os
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

from kitgen.errors import OutputError

PRIVATE_FOLDER = "private"
"""Only their owner can read the files in it."""
_DRAFT = "unfinished-batch-"
# In a draft folder: its lock, the files to save, and what they replace.
_LOCK, _NEW, _OLD = "in-use.lock", "new", "old"

Files = Iterable[tuple[str, bytes]]


@contextmanager
def _locked(path: Path, wait: bool = True) -> Iterator[None]:
    """Hold a lock that the system frees if we are killed. Importing filelock would slow `make` by a tenth."""
    if (
        sys.platform == "win32"
    ):  # There, an open file cannot be deleted and a rename never overwrites.
        yield
        return
    import fcntl

    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        with (
            suppress(OSError) if wait else nullcontext()
        ):  # Some network drives have no locks.
            fcntl.flock(
                descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB
            )
        yield
    finally:
        os.close(descriptor)


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _flush_all(paths: Sequence[Path]) -> None:
    """Flushed together, thirty files take a fifth of the time. A pack's two are not worth the threads."""
    if len(paths) <= 2:
        for path in paths:
            _flush(path)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(_flush, paths))


def _discard(draft: Path) -> None:
    """Delete a draft, after putting back any folder that it took away and did not replace."""
    for old in draft.glob(f"{_OLD}/*/"):
        if not draft.with_name(old.name).exists():
            old.rename(draft.with_name(old.name))
    shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def _drafted(folder: Path, files: Files, place: Path) -> Iterator[Path]:
    """A draft in `place` that holds the files meant for `folder`. Clears away the drafts of killed runs."""
    draft = place / f"{_DRAFT}{os.urandom(6).hex()}"
    made = [parent for parent in draft.parents if not os.path.lexists(parent)]
    try:
        draft.mkdir(parents=True)
        # A run that is alive holds its lock from before its draft has any folder in it.
        for other in list(place.glob(f"{_DRAFT}{'[0-9a-f]' * 12}/*/")):
            with suppress(OSError), _locked(other.with_name(_LOCK), wait=False):
                other.with_name(_LOCK).unlink()
                _discard(other.parent)
        with (draft / _LOCK).open("x", encoding="ascii"), _locked(draft / _LOCK):
            (draft / _OLD).mkdir()
            for name, content in files:
                path = draft / _NEW / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600 if PRIVATE_FOLDER in Path(name).parts[:-1] else 0o666)
                path.write_bytes(content)
            _flush_all([path for path in (draft / _NEW).rglob("*") if path.is_file()])
            yield draft
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise OutputError(
            f"Cannot write {folder}: {reason}. Choose another folder, or make room in this one."
        ) from error
    finally:
        with suppress(OSError, ValueError):
            _discard(draft)
            for parent in made:
                parent.rmdir()  # Fails, as it should, once anything was saved there.


@contextmanager
def _replacing(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise OutputError(
            f"Cannot replace {path}, so nothing was changed. "
            "If it is open in another program, close it and run again."
        ) from error


def _move_in(draft: Path, folder: Path, names: Collection[str]) -> None:
    """Move the draft's files into the folder in order, and undo it all if one fails."""
    kept = {
        name: draft / _OLD / str(index)
        for index, name in enumerate(names)
        if (folder / name).exists()
    }
    for name, copy in kept.items():
        with _replacing(folder / name):
            shutil.copy2(folder / name, copy)
    try:
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with _replacing(folder / name):
                (draft / _NEW / name).replace(folder / name)
    except BaseException:
        for name in (name for name in names if not (draft / _NEW / name).exists()):
            if name in kept:
                kept[name].replace(folder / name)
            else:
                (folder / name).unlink()
        raise


def save_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write or replace some of a folder's files, all or none. Name last the one that the rest follow from."""
    with _drafted(folder, files.items(), place=folder) as draft:
        _move_in(draft, folder, files)


def save(path: Path, content: bytes) -> None:
    save_files(path.parent, {path.name: content})


def _add_to(folder: Path, draft: Path, files: Mapping[str, bytes]) -> bool:
    """Add the files that the folder lacks, unless it holds something else by one of their names."""
    with _locked(folder):
        taken = {name: folder / name for name in files if (folder / name).exists()}
        if any(
            not path.is_file() or path.read_bytes() != files[name]
            for name, path in taken.items()
        ):
            return False
        _move_in(draft, folder, [name for name in files if name not in taken])
        return True


def save_folder(folder: Path, files: Mapping[str, bytes] | Files) -> Path:
    """Write a folder without overwriting anything, and return it: `folder-2` and so on if the name is taken.

    A mapping may join an existing folder that has no other file by its names. A stream gets a new folder.
    """
    with _drafted(
        folder, files.items() if isinstance(files, Mapping) else files, folder.parent
    ) as draft:
        for number in count(1):
            choice = (
                folder.with_name(f"{folder.name}-{number}") if number > 1 else folder
            )
            try:
                (draft / _NEW).replace(choice)
                break
            except OSError:
                if not os.path.lexists(choice):
                    raise
            if (
                isinstance(files, Mapping)
                and choice.is_dir()
                and _add_to(choice, draft, files)
            ):
                break
    return choice


def replace_folder(
    folder: Path, files: Mapping[str, bytes], outdated: Sequence[str] = ()
) -> None:
    """Swap a folder for a new one, together with files beside it. Names start from its parent.

    Old files that match no `outdated` pattern are the user's, and stay.
    """
    with _drafted(folder, files.items(), folder.parent) as draft:
        new, ours = (
            draft / _NEW / folder.name,
            {path for each in outdated for path in folder.glob(each)},
        )
        for path in folder.rglob("*"):
            if (
                path.is_file()
                and path not in ours
                and not (copy := new / path.relative_to(folder)).exists()
            ):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, copy)
        if folder.is_dir():
            with _replacing(folder / "*"):
                folder.replace(draft / _OLD / folder.name)
        _move_in(
            draft,
            folder.parent,
            [name for name in files if not name.startswith(f"{folder.name}/")],
        )
        new.replace(folder)
