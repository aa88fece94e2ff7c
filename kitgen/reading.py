"""Reads files: our own data, and what users type or save."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from unicodedata import normalize

import msgspec
import tomli

from kitgen.errors import InputError, in_plain_words, quoted

T = TypeVar("T")
MAX_DATA_FILE_BYTES, MAX_NESTING = 500_000, 16
ENCODINGS = ("utf_8", "utf_16", "cp1252")
_CURLED = re.compile(r'([=\[,] *+|^ *+)[“„”]([^“”"\n]*+)[”“"]', re.MULTILINE)
_FENCE = re.compile(r"^ *+(?:```|~~~)\w*+ *+$", re.MULTILINE)
_DEEP_KEY = re.compile(rf"^[ \t\[]*(?:[\w\"' -]++\.){{{MAX_NESTING}}}", re.MULTILINE)


class UserFile(msgspec.Struct, frozen=True):
    """A user's own data file. The name is for messages only, and never feeds a roll."""

    name: str
    text: str


def data_path(name: str) -> Path:
    return Path(import_module("kitgen.data").__path__[0], name)


def load_data(name: str, model: type[T]) -> T:
    """One of our TOML files under `data/`."""
    return msgspec.convert(
        tomli.loads(data_path(name).read_text(encoding="utf-8")), model
    )


if not TYPE_CHECKING:
    load_data = cache(
        load_data
    )  # Every roll asks for the same tables, and parsing them costs many rolls.


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"Cannot read {path}: {reason}. Check the path.") from error
    if len(content) > limit:
        raise InputError(
            f"{path} is larger than the limit of {limit:,} bytes. Is it the right file?"
        )
    return content


def find_encoding(content: bytes, among: Sequence[str] = ENCODINGS) -> str:
    """The first of these encodings that can read the bytes, however odd the text looks, or ""."""
    from charset_normalizer import from_bytes

    matches = from_bytes(
        content, cp_isolation=list(among), threshold=inf, preemptive_behaviour=False
    )
    return next(
        (
            name
            for name in among
            if any(name in each.could_be_from_charset for each in matches)
        ),
        "",
    )


def decode_text(content: bytes, name: str, encoding: str = "") -> str:
    """Text as Notepad or a spreadsheet saves it, with plain newlines and composed accents."""
    encoding = encoding or find_encoding(content)
    if not encoding or "\0" in (
        text := content.decode(encoding).removeprefix("\ufeff")
    ):
        raise InputError(
            f"{name} is not a text file that kitgen can read. Save it as UTF-8."
        )
    return normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_user_file(
    path: str | os.PathLike[str], limit: int = MAX_DATA_FILE_BYTES
) -> UserFile:
    return UserFile(Path(path).name, decode_text(read_bytes(path, limit), str(path)))


def _with_plain_keys(value: Any, depth: int = 0) -> Any:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, list):
        return [_with_plain_keys(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return normalize("NFC", value) if isinstance(value, str) else value
    plain = {}
    for key, item in value.items():
        if (name := re.sub(r"[ -]+", "_", key.strip().lower())) in plain:
            raise ValueError(f"it gives {quoted(name)} twice in one table")
        plain[name] = _with_plain_keys(item, depth + 1)
    return plain


def _unfenced(text: str) -> str:
    """Only what stands between Markdown fences, if there are any. Every line keeps its number."""
    pieces = _FENCE.split(text)
    if len(pieces) < 3:
        return "".join(pieces)
    return "".join(
        piece if at % 2 else "\n" * piece.count("\n") for at, piece in enumerate(pieces)
    )


def parse_toml(file: UserFile) -> dict[str, Any]:
    """A user's TOML, with its keys in lower case and their spaces and hyphens as underscores."""
    try:
        if _DEEP_KEY.search(
            file.text
        ):  # The parser's time grows with the square of a dotted key's depth.
            raise RecursionError
        with suppress(tomli.TOMLDecodeError):
            return dict(_with_plain_keys(tomli.loads(file.text)))
        # Stored kit codes hold the digests of files with a word processor's quotes and spaces, read just so.
        text = _CURLED.sub(r'\1"\2"', file.text.replace("\xa0", " "))
        return dict(_with_plain_keys(tomli.loads(_unfenced(text))))
    except RecursionError:
        raise InputError(
            f"{file.name} is nested deeper than the limit of {MAX_NESTING} levels."
        ) from None
    except tomli.TOMLDecodeError as error:
        line = quoted(error.doc.split("\n")[error.lineno - 1].strip())
        raise InputError(
            f"{file.name} is not valid TOML: {error}, in {line}. Correct that line: "
            'text goes in "quotes", true and false in lower case, and a key has no spaces.'
        ) from error
    except ValueError as error:
        raise InputError(
            f"{file.name} is not valid TOML: {error}. Correct that line."
        ) from error


def convert(value: object, model: type[T], where: str) -> T:
    """A user's parsed data as `model`, or an error that starts with `where`."""
    try:
        return msgspec.convert(value, model, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {in_plain_words(error)}.") from error
