"""Seeds, and the keys made from them. All of a kit's dice come from its key."""

import os
import unicodedata
from hashlib import blake2b

from kitgen.errors import OptionError, quoted
from kitgen.kit.code import ALPHABET, KEY_BITS, KEY_BYTES, LONG_KEY_BITS
from kitgen.kit.typed import code_in

_EMOJI = range(0x1F300, 0x1FB00)
"""These have no case or accents, so a seed may hold even one that is yet to come."""


def plain_seed(seed: str) -> str:
    """Rid a seed of its letter case, Unicode composition and stray spaces."""
    folded = unicodedata.normalize("NFD", seed).casefold()
    return " ".join(unicodedata.normalize("NFC", folded).split())


def key_of(text: str, scenario: str, number: int = 1) -> int:
    """Hash any text into a key, without asking whether it makes a good seed."""
    message = f"{scenario}\0{number}\0{plain_seed(text)}"
    content = message.encode(errors="surrogatepass")
    digest = blake2b(content, digest_size=8, person=b"kitgen seed").digest()
    return int.from_bytes(digest) % (1 << KEY_BITS)


def seed_key(seed: str, scenario: str, number: int = 1) -> int:
    """Make the key of a seed's first kit, or of a later one in its series.

    Text that is no seed, such as a kit code, is refused.
    """
    if code_in(seed):
        raise OptionError(
            f"{quoted(seed)} is a kit code, not a seed. Use: kitgen make CODE", "seed"
        )
    for character in seed:
        # A character's case and accents are unknown until Unicode has it.
        is_unassigned = unicodedata.category(character) == "Cn"
        if is_unassigned and ord(character) not in _EMOJI:
            raise OptionError(
                f"The seed has a character (U+{ord(character):04X}) that this Python "
                "does not know, so it might roll another kit elsewhere. Leave it out.",
                "seed",
            )
    return key_of(seed, scenario, number)


def fresh_seed() -> str:
    """Draw a seed that is easy to type, such as 7k2m-q9xd-4bfz."""
    letters = "".join(ALPHABET[byte % 32] for byte in os.urandom(12)).lower()
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def fresh_long_key() -> int:
    """Draw a key that nobody can find by trying seeds against the check words."""
    return int.from_bytes(os.urandom(KEY_BYTES)) % (1 << LONG_KEY_BITS)
