"""A stream of files in, one new folder out, which appears whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from kitgen.errors import OutputError
from kitgen.saving import PRIVATE_FOLDER, save


def save_stream(folder: Path, files: Iterable[tuple[str, bytes]]) -> Path:
    """Give the folder written: `folder-2`, and so on, if the name is taken."""
    draft = folder.with_name(f".{os.urandom(6).hex()}.part")
    try:
        draft.mkdir(parents=True)
        for name, content in files:
            save(draft / name, content, private=name.startswith(f"{PRIVATE_FOLDER}/"))
        choices = (folder.with_name(f"{folder.name}-{number}") for number in count(2))
        return draft.rename(
            next(each for each in choices if not each.exists()) if folder.exists() else folder
        )
    except OSError as error:
        raise OutputError(f"Cannot write {folder}: {error.strerror}. Choose another folder.") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
