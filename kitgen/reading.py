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
MAX_DATA_FILE_BYTES = 500_000
MAX_NESTING = 16
ENCODINGS = ("utf_8", "utf_16", "cp1252")
# A value in the curled quotes that a word processor types.
_CURLED = re.compile(r'([=\[,] *+|^ *+)[“„”]([^“”"\n]*+)[”“"]', re.MULTILINE)
# The line that opens or closes a block of code in Markdown.
_FENCE = re.compile(r"^ *+(?:```|~~~)\w*+ *+$", re.MULTILINE)
# A dotted key with more parts than the limit of nesting.
_DEEP_KEY = re.compile(rf"^[ \t\[]*(?:[\w\"' -]++\.){{{MAX_NESTING}}}", re.MULTILINE)


class UserFile(msgspec.Struct, frozen=True):
    """A user's own data file. Its name is only for messages, and feeds no roll."""

    name: str
    text: str


def data_path(name: str) -> Path:
    """Find one of our files under `data/`, wherever kitgen is installed."""
    return Path(import_module("kitgen.data").__path__[0], name)


def load_data(name: str, model: type[T]) -> T:
    """Read one of our TOML files under `data/` as the model."""
    text = data_path(name).read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), model)


if not TYPE_CHECKING:
    # Every roll asks for the same tables, and parsing them costs many rolls.
    # As a decorator, the cache would hide the return type from mypy.
    load_data = cache(load_data)


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """Read a user's file, refusing one of more bytes than the limit."""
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
    """Name the first of these encodings that can read the bytes, or return ""."""
    from charset_normalizer import from_bytes

    # With no threshold, an encoding is ruled out only if it cannot decode the bytes.
    matches = from_bytes(
        content, cp_isolation=list(among), threshold=inf, preemptive_behaviour=False
    )
    possible = {name for match in matches for name in match.could_be_from_charset}
    for name in among:
        if name in possible:
            return name
    return ""


def decode_text(content: bytes, name: str, encoding: str = "") -> str:
    """Decode text as Notepad or a spreadsheet saves it, and tidy its line ends."""
    encoding = encoding or find_encoding(content)
    text = content.decode(encoding).removeprefix("\ufeff") if encoding else ""
    if not encoding or "\0" in text:
        raise InputError(
            f"{name} is not a text file that kitgen can read. Save it as UTF-8."
        )
    return normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_user_file(
    path: str | os.PathLike[str], limit: int = MAX_DATA_FILE_BYTES
) -> UserFile:
    """Read a user's text file, in whichever usual encoding it was saved."""
    return UserFile(Path(path).name, decode_text(read_bytes(path, limit), str(path)))


def _with_plain_keys(value: Any, depth: int = 0) -> Any:
    """Copy parsed TOML with each key in lower case, and with underscores."""
    if depth > MAX_NESTING:
        raise RecursionError  # As the parser does, so that one handler serves both.
    if isinstance(value, list):
        return [_with_plain_keys(item, depth + 1) for item in value]
    if isinstance(value, str):
        return normalize("NFC", value)
    if not isinstance(value, dict):
        return value
    plain = {}
    for key, item in value.items():
        name = re.sub(r"[ -]+", "_", key.strip().lower())
        if name in plain:
            raise ValueError(f"it gives {quoted(name)} twice in one table")
        plain[name] = _with_plain_keys(item, depth + 1)
    return plain


def _unfenced(text: str) -> str:
    """Blank all lines outside Markdown fences, so that errors keep their line numbers.

    A lone fence is only removed.
    """
    pieces = _FENCE.split(text)
    fences = len(pieces) - 1
    if fences < 2:
        return "".join(pieces)
    # The pieces lie outside and inside the fences by turns.
    for outside in range(0, len(pieces), 2):
        pieces[outside] = "\n" * pieces[outside].count("\n")
    return "".join(pieces)


def _loaded_toml(text: str) -> dict[str, Any]:
    """Parse TOML, even if it was typed in a word processor or copied from a forum."""
    # The parser's time grows with the square of a dotted key's depth.
    if _DEEP_KEY.search(text):
        raise RecursionError
    with suppress(tomli.TOMLDecodeError):
        return tomli.loads(text)
    # Do not change this mending: stored kit codes hold digests of what it gives.
    straightened = _CURLED.sub(r'\1"\2"', text.replace("\xa0", " "))
    return tomli.loads(_unfenced(straightened))


def parse_toml(file: UserFile) -> dict[str, Any]:
    """Parse a user's TOML, whatever the letter case, spaces and hyphens of its keys."""
    try:
        return dict(_with_plain_keys(_loaded_toml(file.text)))
    except RecursionError:
        raise InputError(
            f"{file.name} is nested deeper than the limit of {MAX_NESTING} levels."
        ) from None
    except tomli.TOMLDecodeError as error:
        line = quoted(error.doc.split("\n")[error.lineno - 1].strip())
        raise InputError(
            f"{file.name} is not valid TOML at line {error.lineno}, {line}. Correct "
            'that line: text goes in "quotes", true and false in lower case, every '
            "bracket is closed, and a key has no spaces and is given only once."
        ) from error
    except ValueError as error:
        raise InputError(
            f"{file.name} is not valid TOML: {error}. Correct that line."
        ) from error


def convert(value: object, model: type[T], where: str) -> T:
    """Convert a user's parsed data to the model. A refusal starts with `where`."""
    try:
        return msgspec.convert(value, model, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {in_plain_words(error)}.") from error
