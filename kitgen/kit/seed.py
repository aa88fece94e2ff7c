"""Seeds, and the keys made from them. All of a kit's dice come from its key."""

import os
import re
import unicodedata
from hashlib import blake2b

from kitgen.errors import OptionError, quoted
from kitgen.kit.code import ALPHABET, KEY_BITS, LONG_KEY_BITS, Recipe
from kitgen.kit.typed import code_in

_EMOJI = range(0x1F300, 0x1FB00)
_TITLE_REFUSAL = (
    "The title gives away the seed, which a sealed kit must hide. Change one."
)


def _plain_seed(seed: str) -> str:
    """The seed without its letter case, Unicode composition and stray spaces."""
    return " ".join(
        unicodedata.normalize(
            "NFC", unicodedata.normalize("NFD", seed).casefold()
        ).split()
    )


def _key(seed: str, scenario: str, number: int) -> int:
    message = f"{scenario}\0{number}\0{_plain_seed(seed)}".encode(
        errors="surrogatepass"
    )
    return int.from_bytes(
        blake2b(message, digest_size=8, person=b"kitgen seed").digest()
    ) % (1 << KEY_BITS)


def seed_key(seed: str, scenario: str, number: int = 1) -> int:
    """The key of a seed's first kit, or of a later one in its series. Refuses text that is no seed."""
    if code_in(seed):
        raise OptionError(
            f"{quoted(seed)} is a kit code, not a seed. Use: kitgen make CODE", "seed"
        )
    for char in seed:
        # A character's case and accents never change once Unicode has it, but are unknown until then.
        if unicodedata.category(char) == "Cn" and ord(char) not in _EMOJI:
            raise OptionError(
                f"The seed has a character (U+{ord(char):04X}) that this Python does not know, so it might "
                "roll another kit elsewhere. Leave it out.",
                "seed",
            )
    return _key(seed, scenario, number)


def refuse_seed_in_title(seed: str, title: str) -> None:
    """Refuse a sealed kit's title if it spells the seed, in any letter case, spacing or punctuation."""
    plain = _plain_seed(seed)
    spelled = r"[\W_]*".join(map(re.escape, list(filter(str.isalnum, plain)) or plain))
    if plain and re.search(rf"(?<![^\W_]){spelled}(?![^\W_])", _plain_seed(title)):
        raise OptionError(_TITLE_REFUSAL, "title")


def refuse_key_in_title(recipe: Recipe, title: str) -> None:
    """The same for a kit whose seed is not known: each run of the title's words is tried as its seed."""
    words = [*re.finditer(r"\w+", title), *re.finditer(r"\S+", title)]
    edges = {edge for word in words for edge in word.span()}
    runs = (title[start:end] for start in edges for end in edges if start < end)
    if any(_key(run, recipe.scenario.name, 1) == recipe.key for run in runs):
        raise OptionError(_TITLE_REFUSAL, "title")


def fresh_seed() -> str:
    letters = "".join(ALPHABET[byte % 32] for byte in os.urandom(12)).lower()
    return "-".join(letters[start : start + 4] for start in (0, 4, 8))


def fresh_long_key() -> int:
    """A key that nobody can find by trying seeds against the check words."""
    return int.from_bytes(os.urandom(18)) % (1 << LONG_KEY_BITS)
