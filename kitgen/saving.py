"""Bytes in, files out: each appears whole or not at all, and a kit's folder overwrites nothing."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from kitgen.errors import OutputError

PRIVATE_FOLDER = "private"


def _refusal(path: Path, error: Exception) -> OutputError:
    reason = getattr(error, "strerror", None) or error
    return OutputError(f"Cannot write {path}: {reason}. Choose another folder, or make room in this one.")


def save(path: Path, content: bytes, private: bool = False) -> None:
    """Write or replace one file, making its folder if need be. Only its owner can read a private one."""
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(
            draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)
        ) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise _refusal(path, error) from error
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def _would_overwrite(folder: Path, files: Mapping[str, bytes]) -> bool:
    if folder.exists() and not folder.is_dir():
        return True
    taken = ((folder / name, content) for name, content in files.items() if (folder / name).exists())
    return any(not path.is_file() or path.read_bytes() != content for path, content in taken)


def save_folder(folder: Path, files: Mapping[str, bytes]) -> Path:
    """Write all of the files or none, and give their folder.

    If `folder` holds a different file by one of their names, they go to `folder-2`, and so on.
    """
    try:
        choices = (
            folder.with_name(f"{folder.name}-{number}") if number > 1 else folder for number in count(1)
        )
        folder = next(choice for choice in choices if not _would_overwrite(choice, files))
        fresh = [name for name in files if not (folder / name).exists()]
        parents = {parent for name in fresh for parent in (folder / name).parents if not parent.exists()}
    except (OSError, ValueError) as error:
        raise _refusal(folder, error) from error
    try:
        for name in fresh:
            save(folder / name, files[name], private=name.startswith(f"{PRIVATE_FOLDER}/"))
    except BaseException:
        for name in fresh:
            with suppress(OSError, ValueError):
                (folder / name).unlink()
        for parent in sorted(parents, reverse=True):
            with suppress(OSError, ValueError):
                parent.rmdir()
        raise
    return folder
