"""Reads and writes ledger.json. One of an earlier format is migrated as it is read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from kitgen.errors import InputError, in_plain_words
from kitgen.event.limits import MAX_RECORD_BYTES
from kitgen.event.play.ledger import Ledger
from kitgen.reading import read_bytes

FORMAT = 3
"""The version of ledger.json's layout, as `Ledger.format` has it."""
_BYTE_ORDER_MARK = "\ufeff".encode()


class _AnyLedger(msgspec.Struct):
    format: int


def encode_ledger(ledger: Ledger) -> bytes:
    return msgspec.json.format(msgspec.json.encode(ledger), indent=1) + b"\n"


def _missing_keys(whole: Any, stored: Any) -> Iterator[str]:
    """Name the keys, at any depth, that the stored value lacks."""
    if isinstance(whole, dict):
        for key, value in whole.items():
            if key in stored:
                yield from _missing_keys(value, stored[key])
            else:
                yield key
    elif isinstance(whole, list):
        for value, stored_value in zip(whole, stored, strict=True):
            yield from _missing_keys(value, stored_value)


def _decoded(content: bytes, folder: Path) -> Ledger:
    format_number = msgspec.json.decode(content, type=_AnyLedger).format
    if format_number > FORMAT:
        raise InputError(
            f"The event in {folder} is from a newer kitgen. Upgrade this one."
        )
    if format_number < FORMAT:
        from kitgen.event.migration import migrated

        return migrated(msgspec.json.decode(content), folder)
    ledger = msgspec.json.decode(content, type=Ledger)
    # We write every key. A default in place of a lost one would lose results unseen.
    whole = encode_ledger(ledger)
    if whole != content:
        for key in _missing_keys(*map(msgspec.json.decode, (whole, content))):
            raise ValueError(f"`{key}` is missing")
    return ledger


def read_ledger(path: Path) -> tuple[Ledger, bytes]:
    """Read a ledger strictly. The bytes that it was read from come with it."""
    content = read_bytes(path, MAX_RECORD_BYTES).removeprefix(_BYTE_ORDER_MARK)
    try:
        return _decoded(content, path.parent), content
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(
            f"{path} is damaged: {in_plain_words(error)}. Put back a copy of it."
        ) from error
