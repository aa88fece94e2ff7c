"""A seed in, the key that all of a kit's dice come from out."""

import os
import unicodedata
from hashlib import blake2b

from kitgen.errors import OptionError
from kitgen.kit.code import ALPHABET, KEY_BITS, LONG_KEY_BITS

MAX_SEED_LENGTH = 1000


def plain_seed(seed: str) -> str:
    """The seed without its letter case, Unicode composition and stray spaces."""
    if len(seed) > MAX_SEED_LENGTH:
        raise OptionError(f"A seed may have at most {MAX_SEED_LENGTH:,} characters. Shorten it.", "seed")
    return " ".join(unicodedata.normalize("NFC", unicodedata.normalize("NFD", seed).casefold()).split())


def seed_key(seed: str, scenario: str, number: int = 1) -> int:
    """The key of a seed's first kit, or of a later one in its series. No key tells of another."""
    message = f"{scenario}\0{number}\0{plain_seed(seed)}".encode(errors="surrogatepass")
    return int.from_bytes(blake2b(message, digest_size=8, person=b"kitgen seed").digest()) % (1 << KEY_BITS)


def fresh_seed() -> str:
    letters = "".join(ALPHABET[byte % 32] for byte in os.urandom(12)).lower()
    return "-".join(letters[start : start + 4] for start in (0, 4, 8))


def fresh_long_key() -> int:
    """A key that nobody can find by trying seeds against the check words."""
    return int.from_bytes(os.urandom(18)) % (1 << LONG_KEY_BITS)
