"""The event's secret key, from which all of its kits, pairings and lots follow."""

import re
import secrets
from pathlib import Path

from kitgen.errors import InputError
from kitgen.reading import read_user_file
from kitgen.saving import PRIVATE_FOLDER

KEY_FILE = f"{PRIVATE_FOLDER}/secret.key"


def fresh_key() -> str:
    return secrets.token_hex(32)


def read_key(folder: Path) -> str:
    key = read_user_file(folder / KEY_FILE).text.strip()
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise InputError(f"{folder / KEY_FILE} is damaged. Put back a copy of it.")
    return key
